// Package matchmaking finds opponents for players who ask for the same kind of match. Its entries are rows, so
// nobody has to stay online, and any number of nodes can work it: a match is created and its entries are claimed in one
// transaction, so when two nodes pick the same entry, the second one's match is undone.
//
// Someone who joins costs a look at their own line, and the other lines get one at their pace. However long a line is,
// a look reads its front and one more stretch. That stretch moves back while it seats nobody, so a front that fits at
// no table holds up nobody behind it.
package matchmaking

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/kit/locale"
	"github.com/carteado/carteado/internal/kit/loop"
	"github.com/carteado/carteado/internal/play/matches"
)

const (
	maxListed = 50
	// memory is how long after its expiry an entry can still be read, and its key be retried.
	memory = 7 * day
)

// Service is the queue that feeds a match service.
type Service struct {
	pool     *pgxpool.Pool
	games    domain.Games
	matches  *matches.Service
	now      func() time.Time
	onSeated Seated
	// withWords is the games whose lines go by language.
	withWords []string
	stirred   stirred
	census    census
}

// Seated hears of each table that this node has filled, with the sum of its players' waits.
type Seated func(players int, waited time.Duration)

// New returns the service. Its Job seats the players.
func New(
	pool *pgxpool.Pool, games domain.Games, matches *matches.Service, now func() time.Time, onSeated Seated,
) *Service {
	return &Service{
		pool: pool, games: games, matches: matches, now: now, onSeated: onSeated,
		withWords: gamesWithWords(games), stirred: stirred{wake: loop.NewSignal()},
	}
}

// Entry is a player's place in the queue, and what became of it.
type Entry struct {
	ID uuid.UUID `json:"id"`
	Criteria
	TurnSeconds int        `json:"turn_seconds"`
	Status      string     `json:"status"` // waiting, matched, expired or left
	MatchID     *uuid.UUID `json:"match_id,omitzero"`
	CreatedAt   time.Time  `json:"created_at"`
	AnyRatingAt time.Time  `json:"any_rating_at"`
	BotsAt      *time.Time `json:"bots_at,omitzero"`
	ExpiresAt   time.Time  `json:"expires_at"`
}

// isWaiting picks the entries that still wait at the time $1.
const isWaiting = `status = 'waiting' AND expires_at > $1`

// entries reads a player's entries. In the clauses $1 is the time, $2 the player, and the arguments follow.
func (s *Service) entries(
	ctx context.Context, db eventstore.DB, player uuid.UUID, clauses string, args ...any,
) ([]Entry, error) {
	rows, _ := db.Query(ctx, `
		SELECT id, `+criteriaColumns+`,
		       CASE WHEN status = 'waiting' AND expires_at <= $1 THEN 'expired' ELSE status END,
		       match_id, created_at, bots_at, expires_at
		FROM queue_entries WHERE player_id = $2 `+clauses, append([]any{s.now(), player}, args...)...)
	entries, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (e Entry, err error) {
		err = row.Scan(&e.ID, &e.Game, &e.Preset, &e.Seats, &e.Pace, &e.Language,
			&e.Status, &e.MatchID, &e.CreatedAt, &e.BotsAt, &e.ExpiresAt)
		e.TurnSeconds = e.turnSeconds()
		e.CreatedAt, e.ExpiresAt = domain.ShownTime(e.CreatedAt), domain.ShownTime(e.ExpiresAt)
		e.AnyRatingAt = e.CreatedAt.Add(paces[e.Pace].patience)
		if e.BotsAt != nil {
			*e.BotsAt = domain.ShownTime(*e.BotsAt)
		}
		return e, err
	})
	if err != nil {
		return nil, fmt.Errorf("read the queue: %w", err)
	}
	return entries, nil
}

// List returns a player's waiting entries, then the latest that were matched or have expired.
func (s *Service) List(ctx context.Context, player uuid.UUID) ([]Entry, error) {
	return s.entries(ctx, s.pool, player,
		`AND status <> 'left' ORDER BY (`+isWaiting+`) DESC, created_at DESC LIMIT $3`, maxListed)
}

// Export returns all of a player's entries.
func (s *Service) Export(ctx context.Context, player uuid.UUID) ([]Entry, error) {
	return s.entries(ctx, s.pool, player, `ORDER BY created_at`)
}

// Get returns one of a player's entries.
func (s *Service) Get(ctx context.Context, player, id uuid.UUID) (Entry, error) {
	return s.get(ctx, s.pool, player, id)
}

func (s *Service) get(ctx context.Context, db eventstore.DB, player, id uuid.UUID) (Entry, error) {
	found, err := s.entries(ctx, db, player, `AND id = $3`, id)
	if err != nil {
		return Entry{}, err
	} else if len(found) == 0 {
		return Entry{}, domain.Missing("queue entry")
	}
	return found[0], nil
}

// Leave makes sure that an entry becomes no match, or refuses because it has.
func (s *Service) Leave(ctx context.Context, player, id uuid.UUID) error {
	var match *uuid.UUID
	err := s.pool.QueryRow(ctx, `
		UPDATE queue_entries SET status = CASE WHEN status = 'waiting' THEN 'left' ELSE status END
		WHERE id = $1 AND player_id = $2 RETURNING match_id`, id, player).Scan(&match)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return domain.Missing("queue entry")
	case match != nil:
		return domain.Conflict.Refuse("already_matched",
			"this entry has become match %s; play it, or resign there", match)
	case err != nil:
		return err
	}
	return bus.TellLists(ctx, s.pool, player)
}

// Sweep removes the entries that nobody will ask about any more.
func (s *Service) Sweep(ctx context.Context) error {
	_, err := s.pool.Exec(ctx, `DELETE FROM queue_entries WHERE expires_at < $1`, s.now().Add(-memory))
	return err
}

// AdoptOld gives the entries that release 1 made for a game with words the language of their players.
func (s *Service) AdoptOld(ctx context.Context) error {
	rows, _ := s.pool.Query(ctx, `
		SELECT e.id, p.locale FROM queue_entries e JOIN players p ON p.id = player_id
		WHERE `+isWaiting+` AND game = ANY($2) AND language = ''`, s.now(), s.withWords)
	var batch pgx.Batch
	var id uuid.UUID
	var profile string
	_, err := pgx.ForEachRow(rows, []any{&id, &profile}, func() error {
		batch.Queue(`UPDATE queue_entries SET language = $2 WHERE id = $1`, id, locale.Preference{}.With(profile))
		return nil
	})
	if err != nil {
		return err
	}
	return s.pool.SendBatch(ctx, &batch).Close()
}

// Erase removes a deleted player's entries.
func (s *Service) Erase(ctx context.Context, player uuid.UUID) error {
	_, err := s.pool.Exec(ctx, `DELETE FROM queue_entries WHERE player_id = $1`, player)
	return err
}
