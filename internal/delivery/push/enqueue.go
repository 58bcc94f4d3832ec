package push

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/delivery/push/gateway"
)

// listener is a device, with its player's preferences.
type listener struct {
	serial      int64
	lane        string
	games       []string
	preferences preferences
}

func (l listener) wants(n notice) bool {
	return l.preferences.allow(n.kind) && (n.game == "" || len(l.games) == 0 || slices.Contains(l.games, n.game))
}

// slot is a row of the queue.
type slot struct {
	device int64
	topic  uuid.UUID
}

type entry struct {
	notice
	lane string
}

// enqueue costs one read for all the notices, and a write only if a device wants one of them.
func (s *Service) enqueue(ctx context.Context, notices []notice) error {
	if len(notices) == 0 {
		return nil
	}
	listeners, err := s.listenersFor(ctx, notices)
	if err != nil {
		return fmt.Errorf("find devices: %w", err)
	}
	entries := map[slot]entry{}
	for _, n := range notices {
		for _, l := range listeners[n.player] {
			at := slot{l.serial, n.topic}
			if rival, taken := entries[at]; l.wants(n) && (!taken || n.outranks(rival.notice)) {
				entries[at] = entry{n, l.lane}
			}
		}
	}
	if len(entries) == 0 {
		return nil
	}
	if err := s.insert(ctx, entries); err != nil {
		return fmt.Errorf("queue notifications: %w", err)
	}
	s.due.Wake()
	return nil
}

// outranks prefers the later notice, and within one move the one that asks the player to act.
func (n notice) outranks(other notice) bool {
	return n.version > other.version || n.version == other.version && kinds[n.kind].aboutTurn
}

func (s *Service) listenersFor(ctx context.Context, notices []notice) (map[uuid.UUID][]listener, error) {
	players := make([][16]byte, len(notices))
	for i, n := range notices {
		players[i] = n.player
	}
	rows, _ := s.config.Pool.Query(ctx, `
		SELECT d.player_id, d.serial, d.address, d.games, p.settings FROM devices d JOIN players p ON p.id = d.player_id
		WHERE d.player_id = ANY($1::uuid[]) AND NOT d.disabled`, players)
	defer rows.Close()
	listeners := map[uuid.UUID][]listener{}
	for rows.Next() {
		var player uuid.UUID
		var l listener
		var address gateway.Address
		if err := rows.Scan(&player, &l.serial, &address, &l.games, &l.preferences); err != nil {
			return nil, err
		}
		l.lane = s.gateway.Lane(address)
		if l.lane != "" {
			listeners[player] = append(listeners[player], l)
		}
	}
	return listeners, rows.Err()
}

func (s *Service) insert(ctx context.Context, entries map[slot]entry) error {
	now := s.config.Now()
	rows := make([]map[string]any, 0, len(entries))
	for at, e := range entries {
		rows = append(rows, map[string]any{
			"device": at.device, "topic": at.topic, "version": e.version, "kind": e.kind, "lane": e.lane,
			"match_id": orNull(e.match), "sender": orNull(e.sender), "seat": e.seat, "turn": e.turn,
			"due_at": now.Add(e.wait),
		})
	}
	// The join skips a device that went meanwhile, and the order keeps two nodes from deadlocking.
	_, err := s.config.Pool.Exec(ctx, `
		INSERT INTO notifications AS n
		(device, topic, version, kind, match_id, sender, seat, turn, lane, created_at, due_at)
		SELECT e.device, e.topic, e.version, e.kind, e.match_id, e.sender, e.seat, e.turn, e.lane, @now, e.due_at
		FROM json_populate_recordset(NULL::notifications, @rows) e JOIN devices d ON d.serial = e.device
		ORDER BY e.device, e.topic FOR KEY SHARE OF d
		ON CONFLICT (device, topic) DO UPDATE
		SET version = excluded.version, kind = excluded.kind, seat = excluded.seat, turn = excluded.turn,
		lane = excluded.lane,
		    created_at = @now, due_at = excluded.due_at, retries = 0
		WHERE excluded.version > n.version`, pgx.NamedArgs{"rows": rows, "now": now})
	return err
}

func orNull(id uuid.UUID) uuid.NullUUID { return uuid.NullUUID{UUID: id, Valid: id != uuid.Nil} }
