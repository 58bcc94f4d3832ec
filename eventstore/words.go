package eventstore

import (
	"context"
	"fmt"

	"github.com/google/uuid"
)

// Words is a player's text. It is kept beside the log, so that it can be erased.
type Words struct {
	Ref    int
	Author uuid.UUID // zero for a bot
	Text   string
	// Translations is a JSON object with a bot's text in other languages, or "".
	Translations string
}

// AddRecordingIn makes a recording a part of the words that the same transaction has appended.
func AddRecordingIn(ctx context.Context, db DB, match uuid.UUID, ref int, recording uuid.UUID) error {
	_, err := db.Exec(ctx, `UPDATE words SET recording = $3 WHERE match_id = $1 AND ref = $2`, match, ref, recording)
	if err != nil {
		return fmt.Errorf("add a recording to words: %w", err)
	}
	return nil
}

// CopyWordsIn gives a fork some of another match's words. They keep their authors, so an erasure finds them.
func CopyWordsIn(ctx context.Context, db DB, from, to uuid.UUID, refs []int) error {
	_, err := db.Exec(ctx, `
		INSERT INTO words (match_id, ref, author, text, translations, recording)
		SELECT $2, ref, author, text, translations, recording FROM words WHERE match_id = $1 AND ref = ANY($3)`,
		from, to, refs)
	if err != nil {
		return fmt.Errorf("copy words: %w", err)
	}
	return nil
}

// EraseWords erases some of a match's words, with their copies in its forks and in the match that it is a fork of.
func (s *Store) EraseWords(ctx context.Context, matchID uuid.UUID, refs []int) error {
	_, err := s.pool.Exec(ctx, `
		DELETE FROM words twin USING words w
		WHERE w.match_id = $1 AND w.ref = ANY($2) AND (twin.author, twin.ref, twin.text) = (w.author, w.ref, w.text)
		AND twin.recording IS NOT DISTINCT FROM w.recording`,
		matchID, refs)
	if err != nil {
		return fmt.Errorf("erase words: %w", err)
	}
	return nil
}

// EraseWordsOf erases all that a player has written in any match. The logs stay whole.
func (s *Store) EraseWordsOf(ctx context.Context, author uuid.UUID) error {
	if _, err := s.pool.Exec(ctx, `DELETE FROM words WHERE author = $1`, author); err != nil {
		return fmt.Errorf("erase words: %w", err)
	}
	return nil
}
