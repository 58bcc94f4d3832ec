package live

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/nats-io/nats.go"

	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/kit/loop"
)

// calmPoll is how often the feed polls while NATS works, for the messages that a subscriber can still lose.
const calmPoll = 30 * time.Second

// Feed brings other nodes' changes to a hub: from NATS, and from PostgreSQL while NATS is away.
type Feed struct {
	hub     *Hub
	pool    *pgxpool.Pool
	conn    *nats.Conn
	healthy func() bool
	now     func() time.Time

	pending    map[uuid.UUID]int64  // a digest of what awaited each player's answer
	chats      map[uuid.UUID]int64  // and of what had lately changed in their chats
	heads      map[membership]int64 // at the last poll
	polledAt   time.Time
	wasHealthy bool
	reconnects uint64
}

type membership struct{ match, player uuid.UUID }

// NewFeed subscribes at once. Healthy says whether messages are flowing.
func NewFeed(
	hub *Hub, pool *pgxpool.Pool, conn *nats.Conn, healthy func() bool, now func() time.Time,
) (*Feed, error) {
	f := &Feed{hub: hub, pool: pool, conn: conn, healthy: healthy, now: now, polledAt: time.Now()}
	if _, err := conn.Subscribe(bus.AllSubjects, f.receive); err != nil {
		return nil, fmt.Errorf("subscribe to %s: %w", bus.AllSubjects, err)
	}
	return f, nil
}

func (f *Feed) receive(message *nats.Msg) {
	var m struct { // of a bus.Change, a bus.PlayerNews, a bus.ChatNews, or one with only players, about their Lists
		MatchID   uuid.UUID   `json:"match_id"`
		Version   int         `json:"version"`
		PlayerIDs []uuid.UUID `json:"player_ids"`
		PlayerID  uuid.UUID   `json:"player_id"`
	}
	switch {
	case f.hub.isIdle() || json.Unmarshal(message.Data, &m) != nil:
	case strings.HasPrefix(message.Subject, bus.ChatSubjects):
		f.hub.NotifyChat(m.MatchID, m.PlayerIDs)
	default:
		f.hub.Notify(m.MatchID, m.Version, append(m.PlayerIDs, m.PlayerID)...)
	}
}

// Run polls when needed until the context ends.
func (f *Feed) Run(ctx context.Context, logger *slog.Logger) {
	loop.Job{Name: "live feed", Every: time.Second, Once: f.runOnce}.Run(ctx, logger)
}

func (f *Feed) runOnce(ctx context.Context) error {
	healthy, reconnects := f.healthy(), f.conn.Stats().Reconnects
	if healthy && f.wasHealthy && reconnects == f.reconnects && time.Since(f.polledAt) < calmPoll {
		return nil
	}
	if err := f.poll(ctx, healthy); err != nil {
		return err
	}
	f.wasHealthy, f.reconnects = healthy, reconnects
	return nil
}

// poll signals the watched matches whose head differs from the last poll's, or all of them: a restore can take a
// match back to where that poll saw it, behind what a stream has sent since.
func (f *Feed) poll(ctx context.Context, all bool) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	began := time.Now()
	f.hub.notifyTables()
	f.hub.mu.RLock()
	players := slices.Collect(maps.Keys(f.hub.byPlayer))
	f.hub.mu.RUnlock()

	heads := map[membership]int64{}
	if len(players) > 0 {
		rows, _ := f.pool.Query(ctx, `
			SELECT me.match_id, me.player_id, m.version, m.head, me.ended_at IS NULL
			FROM members me JOIN matches m ON m.id = me.match_id
			WHERE me.player_id = ANY($1) AND (me.ended_at IS NULL OR me.ended_at > now() - $2::interval)`,
			players, time.Since(f.polledAt)+time.Minute)
		var m membership
		var version int
		var head int64
		var open bool
		if _, err := pgx.ForEachRow(rows, []any{&m.match, &m.player, &version, &head, &open}, func() error {
			heads[m] = head
			switch changed := f.heads[m] != head; {
			case changed && open:
				f.hub.Notify(m.match, 0, m.player) // an equal version may be another history
			case changed || all:
				f.hub.Notify(m.match, version, m.player)
			}
			return nil
		}); err != nil {
			return fmt.Errorf("poll the watched matches: %w", err)
		}
	}
	for m := range f.heads {
		if _, still := heads[m]; !still {
			f.hub.Notify(m.match, 0, m.player) // they may have left its lobby
		}
	}
	if err := f.pollChats(ctx, players, time.Since(f.polledAt)+time.Minute); err != nil {
		return err
	}
	f.heads, f.polledAt = heads, began
	return f.pollLists(ctx, players)
}
