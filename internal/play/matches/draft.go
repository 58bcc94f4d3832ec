package matches

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/delivery/bus"
)

// draft is moves that are decided and not yet stored.
type draft struct {
	id     uuid.UUID
	now    time.Time
	base   *snapshot
	match  *domain.Match // after the moves
	roster *roster       // with those who join
	moves  []move
	events []eventstore.Event
	words  *eventstore.Words

	actor    uuid.UUID // needs no notice of their own move
	author   uuid.UUID // of the words
	joiners  []joiner
	excluded []string          // by those who were already seated
	row      *eventstore.Match // of a new match
	// after runs in the append's transaction, which a new match has.
	after func(context.Context, pgx.Tx) error
}

func (s *Service) newDraft(id uuid.UUID, base *snapshot, r *roster) *draft {
	// PostgreSQL keeps microseconds, and a replay must find the times that were decided on.
	return &draft{id: id, now: s.config.Now().Truncate(time.Microsecond), base: base, match: base.match, roster: r}
}

func (d *draft) decide(act domain.Act) error {
	act.At, act.Excluded = d.now, d.allExcluded()
	next, decided, err := d.match.Decide(act)
	if err != nil {
		return err
	}
	record, words, err := act.Record()
	if err != nil {
		return err
	}
	command, err := json.Marshal(&record)
	if err != nil {
		return err
	}
	if record.Words != nil {
		d.words = &eventstore.Words{Ref: record.Words.Ref, Author: d.author, Text: words}
	}
	head := eventstore.NewHead()
	for _, event := range decided.Events {
		data, err := domain.WritePayload(next.Game, event.Payload)
		if err != nil {
			return err
		}
		d.events = append(d.events, eventstore.Event{
			Version: event.Version, Head: head, At: decided.At, Seat: event.Seat,
			Type: event.Payload.EventType(), Data: data, Command: command,
		})
		command = nil
	}
	d.match, d.moves = next, append(d.moves, move{decided, head})
	return nil
}

func (d *draft) append(change bus.Change, key *eventstore.Key) (*eventstore.Append, error) {
	row, err := rowOf(d.match, d.now)
	if err != nil {
		return nil, err
	}
	message, err := change.Message(strconv.FormatInt(int64(d.moves[len(d.moves)-1].head), 36))
	return &eventstore.Append{
		MatchID: d.id, Expected: d.base.position().Head, Events: d.events,
		Row: row, Key: key, Words: d.words, Message: message,
	}, err
}

func rowOf(m *domain.Match, now time.Time) (row eventstore.Row, err error) {
	row.Status = string(m.Status)
	for _, seat := range m.WaitingFor() {
		row.Awaited = append(row.Awaited, m.Seats[seat].Ticket)
	}
	if chore, ok := nextChore(m, now, time.Time{}); ok {
		row.WakeAt = chore.At
	}
	row.Summary, err = json.Marshal(new(summaryOf(m)))
	return row, err
}

// Derive replays a whole log without the cache, and returns its last event and the row that follows from it.
func (s *Service) Derive(ctx context.Context, id uuid.UUID, game string) (eventstore.Event, eventstore.Row, error) {
	snap, err := s.replayAll(ctx, id, game)
	if err != nil {
		return eventstore.Event{}, eventstore.Row{}, err
	}
	last := eventstore.Event{Version: snap.match.Version, Head: snap.position().Head, At: snap.match.UpdatedAt}
	row, err := rowOf(snap.match, s.config.Now())
	return last, row, err
}

// snapshot returns the state once the draft is stored.
func (d *draft) snapshot() *snapshot {
	next := &snapshot{match: d.match, log: append(d.base.log, d.moves...), bytes: d.base.bytes} // see catchUp
	for _, event := range d.events {
		next.bytes += eventBytes + 2*len(event.Data)
	}
	return next
}

func (d *draft) allExcluded() []string {
	excluded := slices.Clone(d.excluded)
	for _, j := range d.joiners {
		excluded = append(excluded, j.exclude...)
	}
	return excluded
}
