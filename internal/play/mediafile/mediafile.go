// Package mediafile reads the container of a recording: MP4 with AAC or H.264, or WebM with Opus, VP8 or VP9. It
// measures the frames and believes no stated length. It decodes nothing.
//
// It reads only headers and tables, and allocates by no count that a file gives. That, and the need to know where
// each tag lies, is why it uses no general library.
package mediafile

import (
	"bytes"
	"io"
)

// File is what a container was found to hold.
type File struct {
	Format  string // "mp4" or "webm"
	Video   bool
	Sound   bool
	Seconds float64

	blanks []blank
}

// blank is bytes to overwrite: with a head, and then with zeros.
type blank struct {
	from, to int64
	head     []byte
}

// Read checks a whole file. Its error is a refusal, unless the reading itself failed.
func Read(file io.ReaderAt, size int64) (*File, error) {
	r := &reader{file: file, size: size}
	switch magic := r.peek(0, 8); {
	case size == 0:
		r.fail(damaged("the body is empty; send the file itself as the body"))
	case bytes.HasPrefix(magic, []byte("\x1a\x45\xdf\xa3")):
		r.found.Format = "webm"
		r.readWebM()
	case bytes.HasSuffix(magic, []byte("ftyp")):
		r.found.Format = "mp4"
		r.readMP4()
	default:
		r.fail(unsupported("the body is neither MP4 nor WebM"))
	}
	if r.err != nil {
		return nil, r.err
	}
	return new(r.found), nil
}

// MediaType is the file's Content-Type.
func (f *File) MediaType() string {
	if f.Video {
		return "video/" + f.Format
	}
	return "audio/" + f.Format
}

// Strip overwrites all that a player needs not: the place, dates, titles, pictures and the maker's names. The size
// and every frame stay as they are, so no offset in the file changes.
func (f *File) Strip(file io.WriterAt) error {
	zeros := make([]byte, 32<<10)
	for _, b := range f.blanks {
		out := io.NewOffsetWriter(file, b.from)
		if _, err := out.Write(b.head); err != nil {
			return err
		}
		for left := b.to - b.from - int64(len(b.head)); left > 0; left -= int64(len(zeros)) {
			if _, err := out.Write(zeros[:min(left, int64(len(zeros)))]); err != nil {
				return err
			}
		}
	}
	return nil
}
