// Package leagues runs round-robins among people who share a link. A row of leagues is one season. Its players change
// under the row's lock (members.go), a job makes and counts its fixtures (advance.go), and its table is computed from
// their results (table.go).
package leagues

import (
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/jobs"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/safety/wordfilter"
)

const (
	minPlayers = 3
	maxPlayers = 32

	day = 24 * time.Hour
)

// The stages of a season.
const (
	open     = "open"
	running  = "running"
	finished = "finished"
)

// Config is what the service works with.
type Config struct {
	Pool    *pgxpool.Pool
	Jobs    *jobs.Queue
	Games   domain.Games
	Matches *matches.Service
	Filter  *wordfilter.Filter
	Now     func() time.Time
}

// Service is the leagues.
type Service struct{ config Config }

// New returns the service.
func New(config Config) *Service {
	s := &Service{config}
	jobs.Handle(config.Jobs, s.advance)
	return s
}
