package moderation

import (
	"context"
	"fmt"
	"strings"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/play/recordings"
)

// Texts returns those of a match's words that have not been erased, by their references. A recording is given as
// the path at which the server plays it to a moderator, before its caption.
func (s *Service) Texts(ctx context.Context, match uuid.UUID, refs []int) ([]string, error) {
	type words struct {
		Text      string
		Recording *uuid.UUID
	}
	rows, _ := s.Pool.Query(ctx,
		`SELECT text, recording FROM words WHERE match_id = $1 AND ref = ANY($2) ORDER BY ref`, match, refs)
	found, err := pgx.CollectRows(rows, pgx.RowToStructByPos[words])
	if err != nil {
		return nil, err
	}
	texts := make([]string, len(found))
	for i, w := range found {
		texts[i] = w.Text
		if w.Recording == nil {
			continue
		}
		about, err := s.describe(ctx, match, *w.Recording)
		if err != nil {
			return nil, err
		}
		texts[i] = strings.TrimSpace(about + " " + w.Text)
	}
	return texts, nil
}

func (s *Service) describe(ctx context.Context, match, recording uuid.UUID) (string, error) {
	links, err := s.Recordings.Links(ctx, []uuid.UUID{recording}, recordings.Audience{Match: match})
	link, kept := links[recording]
	if !kept {
		return "[a recording that is no longer kept]", err
	}
	return fmt.Sprintf("[%s, %d s: %s ]", link.Kind, link.Seconds, link.URL), nil
}
