package perrengue

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

// table is the state of a match. Apart from players, nothing that it points to is ever changed in place,
// so a copy shares all the rest.
type table struct {
	revision int
	rules    *rules
	deck     *deck

	host     int
	excluded []effect
	players  []player
	playing  seatSet // those who have not left
	awaited  seatSet
	points   tally
	laughs   tally

	itemPile, storyPile, perrenguePile pile

	calm        bool // this round is played without Perrengue cards
	broughtBack bool

	phase phase
	round
	last *outcome
}

type player struct {
	turn       int
	hand       []string // Perrengue cards
	storyCards []string
}

// event is a payload that changes the table.
type event interface {
	applyTo(t *table, seat int)
}

// command is a command of this game.
type command interface {
	decide(s *domain.Scribe, t *table, seat int) error
}

func (t *table) Clone() domain.Table {
	clone := *t
	clone.players = slices.Clone(t.players)
	return &clone
}

func (t *table) Apply(e domain.Event) {
	switch payload := e.Payload.(type) {
	case event:
		payload.applyTo(t, e.Seat)
	case *domain.Shuffled:
		t.fillPile(payload)
	case *domain.HostChanged:
		t.host = e.Seat
	case *domain.TimedOut:
		if t.phase == telling {
			t.editStory(e.Seat).timedOut = true
		}
	case *domain.Resigned:
		t.unseat(e.Seat)
	case *domain.Finished:
		t.enter(over)
		t.await(0)
	}
	if t.revision < recordedAwaiting {
		t.await(t.mustAct())
	}
}

func (t *table) fillPile(shuffled *domain.Shuffled) {
	switch shuffled.Pile {
	case itemKind:
		t.itemPile.fill(shuffled.Cards)
	case storyKind:
		t.storyPile.fill(shuffled.Cards)
	case perrengueKind:
		t.perrenguePile.fill(shuffled.Cards)
	}
}

func (t *table) unseat(seat int) {
	t.playing = t.playing.but(seat)
	t.players[seat] = player{turn: t.players[seat].turn}
	t.pending = t.pending.but(seat)
	t.dropStory(seat)
	t.owing, t.floor = t.owing.but(seat), t.floor.but(seat)
}

func (t *table) newTurn(seats seatSet) {
	for seat := range seats.all() {
		t.players[seat].turn++
	}
}

// enter starts a phase. It is a new turn for those who only watch too, so that a card that was queued
// offline cannot land at a moment that its player never saw.
func (t *table) enter(next phase) {
	t.phase = next
	t.newTurn(t.playing)
}

func (t *table) holders() seatSet {
	var holders seatSet
	for seat, p := range t.players {
		if len(p.hand) > 0 {
			holders |= setOf(seat)
		}
	}
	return holders
}

func (t *table) Turn(seat int) (turn int, awaited bool) {
	return t.players[seat].turn, t.awaited.has(seat)
}

func (t *table) Decide(s *domain.Scribe, seat int, c domain.Command) error {
	own, ok := c.(command)
	if !ok {
		return domain.Invalid("type", "is no command of %s", gameID)
	}
	if err := own.decide(s, t, seat); err != nil {
		return err
	}
	t.advance(s)
	return nil
}

func (t *table) Leave(s *domain.Scribe, _ int) {
	if t.playing.count() < minSeats {
		t.finishOnScore(s, "too_few_players")
	}
	t.advance(s)
}

func (t *table) Expire(s *domain.Scribe, seat int) {
	switch {
	case t.phase == telling && len(t.story(seat).parts) > 0:
		s.Record(seat, &told{CardID: t.story(seat).card})
	case t.phase == telling:
		s.Record(seat, &skipped{})
	case t.phase == voting:
		s.Record(seat, &abstained{})
	case t.phase == giving:
		t.giveToNext(s)
	default:
		s.Record(seat, &readied{})
	}
	t.advance(s)
}

// with returns a new list that has more at its end.
func with[T any](list []T, more ...T) []T { return slices.Concat(list, more) }

// without returns a new list that lacks some cards.
func without(ids []string, gone ...string) []string {
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return slices.Contains(gone, id) })
}
