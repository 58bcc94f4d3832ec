package accounts

import (
	"context"
	"fmt"
	"maps"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
)

const (
	// revocationMemory outlasts any token that was made before it, even by a node whose clock was a day ahead.
	revocationMemory = tokenMemory + 24*time.Hour
	// rereadAll is how often the mirror is read anew, which drops what was swept or lost to a restore.
	rereadAll = 10 * time.Minute
)

const (
	reasonEnded  = "ended"
	reasonBanned = "banned"
	reasonLifted = "lifted"
)

// onRevocationConflict lets the latest word on a subject stand.
const onRevocationConflict = `
	ON CONFLICT (subject) DO UPDATE SET reason = excluded.reason, at = DEFAULT, xact = DEFAULT`

// revocations mirrors the table. No clock has a say in what it reads, or in which of two reasons is the later.
type revocations struct {
	mu        sync.RWMutex
	bySubject map[uuid.UUID]string

	loading sync.Mutex // one read at a time, so that an older one never lands on a newer
	horizon uint64     // every transaction before it has been seen
	wholeAt time.Time
}

// Check refuses an identity whose sign-in has ended or whose player is banned or deleted.
func (s *Service) Check(who Identity) error {
	s.revoked.mu.RLock()
	defer s.revoked.mu.RUnlock()
	switch s.revoked.bySubject[who.Player] {
	case reasonBanned:
		return banned()
	case reasonEnded:
		return deleted()
	}
	if s.revoked.bySubject[who.Session] == reasonEnded {
		return unauthenticated("this sign-in has ended")
	}
	return nil
}

func banned() error {
	return domain.Forbidden.Refuse("banned", "this account is banned; contact the server's operator")
}

func deleted() error { return unauthenticated("this account was deleted") }

// Sweep drops the revocations whose tokens have all expired.
func (s *Service) Sweep(ctx context.Context) error {
	_, err := s.config.Pool.Exec(ctx, `DELETE FROM revocations WHERE at < now() - $1::interval`, revocationMemory)
	if err != nil {
		return fmt.Errorf("sweep revocations: %w", err)
	}
	_, err = s.config.Pool.Exec(ctx, `DELETE FROM transfer_codes WHERE expires_at < $1`, s.config.Now())
	return err
}

func (s *Service) loadRevocations(ctx context.Context) error {
	r := &s.revoked
	r.loading.Lock()
	defer r.loading.Unlock()
	if time.Since(r.wholeAt) > rereadAll {
		r.horizon = 0
	}
	loaded, horizon, err := s.readRevocations(ctx, r.horizon)
	if err == nil && horizon < r.horizon { // this is another database, restored from a backup
		r.horizon = 0
		loaded, horizon, err = s.readRevocations(ctx, 0)
	}
	if err != nil {
		return fmt.Errorf("load revocations: %w", err)
	}
	shutOut := r.take(loaded, r.horizon == 0)
	r.horizon = horizon
	for _, subject := range shutOut {
		if s.config.OnRevoke != nil {
			s.config.OnRevoke(subject)
		}
	}
	return nil
}

// readRevocations returns those of the transactions from one on, or all, and the first transaction still running.
func (s *Service) readRevocations(ctx context.Context, from uint64) (map[uuid.UUID]string, uint64, error) {
	var horizon uint64
	var subjects []uuid.UUID
	var reasons []string
	// Restored rows can have numbers that this database has yet to reach, and need not be read each time.
	err := s.config.Pool.QueryRow(ctx, `
		SELECT pg_snapshot_xmin(pg_current_snapshot()), array_agg(subject), array_agg(reason) FROM revocations
		WHERE xact >= $1 AND ($1 = '0' OR xact < pg_snapshot_xmax(pg_current_snapshot()))`,
		from).Scan(&horizon, &subjects, &reasons)
	loaded := make(map[uuid.UUID]string, len(subjects))
	for i, subject := range subjects {
		loaded[subject] = reasons[i]
	}
	return loaded, horizon, err
}

// take adds what was loaded, or replaces all by it, and returns the subjects that are newly shut out.
func (r *revocations) take(loaded map[uuid.UUID]string, whole bool) (shutOut []uuid.UUID) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for subject, reason := range loaded {
		if reason != reasonLifted && reason != r.bySubject[subject] {
			shutOut = append(shutOut, subject)
		}
	}
	if whole {
		r.bySubject = loaded
		r.wholeAt = time.Now()
	} else {
		maps.Copy(r.bySubject, loaded)
	}
	return shutOut
}
