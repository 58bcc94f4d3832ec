package leagues

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/kit/codes"
	"github.com/carteado/carteado/internal/play/matches"
)

// codeLength gives 60 bits, since a league's link is good for years.
const codeLength = 12

// key is an idempotency key with the request that it came with, both hashed. The zero key stands for none.
type key struct{ key, request []byte }

func newKey(idempotencyKey string, r Request) (key, error) {
	if err := matches.CheckKey(idempotencyKey); err != nil || idempotencyKey == "" {
		return key{}, err
	}
	body, err := json.Marshal(&r)
	keyHash, requestHash := sha256.Sum256([]byte(idempotencyKey)), sha256.Sum256(body)
	return key{keyHash[:], requestHash[:]}, err
}

// recall returns the league that a key has made, or the zero id.
func (k key) recall(ctx context.Context, db eventstore.DB, founder uuid.UUID) (id uuid.UUID, err error) {
	var request []byte
	err = db.QueryRow(ctx, `SELECT id, request_hash FROM leagues WHERE founder = $1 AND key_hash = $2`,
		founder, k.key).Scan(&id, &request)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return uuid.Nil, nil
	case err == nil && !bytes.Equal(request, k.request):
		return uuid.Nil, domain.BrokenRule.Refuse("idempotency_key_reused",
			"this Idempotency-Key came with another league before; use a new key for each")
	}
	return id, err
}

// Create opens a league's first season, with its founder as the host.
func (s *Service) Create(ctx context.Context, founder uuid.UUID, r Request, idempotencyKey string) (uuid.UUID, error) {
	key, err := newKey(idempotencyKey, r)
	if err != nil {
		return uuid.Nil, err
	}
	// The request is checked before any lock is held, and a refusal heeded only if this is no retry.
	l, refusal := s.draft(ctx, founder, r)
	var id uuid.UUID
	err = pgx.BeginFunc(ctx, s.config.Pool, func(tx pgx.Tx) error {
		if err := accounts.Lock(ctx, tx, founder); err != nil {
			return err
		}
		id, err = key.recall(ctx, tx, founder)
		if err != nil || id != uuid.Nil {
			return err
		} else if refusal != nil {
			return refusal
		}
		id = l.ID
		if err := s.insert(ctx, tx, l, key); err != nil {
			return err
		}
		return s.admit(ctx, tx, l, founder)
	})
	return id, err
}

func (s *Service) draft(ctx context.Context, founder uuid.UUID, r Request) (l *season, err error) {
	l = &season{
		ID: uuid.Must(uuid.NewV7()), Code: codes.New(codeLength), Number: 1, Status: open,
		Founder: founder, NamedBy: &founder,
	}
	l.Name, err = s.checkName(r.Name)
	if err != nil {
		return nil, err
	}
	l.Game, l.Terms, err = s.agree(ctx, founder, r)
	if err != nil {
		return nil, err
	}
	return l, s.vet(ctx, founder, l)
}

func (s *Service) insert(ctx context.Context, tx pgx.Tx, l *season, k key) error {
	terms, err := json.Marshal(&l.Terms)
	if err != nil {
		return err
	}
	_, err = tx.Exec(ctx, `
		INSERT INTO leagues (id, code, season, name, named_by, founder, game, terms, key_hash, request_hash, created_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
		l.ID, l.Code, l.Number, l.Name, l.NamedBy, l.Founder, l.Game, terms, k.key, k.request, s.config.Now())
	if err != nil {
		return fmt.Errorf("create a league: %w", err)
	}
	return nil
}

// JoinNext puts a player in the season after a finished one. The first to ask opens it, and so offers it to the others:
// nobody is entered unasked.
func (s *Service) JoinNext(ctx context.Context, id, player uuid.UUID) (next uuid.UUID, err error) {
	last, err := load(ctx, s.config.Pool, id)
	if err != nil {
		return next, err
	}
	if err := last.checkMember(player); err != nil {
		return next, err
	}
	if last.Status != finished {
		return next, domain.Tell(domain.Text("This season has not ended yet."),
			domain.Conflict.Refuse("league_not_finished", "the next season follows once this one has finished"))
	}
	if err := s.vet(ctx, player, last); err != nil {
		return next, err
	}
	// Its id follows from this one's, so that opening and cancelling it again and again rings once.
	next = uuid.NewSHA1(id, []byte("next season"))
	return next, pgx.BeginFunc(ctx, s.config.Pool, func(tx pgx.Tx) error {
		if err := accounts.Lock(ctx, tx, player); err != nil {
			return err
		}
		err := changeIn(ctx, tx, id, func(tx pgx.Tx, last *season) error {
			return s.openNext(ctx, tx, last, next, player)
		})
		if err != nil {
			return err
		}
		return changeIn(ctx, tx, next, func(tx pgx.Tx, l *season) error { return s.admit(ctx, tx, l, player) })
	})
}

func (s *Service) openNext(ctx context.Context, tx pgx.Tx, last *season, id, opener uuid.UUID) error {
	if last.Next != nil {
		return errUnchanged
	}
	next := *last
	next.ID, next.Number = id, last.Number+1
	if err := s.insert(ctx, tx, &next, key{}); err != nil {
		return err
	}
	rows, _ := tx.Query(ctx, `
		INSERT INTO league_players (league_id, player_id, status, invited_by, since)
		SELECT $1, player_id, 'invited', $2, since FROM league_players WHERE league_id = $3 AND player_id = ANY($4)
		AND NOT EXISTS (SELECT FROM blocks WHERE (blocker, blocked) IN ((player_id, $2), ($2, player_id)))
		RETURNING player_id`, id, opener, last.ID, last.playersWho(member.stays))
	asked, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	if err != nil {
		return fmt.Errorf("offer a season: %w", err)
	}
	others := slices.DeleteFunc(asked, func(player uuid.UUID) bool { return player == opener })
	return next.notify(ctx, tx, bus.LeagueInvited, opener, others...)
}

// Cancel deletes a season that has not started.
func (s *Service) Cancel(ctx context.Context, id, host uuid.UUID) error {
	return s.change(ctx, id, func(tx pgx.Tx, l *season) error {
		if err := cmp.Or(l.checkHost(host), l.checkOpen()); err != nil {
			return err
		}
		return l.delete(ctx, tx)
	})
}

func (l *season) delete(ctx context.Context, tx pgx.Tx) error {
	_, err := tx.Exec(ctx, `DELETE FROM leagues WHERE id = $1`, l.ID)
	return err
}
