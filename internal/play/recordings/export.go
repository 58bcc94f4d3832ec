package recordings

import (
	"context"
	"encoding/base64"
	"io"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
)

// lineBytes is a multiple of three, so that the lines of a file, joined, are its base64.
const lineBytes = 48 << 10

// Exported is a recording in a download of a player's data. It has the file itself, since a link would die with the
// account that its owner may be about to delete.
type Exported struct {
	File
	Base64 lines `json:"base64"`
}

// Export lists a player's recordings after one. Each file is read as it is written, under this context.
func (s *Service) Export(ctx context.Context, author uuid.UUID, after Exported) ([]Exported, error) {
	files, err := s.kept(ctx, `author = $1 AND id > $2`, author, after.ID)
	list := make([]Exported, len(files))
	for i, f := range files {
		list[i] = Exported{f, func(out *jsontext.Encoder) error { return s.writeLines(ctx, f, out) }}
	}
	return list, err
}

// lines is a list that is read while it is written.
type lines func(*jsontext.Encoder) error

func (write lines) MarshalJSONTo(out *jsontext.Encoder) error {
	if err := out.WriteToken(jsontext.BeginArray); err != nil {
		return err
	}
	if err := write(out); err != nil {
		return err
	}
	return out.WriteToken(jsontext.EndArray)
}

// writeLines writes none for a file that its store has lost.
func (s *Service) writeLines(ctx context.Context, f File, out *jsontext.Encoder) error {
	content, err := s.Open(ctx, f, 0, f.Bytes)
	if domain.CodeOf(err) == "not_found" {
		return nil
	}
	if err != nil {
		return err
	}
	defer content.Close()
	buffer := make([]byte, lineBytes)
	for left := f.Bytes; left > 0; left -= lineBytes {
		line := buffer[:min(left, lineBytes)]
		if _, err := io.ReadFull(content, line); err != nil {
			return err
		}
		if err := out.WriteToken(jsontext.String(base64.StdEncoding.EncodeToString(line))); err != nil {
			return err
		}
	}
	return nil
}
