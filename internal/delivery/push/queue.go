package push

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/delivery/push/gateway"
	"github.com/carteado/carteado/internal/play/matches"
)

const (
	// lease outlasts an attempt. After it, a notification whose node died is another node's to send.
	lease = time.Minute
	// memory outlasts the three days in which the broker can deliver a message again. It also ends retries.
	memory = 4 * 24 * time.Hour
)

// job is a claimed notification, with all that PostgreSQL knows about it now.
type job struct {
	Device       int64
	Topic        uuid.UUID
	Version      int
	Kind         bus.Kind
	MatchID      uuid.NullUUID
	Seat, Turn   int
	Lane         string
	Retries      int
	Player       uuid.UUID
	Address      gateway.Address
	RegisteredAt time.Time
	DeviceLocale string
	PlayerLocale string
	Preferences  preferences
	Reachable    bool
	Badge        int
	// Names are the sender's, or else the other players' in the match. Blocked and deleted players are left out.
	Names []string
	// These come from the match's row, which holds nothing hidden. They are zero for a friend request.
	Game          string
	Status        domain.Status
	LatestVersion int
	Summary       matches.StoredSummary

	League *league // nil unless it is about one
}

// claim leases due notifications, up to each lane's room. It finds them by an array of row addresses: with a join, the
// planner reads the whole table whenever there is a backlog.
func (s *Service) claim(ctx context.Context, lanes []string, room []int) ([]job, error) {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	now := s.config.Now()
	rows, _ := s.config.Pool.Query(ctx, `
		WITH n AS (
			UPDATE notifications SET leased_until = $4 WHERE ctid = ANY(ARRAY(
				SELECT due.ctid FROM unnest($1::text[], $2::int[]) lanes (lane, room), LATERAL (
					SELECT ctid FROM notifications
					WHERE lane = lanes.lane AND due_at <= $3 AND (leased_until IS NULL OR leased_until <= $3)
					ORDER BY due_at LIMIT lanes.room FOR UPDATE SKIP LOCKED) due))
			RETURNING *
		)
		SELECT n.device, n.topic, n.version, n.kind, n.match_id, n.seat, n.turn, n.lane, n.retries,
			p.id, d.address, d.registered_at, d.locale, p.locale, p.settings,
			NOT d.disabled AND p.banned_at IS NULL AND p.deleted_at IS NULL,
			(SELECT count(*) FROM members me JOIN matches m ON m.id = me.match_id
			 WHERE me.player_id = p.id AND me.ended_at IS NULL AND me.ticket = ANY(m.awaited)
			 AND (d.games = '{}' OR m.game = ANY(d.games))),
			ARRAY(SELECT o.display_name
			      FROM unnest(CASE WHEN n.sender IS NOT NULL THEN ARRAY[n.sender]
			                  ELSE ARRAY(SELECT player_id FROM members WHERE match_id = n.match_id ORDER BY ticket) END)
			           WITH ORDINALITY others (id, place),
			      LATERAL (SELECT * FROM players WHERE id = others.id LIMIT 1) o
			      WHERE o.id <> p.id AND o.banned_at IS NULL AND o.deleted_at IS NULL
			        AND NOT EXISTS (SELECT FROM blocks WHERE blocker = p.id AND blocked = o.id)
			      ORDER BY place),
			coalesce(m.game, ''), coalesce(m.status, ''), coalesce(m.version, 0), coalesce(m.summary, '{}'),
			`+leagueOfNotification+`
		FROM n JOIN devices d ON d.serial = n.device JOIN players p ON p.id = d.player_id
		LEFT JOIN matches m ON m.id = n.match_id`, lanes, room, now, now.Add(lease))
	jobs, err := pgx.CollectRows(rows, pgx.RowToStructByPos[job])
	if err != nil {
		return nil, fmt.Errorf("claim notifications: %w", err)
	}
	return jobs, nil
}

// settlement ends a lease.
type settlement struct {
	Device  int64      `json:"device"`
	Topic   uuid.UUID  `json:"topic"`
	Version int        `json:"version"`
	DueAt   *time.Time `json:"due_at"` // nil when nothing is left to do
	Retries int        `json:"retries"`
}

// settleAll leaves a row due if a later notice has taken it over during the attempt.
func (s *Service) settleAll(ctx context.Context, settlements []settlement) ([]struct{}, error) {
	_, err := s.config.Pool.Exec(ctx, `
		WITH settled AS (
			SELECT e.*, n.version = e.version AS same
			FROM json_populate_recordset(NULL::notifications, $1) e JOIN notifications n USING (device, topic)
			ORDER BY device, topic FOR UPDATE OF n
		)
		UPDATE notifications n SET leased_until = NULL,
			due_at = CASE WHEN same THEN e.due_at ELSE n.due_at END, retries = CASE WHEN same THEN e.retries ELSE 0 END
		FROM settled e WHERE (n.device, n.topic) = (e.device, e.topic)`, settlements)
	return make([]struct{}, len(settlements)), err
}

// retire removes or disables a device at its provider's word, unless the app has registered it again since.
func (s *Service) retire(j *job, result gateway.Result) error {
	ctx, cancel := context.WithTimeout(context.Background(), queryTimeout)
	defer cancel()
	since := result.GoneSince
	if since.IsZero() {
		since = j.RegisteredAt
	}
	change := `DELETE FROM devices`
	if result.Outcome == gateway.Disabled {
		change = `UPDATE devices SET disabled = true`
	}
	_, err := s.config.Pool.Exec(ctx, change+` WHERE serial = $1 AND registered_at <= $2 AND address->>'token' = $3`,
		j.Device, since, j.Address.Token)
	return err
}

// Sweep removes the notifications that no message can bring back.
func (s *Service) Sweep(ctx context.Context) error {
	_, err := s.config.Pool.Exec(ctx, `
		DELETE FROM notifications WHERE ctid = ANY(ARRAY(
		SELECT ctid FROM notifications WHERE created_at < $1 FOR UPDATE SKIP LOCKED))`,
		s.config.Now().Add(-memory))
	return err
}
