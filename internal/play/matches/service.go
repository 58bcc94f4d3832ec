// Package matches runs matches on the event store: it loads one, decides a command, appends the outcome, and
// shows it to a reader. It knows games only through domain.Game.
//
// A move goes from command.go through change.go and draft.go to eventstore.Append.
package matches

import (
	"context"
	"math"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/maypok86/otter/v2"
	"golang.org/x/sync/semaphore"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/kit/batch"
	"github.com/carteado/carteado/internal/kit/fair"
	"github.com/carteado/carteado/internal/kit/locale"
	"github.com/carteado/carteado/internal/play/decks"
	"github.com/carteado/carteado/internal/play/recordings"
	"github.com/carteado/carteado/internal/play/rulesets"
	"github.com/carteado/carteado/internal/safety/wordfilter"
)

// Config is what the service works with.
type Config struct {
	Pool       *pgxpool.Pool
	Store      *eventstore.Store
	Games      domain.Games
	Decks      *decks.Store
	RuleSets   *rulesets.Store
	Recordings *recordings.Service
	Filter     *wordfilter.Filter
	Now        func() time.Time
	CacheBytes uint64
	// Followed reports whether any of some players has a stream open on this node.
	Followed func(players []uuid.UUID) bool
	// OnCommit hears of each change that this node stored, and whether a chore is already due.
	OnCommit func(change bus.Change, choreDue bool)
	// OnProgress hears what each of those has added.
	OnProgress func(Progress)
	// OnConflict hears of each append that lost a race and was decided again.
	OnConflict func()
	// OnFinish runs in the transaction of the move that finishes a match, and its error undoes that move.
	OnFinish func(ctx context.Context, tx pgx.Tx, match uuid.UUID, at time.Time) error
	// OnFixtureEnd follows it for a match of a league, and runs too if that is cancelled.
	OnFixtureEnd func(ctx context.Context, tx pgx.Tx, league uuid.UUID) error
	// OnVoid runs in the transaction that voids a result.
	OnVoid func(context.Context, pgx.Tx, Voiding) error
	// OnRematch runs in the transaction that creates a rematch.
	OnRematch func(context.Context, pgx.Tx, Offer) error
	// OnUnreadable hears of each time that a match could not be replayed.
	OnUnreadable func(*Unreadable)
	// OnBotFault hears of each bot that gave no move that the rules accept.
	OnBotFault func(match uuid.UUID, err error)
	// OnThought hears of each turn of a bot that thinks, and whether the node was too busy to let it.
	OnThought func(hurried bool)
	Hooks     Hooks
}

// Service is the matches of one node.
type Service struct {
	config Config
	cache  *otter.Cache[uuid.UUID, *state]
	terms  *otter.Cache[termsID, *sharedTerms]
	// locks lets one command at a time work on a match in this process. They are apart from the cache, so that
	// eviction cannot remove one that is held.
	locks *fair.Lines[uuid.UUID]
	// choreLines lets one chore at a time run for each player.
	choreLines *fair.Lines[uuid.UUID]
	thinkers   *semaphore.Weighted
	rosters    *batch.Batcher[uuid.UUID, *roster]
	words      *batch.Batcher[wordsWanted, map[int]words]
}

// New returns a service with an empty cache.
func New(config Config) *Service {
	s := &Service{
		config:     config,
		cache:      newCache(config.CacheBytes),
		terms:      newTermsCache(),
		locks:      fair.NewLines[uuid.UUID](1, math.MaxInt),
		choreLines: fair.NewLines[uuid.UUID](1, math.MaxInt),
		thinkers:   newThinkers(),
	}
	s.rosters = batch.New(1, func(ctx context.Context, ids []uuid.UUID) ([]*roster, error) {
		return s.readRosters(ctx, ids, true)
	})
	s.words = batch.New(1, s.readWords)
	return s
}

// Reader is whoever asks about a match.
type Reader struct {
	Player uuid.UUID // zero for someone who is not signed in
	locale.Preference
	Origin string // where they reach this server, for the links to recordings
}
