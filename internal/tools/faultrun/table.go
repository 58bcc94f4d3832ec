package main

import (
	"context"
	crand "crypto/rand"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"github.com/carteado/carteado/internal/tools/client"
	"github.com/carteado/carteado/openapi"
)

// kind is a sort of match. The absent join and never move, so that only the clock can carry their turns.
type kind struct {
	Game        string `json:"game"`
	Preset      string `json:"preset,omitempty"`
	Seats       int    `json:"seats"`
	Bots        int    `json:"bots,omitzero"`
	TurnSeconds int    `json:"turn_seconds,omitzero"`
	WhenAbsent  string `json:"when_absent,omitempty"`
	absent      int
}

var kinds = []kind{
	{Game: "pesten", Seats: 2},
	{Game: "perrengue", Seats: 3},
	{Game: "pesten", Seats: 4, Preset: "mau-mau"},
	{Game: "pesten", Seats: 3, Bots: 1},
	{Game: "perrengue", Seats: 4, Bots: 1},
	{Game: "pesten", Seats: 3, TurnSeconds: 1, absent: 1},
	{Game: "pesten", Seats: 3, Preset: "traditional"},
	{Game: "perrengue", Seats: 3, TurnSeconds: 1, WhenAbsent: "bot", absent: 1},
}

// view is the part of a match that the clients need.
type view struct {
	ID         uuid.UUID         `json:"id"`
	InviteCode string            `json:"invite_code"`
	Status     string            `json:"status"`
	Version    int               `json:"version"`
	You        int               `json:"you"`
	WaitingFor []int             `json:"waiting_for"`
	Legal      []openapi.Command `json:"legal"`
}

// table plays one match, and writes down what it is told.
type table struct {
	history *history
	path    string
	present []*client.Player // some seats have none
	stream  *follower

	mu     sync.Mutex
	record *record
	latest view
	sent   []request
}

// request is a command with its key, ready to be sent any number of times.
type request struct {
	seat    int
	key     string
	command openapi.Command
}

func playMatch(ctx context.Context, lb *balancer, h *history, k kind, random *rand.Rand) error {
	t, err := openTable(ctx, lb, h, k, random)
	if err != nil {
		return fmt.Errorf("open a match of %s: %w", k.Game, err)
	}
	if err := t.finish(ctx, random); err != nil {
		return fmt.Errorf("match %s at version %d: %w", t.record.ID, t.latest.Version, err)
	}
	return nil
}

func openTable(ctx context.Context, lb *balancer, h *history, k kind, random *rand.Rand) (*table, error) {
	t := &table{history: h, present: make([]*client.Player, k.Seats)}
	people := k.Seats - k.Bots
	for i := range people {
		p, err := lb.server().Guest(ctx, fmt.Sprintf("Guest %d", i+1))
		if err != nil {
			return nil, err
		}
		if i > 0 {
			err = p.Post(ctx, "/v1/invites/"+t.latest.InviteCode+"/accept", struct{}{}, &t.latest)
		} else {
			err = t.create(ctx, p, k)
		}
		if err != nil {
			return nil, err
		}
		if i < people-k.absent {
			t.present[t.latest.You] = p
		}
	}
	t.stream = follow(ctx, *t.record.host, t.record.ID, random.IntN(2) == 0)
	return t, nil
}

func (t *table) create(ctx context.Context, host *client.Player, k kind) error {
	if err := host.Post(ctx, "/v1/matches", k, &t.latest); err != nil {
		return err
	}
	t.path = "/v1/matches/" + t.latest.ID.String()
	t.record = &record{ID: t.latest.ID, host: host}
	t.history.add(t.record)
	return nil
}

func (t *table) finish(ctx context.Context, random *rand.Rand) error {
	defer func() { t.record.Streamed = t.stream.stop() }()
	for movedAt := time.Now(); t.latest.Status == "active"; {
		before := t.latest.Version
		if err := t.step(ctx, random); err != nil {
			return err
		}
		if t.latest.Version > before {
			movedAt = time.Now()
		} else if time.Since(movedAt) > patience {
			return errors.New("stalled: it refuses every move that it offers")
		}
	}
	return t.stream.await(ctx, t.latest.Version)
}

