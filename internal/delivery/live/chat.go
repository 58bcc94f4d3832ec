package live

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// Chat stands in a signal where a match would, and says that one of a player's chats may have changed.
var Chat = uuid.Max

// NotifyChat says that a match's chat has changed for some players, or any of their chats if the id is zero.
func (h *Hub) NotifyChat(match uuid.UUID, players []uuid.UUID) {
	h.mu.RLock()
	defer h.mu.RUnlock()
	for _, player := range players {
		for _, w := range h.byPlayer[player] {
			if match == uuid.Nil || w.match == uuid.Nil || w.match == match {
				w.signal(func() { w.pending[Chat] = 0 })
			}
		}
	}
}

// pollChats signals the players whose recent changes differ from those at the last poll.
func (f *Feed) pollChats(ctx context.Context, players []uuid.UUID, recent time.Duration) error {
	chats := map[uuid.UUID]int64{}
	if len(players) > 0 {
		rows, _ := f.pool.Query(ctx, `
			SELECT player_id, sum(hashtext(match_id || changed_at::text)) FROM chat_members
			WHERE player_id = ANY($1) AND changed_at > now() - $2::interval GROUP BY player_id`, players, recent)
		var player uuid.UUID
		var digest int64
		_, err := pgx.ForEachRow(rows, []any{&player, &digest}, func() error {
			chats[player] = digest
			if digest != f.chats[player] {
				f.hub.NotifyChat(uuid.Nil, []uuid.UUID{player})
			}
			return nil
		})
		if err != nil {
			return fmt.Errorf("poll the watched chats: %w", err)
		}
	}
	f.chats = chats
	return nil
}
