// Package chat carries what the people of a match say to each other. A message is no event: it has tables of its own,
// which nothing on the way of a move reads or writes.
package chat

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/safety/wordfilter"
)

// Service is the chats.
type Service struct {
	Pool    *pgxpool.Pool
	Matches *matches.Service
	Filter  *wordfilter.Filter
	// Off is the operator's switch. What is stored can still be reported, exported and erased.
	Off bool
	// OnChange tells this node's own streams at once. Other nodes hear through NATS.
	OnChange func(match uuid.UUID, players []uuid.UUID)
}

// Message is a message as one reader sees it.
type Message struct {
	ID int `json:"id"`
	// Seat is where its author sits now, and nil if they have left the lobby.
	Seat        *int      `json:"seat,omitzero"`
	PlayerID    uuid.UUID `json:"player_id"`
	DisplayName string    `json:"display_name"`
	Text        string    `json:"text"`
	Phrase      string    `json:"phrase,omitempty"`
	At          time.Time `json:"at"`
}

// Room is a match's chat, for one of its members.
type Room struct {
	*Service
	match  *matches.Reading
	player uuid.UUID
}

// Enter returns the chat of a match that the reader is in. There is no way in for a watcher or a link.
func (s *Service) Enter(ctx context.Context, match uuid.UUID, reader matches.Reader) (*Room, error) {
	reading, err := s.Matches.Open(ctx, match, reader)
	if err != nil {
		return nil, err
	}
	if s.Off {
		return nil, domain.Tell(domain.Text("Chat is turned off on this server."),
			domain.Forbidden.Refuse("chat_off", "the operator has turned chat off; GET /v1/config lists the features"))
	}
	return &Room{Service: s, match: reading, player: reader.Player}, nil
}
