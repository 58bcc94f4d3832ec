package mediafile_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/mediafile"
	"github.com/carteado/carteado/internal/testing/mediatest"
)

// accepted gives each sample's type, with "+" if it is a video with sound.
var accepted = map[string]string{
	"ffmpeg-aac.mp4":                "audio/mp4",
	"ffmpeg-h264-aac.mp4":           "video/mp4+",
	"ffmpeg-h264-aac-fragments.mp4": "video/mp4+",
	"ffmpeg-h264.mp4":               "video/mp4",
	"ffmpeg-opus.webm":              "audio/webm",
	"ffmpeg-vp8-opus-live.webm":     "video/webm+",
	"ffmpeg-vp9.webm":               "video/webm",
	"chromium-opus.webm":            "audio/webm",
	"chromium-vp8-opus.webm":        "video/webm+",
	"chromium-vp9.webm":             "video/webm",
	"chromium-h264.mp4":             "video/mp4",
	"firefox-opus.webm":             "audio/webm",
	"firefox-vp8-opus.webm":         "video/webm+",
}

func read(data []byte) (*mediafile.File, error) {
	return mediafile.Read(bytes.NewReader(data), int64(len(data)))
}

func mustRead(t *testing.T, data []byte) *mediafile.File {
	t.Helper()
	file, err := read(data)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// inPlace panics at a write beyond its end.
type inPlace []byte

func (p inPlace) WriteAt(data []byte, at int64) (int, error) {
	return copy(p[at:at+int64(len(data)):len(p)], data), nil
}

func stripped(t *testing.T, data []byte) []byte {
	t.Helper()
	clean := bytes.Clone(data)
	if err := mustRead(t, data).Strip(inPlace(clean)); err != nil {
		t.Fatal(err)
	}
	return clean
}

func wantRefusal(t *testing.T, data []byte, code, mention string) {
	t.Helper()
	if _, err := read(data); domain.CodeOf(err) != code || !strings.Contains(err.Error(), mention) {
		t.Errorf("got %q (%v), want %s with %q", domain.CodeOf(err), err, code, mention)
	}
}

// patched overwrites the bytes at some distance from where a mark first is.
func patched(sample, mark string, distance int, with string) []byte {
	data := mediatest.Sample(sample)
	at := bytes.Index(data, []byte(mark))
	if at < 0 {
		panic(sample + " lacks " + mark)
	}
	copy(data[at+distance:], with)
	return data
}

func number(n uint32) string { return string(binary.BigEndian.AppendUint32(nil, n)) }

func TestWhatFFmpegAndBrowsersRecordIsMeasured(t *testing.T) {
	for name, want := range accepted {
		t.Run(name, func(t *testing.T) {
			file := mustRead(t, mediatest.Sample(name))
			got := file.MediaType()
			if file.Video && file.Sound {
				got += "+"
			}
			if got != want || math.Round(file.Seconds) != 2 {
				t.Errorf("got %s of %.2f seconds, want %s of 2", got, file.Seconds, want)
			}
		})
	}
}

func TestTagsAreStripped(t *testing.T) {
	tags := map[string]string{
		"the title": "SECRET", "the place": "-25.4284", "the place's box": "loci", "the muxer": "Lavf",
		"MP4's date": number(3789212400), "WebM's date": "\x44\x61\x88", "Chromium's name": "Chrome",
	}
	found := map[string]bool{}
	for name := range accepted {
		data := mediatest.Sample(name)
		clean := stripped(t, data)
		for what, tag := range tags {
			found[what] = found[what] || bytes.Contains(data, []byte(tag))
			if bytes.Contains(clean, []byte(tag)) {
				t.Errorf("%s keeps %s", name, what)
			}
		}
	}
	for what := range tags {
		if !found[what] {
			t.Errorf("no sample has %s", what)
		}
	}
}

func TestAStrippedFileDecodesToTheSameFrames(t *testing.T) {
	var inputs, outputs []string
	for name := range accepted {
		data := mediatest.Sample(name)
		for _, content := range [][]byte{data, stripped(t, data)} {
			path := filepath.Join(t.TempDir(), name)
			if err := os.WriteFile(path, content, 0o600); err != nil {
				t.Fatal(err)
			}
			outputs = append(outputs, fmt.Sprintf("-map %d -f framemd5 %s.md5", len(inputs), path))
			inputs = append(inputs, path)
		}
	}
	mediatest.FFmpeg(t, "-i "+strings.Join(inputs, " -i ")+" "+strings.Join(outputs, " ")+" -map 0 -f md5", "last")
	for pair := range slices.Chunk(inputs, 2) {
		before, _ := os.ReadFile(pair[0] + ".md5")
		after, _ := os.ReadFile(pair[1] + ".md5")
		if len(before) == 0 || !bytes.Equal(before, after) {
			t.Errorf("%s decodes to other frames", filepath.Base(pair[0]))
		}
	}
}

func TestNoStatedLengthIsBelieved(t *testing.T) {
	for lie, data := range map[string][]byte{
		"the movie's duration":   patched("ffmpeg-aac.mp4", "mvhd", 20, number(1)),
		"the track's duration":   patched("ffmpeg-h264.mp4", "mdhd", 20, number(1<<30)),
		"the sound's time scale": patched("ffmpeg-aac.mp4", "mdhd", 16, number(1<<30)),
		"the segment's duration": patched("ffmpeg-opus.webm", "\x44\x89\x88", 3, "\x3f\xf0\x00"),
		"the segment's ticks":    patched("ffmpeg-opus.webm", "\x2a\xd7\xb1\x83", 4, "\x00\x00\x01"),
	} {
		data = bytes.Replace(data, []byte("edts"), []byte("skip"), 1)
		if seconds := mustRead(t, data).Seconds; math.Round(seconds) != 2 {
			t.Errorf("with a lie in %s it lasts %.2f seconds, want 2", lie, seconds)
		}
	}
	if seconds := mustRead(t, patched("ffmpeg-aac.mp4", "elst", 12, number(600_000))).Seconds; seconds != 600 {
		t.Errorf("with an edit of ten minutes it lasts %.2f seconds", seconds)
	}
}

// A file that was written as it was recorded says nowhere how long it is, so a cut between two frames leaves a whole,
// shorter one.
func TestAFileThatIsCutAnywhereIsRefused(t *testing.T) {
	for name := range accepted {
		data := mediatest.Sample(name)
		inParts := !strings.HasPrefix(name, "ffmpeg") ||
			strings.Contains(name, "live") || strings.Contains(name, "frag")
		var tried, whole int
		for length := 0; length < len(data); length += 1 + len(data)/500 {
			_, err := read(data[:length])
			tried++
			switch {
			case err == nil:
				whole++
			case length >= 8 &&
				(domain.CodeOf(err) != "damaged_recording" || !strings.Contains(err.Error(), "cut short")):
				t.Fatalf("%s, cut at %d: %v", name, length, err)
			}
		}
		if whole > 0 && !inParts || whole > tried/10 {
			t.Errorf("%s: %d of %d cuts pass", name, whole, tried)
		}
	}
}

func TestAnythingElseIsRefusedWithItsCause(t *testing.T) {
	const unsupported, damaged = "unsupported_recording", "damaged_recording"
	aac := mediatest.Sample("ffmpeg-aac.mp4")
	for mention, c := range map[string]struct {
		data []byte
		code string
	}{
		"empty":                {nil, damaged},
		"neither MP4 nor WebM": {[]byte("<html><script>"), unsupported},
		`codec "Opus"`:         {mediatest.Sample("chromium-opus.mp4"), unsupported},
		`codec "hvc1"`:         {patched("ffmpeg-h264.mp4", "stsd", 16, "hvc1"), unsupported},
		`codec "V_AV1"`:        {patched("ffmpeg-vp9.webm", "V_VP9", 0, "V_AV1"), unsupported},
		"QuickTime":            {patched("ffmpeg-aac.mp4", "ftyp", 4, "qt  "), unsupported},
		`type "meta"`:          {patched("ffmpeg-aac.mp4", "soun", 0, "meta"), unsupported},
		"another file":         {patched("ffmpeg-aac.mp4", "url ", 4, number(0)), unsupported},
		"does not hold":        {patched("ffmpeg-aac.mp4", "stco", 12, number(0)), damaged},
		"100000 frames":        {patched("ffmpeg-h264.mp4", "stts", 12, number(math.MaxUint32)), unsupported},
		"100000 parts": {
			slices.Concat(aac, bytes.Repeat([]byte("\x00\x00\x00\x08free"), 100_000)), unsupported,
		},
		`two of "ftyp"`: {slices.Concat(aac, aac), damaged},
	} {
		t.Run(mention, func(t *testing.T) { wantRefusal(t, c.data, c.code, mention) })
	}
}

func TestFramesThatAreShownLongAfterTheirDecodingCount(t *testing.T) {
	const stretched = "-f lavfi -i testsrc=d=2:s=64x64:r=5 -pix_fmt yuv420p -bf 0 -bsf:v setts=pts=PTS*200:dts=DTS " +
		"-use_editlist 0"
	for _, layout := range []string{"", " -movflags frag_keyframe+empty_moov"} {
		if file := mustRead(t, mediatest.FFmpeg(t, stretched+layout, "a.mp4")); file.Seconds < 360 {
			t.Errorf("%q: got %.1f seconds, want 360", layout, file.Seconds)
		}
	}
}

func TestWhatElseFFmpegMakesIsRefused(t *testing.T) {
	const sound = "-f lavfi -i sine=d=0.2 "
	for _, c := range [][3]string{
		{sound + "-c:a libmp3lame", "a.mp4", "mp4a.6b"},
		{sound + "-c:a libvorbis", "a.webm", "A_VORBIS"},
		{sound + "-c:a libopus", "a.mkv", "matroska"},
		{sound + "-map 0 -map 0", "a.mp4", "more than one sound track"},
	} {
		wantRefusal(t, mediatest.FFmpeg(t, c[0], c[1]), "unsupported_recording", c[2])
	}
}

// FuzzRead holds that a file is refused, or else reads the same once it is stripped, with nothing left to strip.
func FuzzRead(f *testing.F) {
	for name := range accepted {
		f.Add(mediatest.Sample(name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := read(data)
		if err != nil {
			if domain.CodeOf(err) == "" {
				t.Fatalf("the error is no refusal: %v", err)
			}
			return
		}
		if !(file.Seconds >= 0) || !file.Sound && !file.Video {
			t.Fatalf("it is accepted as %+v", file)
		}
		clean := stripped(t, data)
		again := mustRead(t, clean)
		if again.Seconds != file.Seconds || again.Sound != file.Sound || again.MediaType() != file.MediaType() {
			t.Fatalf("stripping turns %v seconds into %v, or changes the tracks", file.Seconds, again.Seconds)
		}
		if !bytes.Equal(stripped(t, clean), clean) {
			t.Fatal("a second stripping finds more")
		}
	})
}
