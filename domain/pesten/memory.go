package pesten

import (
	"cmp"
	"math"
	"slices"

	"github.com/carteado/carteado/domain"
)

// How well a card in a hand goes with what its player did. None is 0, since people bluff and hold cards back.
const (
	oddsOfHoldingBack = 0.03 // a card that fits, by one who draws or passes
	oddsOfBluff       = 0.1
	oddsOfNamedSuit   = 3
	// vagueness is the lead in keenness that makes a card e times as likely to be laid as another.
	vagueness = 30
)

// memory is what a seat can tell of a round from the events that it was shown. Any that are missing at the beginning
// only make it vaguer.
type memory struct {
	*habits
	seat     int
	hands    []guess // the seat's own is not kept up
	discards []card  // the top card last
	about    hunch   // how many copies of each card are not among those
	suit     suit
	prompt   prompt
	before   suit // in force before the latest play
}

func recall(h *habits, seat, seats int, events []domain.EventView) *memory {
	m := &memory{habits: h, seat: seat, hands: make([]guess, seats)}
	m.clearPile()
	for i, event := range slices.Backward(events) {
		if _, deals := event.Data.(shownDeal); deals {
			events = events[i:]
			break
		}
	}
	for _, event := range events {
		m.note(event)
	}
	return m
}

func (m *memory) note(event domain.EventView) {
	if event.Type == (*domain.Shuffled)(nil).EventType() {
		m.noteReshuffle()
	}
	switch e := event.Data.(type) {
	case shownDeal:
		m.noteDeal(&e)
	case *played:
		m.notePlay(*event.Seat, e)
	case shownDraw:
		m.noteDraw(*event.Seat, &e)
	case *passed:
		m.noteNoFit(*event.Seat)
		m.put(e.Next)
	case exchanged:
		m.noteGifts(e.Gifts)
	case handsMoved:
		m.noteMovedHands(e.Hands)
	case *revealed:
		for _, hand := range e.Hands {
			m.hands[hand.Seat].show(hand.Cards)
		}
	case challenged:
		if *event.Seat == m.seat {
			m.hands[e.Accused].show(e.Hand)
		}
	case shownWithdrawal:
		m.hands[*event.Seat] = guess{}
		m.put(e.Next)
	}
}

func (m *memory) clearPile() {
	m.discards = nil
	for bit, copies := range m.copies {
		m.about[bit] = float32(copies)
	}
}

func (m *memory) discard(c card) {
	m.discards = append(m.discards, c)
	m.about[c.bit()]--
}

func (m *memory) put(next *prompt) {
	if next != nil {
		m.prompt = *next
	}
}

func (m *memory) fits() cardSet {
	return m.fitting(m.facingOf(pile{m.discards[len(m.discards)-1], m.suit, &m.prompt}))
}

func (m *memory) noteOutcome(top card, o *outcome) {
	m.before, m.suit = m.suit, cmp.Or(o.Suit, top.suit())
	if o.Open {
		m.suit = noSuit
	}
	m.put(o.Next)
}

func (m *memory) noteDeal(e *shownDeal) {
	for seat, size := range e.HandSizes {
		m.hands[seat].gain(size)
	}
	if e.Top.card != noCard {
		m.discard(e.Top.card)
	}
	m.ruleOut(e.Buried)
	m.noteOutcome(e.Top.card, &e.outcome)
}

// ruleOut takes cards that have gone into the stock, and so are none of those that anyone holds now.
func (m *memory) ruleOut(cards []card) {
	odds := noIdea
	for _, c := range cards {
		odds[c.bit()] = max(odds[c.bit()]-1/m.about[c.bit()], 0)
	}
	for seat := range m.hands {
		m.hands[seat].weigh(&odds, &m.about)
	}
}

func (m *memory) noteReshuffle() {
	if len(m.discards) == 0 {
		return
	}
	pile, last := m.discards, len(m.discards)-1
	m.clearPile()
	m.discard(pile[last])
	m.ruleOut(pile[:last])
}

func (m *memory) notePlay(seat int, e *played) {
	top, laid := topOf(e.Card, e.Also, e.Shed), append([]card{e.Card}, e.Also...)
	if seat != m.seat {
		for _, c := range laid {
			m.hands[seat].lose(c, &m.about)
		}
		m.hands[seat].weigh(m.oddsAfter(e), &m.about)
	}
	for _, c := range append(without(laid, top), top) {
		m.discard(c)
	}
	m.noteOutcome(top, &e.outcome)
}

// oddsAfter doubts the cards that a player would sooner have laid, and believes in the suit that they named.
func (m *memory) oddsAfter(e *played) *hunch {
	odds := noIdea
	if len(m.discards) > 0 && !e.JumpedIn {
		for c := range m.each(m.fits()) {
			lead := float64(m.keenness[c.bit()] - m.keenness[e.Card.bit()])
			odds[c.bit()] = max(float32(1/(1+math.Exp(lead/vagueness))), oddsOfHoldingBack)
		}
	}
	if m.lastResorts.has(e.Card) {
		odds.scale(m.suited(m.suit), oddsOfBluff)
	}
	if m.sociable.has(e.Card) {
		odds.scale(m.companyOf(e.Card), oddsOfBluff)
	}
	odds.scale(m.suited(e.Suit)&^m.wilds, oddsOfNamedSuit)
	return &odds
}

func (m *memory) noteDraw(seat int, e *shownDraw) {
	if e.Reason == forTurn || e.Reason == forPenalty && e.Next != nil {
		m.noteNoFit(seat)
	}
	m.hands[seat].gain(e.Count)
	m.put(e.Next)
}

func (m *memory) noteNoFit(seat int) {
	if seat == m.seat || len(m.discards) == 0 {
		return
	}
	odds := noIdea
	odds.scale(m.fits(), oddsOfHoldingBack)
	m.hands[seat].weigh(&odds, &m.about)
}

func (m *memory) noteGifts(gifts []gift) {
	for _, g := range gifts {
		if g.Card == noCard {
			m.hands[g.From].loseUnseen()
		} else {
			m.hands[g.From].lose(g.Card, &m.about)
		}
	}
	for _, g := range gifts {
		if to := &m.hands[g.To]; g.Card == noCard {
			to.gain(1)
		} else {
			to.known = append(to.known, g.Card)
		}
	}
}

func (m *memory) noteMovedHands(moves []movedHand) {
	before := slices.Clone(m.hands)
	for _, moved := range moves {
		m.hands[moved.To] = before[moved.From]
		if moved.Cards != nil {
			m.hands[moved.To] = guess{known: slices.Clone(moved.Cards)}
		}
	}
}
