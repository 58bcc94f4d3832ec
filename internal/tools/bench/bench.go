// Package bench measures a server by playing real matches on it, as fast as it answers.
//
// Its usual shape is slow play: far more matches than clients, which take turns. So each match waits between its
// moves, as a real one does, and each step is a read by the awaited player and then a move.
package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"
)

const (
	maxMatches = 100_000
	maxClients = 10_000
	// usualMovesIn is how far the matches of slow play are played before the clock starts.
	usualMovesIn = 30
	maxMovesIn   = 1000
)

// Options say how to play. Their tags make them flags, and a zero count means its default.
//
//nolint:lll // a tag cannot wrap
type Options struct {
	URL      string        `required:"" help:"The server, started with --no-rate-limit. The matches stay in its database."`
	Beside   string        `placeholder:"URL" help:"Another server to measure in the same way, in alternate runs."`
	Matches  int           `default:"3200" help:"How many matches are in play."`
	Clients  int           `default:"64" help:"How many of them have a request under way at once."`
	MovesIn  *int          `placeholder:"N" help:"How far each match is played before the clock starts (default: 30, or 0 if each has a client of its own)."`
	Game     string        `placeholder:"ID" help:"The game to play, or all (default: the server's first)."`
	Sockets  int           `placeholder:"N" help:"In how many matches every player has a WebSocket open."`
	Devices  bool          `help:"Give every player a device, of an app whose notifications only go to the log."`
	Duration time.Duration `default:"10s" help:"How long a run takes."`
	Runs     int           `default:"1" help:"How many runs to take the median of."`
}

func (o Options) check() error {
	switch {
	case o.Matches < 1 || o.Matches > maxMatches:
		return fmt.Errorf("--matches must be from 1 to %d", maxMatches)
	case o.Clients < 0 || o.Clients > maxClients:
		return fmt.Errorf("--clients must be from 1 to %d", maxClients)
	case o.movesIn() < 0 || o.movesIn() > maxMovesIn:
		return fmt.Errorf("--moves-in must be from 0 to %d", maxMovesIn)
	case o.Sockets < 0 || o.Sockets > o.Matches:
		return errors.New("--sockets must be from 0 to the number of --matches")
	case o.Duration <= 0:
		return errors.New("--duration must be more than zero, such as 10s")
	case o.Runs < 0:
		return errors.New("--runs must be 1 or more")
	}
	return nil
}

func (o Options) clients() int { return min(cmp.Or(o.Clients, 64), o.Matches) }

// takesTurns reports whether matches have to wait for a client.
func (o Options) takesTurns() bool { return o.Matches > o.clients() }

func (o Options) movesIn() int {
	switch {
	case o.MovesIn != nil:
		return *o.MovesIn
	case o.takesTurns():
		return usualMovesIn
	}
	return 0
}

// Run seats the matches on each server, plays them in, and then measures the servers by turns.
func Run(ctx context.Context, options Options, progress io.Writer) (Result, error) {
	if err := options.check(); err != nil {
		return Result{}, err
	}
	crowds := []*crowd{{url: options.URL, options: options, progress: progress}}
	if options.Beside != "" {
		crowds = append(crowds, &crowd{url: options.Beside, options: options, progress: progress})
	}
	for _, c := range crowds {
		defer c.leave()
		if err := c.gather(ctx); err != nil {
			return Result{}, err
		}
	}
	runs := make([][]Result, len(crowds))
	for range max(options.Runs, 1) {
		for i, c := range crowds {
			result, err := c.measure(ctx)
			if err != nil {
				return Result{}, err
			}
			runs[i] = append(runs[i], result)
		}
	}
	result := median(runs[0])
	if options.Beside != "" {
		result.setBeside(median(runs[1]))
	}
	return result, nil
}

// median returns the middle run, with the rates of all and the errors of all.
func median(runs []Result) Result {
	byRate := func(a, b Result) int { return cmp.Compare(a.MovesPerSecond, b.MovesPerSecond) }
	middle := slices.SortedFunc(slices.Values(runs), byRate)[(len(runs)-1)/2]
	middle.Errors = 0
	for _, run := range runs {
		middle.Rates = append(middle.Rates, run.MovesPerSecond)
		middle.Errors += run.Errors
	}
	return middle
}
