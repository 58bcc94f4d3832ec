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
	id      uuid.UUID
	now     time.Time
	base    *state
	match   *domain.Match // after the moves
	roster  *roster       // with those who join
	moves   []move
	events  []eventstore.Event
	words   *eventstore.Words
	counted Progress

	actor    uuid.UUID // needs no notice of their own move
	author   uuid.UUID // of the words
	joiners  []joiner
	excluded []string          // by those who were already seated
	row      *eventstore.Match // of a new match
	// after runs in one transaction with the append.
	after func(context.Context, pgx.Tx) error
}

func (s *Service) newDraft(id uuid.UUID, base *state, r *roster) *draft {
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
	made := move{Move: decided, head: eventstore.NewHead()}
	for _, event := range decided.Events {
		data, err := domain.WritePayload(next.Game, event.Payload)
		if err != nil {
			return err
		}
		d.events = append(d.events, eventstore.Event{
			Version: event.Version, Head: made.head, At: decided.At, Seat: event.Seat,
			Type: event.Payload.EventType(), Data: data, Command: command,
		})
		command = nil
		made.bytes += sizeOf(data)
	}
	d.counted.count(act)
	d.match, d.moves = next, append(d.moves, made)
	return nil
}

// append is what stores the draft, given the state that it leads to.
func (d *draft) append(next *state, change bus.Change, key *eventstore.Key) (*eventstore.Append, error) {
	row, err := rowOf(next, d.now)
	return &eventstore.Append{
		MatchID: d.id, Expected: d.base.head, Events: d.events,
		Row: row, Key: key, Words: d.words, Message: change.Message(strconv.FormatInt(int64(next.head), 36)),
	}, err
}

func rowOf(s *state, now time.Time) (row eventstore.Row, err error) {
	m := s.match
	row.Snapshot = s.snapshot()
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

func (d *draft) allExcluded() []string {
	excluded := slices.Clone(d.excluded)
	for _, j := range d.joiners {
		excluded = append(excluded, j.exclude...)
	}
	return excluded
}
