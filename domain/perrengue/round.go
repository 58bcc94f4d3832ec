package perrengue

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

type phase string

const (
	opening phase = "opening"
	telling phase = "telling"
	closing phase = "closing"
	voting  phase = "voting"
	giving  phase = "gift"
	over    phase = "over"
)

// round is all that is cleared away when a round ends.
type round struct {
	number  int
	starter int

	items    []string // what the stories are about
	faceDown bool     // nobody has seen the items yet
	carried  []string // at stake too, after a tie
	played   []playedCard

	pending seatSet // yet to say ready in a window, or to choose who draws a card

	stories     [maxSeats]*story
	catCard     string
	owing       seatSet // yet to finish a story
	floor       seatSet // those of owing who may tell now
	told        seatSet
	behind      seatSet // those of told whose story is older than the items or a twist
	begun       bool    // some of a story has been heard
	retelling   bool
	suggestions [maxSeats]uint8 // made by each seat

	ballotBox
}

func (r *round) stake() []string { return with(r.carried, r.items...) }

func (t *table) Start(s *domain.Scribe, o domain.Opening) error {
	excluded := slices.DeleteFunc(t.rules.excludable(), func(e effect) bool {
		return !slices.Contains(o.Excluded, string(e))
	})
	s.Record(domain.NoSeat, &tableSet{Host: o.Host, Excluded: excluded})
	s.Shuffle(itemKind, t.deck.items)
	s.Shuffle(storyKind, t.deck.stories)
	if perrengues := t.deck.perrenguesFor(t.rules, excluded); len(perrengues) > 0 {
		s.Shuffle(perrengueKind, perrengues)
	}
	starter := o.Starter
	if starter == domain.NoSeat {
		starter = t.rules.Starter
	}
	if starter == domain.NoSeat {
		starter = s.Lot(t.playing.list())
	}
	t.startRound(s, starter)
	t.advance(s)
	return nil
}

// advance plays on until somebody must act or the match is over.
func (t *table) advance(s *domain.Scribe) {
	for t.phase != over {
		switch {
		case t.phase == closing && t.owing != 0:
			s.Record(domain.NoSeat, &tellingStarted{Seats: t.owing.list()})
		case t.mustAct() != 0 && (t.phase != telling || t.dueForFloor() == 0):
			t.recordAwaited(s)
			return
		default:
			t.step(s)
		}
	}
}

func (t *table) step(s *domain.Scribe) {
	switch t.phase {
	case opening:
		if !t.inForce(secretItem) {
			t.revealItems(s)
		}
		s.Record(domain.NoSeat, &tellingStarted{Seats: t.playing.list()})
	case telling:
		if t.owing != 0 {
			t.giveFloor(s)
		} else {
			t.endTelling(s)
		}
	case closing:
		t.startVote(s)
	case voting:
		t.closeVote(s)
	case giving: // by a winner who has left
		t.giveToNext(s)
	}
}

func (t *table) startRound(s *domain.Scribe, starter int) {
	s.Record(starter, &roundStarted{
		Round: t.number + 1, CardID: t.itemPile.stock[0], Calm: t.rules.has(calm) && !t.broughtBack,
	})
	if t.rules.has(multipleChoice) {
		for seat := range t.playing.all() {
			t.fillHand(s, seat)
		}
	}
	if t.rules.has(constant) {
		t.turnUpCard(s)
	}
}

func (t *table) startNextRound(s *domain.Scribe) { t.startRound(s, t.playing.from(t.starter+1)) }

func (t *table) revealItems(s *domain.Scribe) {
	if t.faceDown {
		s.Record(t.starter, &itemsRevealed{CardIDs: t.items})
	}
}

func (t *table) endTelling(s *domain.Scribe) {
	if t.rules.has(feline) && t.catCard == "" {
		s.Record(domain.NoSeat, &catTold{CardID: t.nextStoryCard(s)})
	}
	t.revealItems(s)
	if awaited := t.holders() | t.behind; awaited != 0 && !t.retelling {
		s.Record(domain.NoSeat, &closingStarted{Seats: awaited.list()})
	} else {
		t.startVote(s)
	}
}

// ready passes a window, or ends a story that was told in parts.
type ready struct{ domain.Head }

func (t *table) checkReady(seat int) error {
	switch {
	case !t.awaited.has(seat):
		return errNotAwaited
	case t.phase == opening, t.phase == closing, t.phase == telling && len(t.story(seat).parts) > 0:
		return nil
	}
	return errNotAWindow
}

func (*ready) decide(s *domain.Scribe, t *table, seat int) error {
	if err := t.checkReady(seat); err != nil {
		return err
	}
	if t.phase == telling {
		s.Record(seat, &told{CardID: t.story(seat).card})
	} else {
		s.Record(seat, &readied{})
	}
	return nil
}

// bringBack ends the calm, from the next round.
type bringBack struct{ domain.Head }

func (t *table) checkBringBack(seat int) error {
	switch {
	case !t.calm || t.broughtBack || len(t.perrenguePile.all) == 0:
		return errNothingToBringBack
	case seat != t.host:
		return errNotHost
	}
	return nil
}

func (*bringBack) decide(s *domain.Scribe, t *table, seat int) error {
	if err := t.checkBringBack(seat); err != nil {
		return err
	}
	s.Record(seat, &cardsBroughtBack{})
	return nil
}
