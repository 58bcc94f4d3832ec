package recordings

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/fair"
)

// spoolBytes is what the uploads under way may take of a node's disk. They are charged as they arrive, so announcing
// a large one holds nothing.
const spoolBytes = 2 << 30

// spool is an upload in a temporary file. An MP4's index may come last, so it cannot be checked as it passes, and no
// byte may be stored before its tags are gone.
type spool struct {
	file   *os.File
	size   int64
	budget *fair.Budget[struct{}]
}

func (s *Service) newSpool() (*spool, error) {
	file, err := os.CreateTemp("", "carteado-upload-")
	if err != nil {
		return nil, noDisk(err)
	}
	_ = os.Remove(file.Name()) // so that not even a crash leaves it; Windows refuses, and close tries again
	return &spool{file: file, budget: s.spooled}, nil
}

func (s *spool) fill(body io.Reader, kind string) error {
	buffer := make([]byte, 64<<10)
	for {
		length, readErr := body.Read(buffer)
		if s.size+int64(length) > limits[kind].bytes {
			return tooLarge(kind)
		}
		if !s.budget.Take(struct{}{}, int64(length)) {
			return domain.Unavailable.Refuse("unavailable",
				"this node is at its limit of %d MiB of uploads under way; try again", spoolBytes>>20)
		}
		s.size += int64(length)
		if _, err := s.file.Write(buffer[:length]); err != nil {
			return noDisk(err)
		}
		switch {
		case errors.Is(readErr, io.EOF):
			return nil
		case readErr != nil:
			return domain.Tell(domain.Text("The recording did not arrive whole. Send it again."),
				domain.Invalid("body", "did not arrive whole; send it again"))
		}
	}
}

func (s *spool) content() *io.SectionReader { return io.NewSectionReader(s.file, 0, s.size) }

func (s *spool) hash() ([]byte, error) {
	hash := sha256.New()
	_, err := io.Copy(hash, s.content())
	return hash.Sum(nil), err
}

func (s *spool) close() {
	_ = s.file.Close()
	_ = os.Remove(s.file.Name())
	s.budget.Return(struct{}{}, s.size)
}

func noDisk(cause error) error {
	return fmt.Errorf("%w: %w",
		domain.Unavailable.Refuse("unavailable", "this node cannot hold an upload right now; try again"), cause)
}
