package bus

import (
	"context"
	"crypto/rand"

	"github.com/go-json-experiment/json"

	"github.com/google/uuid"

	"github.com/carteado/carteado/eventstore"
)

// ChatSubjects is followed by a match's id.
const ChatSubjects = "carteado.v1.chat."

// NewMessage is the reason to notify a player of a chat.
const NewMessage Kind = "message"

// ChatNews says that a match's chat has changed for some players. It holds nothing that was said.
type ChatNews struct {
	Schema    int          `json:"schema"`
	MatchID   uuid.UUID    `json:"match_id"`
	Game      string       `json:"game"`
	MessageID int          `json:"message_id,omitzero"` // none for a setting or a read mark
	PlayerIDs []uuid.UUID  `json:"player_ids"`
	Notices   []ChatNotice `json:"notices"`
}

// ChatNotice names a player for whom the message is unread, and how far they have read.
type ChatNotice struct {
	PlayerID uuid.UUID `json:"player_id"`
	ReadID   int32     `json:"read_id"`
}

// TellChat puts news in the outbox, inside the transaction that they tell of.
func TellChat(ctx context.Context, db eventstore.DB, news ChatNews) error {
	news.Schema = schema
	body, err := json.Marshal(&news)
	if err != nil {
		return err
	}
	subject := ChatSubjects + news.MatchID.String()
	return eventstore.Enqueue(ctx, db, eventstore.Message{ID: rand.Text(), Subject: subject, Body: body})
}
