package live

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// Lists stands in a signal where a match would, and says that a player's invitations, friends, queue entries or
// leagues may have changed. Only the watchers of all of a player's matches get it.
var Lists = uuid.Nil

// FollowLobbies makes any change to some matches a signal for the lists, which name them. It replaces earlier ones.
func (w *Watcher) FollowLobbies(lobbies []uuid.UUID) {
	h := w.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, lobby := range w.lobbies {
		h.byLobby[lobby] = slices.DeleteFunc(h.byLobby[lobby], func(other *Watcher) bool { return other == w })
		if len(h.byLobby[lobby]) == 0 {
			delete(h.byLobby, lobby)
		}
	}
	w.lobbies = lobbies
	for _, lobby := range lobbies {
		h.byLobby[lobby] = append(h.byLobby[lobby], w)
	}
}

// pollLists signals the players for whom something else awaits an answer than at the last poll. Besides lost
// messages, that finds what no message tells: a queue entry that has expired.
func (f *Feed) pollLists(ctx context.Context, players []uuid.UUID) error {
	pending := map[uuid.UUID]int64{}
	if len(players) > 0 {
		rows, _ := f.pool.Query(ctx, `
			SELECT player, sum(hashtext(thing::text)) FROM (
				SELECT invitee, match_id FROM invitations JOIN matches m ON m.id = match_id
				WHERE invitee = ANY($1) AND m.status = 'lobby'
				UNION ALL SELECT inviter, invitee FROM invitations WHERE inviter = ANY($1)
				UNION ALL SELECT asked, asker FROM friendships WHERE asked = ANY($1) AND NOT accepted
				UNION ALL SELECT asker, asked FROM friendships WHERE asker = ANY($1) AND NOT accepted
				UNION ALL SELECT player_id, (SELECT md5(id || '/' || revision)::uuid FROM leagues WHERE id = league_id)
				FROM league_players WHERE player_id = ANY($1) AND ended_at IS NULL
				UNION ALL SELECT player_id, id FROM queue_entries
				WHERE player_id = ANY($1) AND status = 'waiting' AND expires_at > $2
			) pending (player, thing) GROUP BY player`, players, f.now())
		var player uuid.UUID
		var digest int64
		if _, err := pgx.ForEachRow(rows, []any{&player, &digest}, func() error {
			pending[player] = digest
			return nil
		}); err != nil {
			return fmt.Errorf("poll the watched lists: %w", err)
		}
	}
	for _, player := range players {
		if pending[player] != f.pending[player] {
			f.hub.Notify(Lists, 0, player)
		}
	}
	f.pending = pending
	return nil
}
