package mediafile

import (
	"fmt"

	"github.com/carteado/carteado/domain"
)

func unsupported(format string, args ...any) error {
	return domain.Tell(domain.Text("This kind of recording cannot be used. Record it again, or type your story."),
		domain.BrokenRule.Refuse("unsupported_recording",
			"%s; send MP4 with AAC or H.264, or WebM with Opus, VP8 or VP9", fmt.Sprintf(format, args...)))
}

func damaged(format string, args ...any) error {
	return domain.Tell(domain.Text("This recording is incomplete or damaged. Record it again."),
		domain.BrokenRule.Refuse("damaged_recording", format, args...))
}

func cutShort(what string) error {
	return damaged("the file is cut short: %s; finish the recording before you send it", what)
}

func malformed(name string) error {
	return damaged("the file's %s is missing or malformed", domain.Quote(name))
}

func unsupportedTrack(kind string) error {
	return unsupported("the file has a track of type %s, which is neither sound nor video", domain.Quote(kind))
}

func unsupportedCodec(codec string) error {
	return unsupported("the file has the codec %s", domain.Quote(codec))
}
