package push

import (
	"context"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/google/uuid"

	"github.com/carteado/carteado/internal/delivery/bus"
)

// timeToRead holds a message's notification back, so that it never rings for someone who has the chat open.
const timeToRead = 3 * time.Second

// noticesOfChat gives a chat a topic of its own, so that it replaces no "your turn". Its version is the read mark:
// a chat rings once, and again only after the player has read on.
func noticesOfChat(body []byte) ([]notice, error) {
	var news bus.ChatNews
	if err := json.Unmarshal(body, &news); err != nil {
		return nil, err
	}
	topic := uuid.NewSHA1(news.MatchID, []byte(bus.NewMessage))
	notices := make([]notice, len(news.Notices))
	for i, n := range news.Notices {
		notices[i] = notice{
			kind: bus.NewMessage, player: n.PlayerID, topic: topic, version: int(n.ReadID),
			game: news.Game, match: news.MatchID, wait: timeToRead,
		}
	}
	return notices, nil
}

// isRead reports whether a job is about messages that its player has since read, muted or lost sight of.
func (d *dispatcher) isRead(j *job) (bool, error) {
	if j.Kind != bus.NewMessage {
		return false, nil
	}
	ctx, cancel := context.WithTimeout(d.sending, queryTimeout)
	defer cancel()
	awaits, err := d.config.ChatAwaits(ctx, j.Player, j.MatchID.UUID)
	return !awaits, err
}