// step has everyone who is awaited move at once. If that is nobody, it waits for the stream to tell of a
// bot's move or a deadline.
func (t *table) step(ctx context.Context, random *rand.Rand) error {
	var requests errgroup.Group
	latest, earlier, movers := t.latest, t.sent, 0
	for _, seat := range latest.WaitingFor {
		if t.present[seat] != nil {
			own := rand.New(rand.NewPCG(random.Uint64(), 0))
			requests.Go(func() error { return t.move(ctx, seat, latest, own) })
			movers++
		}
	}
	if movers == 0 {
		if err := t.stream.await(ctx, latest.Version+1); err != nil {
			return err
		}
		_, err := t.read(ctx, 0)
		return err
	}
	// A reaction names no turn, so only its key keeps it from counting twice. It also races the move.
	if seat := random.IntN(len(t.present)); random.IntN(8) == 0 && t.present[seat] != nil {
		twice := random.IntN(2) == 0
		requests.Go(func() error { return t.send(ctx, seat, openapi.Command{Type: "react", Emoji: new("🎲")}, twice) })
	}
	if len(earlier) > 0 && random.IntN(30) == 0 {
		old := earlier[random.IntN(len(earlier))]
		requests.Go(func() error { return t.post(ctx, old) })
	}
	return requests.Wait()
}

func (t *table) move(ctx context.Context, seat int, v view, random *rand.Rand) (err error) {
	if v.You != seat {
		v, err = t.read(ctx, seat)
		if err != nil || len(v.Legal) == 0 {
			return err
		}
	}
	command := v.Legal[0]
	if random.IntN(5) == 0 {
		command = v.Legal[random.IntN(len(v.Legal))]
	}
	if command.Text != nil { // emoji pass every rule about words
		animal := func() rune { return '🐀' + random.Int32N(60) }
		command.Text = new(string([]rune{animal(), animal(), animal()}))
	}
	return t.send(ctx, seat, command, random.IntN(20) == 0)
}

func (t *table) read(ctx context.Context, seat int) (v view, err error) {
	t.mu.Lock()
	known := t.latest.Version
	t.mu.Unlock()
	if err := t.as(seat).Get(ctx, t.path, &v); err != nil {
		return v, err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.record.Reads = append(t.record.Reads, read{Known: known, Got: v.Version})
	t.saw(v)
	return v, nil
}

// send posts a new command, if need be twice at the same moment.
func (t *table) send(ctx context.Context, seat int, command openapi.Command, twice bool) error {
	r := request{seat: seat, key: crand.Text(), command: command}
	var twin errgroup.Group
	if twice {
		twin.Go(func() error { return t.post(ctx, r) })
	}
	if err := errors.Join(t.post(ctx, r), twin.Wait()); err != nil {
		return err
	}
	t.mu.Lock()
	accepted := t.record.accepted(r.key)
	if accepted {
		t.sent = append(t.sent, r)
		t.history.moves.Add(1)
	}
	t.mu.Unlock()
	if accepted {
		return nil
	}
	_, err := t.read(ctx, seat)
	return err
}

func (t *table) post(ctx context.Context, r request) error {
	var outcome struct {
		Match  view   `json:"match"`
		Events []mark `json:"events"`
	}
	began := time.Now()
	err := t.as(r.seat).PostKeyed(ctx, t.path+"/commands", r.key, r.command, &outcome)
	a := answer{Key: r.key, Seat: r.seat, Command: r.command.Type, Events: outcome.Events, took: time.Since(began)}
	if r.command.Text != nil {
		a.Text = *r.command.Text
	}
	refused, ok := errors.AsType[*client.Refused](err)
	if ok && (refused.Status == http.StatusConflict || refused.Status == http.StatusUnprocessableEntity) {
		a.Refusal = refused.Code
	} else if err != nil {
		return fmt.Errorf("post %s: %w", r.command.Type, err)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.record.Answers = append(t.record.Answers, a)
	t.saw(outcome.Match)
	return nil
}

// as returns a copy, since a player is for one goroutine and a seat sends several requests at once.
func (t *table) as(seat int) *client.Player { return new(*t.present[seat]) }

func (t *table) saw(v view) {
	if v.Version > t.latest.Version {
		t.latest = v
	}
}
