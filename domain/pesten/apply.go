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
		p := &t.players[event.Seat]
		p.hand = without(p.hand, e.Card)
		t.countMove(p, false)
		t.lay(e.Card, e.outcome)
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
		p := &t.players[event.Seat]
		*p = player{out: true, score: p.score, turn: p.turn + 1}
		t.stock, t.idle = slices.Concat(t.stock, e.Cards), 0
		t.put(e.Next)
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
	if next != nil {
		t.turn = turn{prompt: *next}
	}
}

func (t *table) lay(c card, o outcome) {
	t.discards, t.suit, t.giving = append(t.discards, c), cmp.Or(o.Suit, c.suit()), o.Giving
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
		t.stock, t.discards = slices.Concat(t.stock, cardsOf(e.Cards)), append(t.discards[:0], t.top())
	}
}

func (t *table) applyDealt(e *dealt) {
	taken := len(e.Buried) + 1
	for seat, hand := range e.Hands {
		p := &t.players[seat]
		*p = player{hand: hand, out: p.out, score: p.score, turn: p.turn + 1}
		taken += len(hand)
	}
	t.stock = slices.Concat(e.Stacked, t.stock, e.Buried)[taken:]
	t.round = round{number: e.Round, dealer: e.Dealer, direction: clockwise}
	t.lay(e.Top, e.outcome)
}

func (t *table) applyRoundEnded(e *roundEnded) {
	t.lastRound = e
	for seat, score := range e.Scores {
		t.players[seat].score = score
	}
	for _, seat := range e.Eliminated {
		t.players[seat].out = true
	}
}
