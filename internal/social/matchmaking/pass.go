package matchmaking

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/carteado/carteado/internal/kit/loop"
)

const (
	surveyEvery = time.Second
	// passTimeout ends a pass that hangs. The next one goes on where it stopped.
	passTimeout = 30 * time.Second
)

// stirred is the lines that have changed on this node since its last pass.
type stirred struct {
	mu    sync.Mutex
	lines []Criteria
	wake  loop.Signal
}

func (s *stirred) add(line Criteria) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !slices.Contains(s.lines, line) {
		s.lines = append(s.lines, line)
	}
	s.wake.Wake()
}

func (s *stirred) take() (lines []Criteria) {
	s.mu.Lock()
	defer s.mu.Unlock()
	lines, s.lines = s.lines, nil
	return lines
}

// usher is what a node remembers from pass to pass. None of it is needed to be right, only to be cheap.
type usher struct {
	*Service
	surveyedAt time.Time
	visits     map[Criteria]visit
}

// visit is a look at a line that seated nobody.
type visit struct {
	at   time.Time
	mark place // where the moving stretch goes on; zero if it reached the line's end
}

// Job seats players. Someone who joins on this node costs a look at their own line. A survey of all lines finds
// whatever else completes a table, such as bands that have widened.
func (s *Service) Job() loop.Job {
	u := &usher{Service: s, visits: map[Criteria]visit{}}
	return loop.Job{Name: "queue", Every: surveyEvery, Wake: s.stirred.wake, Once: u.pass}
}

// pass goes on after a table that fails, so that one table holds up no other.
func (u *usher) pass(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, passTimeout)
	defer cancel()
	lines, err := u.linesToVisit(ctx)
	if err != nil {
		return fmt.Errorf("read the queue: %w", err)
	}
	impatient, err := u.readImpatient(ctx)
	if err != nil {
		return fmt.Errorf("read the queue: %w", err)
	}
	for line := range impatient { // people first, if there are enough after all
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	var failures error
	for _, line := range lines {
		failures = errors.Join(failures, u.visit(ctx, line),
			u.seatAll(ctx, line, partiesOf(impatient[line], line.Seats)))
	}
	return failures
}

func (u *usher) linesToVisit(ctx context.Context) ([]Criteria, error) {
	lines := u.stirred.take()
	if time.Since(u.surveyedAt) < surveyEvery/2 { // half, since a tick may come a little early
		return lines, nil
	}
	u.surveyedAt = time.Now()
	all, err := u.readCriteria(ctx)
	maps.DeleteFunc(u.visits, func(line Criteria, last visit) bool {
		return last.mark == place{} && u.now().Sub(last.at).Abs() >= paces[line.Pace].rest
	})
	for _, line := range all {
		last, visited := u.visits[line]
		rests := visited && last.mark == place{}
		if !rests && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines, err
}

func (u *usher) visit(ctx context.Context, line Criteria) error {
	at := u.now()
	candidates, mark, err := u.readLine(ctx, line, u.visits[line].mark)
	if err != nil {
		return fmt.Errorf("read the queue: %w", err)
	}
	u.visits[line] = visit{at, mark}
	return u.seatAll(ctx, line, tablesOf(candidates, line.Seats))
}
