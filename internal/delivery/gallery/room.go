package gallery

import (
	"bytes"
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/internal/delivery/live"
	"github.com/carteado/carteado/internal/kit/loop"
	"github.com/carteado/carteado/internal/kit/panics"
	"github.com/carteado/carteado/internal/play/matches"
)

const (
	readTimeout = 10 * time.Second
	outageRetry = time.Second
	// restPerWatcher is several times what it takes to write to one. Changes that come meanwhile share a scene, so a
	// fast match with a large audience takes a bounded part of a core.
	restPerWatcher = 100 * time.Microsecond
)

// room reads for everyone in it, on one goroutine.
type room struct {
	gallery *Gallery
	door
	knock loop.Signal
	stop  func()

	// under the gallery's lock
	present   int
	newcomers []chan<- answer

	match  uuid.UUID
	table  live.Table // zero until the link has opened
	latest *Scene     // nil while nobody follows one
}

type answer struct {
	scene *Scene
	err   error
}

func (r *room) run(ctx context.Context) {
	defer r.leaveHub()
	var retry <-chan time.Time
	for r.awaitCause(ctx, retry) {
		newcomers, present := r.gallery.callRoll(r)
		err := panics.Catch(func() error { return r.read(ctx) })
		retry = nil
		switch {
		case err != nil && r.gallery.config.MayPass(err):
			retry = time.After(outageRetry)
		case err != nil:
			r.endScenes(err)
		}
		for _, answered := range newcomers {
			answered <- answer{r.latest, err}
		}
		time.Sleep(time.Duration(present-len(newcomers)) * restPerWatcher)
	}
}

// awaitCause returns when there is a reason to read, or false once the room is empty.
func (r *room) awaitCause(ctx context.Context, retry <-chan time.Time) bool {
	for {
		var changed <-chan struct{}
		if r.table.Watcher != nil {
			changed = r.table.Changed()
		}
		select {
		case <-ctx.Done():
			return false
		case <-r.knock:
			return true
		case <-retry:
			return true
		case <-changed:
		}
		versions, open := r.table.Take()
		version, signalled := versions[r.match]
		if !open {
			r.endScenes(live.ErrClosed)
			r.leaveHub()
		} else if signalled && r.latest != nil && version != r.latest.Position.Version {
			return true
		}
	}
}

func (r *room) read(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	config := r.gallery.config
	reading, err := config.Open(ctx, r.token, r.lang)
	if err == nil && r.table.Watcher == nil {
		r.match = reading.ID()
		r.table, err = config.Hub.WatchMatch(r.match)
		if err == nil { // again, so that no change can fall between the read and the hub
			reading, err = config.Open(ctx, r.token, r.lang)
		}
	}
	if err != nil {
		return err
	}
	scene, err := r.stage(ctx, reading)
	switch {
	case err != nil:
		return err
	case r.latest == nil:
		r.latest = scene
	case !bytes.Equal(scene.View, r.latest.View):
		r.latest.follow(scene, nil)
		r.latest = scene
	}
	return nil
}

func (r *room) stage(ctx context.Context, reading *matches.Reading) (*Scene, error) {
	config := r.gallery.config
	after := reading.Position().Version
	if r.latest != nil {
		switch holds, err := reading.Holds(ctx, r.latest.Position); {
		case err != nil:
			return nil, err
		case holds:
			after = r.latest.Position.Version
		default:
			r.endScenes(ErrReset)
		}
	}
	config.OnView()
	outcome, err := reading.Since(ctx, after)
	if err != nil {
		return nil, err
	}
	scene := &Scene{Position: reading.Position(), Over: reading.Over(), followed: make(chan struct{})}
	for i, event := range outcome.Events {
		data, err := config.Encode(&outcome.Events[i])
		if err != nil {
			return nil, err
		}
		scene.Events = append(scene.Events, Event{event.Version, data})
	}
	scene.View, err = config.Encode(outcome.Match)
	return scene, err
}

func (r *room) endScenes(why error) {
	if r.latest != nil {
		r.latest.follow(nil, why)
		r.latest = nil
	}
}

func (r *room) leaveHub() {
	if r.table.Watcher != nil {
		r.table.Close()
		r.table = live.Table{}
	}
}
