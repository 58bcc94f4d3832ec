package pesten

import (
	"cmp"
	"slices"

	"github.com/carteado/carteado/domain"
)

// Apply never reads t.rules: all that the rules decided is in the event.
func (t *table) Apply(event domain.Event) {
	switch e := event.Payload.(type) {
	case *played:
		t.applyPlayed(event.Seat, e)
	case *drew:
		t.applyDrew(event.Seat, e)
	case *passed:
		t.countMove(&t.players[event.Seat], e.Idle)
		t.put(e.Next)
	case *called:
		p := &t.players[event.Seat]
		p.called = true
		if e.Needless {
			p.idleCalls++
		}
	case *picked:
		p := &t.players[event.Seat]
		p.gift = e.Card
		if !e.Forced {
			p.turn++
		}
	case *exchanged:
		for _, g := range e.Gifts {
			from, to := &t.players[g.From], &t.players[g.To]
			from.hand, from.gift = without(from.hand, g.Card), noCard
			to.hand = slices.Concat(to.hand, []card{g.Card})
		}
		t.giving = false
	case *withdrew:
		t.applyWithdrew(event.Seat, e)
	case *satOut:
		t.players[event.Seat].sitsOut = e.Turns
	case *challenged:
		t.players[event.Seat].turn++
	case *handsMoved:
		t.applyHandsMoved(e)
	case *dealt:
		t.applyDealt(e)
	case *roundEnded:
		t.applyRoundEnded(e)
	case *domain.Shuffled:
		t.applyShuffled(e)
	case *domain.Finished:
		t.over, t.giving, t.turn = true, false, turn{}
	}
}

func (t *table) countMove(p *player, idle bool) {
	p.turn++
	t.moves++
	t.idle++
	if !idle {
		t.idle = 0
	}
}

func (t *table) put(next *prompt) {
	if next == nil {
		return
	}
	for _, seat := range next.Past {
		t.players[seat].sitsOut--
	}
	t.turn = turn{prompt: *next}
	t.Past = nil
}

func (t *table) applyPlayed(seat int, e *played) {
	p, inForce := &t.players[seat], t.suit
	rest := without(p.hand, e.Card)
	p.hand = withoutAll(rest, e.Also)
	t.countMove(p, false)
	if e.JumpedIn {
		t.players[t.Seat].turn++
	}
	if e.Shed {
		t.discards = append(append(t.discards, e.Also...), e.Card)
	} else {
		t.discards = append(append(t.discards, e.Card), e.Also...)
	}
	if e.Place > 0 {
		p.place, p.lastCard, p.called = e.Place, t.top(), false
	}
	t.applyOutcome(e.outcome)
	if e.Challengeable {
		t.suspect = &suspect{seat: seat, card: e.Card, suit: inForce, hand: rest}
	}
}

func (t *table) applyWithdrew(seat int, e *withdrew) {
	p := &t.players[seat]
	*p = player{out: true, score: p.score, turn: p.turn + 1}
	t.stock, t.idle = slices.Concat(t.stock, e.Cards), 0
	t.Demand = t.Demand.after(seat)
	if t.suspect != nil && t.suspect.seat == seat {
		t.suspect = nil
	}
	t.put(e.Next)
}

func (t *table) applyOutcome(o outcome) {
	t.suit, t.giving = cmp.Or(o.Suit, t.top().suit()), o.Giving
	if o.Open {
		t.suit = noSuit
	}
	if o.Reversed {
		t.direction = -t.direction
	}
	if o.Giving {
		for seat := range t.players {
			t.players[seat].giveable = len(t.players[seat].hand)
		}
	}
	t.put(o.Next)
}

func (t *table) applyDrew(seat int, e *drew) {
	p := &t.players[seat]
	if len(e.Cards) > 0 {
		p.hand, p.called, t.stock = slices.Concat(p.hand, e.Cards), false, t.stock[len(e.Cards):]
	}
	switch {
	case e.Reason == forFalseCall:
		t.falseCalls |= 1 << seat
	case e.Reason == forBarredFinish: // they are drawn before the card acts, so they can be given
		p.giveable = len(p.hand)
	case e.Next != nil:
		t.countMove(p, false)
		t.put(e.Next)
	case e.Reason == forTurn:
		t.countMove(p, false)
		t.draws, t.drawn = t.draws+1, e.Cards[0]
	default: // the cards were thrust on the seat, so a call that it has queued must not land
		p.turn++
	}
}

func (t *table) applyShuffled(e *domain.Shuffled) {
	switch e.Pile {
	case pileStock:
		t.stock = cardsOf(e.Cards)
	case pileDiscards:
		t.stock, t.discards = slices.Concat(t.stock, cardsOf(e.Cards)), []card{t.top()}
	}
}

func (t *table) applyDealt(e *dealt) {
	t.round = round{number: e.Round, dealer: e.Dealer, direction: clockwise}
	if e.Top.card != noCard {
		t.discards = []card{e.Top.card}
	}
	taken := len(e.Buried) + len(t.discards)
	for seat, hand := range e.Hands {
		p := &t.players[seat]
		*p = player{hand: hand, out: p.out, score: p.score, turn: p.turn + 1}
		taken += len(hand)
	}
	t.stock = slices.Concat(e.Stacked, t.stock, e.Buried)[taken:]
	t.applyOutcome(e.outcome)
}

func (t *table) applyRoundEnded(e *roundEnded) {
	t.lastRound, t.turn = e, turn{}
	for seat := range t.players {
		p := &t.players[seat]
		p.sitsOut, p.place, p.lastCard = 0, 0, noCard
	}
	for seat, score := range e.Scores {
		t.players[seat].score = score
	}
	for _, seat := range e.Eliminated {
		t.players[seat].out = true
	}
}
