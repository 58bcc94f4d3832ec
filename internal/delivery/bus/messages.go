package bus

import (
	"context"
	"crypto/rand"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"

	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/kit/wire"
)

// The stream and its subjects are a public contract, which docs/nats.md describes. They only grow.
const (
	StreamName     = "CARTEADO"
	AllSubjects    = "carteado.v1.>"
	MatchSubjects  = "carteado.v1.match."  // + game + "." + match id
	PlayerSubjects = "carteado.v1.player." // + player id
	schema         = 1
)

// Kind is a reason to notify a player.
type Kind string

// The reasons to notify a player.
const (
	YourTurn      Kind = "your_turn"
	Reminder      Kind = "reminder"
	Nudge         Kind = "nudge"
	MatchStarted  Kind = "match_started"
	MatchFinished Kind = "match_finished"
	SeatLost      Kind = "seat_lost"
	LobbyLapsed   Kind = "lobby_lapsed"
	Invited       Kind = "invited"
	FriendRequest Kind = "friend_request"

	LeagueInvited  Kind = "league_invited"
	LeagueFinished Kind = "league_finished"

	SentOff      Kind = "sent_off"
	ResultVoided Kind = "result_voided"
)

// Change says that a match reached a version. It holds only what every seat may know.
type Change struct {
	Schema     int         `json:"schema"`
	MatchID    uuid.UUID   `json:"match_id"`
	Game       string      `json:"game"`
	Version    int         `json:"version"`
	Status     string      `json:"status"`
	WaitingFor []int       `json:"waiting_for"`
	PlayerIDs  []uuid.UUID `json:"player_ids"` // with one who has just left the lobby
	Notices    []Notice    `json:"notices"`
}

// Notice says that a change is worth a notification to one player.
type Notice struct {
	Kind     Kind      `json:"kind"`
	PlayerID uuid.UUID `json:"player_id"`
	Seat     int       `json:"seat"`
	Turn     int       `json:"turn"` // a notice about a turn is out of date once that turn is over
}

// Message returns the change for the outbox, under an id that no other change has. Every move writes one to
// PostgreSQL's log, so it waits there without a subject, in a fifth of the size that it is published in.
func (c Change) Message(id string) eventstore.Message {
	return eventstore.Message{ID: id, Body: wire.Write(make([]byte, 0, 128), c.fields)}
}

// waitingFormat numbers the layout below. A node sets aside what it cannot read, so keep reading the older ones.
const waitingFormat = 1

func (c *Change) fields(codec *wire.Codec) {
	codec.Format(waitingFormat)
	codec.Fixed(c.MatchID[:])
	wire.Text(codec, &c.Game)
	wire.Usual(codec, &c.Status, []string{"active"}, wire.Text)
	codec.Ints(&c.Version)
	wire.List(codec, &c.WaitingFor, wire.Number)
	wire.List(codec, &c.PlayerIDs, idFields)
	wire.List(codec, &c.Notices, func(codec *wire.Codec, n *Notice) {
		wire.Usual(codec, &n.Kind, []Kind{YourTurn}, wire.Text)
		wire.Usual(codec, &n.PlayerID, c.PlayerIDs, idFields)
		codec.Ints(&n.Seat, &n.Turn)
	})
}

func idFields(c *wire.Codec, id *uuid.UUID) { c.Fixed(id[:]) }

// published returns a message from the outbox in its public form.
func published(m eventstore.Message) (eventstore.Message, error) {
	if m.Subject != "" {
		return m, nil
	}
	c := Change{Schema: schema}
	if err := wire.Read(m.Body, c.fields); err != nil {
		return m, err
	}
	body, err := json.Marshal(&c)
	return eventstore.Message{ID: m.ID, Subject: MatchSubjects + c.Game + "." + c.MatchID.String(), Body: body}, err
}

// PlayerNews is news for one player that is no change to a match: an invitation, a friend request, or a league's end.
type PlayerNews struct {
	Schema   int       `json:"schema"`
	Kind     Kind      `json:"kind"`
	PlayerID uuid.UUID `json:"player_id"`
	From     uuid.UUID `json:"from,omitzero"`
	LeagueID uuid.UUID `json:"league_id,omitzero"`
	MatchID  uuid.UUID `json:"match_id,omitzero"` // for a rematch, the match that has finished
	Game     string    `json:"game,omitempty"`
}

// Tell puts news in the outbox, usually inside the transaction that they tell of.
func Tell(ctx context.Context, db eventstore.DB, t PlayerNews) error {
	t.Schema = schema
	body, err := json.Marshal(&t)
	if err != nil {
		return err
	}
	subject := PlayerSubjects + t.PlayerID.String()
	return eventstore.Enqueue(ctx, db, eventstore.Message{ID: rand.Text(), Subject: subject, Body: body})
}
