package matchmaking

import (
	"context"
	"crypto/sha256"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/play/matches"
)

// What one player may have in the queue.
const (
	maxWaiting = 10
	maxPast    = 200 // entries that wait no longer; a new entry pushes the oldest out
	maxKeys    = 100 // per entry
)

// Join adds an entry. If an equal one is waiting, that takes the request's wish for bots and keeps its place. A key
// that is known gets its entry, whatever became of it. The player's own language serves if the request names none.
func (s *Service) Join(
	ctx context.Context, player uuid.UUID, request Request, own domain.Lang, idempotencyKey string,
) (entry Entry, err error) {
	if err := matches.CheckKey(idempotencyKey); err != nil {
		return entry, err
	}
	criteria, terms, err := s.complete(ctx, request, own)
	if err != nil {
		return entry, err
	}
	mostBots := 0
	if request.BotsAfterSeconds != nil {
		mostBots = criteria.Seats - 1
	}
	// The hook is asked before any lock is held, and heeded only if this is no retry.
	veto := s.matches.Vet(ctx, player, "queue", terms, mostBots)
	key := sha256.Sum256([]byte(idempotencyKey))
	err = pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		// The player's lock lines this up with their other requests, with being seated and with their deletion.
		if err := accounts.Lock(ctx, tx, player); err != nil {
			return err
		}
		earlier, err := s.entries(ctx, tx, player,
			`AND id = (SELECT entry_id FROM queue_keys WHERE player_id = $2 AND key_hash = $3)`, key[:])
		switch {
		case err != nil:
			return err
		case len(earlier) > 0 && !request.repeats(criteria, earlier[0]):
			return domain.BrokenRule.Refuse("idempotency_key_reused",
				"this Idempotency-Key came with another entry before; use a new key for each")
		case len(earlier) > 0:
			entry = earlier[0]
			return nil
		case veto != nil:
			return veto
		}
		entry, err = s.enter(ctx, tx, player, criteria, request.BotsAfterSeconds)
		if err != nil {
			return err
		}
		if err := bus.TellLists(ctx, tx, player); err != nil || idempotencyKey == "" {
			return err
		}
		return storeKey(ctx, tx, player, key[:], entry.ID)
	})
	if err == nil {
		s.stirred.add(criteria)
	}
	return entry, err
}

func storeKey(ctx context.Context, tx pgx.Tx, player uuid.UUID, hash []byte, entry uuid.UUID) error {
	tag, err := tx.Exec(ctx, `
		INSERT INTO queue_keys (player_id, key_hash, entry_id)
		SELECT $1, $2, $3 WHERE (SELECT count(*) FROM queue_keys WHERE entry_id = $3) < $4`,
		player, hash, entry, maxKeys)
	if err == nil && tag.RowsAffected() == 0 {
		return domain.Tell(domain.Text("You are looking for such a match already."),
			domain.BrokenRule.Refuse("limit_reached",
				"you are waiting for this already, and have asked with %d keys; read GET /v1/me/queue/%s",
				maxKeys, entry))
	}
	return err
}

func (s *Service) forgetOldest(ctx context.Context, tx pgx.Tx, player uuid.UUID) error {
	_, err := tx.Exec(ctx, `
		DELETE FROM queue_entries WHERE id IN (
			SELECT id FROM queue_entries WHERE player_id = $2 AND NOT (`+isWaiting+`)
			ORDER BY created_at DESC OFFSET $3)`, s.now(), player, maxPast)
	return err
}

func (s *Service) enter(
	ctx context.Context, tx pgx.Tx, player uuid.UUID, criteria Criteria, botsAfter *int,
) (Entry, error) {
	waiting, err := s.entries(ctx, tx, player, `AND `+isWaiting)
	if err != nil {
		return Entry{}, err
	}
	for _, entry := range waiting {
		if entry.Criteria == criteria {
			return s.setBots(ctx, tx, player, entry.ID, botsAfter)
		}
	}
	var open int
	err = tx.QueryRow(ctx, `SELECT count(*) FROM members WHERE player_id = $1 AND ended_at IS NULL`,
		player).Scan(&open)
	switch {
	case err != nil:
		return Entry{}, err
	case len(waiting) >= maxWaiting:
		return Entry{}, domain.Tell(domain.Text("You are looking for too many matches at once. Stop one search first."),
			domain.BrokenRule.Refuse("limit_reached",
				"a player can wait for %d matches at once; leave the queue for one first", maxWaiting))
	case open >= matches.MaxUnfinished:
		return Entry{}, domain.Tell(domain.Text("You have too many matches going. Finish or leave one first."),
			domain.BrokenRule.Refuse("limit_reached",
				"you have %d unfinished matches, the most allowed; finish one first", open))
	}
	if err := s.forgetOldest(ctx, tx, player); err != nil {
		return Entry{}, err
	}
	id, now := uuid.Must(uuid.NewV7()), s.now()
	_, err = tx.Exec(ctx, `
		INSERT INTO queue_entries (id, player_id, `+criteriaColumns+`, created_at, expires_at, bots_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $8::timestamptz + make_interval(secs => $10::integer))`,
		id, player, criteria.Game, criteria.Preset, criteria.Seats, criteria.Pace, criteria.Language,
		now, now.Add(paces[criteria.Pace].life), botsAfter)
	if err != nil {
		return Entry{}, err
	}
	return s.get(ctx, tx, player, id)
}

// setBots counts from the entry's beginning, so that asking again puts nothing off.
func (s *Service) setBots(ctx context.Context, tx pgx.Tx, player, id uuid.UUID, after *int) (Entry, error) {
	_, err := tx.Exec(ctx,
		`UPDATE queue_entries SET bots_at = created_at + make_interval(secs => $2::integer) WHERE id = $1`, id, after)
	if err != nil {
		return Entry{}, err
	}
	return s.get(ctx, tx, player, id)
}
