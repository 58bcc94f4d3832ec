package push

import (
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/carteado/carteado/internal/delivery/push/gateway"
)

const (
	// laneWidth is how many attempts a node has under way with one provider. A provider that hangs fills only its
	// own lane.
	laneWidth  = 64
	maxBackoff = time.Hour
	// lastCall is how long a node that stops lets its attempts finish. One that is cut off may be shown twice.
	lastCall = 3 * time.Second
)

// dispatcher sends what is due.
type dispatcher struct {
	*Service
	lanes    []string
	busy     map[string]*atomic.Int32
	attempts sync.WaitGroup
	sending  context.Context
	cutOff   context.CancelFunc
}

func newDispatcher(s *Service) *dispatcher {
	d := &dispatcher{Service: s, lanes: s.gateway.Lanes(), busy: map[string]*atomic.Int32{}}
	d.sending, d.cutOff = context.WithCancel(context.Background())
	for _, lane := range d.lanes {
		d.busy[lane] = new(atomic.Int32)
	}
	return d
}

func (d *dispatcher) runOnce(ctx context.Context) error {
	room := make([]int, len(d.lanes))
	for i, lane := range d.lanes {
		room[i] = laneWidth - int(d.busy[lane].Load())
	}
	// A claim that was given up halfway would keep its notifications from everyone for a lease.
	jobs, err := d.claim(context.WithoutCancel(ctx), d.lanes, room)
	for _, j := range jobs {
		d.busy[j.Lane].Add(1)
		d.attempts.Go(func() {
			d.handle(j)
			d.busy[j.Lane].Add(-1)
			d.due.Wake()
		})
	}
	return err
}

func (d *dispatcher) finish() {
	timer := time.AfterFunc(lastCall, d.cutOff)
	d.attempts.Wait()
	timer.Stop()
	d.cutOff()
}

func (d *dispatcher) handle(j job) {
	again := d.attempt(&j)
	settled := settlement{Device: j.Device, Topic: j.Topic, Version: j.Version, DueAt: again, Retries: j.Retries}
	// Without this record the notification goes out again when its lease ends, so it is worth a second try.
	var err error
	for range 2 {
		_, err = d.settler.Do(context.Background(), settled)
		if err == nil {
			return
		}
	}
	d.config.Logger.Warn("push could not be recorded, and may be repeated", "match_id", j.MatchID.UUID, "error", err)
}

// attempt sends a notification if it is still true and wanted, and returns when to look at it again, if ever.
func (d *dispatcher) attempt(j *job) (again *time.Time) {
	now := d.config.Now()
	if !j.Reachable || !j.Preferences.allow(j.Kind) || !j.stillTrue() {
		return nil
	}
	if until, quiet := j.Preferences.QuietUntil(now); quiet {
		return &until
	}
	read, err := d.isRead(j)
	if err != nil {
		return d.retryAt(j, time.Second)
	} else if read {
		return nil
	}
	result := d.gateway.Send(d.sending, j.Address, j.compose(d.gameNames, now))
	d.report(j, result)
	switch result.Outcome {
	case gateway.Retry:
		return d.retryAt(j, result.RetryIn)
	case gateway.Gone, gateway.Disabled:
		if err := d.retire(j, result); err != nil {
			d.config.Logger.Warn("push could not retire a device; its next notification will", "error", err)
		}
	}
	return nil
}

// retryAt waits at least as long as the provider asks, longer with each failure, and a little more so that
// retries spread out.
func (d *dispatcher) retryAt(j *job, asked time.Duration) *time.Time {
	wait := max(asked, min(asked<<min(j.Retries, 12), maxBackoff))
	j.Retries++
	return new(d.config.Now().Add(wait + rand.N(wait/5+1)))
}

func (d *dispatcher) report(j *job, result gateway.Result) {
	if d.config.OnResult != nil {
		d.config.OnResult(string(j.Address.Provider), string(result.Outcome))
	}
	facts := []any{
		"provider", j.Address.Provider, "app_id", j.Address.App, "kind", j.Kind,
		"outcome", result.Outcome, "reason", result.Reason,
	}
	switch result.Outcome {
	case gateway.Refused:
		d.config.Logger.Error("push was refused; check the app's credentials", facts...)
	case gateway.Retry:
		d.config.Logger.Warn("push will be retried", facts...)
	case gateway.Gone, gateway.Disabled:
		d.config.Logger.Info("push found a device that no longer listens", facts...)
	}
}
