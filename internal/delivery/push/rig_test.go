package push_test

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/domain/perrengue"
	"github.com/carteado/carteado/domain/pesten"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/delivery/push"
	"github.com/carteado/carteado/internal/delivery/push/gateway"
	"github.com/carteado/carteado/internal/delivery/push/pushtest"
	"github.com/carteado/carteado/internal/host/localnats"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/social/invitations"
	"github.com/carteado/carteado/internal/social/ratings"
	"github.com/carteado/carteado/internal/testing/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// rig is the whole way from a move to a provider, on real PostgreSQL and NATS, with a clock that tests move.
type rig struct {
	*pushtest.Providers
	t        testing.TB
	url      string
	pool     *pgxpool.Pool
	nats     *localnats.Server
	bus      *bus.Bus
	relay    *bus.Relay
	accounts *accounts.Service
	matches  *matches.Service
	push     *push.Service
	stopPush func()
	elapsed  atomic.Int64
}

var (
	noon  = time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)
	games = domain.Games{pesten.Game{}, perrengue.Game{}}
)

func newRig(t testing.TB) *rig {
	t.Helper()
	if test, ok := t.(*testing.T); ok {
		test.Parallel()
	}
	r := &rig{t: t, Providers: pushtest.Start(t), url: testenv.MigratedURL(t), nats: testenv.NATS(t)}
	r.pool = testenv.Connect(t, r.url)
	var err error
	r.bus, err = bus.Connect(r.nats.URL(), 1, testenv.Logger(t))
	must(t, err)
	t.Cleanup(r.bus.Conn.Close)
	store := eventstore.New(r.pool)
	r.relay = bus.NewRelay(r.bus, store, testenv.Logger(t), func() {})
	r.run(r.relay.Run)
	r.accounts, err = accounts.New(t.Context(), accounts.Config{Pool: r.pool, Now: r.now, OnRevoke: func(uuid.UUID) {}})
	must(t, err)
	r.matches = matches.New(matches.Config{
		Pool: r.pool, Store: store, Games: games, Now: r.now, CacheBytes: 1 << 20,
		OnCommit: func(bus.Change, bool) { r.relay.Wake() }, OnConflict: func() {}, OnFinish: ratings.Await,
		OnRematch: invitations.OfferRematch, Followed: func([]uuid.UUID) bool { return false },
		OnProgress: func(matches.Progress) {},
		OnVoid:     func(context.Context, pgx.Tx, matches.Voiding) error { return nil },
	})
	r.push, r.stopPush = r.startNode(r.pool)
	return r
}

func (r *rig) startNode(pool *pgxpool.Pool) (service *push.Service, stop func()) {
	service, err := push.New(r.t.Context(), push.Config{
		Pool: pool, Bus: r.bus, Providers: r.Config, Games: games, Now: r.now, Logger: testenv.Logger(r.t),
	})
	must(r.t, err)
	return service, r.run(service.Run)
}

func (r *rig) run(job func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { job(ctx) })
	stop = func() {
		cancel()
		running.Wait()
	}
	r.t.Cleanup(stop)
	return stop
}

func (r *rig) now() time.Time { return noon.Add(time.Duration(r.elapsed.Load())) }

// wait moves the clock, and lets what has come due go out.
func (r *rig) wait(d time.Duration) {
	r.t.Helper()
	r.elapsed.Add(int64(d))
	r.push.Wake()
	r.settle()
}

// settle returns once the outbox, the consumer and the queue have nothing to do, so that a test can say what
// was not sent.
func (r *rig) settle() {
	r.t.Helper()
	r.drainBroker()
	testenv.Eventually(r.t, "the queue is idle", func() bool {
		return r.count(`notifications WHERE due_at <= $1 OR leased_until IS NOT NULL`, r.now()) == 0
	})
}

func (r *rig) drainBroker() {
	r.t.Helper()
	r.relay.Wake()
	testenv.Eventually(r.t, "the outbox is empty", func() bool { return r.count(`outbox`) == 0 })
	testenv.Eventually(r.t, "every message is taken", func() bool { return pushtest.AllTaken(r.t.Context(), r.bus) })
}

func (r *rig) count(from string, args ...any) (n int) {
	r.t.Helper()
	must(r.t, r.pool.QueryRow(r.t.Context(), `SELECT count(*) FROM `+from, args...).Scan(&n))
	return n
}

