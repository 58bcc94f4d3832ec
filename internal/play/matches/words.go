package matches

import (
	"cmp"
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
)

// readable is the condition on which the words w may be shown to asked.reader, who may be an asked.outsider. Its
// subqueries are scalar, or the planner could choose to hash a whole table.
const readable = `(w.author IS NULL OR
	(SELECT deleted_at IS NULL FROM players WHERE id = w.author)
	AND (SELECT true FROM blocks WHERE blocker = asked.reader AND blocked = w.author) IS NULL
	AND (NOT asked.outsider
		     OR (SELECT shares_words FROM members WHERE match_id = w.match_id AND player_id = w.author)))`

// readableWords selects the words of match $1 that reader $2 may see; $3 says that they are an outsider.
const readableWords = `
	FROM words w, (SELECT $2::uuid, $3::boolean) asked (reader, outsider) WHERE w.match_id = $1 AND ` + readable

// wordsWanted is some words of a match that one answer needs.
type wordsWanted struct {
	match, reader uuid.UUID
	outsider      bool
	lang          domain.Lang
	refs          []int
}

// words is what a reader may see under one reference.
type words struct {
	text      string
	recording uuid.UUID             // zero for typed words
	view      *domain.RecordingView // of that recording, if it is still kept
}

// readWords gives each answer those of its words that its reader may see.
func (s *Service) readWords(ctx context.Context, wanted []wordsWanted) ([]map[int]words, error) {
	var matches, readers pgtype.FlatArray[pgtype.UUID]
	var places, refs []int32
	var outsiders []bool
	var langs []string
	found := make([]map[int]words, len(wanted))
	for place, w := range wanted {
		found[place] = make(map[int]words, len(w.refs))
		for _, ref := range w.refs {
			matches = append(matches, pgtype.UUID{Bytes: w.match, Valid: true})
			readers = append(readers, pgtype.UUID{Bytes: w.reader, Valid: true})
			outsiders = append(outsiders, w.outsider)
			langs = append(langs, string(w.lang))
			places = append(places, int32(place))
			refs = append(refs, int32(ref))
		}
	}
	rows, _ := s.config.Pool.Query(ctx, `
		SELECT asked.place, w.ref, coalesce(w.translations ->> asked.lang, w.text), w.recording
		FROM unnest((SELECT $1::uuid[]), $2::uuid[], $3::boolean[], $4::int[], $5::int[], $6::text[])
			AS asked (match_id, reader, outsider, place, ref, lang),
		LATERAL (SELECT * FROM words WHERE match_id = asked.match_id AND ref = asked.ref LIMIT 1) w
		WHERE `+readable, matches, readers, outsiders, places, refs, langs)
	var place, ref int
	var text string
	var recording pgtype.UUID
	_, err := pgx.ForEachRow(rows, []any{&place, &ref, &text, &recording}, func() error {
		found[place][ref] = words{text: text, recording: recording.Bytes}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("read words: %w", err)
	}
	return found, nil
}

// ShareWords says whether anyone's link to a match may show a player's words.
func (s *Service) ShareWords(ctx context.Context, id, player uuid.UUID, allow bool) error {
	_, err := s.config.Pool.Exec(ctx, `UPDATE members SET shares_words = $3 WHERE match_id = $1 AND player_id = $2`,
		id, player, allow)
	if err != nil {
		return fmt.Errorf("share words: %w", err)
	}
	return nil
}

func (r *Reading) readableRefs(ctx context.Context, through int) ([]int, error) {
	rows, _ := r.service.config.Pool.Query(ctx, `SELECT w.ref`+readableWords+` AND w.ref <= $4`,
		r.id, r.reader.Player, r.outsider, through)
	return pgx.CollectRows(rows, pgx.RowTo[int])
}

// Writing is one text for which a player answers: their own, or a bot's that quotes their deck.
type Writing struct {
	Ref    int // the first version of the move that brought it
	Author uuid.UUID
	Text   string
	Seat   int  `db:"-"`
	ByBot  bool `db:"-"`
}

// Writings returns them all, oldest first. It disregards blocks, since a player may block first and report afterwards.
func (r *Reading) Writings(ctx context.Context) ([]Writing, error) {
	rows, _ := r.service.config.Pool.Query(ctx,
		`SELECT w.ref, w.author, w.text`+readableWords+` AND w.author IS NOT NULL ORDER BY w.ref`,
		r.id, uuid.Nil, r.outsider)
	writings, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Writing])
	if err != nil {
		return nil, fmt.Errorf("read words: %w", err)
	}
	byRef := map[int]*Writing{}
	for i, writing := range writings {
		byRef[writing.Ref] = &writings[i]
	}
	return writings, r.service.config.Store.ReadAll(ctx, r.id, func(stored eventstore.Event) error {
		writing := byRef[stored.Version]
		if writing == nil {
			return nil
		}
		cause, err := r.causeOf(stored)
		if cause != nil {
			writing.Seat = *cmp.Or(cause.Seat, new(domain.NoSeat))
			writing.ByBot = cause.By == domain.ByBot
		}
		return err
	})
}

// MoveAt returns the first version of the move that holds a version.
func (r *Reading) MoveAt(ctx context.Context, version int) (int, error) {
	if latest := r.state.match.Version; version < 1 || version > latest {
		return 0, domain.Invalid("version", "must be from 1 to %d", latest)
	}
	if err := r.reach(ctx, 0); err != nil {
		return 0, err
	}
	return r.state.log[r.state.moveAt(version)].Events[0].Version, nil
}
