package reports

import (
	"context"

	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/matches"
)

// locateMessage takes no share token, since a link shows no chat.
func (s *Service) locateMessage(ctx context.Context, reporter uuid.UUID, r Request) (Subject, error) {
	switch {
	case r.MatchID == uuid.Nil:
		return Subject{}, domain.Invalid("match_id", "is required: where you saw the message")
	case r.MessageID < 1:
		return Subject{}, domain.Invalid("message_id", "is required: the id of a message in that match")
	}
	if _, err := s.Matches.Open(ctx, r.MatchID, matches.Reader{Player: reporter}); err != nil {
		return Subject{}, err
	}
	line, err := s.Chat.Find(ctx, r.MatchID, r.MessageID)
	return Subject{Accused: line.Author, MatchID: r.MatchID, Refs: []int{line.ID}}, err
}

// messageInContext completes a case with the messages around the reported one, and returns that one's text. Nothing is
// copied, so an erasure reaches all of it. The chat keeps them for as long as the report is open.
func (s *Service) messageInContext(ctx context.Context, c *Case) (texts []string, err error) {
	c.Context, err = s.Chat.Around(ctx, c.MatchID, c.Refs[0])
	for _, line := range c.Context {
		if line.ID == c.Refs[0] {
			texts = append(texts, line.Text)
		}
	}
	return texts, err
}