// published returns every message in the stream.
func (r *rig) published() (messages []*jetstream.RawStreamMsg) {
	stream, err := r.bus.Stream(r.t.Context())
	must(r.t, err)
	for seq := range stream.CachedInfo().State.LastSeq {
		message, err := stream.GetMsg(r.t.Context(), seq+1)
		must(r.t, err)
		messages = append(messages, message)
	}
	return messages
}

// wantKinds checks all that a provider has been asked to send, once nothing is left to do.
func (r *rig) wantKinds(service *pushtest.Service, want ...bus.Kind) []pushtest.Push {
	r.t.Helper()
	r.settle()
	pushes := service.Requests()
	got := make([]string, len(pushes))
	for i, p := range pushes {
		got[i] = p.Data.Kind
	}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		r.t.Fatalf("sent %v, want %v", got, want)
	}
	return pushes
}

type player struct {
	accounts.Identity
	rig *rig
}

func (r *rig) player(name string) player {
	r.t.Helper()
	signIn, err := r.accounts.Guest(r.t.Context(), accounts.Newcomer{DisplayName: &name}, "test")
	must(r.t, err)
	return r.signedIn(signIn.Player.ID)
}

// signedIn opens another sign-in.
func (r *rig) signedIn(id uuid.UUID) player {
	r.t.Helper()
	p := player{rig: r, Identity: accounts.Identity{Player: id}}
	must(r.t, pgx.BeginFunc(r.t.Context(), r.pool, func(tx pgx.Tx) error {
		if _, err := r.accounts.OpenSession(r.t.Context(), tx, id, "test"); err != nil {
			return err
		}
		latest := `SELECT id FROM sessions WHERE player_id = $1 AND created_at = now()`
		return tx.QueryRow(r.t.Context(), latest, id).Scan(&p.Session)
	}))
	return p
}

// on registers a device, named for its provider.
func (p player) on(address gateway.Address) player {
	p.rig.t.Helper()
	p.register(string(address.Provider), push.Registration{Address: address})
	return p
}

func (p player) register(id string, registration push.Registration) {
	p.rig.t.Helper()
	_, err := p.rig.push.Register(p.rig.t.Context(), p.Identity, id, registration)
	must(p.rig.t, err)
}

func (p player) devices() []push.Device {
	p.rig.t.Helper()
	devices, err := p.rig.push.Devices(p.rig.t.Context(), p.Player)
	must(p.rig.t, err)
	return devices
}

func (p player) sets(profile string) {
	p.rig.t.Helper()
	_, err := p.rig.accounts.UpdateProfile(p.rig.t.Context(), p.Player, func(e *accounts.Editable) error {
		return json.Unmarshal([]byte(profile), e)
	})
	must(p.rig.t, err)
}

// hosts opens a lobby for two. The host moves first, and each card in either hand fits and has no effect.
func (p player) hosts() *matches.View {
	p.rig.t.Helper()
	deal := `{"hands": [["3H", "4H", "9H"], ["6H", "QH", "5S"]], "top": "5H"}`
	request := matches.Request{Game: "pesten", Seats: 2, Deal: []byte(deal)}
	lobby, err := p.rig.matches.Create(p.rig.t.Context(), matches.Reader{Player: p.Player}, request, "")
	must(p.rig.t, err)
	return lobby
}

// meets starts a match in which p moves first.
func (p player) meets(guest player) uuid.UUID {
	p.rig.t.Helper()
	reader := matches.Reader{Player: guest.Player}
	match, err := p.rig.matches.Accept(p.rig.t.Context(), p.hosts().InviteCode, reader, matches.Acceptance{})
	must(p.rig.t, err)
	return match.ID
}

func (p player) does(match uuid.UUID, command string) *matches.View {
	p.rig.t.Helper()
	reader := matches.Reader{Player: p.Player}
	outcome, err := p.rig.matches.Command(p.rig.t.Context(), match, reader, []byte(command), "")
	must(p.rig.t, err)
	return outcome.Match
}

func (p player) plays(match uuid.UUID, card string) *matches.View {
	p.rig.t.Helper()
	return p.does(match, `{"type": "play", "card": "`+card+`"}`)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
