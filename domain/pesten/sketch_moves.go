package pesten

import (
	"cmp"

	"github.com/carteado/carteado/domain"
)

// naming is what a play names, as far as its top card can.
type naming struct {
	suit suit
	rank card // any of that rank
	seat int  // NoSeat for the next one, which a reverse has yet to decide
}

// make plays a command of the viewer's other than a challenge.
func (s *sketch) make(command domain.Command) {
	switch c := command.(type) {
	case *play:
		named := naming{suit: c.Suit, seat: domain.NoSeat}
		if c.Rank != "" {
			named.rank = s.anyOfRank(c.Rank)
		}
		if c.Seat != nil {
			named.seat = *c.Seat
		}
		s.layAll(c.Card, c.Also, named)
	case *give:
		s.exchange(c.Card)
	case *draw:
		s.draw()
	case *pass:
		s.pass()
	}
}

// playable leaves out the cards that may cost their player, as fitsSafely does.
func (s *sketch) playable() cardSet {
	hand := &s.hands[s.seat]
	set := hand.cards & s.fitting(s.facing)
	if s.draws > 0 && s.AfterDraw == thenDrawnCard && !s.covering {
		set &= s.drawn.set()
	}
	if hand.size == 1 {
		return set &^ s.barredLast
	}
	for c := range s.each(set & s.lastResorts) {
		if hand.cards&^c.set()&s.suited(s.suit) != 0 {
			set &^= c.set()
		}
	}
	return set
}

func (s *sketch) mayDraw() bool {
	return !s.skipped && s.canDraw() && (s.draws < s.DrawLimit || s.DrawLimit == noDrawLimit || s.covering)
}

func (s *sketch) draw() {
	s.idle = 0
	if s.penalty > 0 {
		s.deal(s.seat, s.penalty)
		s.endPenalty()
		return
	}
	s.drawn = s.deal(s.seat, 1)
	s.draws++
	if !s.covering && s.AfterDraw == thenEndTurn {
		s.endTurn()
	}
}

func (s *sketch) endPenalty() {
	e := &s.effects[s.attack]
	if s.AfterPenalty == payerLosesTurn || e.Skip || e.Reverse && s.ReverseSkips && s.duel {
		s.endTurn()
	} else {
		s.attack, s.penalty = noCard, 0
	}
}

func (s *sketch) pass() {
	s.idle++
	if s.draws > 0 || s.skipped {
		s.idle = 0
	}
	s.ended = s.idle >= len(s.hands)
	s.hands[s.seat].sitsOut = max(s.skips-1, 0)
	if s.penalty > 0 {
		s.endPenalty()
	} else {
		s.endTurn()
	}
}

func (s *sketch) challenge(accused int, bluffed bool) {
	if !bluffed {
		s.deal(s.seat, s.penalty+failedChallengeCost)
		s.endTurn()
		return
	}
	amount := s.effects[s.attack].Draw
	s.deal(accused, amount)
	s.penalty -= amount
	if s.penalty <= 0 {
		s.attack, s.penalty = noCard, 0
	}
}

func (s *sketch) layAll(first card, also []card, named naming) {
	i, under := &s.impacts[first.bit()], also
	if len(also) > 0 && !s.sheds(first) {
		together := s.impactOf(append([]card{first}, also...)...)
		i, under = &together, append([]card{first}, also[:len(also)-1]...)
	}
	for _, c := range under {
		s.hands[s.seat].remove(c)
		s.discards = append(s.discards, c)
	}
	s.lay(i, named)
}

// lay puts a play's top card on the pile, and lets all of it act.
func (s *sketch) lay(i *impact, named naming) {
	from, hand := s.seat, &s.hands[s.seat]
	hand.remove(i.top)
	if s.top != noCard {
		s.discards = append(s.discards, s.top)
	}
	s.top, s.suit, s.idle = i.top, cmp.Or(named.suit, i.top.suit()), 0
	if i.Follow == followAny {
		s.suit = noSuit
	}
	if s.penalty > 0 {
		answered := *i
		answered.answer(pile{prompt: &prompt{Penalty: s.penalty, Against: s.attack}})
		i = &answered
	}
	if hand.size == 0 {
		s.goOut(i)
		return
	}
	s.direction = i.turn(s.direction)
	blows := s.resolve(i)
	if i.NameRank {
		s.asked, s.askedUntil = named.rank, from
	}
	if i.MoveHands != "" {
		s.moveHands(from, i.MoveHands, named.seat)
	}
	s.strike(from, blows)
	s.giving = i.PassLeft
}

func (s *sketch) goOut(i *impact) {
	s.ended = true
	if s.FinalPenalty {
		s.strike(s.seat, blows{next: i.Draw, previous: i.previous, others: i.others})
	}
}

// resolve moves the turn on, and returns what is drawn at once.
func (s *sketch) resolve(i *impact) blows {
	from, skips, now := s.seat, s.skips, i.blows
	s.clearTurn()
	s.limited = i.limit() != ""
	switch {
	case i.Again || i.Cover:
		s.covering, now.next = i.Cover, i.Draw
	case i.Draw > 0:
		s.moveOn()
		if s.seat != from {
			s.penalty, s.attack = i.Draw, i.attack
		}
	default:
		s.moveOn()
		if i.skips+i.reverses > 0 && !i.countered {
			s.skip(from, skips, i)
		}
	}
	return now
}

func (s *sketch) skip(from, pending int, i *impact) {
	if i.plainSkips > 0 && s.SkipStacking != skipsUnanswered && s.seat != from {
		s.skipped, s.skips = true, 1
		if s.SkipStacking == skipsAddUp {
			s.skips = pending + i.plainSkips
		}
		return
	}
	count := i.skips
	if s.ReverseSkips && s.duel {
		count = max(count, i.reverses)
	}
	for ; count > 0 && s.seat != from; count-- {
		s.moveOn()
	}
}

func (s *sketch) strike(from int, b blows) {
	if b == (blows{}) {
		return
	}
	last := from
	for seat := s.after(from, s.direction); seat != from; seat = s.after(seat, s.direction) {
		if s.hands[seat].sitsOut == 0 {
			s.deal(seat, b.others+b.next)
			b.next, last = 0, seat
		}
	}
	if last != from {
		s.deal(last, b.previous)
	}
	s.deal(from, b.self)
}

func (s *sketch) moveHands(from int, how string, with int) {
	if how == handsSwap {
		if with == domain.NoSeat {
			with = s.after(from, s.direction)
		}
		s.hands[from].swap(&s.hands[with])
		return
	}
	for seat := s.after(from, s.direction); seat != from; seat = s.after(seat, s.direction) {
		s.hands[from].swap(&s.hands[seat])
	}
}

// exchange has everyone pass a card on by habit, but for the viewer if it names one.
func (s *sketch) exchange(own card) {
	gifts := make([]gift, 0, 10)
	for seat := range s.hands {
		if !s.hands[seat].playing {
			continue
		}
		c := own
		if seat != s.viewer || own == noCard {
			c = s.leastUseful(seat)
		}
		gifts = append(gifts, gift{From: seat, To: s.after(seat, clockwise), Card: c})
	}
	for _, g := range gifts {
		s.hands[g.From].remove(g.Card)
		s.hands[g.To].add(g.Card)
	}
	s.giving = false
}
