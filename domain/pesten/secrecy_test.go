package pesten

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/carteado/carteado/domain"
)

// Before each move, a twin of the match gets other cards in every place that the viewer cannot see. Both make
// the same move, and the viewer must be told the same.
func TestChangingCardsThatAViewerCannotSeeChangesNothingForThem(t *testing.T) {
	matches, compared := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		e := anyMatch(t)
		matches++
		for moves := 0; moves < 60 && e.Match.Status == domain.StatusActive; moves++ {
			viewer := e.Rand.IntN(len(e.Match.Seats)+1) + domain.NoSeat
			twin := e.twin(viewer)
			want(t, "view before the move", twin.Seen(viewer), e.Seen(viewer))

			e.step()
			last := len(e.Log) - 1
			act, err := e.Records[last].Act(Game{}, e.Log[last])
			want(t, "error", err, nil)
			if gift, ok := act.Command.(*give); ok && act.Seat != viewer {
				gift.Card = twin.table().players[act.Seat].hand[0]
			}
			twin.Now = e.Now
			if twin.Act(act) != nil || e.reveals(viewer, twin) || twin.reveals(viewer, e) {
				continue
			}
			want(t, "view after the move", twin.Seen(viewer), e.Seen(viewer))
			compared++
		}
	})
	if compared < 10*matches {
		t.Errorf("only %d moves could be made in both matches", compared)
	}
}

// twin shuffles the stock and the others' hands together. The player to move keeps a card that fits, since
// laying it is the only way to test that move.
func (e example) twin(viewer int) example {
	play := *e.Play
	play.Match, play.Log, play.Records = e.Match.Clone(), slices.Clip(e.Log), slices.Clip(e.Records)
	twin := example{&play}
	table := twin.table()
	fit, places := table.firstFit(), []*card{}
	table.stock = slices.Clone(table.stock)
	for i := range table.stock {
		places = append(places, &table.stock[i])
	}
	for seat := range table.players {
		if p := &table.players[seat]; seat != viewer {
			p.hand = slices.Clone(p.hand)
			for i, c := range p.hand {
				if seat != table.Seat || c != fit {
					places = append(places, &p.hand[i])
				}
			}
		}
	}
	e.Rand.Shuffle(len(places), func(i, j int) { *places[i], *places[j] = *places[j], *places[i] })
	for seat := range table.players {
		if p := &table.players[seat]; seat != viewer && p.gift != noCard {
			p.gift = p.hand[0]
		}
	}
	hand := table.players[table.Seat].hand
	if table.Seat != viewer && table.draws > 0 && table.drawn != fit && len(hand) > 0 {
		table.drawn = hand[len(hand)-1]
	}
	return twin
}

// reveals reports whether the last move turned up cards that the twins differ in, as the rules demand: the
// viewer drew or was given one, a deadline had to play, or hands were shown, challenged or scored.
func (e example) reveals(viewer int, twin example) bool {
	timedOut := false
	for _, event := range e.Log[len(e.Log)-1].Events {
		switch payload := event.Payload.(type) {
		case *domain.TimedOut:
			timedOut = true
		case *revealed, *challenged:
			return true
		case *handsMoved:
			if viewer != domain.NoSeat && !slices.Equal(e.view(viewer).Hand, twin.view(viewer).Hand) {
				return true
			}
		case *played:
			if timedOut {
				return true
			}
		case *roundEnded:
			return payload.Scores != nil
		case *drew, *exchanged:
			gained := event.Seat == viewer || event.Seat == domain.NoSeat
			if gained && !slices.Equal(e.view(viewer).Hand, twin.view(viewer).Hand) {
				return true
			}
		}
	}
	return false
}

func TestTheDealShowsEachSeatOnlyItsOwnHand(t *testing.T) {
	one, other := drawing("KS").deal(t, "5H", "3C 9C", "4H 4C"), drawing("AD").deal(t, "5H", "3C 9C", "JK QS")
	for _, viewer := range []int{0, domain.NoSeat} {
		want(t, "what is seen", one.Seen(viewer), other.Seen(viewer))
	}
	one.wantSeen(domain.AllSeats, `"hands":[["3C","9C"],["4H","4C"]]`, true)
}
