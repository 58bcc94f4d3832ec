// Package bench measures a server by playing real Pesten matches on it, as fast as it answers.
package bench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/carteado/carteado/internal/tools/client"
)

const (
	maxMatches    = 10_000
	progressEvery = 2 * time.Second
)

// Options say how hard to play. Their tags make them flags.
type Options struct {
	URL      string        `required:"" help:"The server, started with --no-rate-limit. The matches stay in its database."` //nolint:lll // a tag cannot wrap
	Matches  int           `default:"64" help:"How many matches to play at once."`
	Duration time.Duration `default:"10s" help:"How long to play."`
}

// Result counts acknowledged moves only. A move's time runs from its request to its answer.
type Result struct {
	MovesPerSecond float64 `json:"moves_per_second"`
	P50            float64 `json:"p50_ms"`
	P99            float64 `json:"p99_ms"`
	Errors         int     `json:"errors"`
	ErrorP50       float64 `json:"error_p50_ms"` // how quickly the server refused
	Moves          int     `json:"moves"`
	Finished       int     `json:"matches_finished"`
}

func (r Result) String() string {
	return fmt.Sprintf("%.0f moves a second, p50 %.1f ms, p99 %.1f ms; %d moves, %d matches finished, %d errors",
		r.MovesPerSecond, r.P50, r.P99, r.Moves, r.Finished, r.Errors)
}

// Run seats every table, then plays and tells its progress.
func Run(ctx context.Context, options Options, progress io.Writer) (Result, error) {
	if options.Matches < 1 || options.Matches > maxMatches {
		return Result{}, fmt.Errorf("--matches must be from 1 to %d", maxMatches)
	} else if options.Duration <= 0 {
		return Result{}, errors.New("--duration must be more than zero, such as 10s")
	}
	if err := client.CheckReady(ctx, options.URL); err != nil {
		return Result{}, err
	}
	var moves atomic.Int64
	tables := make([]*table, options.Matches)
	for i := range tables {
		tables[i] = &table{counter: &moves}
		defer tables[i].line.close()
	}
	fmt.Fprintf(progress, "Seating %d matches…\n", len(tables))
	seat := func(ctx context.Context, t *table) error { return t.seat(ctx, options.URL) }
	if err := each(ctx, tables, 32, seat); err != nil {
		return Result{}, err
	}

	began := time.Now()
	playing, stop := context.WithTimeout(ctx, options.Duration)
	told := make(chan struct{})
	go func() { defer close(told); tell(playing, progress, &moves) }()
	err := each(playing, tables, len(tables), func(ctx context.Context, t *table) error { return t.play(ctx) })
	stop()
	<-told
	return sum(tables, time.Since(began)), err
}

func each(ctx context.Context, tables []*table, atOnce int, do func(context.Context, *table) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for _, t := range tables {
		group.Go(func() error { return do(ctx, t) })
	}
	err := group.Wait()
	if isRateLimit(err) {
		return fmt.Errorf("%w; start the server with --no-rate-limit", err)
	}
	return err
}

func tell(ctx context.Context, out io.Writer, moves *atomic.Int64) {
	ticker := time.NewTicker(progressEvery)
	defer ticker.Stop()
	for began := time.Now(); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			fmt.Fprintf(out, "%8s  %6.0f moves a second\n",
				time.Since(began).Round(time.Second), float64(moves.Swap(0))/progressEvery.Seconds())
		}
	}
}

func sum(tables []*table, took time.Duration) (r Result) {
	var moves, failures []time.Duration
	for _, t := range tables {
		moves, failures, r.Finished = append(moves, t.moves...), append(failures, t.failures...), r.Finished+t.finished
	}
	r.Moves, r.Errors, r.MovesPerSecond = len(moves), len(failures), math.Round(float64(len(moves))/took.Seconds())
	r.P50, r.P99, r.ErrorP50 = percentile(moves, 50), percentile(moves, 99), percentile(failures, 50)
	return r
}

// percentile is in milliseconds.
func percentile(times []time.Duration, percent int) float64 {
	if len(times) == 0 {
		return 0
	}
	slices.Sort(times)
	return float64(times[(len(times)-1)*percent/100].Microseconds()) / 1000
}
