package matches

import (
	"bytes"
	"context"
	"fmt"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/play/replay"
)

// Replay returns a finished match as one document, with its events as they are stored.
func (r *Reading) Replay(ctx context.Context) (*replay.Document, error) {
	if err := r.CheckFinished(); err != nil {
		return nil, err
	}
	if err := r.reach(ctx, 0); err != nil {
		return nil, err
	}
	match := r.state.match
	doc := &replay.Document{Format: replay.Format, MatchID: r.id, Game: r.roster.game, Result: *match.Result}
	g, err := r.newGlossary(ctx)
	if err != nil {
		return nil, err
	}
	err = r.service.config.Store.ReadAll(ctx, r.id, func(stored eventstore.Event) error {
		event := replay.Event{
			Version: stored.Version, Type: stored.Type, At: domain.ShownTime(stored.At),
			Seat: domain.SeatOrNil(stored.Seat), Data: bytes.Clone(stored.Data),
		}
		var err error
		event.Cause, err = r.causeOf(stored)
		if err != nil {
			return err
		}
		if event.Cause != nil && event.Cause.Words != nil {
			g.Words(event.Cause.Words.Ref)
		}
		if g.withholds(r.state.event(stored.Version)) {
			mute(&event)
		}
		doc.Events = append(doc.Events, event)
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, card := range match.Terms.Cards {
		g.Face(card.ID)
	}
	if err := g.load(ctx); err != nil {
		return nil, err
	}
	doc.Words, doc.Recordings, doc.Cards = map[int]string{}, map[int]*domain.RecordingView{}, g.faces
	for ref, w := range g.words {
		doc.Words[ref] = w.text
		if w.view != nil {
			doc.Recordings[ref] = w.view
		}
	}
	for i, seat := range match.Seats {
		doc.Seats = append(doc.Seats, replay.Seat{Seat: i, DisplayName: g.Name(i), Bot: seat.BotLevel != ""})
	}
	return doc, nil
}

func (s *state) event(version int) domain.Event {
	events := s.log[s.moveAt(version)].Events
	return events[version-events[0].Version]
}

// mute puts a stand-in for a reaction's emoji, in its command too, so that the replay still verifies.
func mute(reaction *replay.Event) {
	reaction.Data = jsontext.Value(`{"emoji":"🔇"}`)
	if reaction.Cause != nil {
		reaction.Cause.Command = jsontext.Value(`{"type":"react","emoji":"🔇"}`)
	}
}

// causeOf returns the command that is stored with a move's first event, and nil for any other event.
func (r *Reading) causeOf(stored eventstore.Event) (*domain.Record, error) {
	if stored.Command == nil {
		return nil, nil
	}
	cause, err := domain.ReadRecord(stored.Command)
	if err != nil {
		return nil, r.service.unreadable(r.id, fmt.Errorf("the command of event %d: %w", stored.Version, err))
	}
	return &cause, nil
}
