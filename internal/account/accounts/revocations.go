package accounts

import (
	"context"
	"fmt"
	"maps"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
)

// lateCommit is how far back each read looks again, since a revocation's time is set before it commits.
const lateCommit = time.Minute

const (
	reasonEnded  = "ended"
	reasonBanned = "banned"
	reasonLifted = "lifted"
)

type revocation struct {
	reason string
	at     time.Time
}

// revocations mirrors the table for as long as a token could outlive one.
type revocations struct {
	mu        sync.RWMutex
	bySubject map[uuid.UUID]revocation
	latest    time.Time
}

// Check refuses an identity whose sign-in has ended or whose player is banned or deleted.
func (s *Service) Check(who Identity) error {
	s.revoked.mu.RLock()
	defer s.revoked.mu.RUnlock()
	switch s.revoked.bySubject[who.Player].reason {
	case reasonBanned:
		return banned()
	case reasonEnded:
		return deleted()
	}
	if s.revoked.bySubject[who.Session].reason == reasonEnded {
		return unauthenticated("this sign-in has ended")
	}
	return nil
}

func banned() error {
	return domain.Forbidden.Refuse("banned", "this account is banned; contact the server's operator")
}

func deleted() error { return unauthenticated("this account was deleted") }

// SetBanned bans a player or lifts the ban. Their sign-ins are kept, as a guest has no other way back in.
func (s *Service) SetBanned(ctx context.Context, player uuid.UUID, ban bool) error {
	reason := reasonLifted
	if ban {
		reason = reasonBanned
	}
	tag, err := s.config.Pool.Exec(ctx, `
		WITH player AS (
			UPDATE players SET banned_at = CASE WHEN $2 THEN now() END WHERE id = $1 AND deleted_at IS NULL RETURNING id
		)
		INSERT INTO revocations (subject, reason) SELECT id, $3 FROM player
		ON CONFLICT (subject) DO UPDATE SET reason = excluded.reason, at = excluded.at`, player, ban, reason)
	if err != nil {
		return fmt.Errorf("ban: %w", err)
	} else if tag.RowsAffected() == 0 {
		return domain.Missing("player")
	}
	return s.loadRevocations(ctx)
}

// Sweep drops the revocations whose tokens have all expired.
func (s *Service) Sweep(ctx context.Context) error {
	if _, err := s.config.Pool.Exec(ctx, `DELETE FROM revocations WHERE at < now() - $1::interval`, tokenMemory); err != nil {
		return fmt.Errorf("sweep revocations: %w", err)
	}
	return nil
}

func (s *Service) loadRevocations(ctx context.Context) error {
	s.revoked.mu.RLock()
	since := s.revoked.latest.Add(-lateCommit)
	s.revoked.mu.RUnlock()
	rows, _ := s.config.Pool.Query(ctx, `SELECT subject, reason, at FROM revocations WHERE at > greatest($1, now() - $2::interval)`, since, tokenMemory)
	loaded := map[uuid.UUID]revocation{}
	var subject uuid.UUID
	var r revocation
	if _, err := pgx.ForEachRow(rows, []any{&subject, &r.reason, &r.at}, func() error {
		loaded[subject] = r
		return nil
	}); err != nil {
		return fmt.Errorf("load revocations: %w", err)
	}
	for _, subject := range s.revoked.add(loaded) {
		if s.config.OnRevoke != nil {
			s.config.OnRevoke(subject)
		}
	}
	return nil
}

// add returns the subjects that are newly shut out.
func (r *revocations) add(loaded map[uuid.UUID]revocation) (fresh []uuid.UUID) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for subject, revoked := range loaded {
		if !revoked.at.After(r.bySubject[subject].at) {
			continue
		}
		if r.bySubject[subject] = revoked; revoked.reason != reasonLifted {
			fresh = append(fresh, subject)
		}
		if revoked.at.After(r.latest) {
			r.latest = revoked.at
		}
	}
	if len(fresh) > 0 {
		maps.DeleteFunc(r.bySubject, func(_ uuid.UUID, old revocation) bool { return r.latest.Sub(old.at) > tokenMemory })
	}
	return fresh
}
