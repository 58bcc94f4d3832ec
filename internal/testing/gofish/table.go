package gofish

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

const (
	ranks    = "23456789TJQKA"
	handSize = 5
)

type table struct {
	Game
	hands         [][]string
	stock         []string
	books         []int
	gone          []bool
	current, turn int
}

func (t *table) Clone() domain.Table {
	clone := *t
	clone.hands, clone.books, clone.gone = slices.Clone(t.hands), slices.Clone(t.books), slices.Clone(t.gone)
	return &clone
}

func (t *table) Apply(event domain.Event) {
	seat := event.Seat
	switch e := event.Payload.(type) {
	case *domain.Shuffled:
		t.stock = e.Cards
	case *drew:
		t.take(seat, len(e.Fish))
	case *slipped:
		t.take(e.To, e.Count)
	case *asked:
		t.hands[seat] = slices.Concat(t.hands[seat], e.Got)
		_, t.hands[e.Target] = split(t.hands[e.Target], e.Rank)
	case *booked:
		_, t.hands[seat] = split(t.hands[seat], e.Rank)
		t.books[seat]++
	case *turned:
		t.current = seat
		t.turn++
	case *domain.Resigned:
		t.gone[seat] = true
	}
}

func (t *table) take(seat, count int) {
	t.hands[seat], t.stock = slices.Concat(t.hands[seat], t.stock[:count]), t.stock[count:]
}

func split(hand []string, rank string) (ofRank, rest []string) {
	for _, card := range hand {
		if card[:1] == rank {
			ofRank = append(ofRank, card)
		} else {
			rest = append(rest, card)
		}
	}
	return ofRank, rest
}

func (t *table) Start(s *domain.Scribe, _ domain.Opening) error {
	if t.Flaw == StartPanics {
		panic(t.Flaw)
	}
	var pack []string
	for _, rank := range ranks {
		for _, suit := range "CDHS" {
			pack = append(pack, string(rank)+string(suit))
		}
	}
	s.Shuffle("pond", pack)
	for seat := range t.hands {
		t.draw(s, seat, handSize, "")
	}
	if t.Flaw == StockInEvent {
		s.Record(domain.NoSeat, &stocked{Pond: t.stock})
	}
	s.Record(0, &turned{})
	return nil
}

func (t *table) draw(s *domain.Scribe, seat, count int, wish string) {
	switch fish := t.stock[:count]; t.Style {
	case Opaque:
		s.Record(domain.NoSeat, &slipped{To: seat, Count: count, Fish: fish})
	case Implicit:
		s.Record(domain.NoSeat, &slipped{To: seat, Count: count})
	default:
		e := &drew{Fish: fish, Wished: fish[0][:1] == wish, Flaw: t.Flaw}
		if t.Flaw == NextHandToDrawer {
			e.Peeked = slices.Clone(t.hands[(seat+1)%len(t.hands)])
		}
		s.Record(seat, e)
	}
}

func (t *table) Decide(s *domain.Scribe, seat int, command domain.Command) error {
	c := command.(*ask)
	if seat != t.current {
		return domain.NotYourTurn("wait for seat %d", t.current)
	}
	if held, _ := split(t.hands[seat], c.Rank); len(held) == 0 || !slices.Contains(t.others(seat), c.Target) {
		return domain.Invalid("rank", "must be one that you hold, asked of another player")
	}
	got, _ := split(t.hands[c.Target], c.Rank)
	s.Record(seat, &asked{Target: c.Target, Rank: c.Rank, Got: got})
	next := seat
	if len(got) == 0 {
		t.draw(s, seat, 1, c.Rank)
		next = t.others(seat)[0]
	}
	for _, rank := range ranks {
		if held, _ := split(t.hands[seat], string(rank)); len(held) == 4 {
			s.Record(seat, &booked{Rank: string(rank)})
		}
	}
	t.playOn(s, next)
	t.fail(s)
	return nil
}

func (t *table) fail(s *domain.Scribe) {
	for t.Flaw == RecordsOn {
		s.Record(0, &turned{})
	}
	switch t.Flaw {
	case DecidePanics:
		panic(t.Flaw)
	case AwaitsNobody:
		s.Record(domain.NoSeat, &turned{})
	}
}

// playOn ends the match with the stock, or with the hand of the seat to move.
func (t *table) playOn(s *domain.Scribe, next int) {
	if len(t.stock) > 0 && len(t.hands[next]) > 0 && len(t.others(next)) > 0 {
		s.Record(next, &turned{})
		return
	}
	playing := append(t.others(next), next)
	most := t.books[slices.MaxFunc(playing, func(a, b int) int { return t.books[a] - t.books[b] })]
	s.Finish(slices.DeleteFunc(playing, func(seat int) bool { return t.books[seat] < most }), "most_books")
}

// others returns who else still plays, from the next seat on.
func (t *table) others(seat int) (seats []int) {
	for step := 1; step < len(t.hands); step++ {
		if other := (seat + step) % len(t.hands); !t.gone[other] {
			seats = append(seats, other)
		}
	}
	return seats
}

func (t *table) Leave(s *domain.Scribe, seat int) {
	next := t.current
	if seat == next {
		next = t.others(seat)[0]
	}
	t.playOn(s, next)
}

func (t *table) Expire(s *domain.Scribe, seat int) { _ = t.Decide(s, seat, t.Legal(seat)[0]) }

func (t *table) Turn(seat int) (int, bool) { return t.turn, seat == t.current }

func (t *table) Legal(seat int) (legal []domain.Command) {
	for _, rank := range ranks {
		if held, _ := split(t.hands[seat], string(rank)); len(held) == 0 || seat != t.current {
			continue
		}
		for _, target := range t.others(seat) {
			tip := t.peek(TopInLegal, t.stock) + t.peek(HeldInLegal, t.hands[target])
			legal = append(legal, &ask{Head: domain.Head{Type: "ask"}, Target: target, Rank: string(rank), Tip: tip})
		}
	}
	return legal
}

func (t *table) peek(flaw Flaw, cards []string) string {
	if t.Flaw != flaw || len(cards) == 0 {
		return ""
	}
	return spelled(cards[0])
}

func (t *table) View(v domain.Viewer) any {
	view := map[string]any{"game": t.ID(), "hint": "Wait for your turn.", "pond": len(t.stock), "books": t.books}
	if v.Seat >= 0 && t.Flaw != AllOpen {
		view["mine"] = t.hands[v.Seat]
	}
	next := t.hands[(max(v.Seat, 0)+1)%len(t.hands)]
	if v.Seat == t.current {
		view["hint"] = "Ask someone for a rank." + t.peek(TopInHint, t.stock) + t.peek(HeldInHint, next)
	}
	switch {
	case v.Seat == domain.AllSeats && t.Flaw == "", t.Flaw == HandsInView, t.Flaw == AllOpen:
		view["theirs"] = t.hands
	case t.Flaw == HandsToLeaver && v.Seat >= 0 && t.gone[v.Seat]:
		view["theirs"] = t.hands
	case t.Flaw == NextHandInView && v.Seat >= 0:
		view["theirs"] = next
	case t.Flaw == StockInView:
		view["theirs"] = t.stock
	case t.Flaw == RanksInView:
		var numbers []int
		for _, card := range slices.Concat(t.hands...) {
			numbers = append(numbers, int(card[0]))
		}
		view["theirs"] = numbers
	}
	return view
}
