package reports

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/google/uuid"
	"github.com/rivo/uniseg"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/safety/moderation"
)

const (
	maxNoteLength = 1000
	maxNoteBytes  = 16 << 10

	kindStory = "story"
	kindName  = "name"
	kindDeck  = "deck"
	// KindMessage is about one message of a chat.
	KindMessage = "message"
	// kindLeague is about a league's name.
	kindLeague = "league"
	// KindConduct is about how someone behaves, so there is nothing to remove.
	KindConduct = "conduct"
)

var (
	kinds   = []string{kindStory, KindMessage, kindName, kindDeck, kindLeague, KindConduct}
	reasons = []string{"harassment", "hate", "sexual", "violence", "spam", "cheating", "stalling", "other"}
)

// Request is what a reporter says.
type Request struct {
	Kind       string    `json:"kind"`
	MatchID    uuid.UUID `json:"match_id"`
	ShareToken string    `json:"share_token"`
	Seat       *int      `json:"seat"`
	Version    int       `json:"version"`
	MessageID  int       `json:"message_id"`
	PlayerID   uuid.UUID `json:"player_id"`
	DeckID     string    `json:"deck_id"`
	LeagueID   uuid.UUID `json:"league_id"`
	Reason     string    `json:"reason"`
	Note       string    `json:"note"`
}

func (r *Request) tidy() error {
	r.Reason, r.Note = cmp.Or(r.Reason, "other"), strings.TrimSpace(r.Note)
	switch {
	case !slices.Contains(kinds, r.Kind):
		return domain.NotOneOf("kind", r.Kind, kinds)
	case !slices.Contains(reasons, r.Reason):
		return domain.NotOneOf("reason", r.Reason, reasons)
	case len(r.Note) > maxNoteBytes || uniseg.GraphemeClusterCount(r.Note) > maxNoteLength:
		return domain.Tell(domain.TooLong(maxNoteLength),
			domain.Invalid("note", "may have at most %d characters, in %d bytes", maxNoteLength, maxNoteBytes))
	}
	return nil
}

// Subject is the thing that a report is about. Only the fields of its kind are set.
type Subject struct {
	Accused      uuid.UUID `json:"accused"`
	MatchID      uuid.UUID `json:"match_id,omitzero"`
	Refs         []int     `json:"versions,omitempty"` // or a message's id
	DeckID       uuid.UUID `json:"deck_id,omitzero"`
	DeckRevision int       `json:"deck_revision,omitzero"`
	Name         string    `json:"name,omitempty"`
	LeagueID     uuid.UUID `json:"league_id,omitzero"`
}

const subjectColumns = `accused, match_id, refs, deck_id, deck_revision, name, league_id`

// locate finds what a request points at, among the things that its reporter can see.
func (s *Service) locate(ctx context.Context, reporter uuid.UUID, r Request) (Subject, error) {
	if r.Kind == kindLeague {
		return s.leagueName(ctx, r.LeagueID)
	}
	if r.Kind == kindName || r.Kind == KindConduct {
		return s.locatePlayer(ctx, reporter, r)
	}
	if r.Kind == KindMessage {
		return s.locateMessage(ctx, reporter, r)
	}
	reading, err := s.open(ctx, reporter, r)
	switch {
	case err != nil:
		return Subject{}, err
	case r.Kind == kindDeck:
		return s.deckIn(ctx, reading, r.DeckID)
	case r.Seat == nil:
		return Subject{}, domain.Invalid("seat", "is required: whose %s it is", r.Kind)
	}
	story, err := moderation.StoryIn(ctx, reading, *r.Seat, r.Version)
	return Subject{Accused: story.Author, MatchID: reading.ID(), Refs: story.Refs}, err
}

// locatePlayer finds a player by id or by seat, and keeps the match if the request names one.
func (s *Service) locatePlayer(ctx context.Context, reporter uuid.UUID, r Request) (Subject, error) {
	if r.MatchID == uuid.Nil && r.ShareToken == "" {
		if r.PlayerID == uuid.Nil {
			return Subject{}, domain.Invalid("player_id", "is required, or else a match and a seat")
		}
		return s.playerIn(ctx, r.PlayerID, uuid.Nil)
	}
	reading, err := s.open(ctx, reporter, r)
	seated := err == nil && reading.ShowsPlayer(r.PlayerID)
	switch {
	case seated:
		return s.playerIn(ctx, r.PlayerID, reading.ID())
	case r.Kind == kindName && r.PlayerID != uuid.Nil: // a name needs no match to be judged
		return s.playerIn(ctx, r.PlayerID, uuid.Nil)
	case err != nil:
		return Subject{}, err
	case r.PlayerID != uuid.Nil:
		return Subject{}, domain.Invalid("player_id", "is not shown in this match; give a seat, or leave the match out")
	case r.Seat == nil:
		return Subject{}, domain.Invalid("seat", "is required: whose %s it is", r.Kind)
	}
	player, err := reading.Holder(*r.Seat)
	if err != nil {
		return Subject{}, err
	}
	return s.playerIn(ctx, player, reading.ID())
}

func (s *Service) open(ctx context.Context, reporter uuid.UUID, r Request) (*matches.Reading, error) {
	reader := matches.Reader{Player: reporter}
	switch {
	case r.ShareToken != "":
		id, err := s.Shares.Find(ctx, r.ShareToken)
		if err != nil {
			return nil, err
		}
		return s.Matches.OpenShared(ctx, id, reader)
	case r.MatchID != uuid.Nil:
		return s.Matches.Open(ctx, r.MatchID, reader)
	}
	return nil, domain.Invalid("match_id", "is required, or else a share_token: where you saw the %s", r.Kind)
}

func (s *Service) playerIn(ctx context.Context, player, match uuid.UUID) (Subject, error) {
	record, err := s.Accounts.Find(ctx, player)
	return Subject{Accused: player, MatchID: match, Refs: []int{}, Name: record.DisplayName}, err
}

func (s *Service) deckIn(ctx context.Context, reading *matches.Reading, id string) (Subject, error) {
	pins := reading.Decks()
	at := slices.IndexFunc(pins, func(pin domain.DeckPin) bool { return strings.EqualFold(pin.ID, id) })
	if at < 0 {
		return Subject{}, domain.Invalid("deck_id", "must be the id of one of the match's decks")
	}
	owners, err := s.Decks.Owners(ctx, pins[at:at+1])
	if err != nil {
		return Subject{}, err
	} else if len(owners) == 0 {
		return Subject{}, domain.Tell(domain.Text("No player made this deck. Write to the server's operator about it."),
			domain.Invalid("deck_id", "is not a player's deck; write to the server's operator about it"))
	}
	deckID, err := uuid.Parse(pins[at].ID)
	return Subject{Accused: owners[0], Refs: []int{}, DeckID: deckID, DeckRevision: pins[at].Revision}, err
}

func (s *Service) leagueName(ctx context.Context, id uuid.UUID) (Subject, error) {
	if id == uuid.Nil {
		return Subject{}, domain.Invalid("league_id", "is required: the league whose name it is")
	}
	name, author, err := s.Leagues.Name(ctx, id)
	return Subject{Accused: author, Refs: []int{}, Name: name, LeagueID: id}, err
}
