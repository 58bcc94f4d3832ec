// Package jobs is the one way to do something later. A job is a row that River hands to one node, at least once, until
// it succeeds. Matches' alarms, the outbox and push have queues of their own, since every move passes through those.
package jobs

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"

	"github.com/carteado/carteado/internal/kit/loop"
)

const (
	timeout = time.Minute
	workers = 8
	// A job that fails is tried again after a wait that doubles up to longestWait, for about a month in all.
	longestWait = time.Hour
	maxAttempts = 720
)

// Args is what a job needs, as JSON. Its kind is stored, so it never changes.
type Args = river.JobArgs

// LowPriority is embedded in the Args of jobs that may come in floods, so that all others go first.
type LowPriority struct{}

// InsertOpts is how River asks.
func (LowPriority) InsertOpts() river.InsertOpts { return river.InsertOpts{Priority: 2} }

// Queue is the jobs of one database.
type Queue struct {
	client  *river.Client[pgx.Tx]
	workers *river.Workers
	sweeps  map[string]func(context.Context) error
	lanes   map[Lane]bool // those that River knows on this node, and whether they are being worked
	logger  *slog.Logger
}

// New returns a queue that takes jobs, and does none until Run. A nil clock means the database's.
func New(pool *pgxpool.Pool, now func() time.Time, logger *slog.Logger) (*Queue, error) {
	q := &Queue{
		workers: river.NewWorkers(), sweeps: map[string]func(context.Context) error{}, lanes: map[Lane]bool{},
		logger: logger,
	}
	Handle(q, q.sweep)
	config := &river.Config{
		Queues:  map[string]river.QueueConfig{river.QueueDefault: {MaxWorkers: workers}},
		Workers: q.workers,
		Logger:  slog.New(warnings{logger.Handler()}),

		PollOnly:            true, // LISTEN does not pass a pooler, and NOTIFY takes a lock at commit
		FetchOnlyKnownKinds: true, // the others are for a newer node
		SkipUnknownJobCheck: true,

		JobTimeout:           timeout,
		RescueStuckJobsAfter: 2 * timeout,
		MaxAttempts:          maxAttempts,
		RetryPolicy:          backoff{now},
		ErrorHandler:         failures{logger},

		CompletedJobRetentionPeriod: time.Minute, // its arguments may name a player who is being erased
		ReindexerSchedule:           river.NeverSchedule(),
	}
	if now != nil {
		config.Test.Time = clock(now)
	}
	var err error
	q.client, err = river.NewClient(riverpgxv5.New(pool), config)
	return q, err
}

// Handle says how a kind of job is done. The work must bear being run again.
func Handle[T Args](q *Queue, work func(context.Context, T) error) {
	river.AddWorker(q.workers, river.WorkFunc(func(ctx context.Context, job *river.Job[T]) error {
		return work(ctx, job.Args)
	}))
}

// Add stores a job in the transaction that gives rise to it. It is done from a time on, or at once if that is zero.
func (q *Queue) Add(ctx context.Context, tx pgx.Tx, args Args, at time.Time) error {
	return q.add(ctx, tx, args, river.InsertOpts{ScheduledAt: at})
}

func (q *Queue) add(ctx context.Context, tx pgx.Tx, args Args, options river.InsertOpts) error {
	if _, err := q.client.InsertTx(ctx, tx, args, &options); err != nil {
		return fmt.Errorf("add the job %s: %w", args.Kind(), err)
	}
	return nil
}

type sweepArgs struct {
	Name string `json:"name"`
}

func (sweepArgs) Kind() string { return "sweep" }

// Every has one node of the cluster do some work at an interval, and whenever another node takes that role.
func (q *Queue) Every(interval time.Duration, name string, work func(context.Context) error) {
	q.sweeps[name] = work
	next := func() (river.JobArgs, *river.InsertOpts) {
		return sweepArgs{name}, &river.InsertOpts{MaxAttempts: 1} // the next interval is its retry
	}
	q.client.PeriodicJobs().Add(
		river.NewPeriodicJob(river.PeriodicInterval(interval), next, &river.PeriodicJobOpts{RunOnStart: true}))
}

func (q *Queue) sweep(ctx context.Context, args sweepArgs) error {
	work, known := q.sweeps[args.Name]
	if !known {
		return nil // another release's
	}
	if err := work(ctx); err != nil {
		return fmt.Errorf("%s: %w", args.Name, err)
	}
	return nil
}

// Run does jobs until the context ends. Those that it cuts short are done again.
func (q *Queue) Run(ctx context.Context) {
	loop.Job{Name: "jobs", Every: time.Second, Once: func(ctx context.Context) error {
		if err := q.client.Start(ctx); err != nil {
			return err
		}
		<-q.client.Stopped()
		return nil
	}}.Run(ctx, q.logger)
}
