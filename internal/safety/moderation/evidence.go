package moderation

import (
	"context"
	"fmt"
	"strings"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/play/recordings"
)

// Words is what was written or recorded in one move.
type Words struct {
	Version int    `json:"version"`
	Text    string `json:"text"`
	// Recording has the path at which the server plays it to a moderator.
	Recording *domain.RecordingView `json:"recording,omitzero"`
	Expired   bool                  `json:"expired,omitzero"` // its recording is no longer kept
}

// String gives a recording before its caption.
func (w Words) String() string {
	var about string
	if w.Expired {
		about = "[a recording that is no longer kept]"
	} else if r := w.Recording; r != nil {
		about = fmt.Sprintf("[%s, %d s: %s ]", r.Kind, r.Seconds, r.URL)
	}
	return strings.TrimSpace(about + " " + w.Text)
}

// Words returns those of a match's words that have not been erased, by their references.
func (s *Service) Words(ctx context.Context, match uuid.UUID, refs []int) (all []Words, err error) {
	type stored struct {
		Ref       int
		Text      string
		Recording uuid.NullUUID
	}
	rows, _ := s.Pool.Query(ctx,
		`SELECT ref, text, recording FROM words WHERE match_id = $1 AND ref = ANY($2) ORDER BY ref`, match, refs)
	found, err := pgx.CollectRows(rows, pgx.RowToStructByPos[stored])
	if err != nil {
		return nil, err
	}
	var recorded []uuid.UUID
	for _, w := range found {
		if w.Recording.Valid {
			recorded = append(recorded, w.Recording.UUID)
		}
	}
	links, err := s.Recordings.Links(ctx, recorded, recordings.Audience{Match: match})
	for _, w := range found {
		words := Words{Version: w.Ref, Text: w.Text, Expired: w.Recording.Valid}
		if link, kept := links[w.Recording.UUID]; kept {
			words.Recording, words.Expired = &link, false
		}
		all = append(all, words)
	}
	return all, err
}

// WordsIn returns all of a match's words for which a player answers.
func (s *Service) WordsIn(ctx context.Context, reading *matches.Reading) ([]Words, error) {
	writings, err := reading.Writings(ctx)
	if err != nil {
		return nil, err
	}
	refs := make([]int, len(writings))
	for i, writing := range writings {
		refs[i] = writing.Ref
	}
	return s.Words(ctx, reading.ID(), refs)
}
