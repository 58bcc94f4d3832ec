package pesten

// impact is what the cards of one play add up to.
type impact struct {
	effect // the top card's, but Draw is all that the next player owes, and Counter is the first card's
	blows
	top       card
	attack    card   // the latest card that added to Draw
	rank      string // that was named
	countered bool

	reverses   int
	skips      int
	plainSkips int // those that can be answered
}

func (b *rulebook) impactOf(cards ...card) impact {
	top := cards[len(cards)-1]
	i := impact{effect: b.effects[top], top: top}
	i.Draw, i.Counter = 0, b.effects[cards[0]].Counter
	for _, c := range cards {
		i.add(c, &b.effects[c])
	}
	return i
}

func (i *impact) add(c card, e *effect) {
	switch {
	case e.drawsNext():
		i.Draw += e.Draw
		i.attack = c
	case e.Hits == hitsPrevious:
		i.previous += e.Draw
	case e.Hits == hitsOthers:
		i.others += e.Draw
	case e.Hits == hitsSelf:
		i.self += e.Draw
	}
	if e.Reverse {
		i.reverses++
	}
	if e.Skip {
		i.skips++
	}
	if e.onlySkips() {
		i.plainSkips++
	}
}

// turn returns the direction of play afterwards.
func (i *impact) turn(direction int) int {
	if i.reverses%2 == 1 {
		return -direction
	}
	return direction
}

// resolve works out who moves after a seat's play, and what they face. If the play both keeps the turn and carries a
// penalty, the next player gets no turn to answer in, and the penalty joins the blows.
func (t *table) resolve(o *outcome, seat, before int, i *impact) {
	direction := i.turn(before)
	o.Reversed, o.Giving, o.Open = direction != before, i.PassLeft, i.Follow == followAny
	turns := t.walkFrom(seat, direction)
	switch {
	case i.Cover:
		o.Next, i.next = &prompt{Seat: seat, Duty: dutyCover}, i.Draw
	case i.Again:
		o.Next, i.next = &prompt{Seat: seat, Duty: dutyAgain}, i.Draw
	case i.Draw > 0:
		turns.step()
		o.Next = turns.prompt()
		i.charge(o.Next, seat)
	default:
		t.skip(o, seat, turns, i)
	}
	o.Next.Follow, o.Next.Demand = i.limit(), t.demandAfter(seat, direction, i)
}

// charge puts the penalty to the next player. It lapses if everyone else is sitting out.
func (i *impact) charge(next *prompt, from int) {
	if next.Seat == from {
		return
	}
	next.Penalty = i.Draw
	if i.attack != i.top {
		next.Against = i.attack
	}
}
