package pesten

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/carteado/carteado/domain"
)

// glance is the effort of a test that asks for no fine judgement.
const glance = 5000

// eventsOf returns the log as a seat was shown it.
func (e example) eventsOf(seat int, log []domain.Move) (events []domain.EventView) {
	for _, move := range log {
		events = append(events, move.View(e.Viewer(seat))...)
	}
	return events
}

func (e example) thought(seat int, events []domain.EventView, effort int) domain.Act {
	turn := domain.BotTurn{Seat: seat, View: e.view(seat), Legal: e.Match.Legal(seat), Rand: e.Rand}
	return domain.Act{By: domain.ByPlayer, Seat: seat, Command: think(turn, events, effort)}
}

func (e example) wantExpertMove(move string) {
	e.Helper()
	seat := e.Match.WaitingFor()[0]
	want(e, "move", shorthand(e.thought(seat, e.eventsOf(seat, e.Log), expertEffort).Command), move)
}

// imagined returns a way to make up deals as a seat would.
func (e example) imagined(seat int, events []domain.EventView) func() *sketch {
	seen := e.view(seat)
	h := newHabits(newChart(seen.rules), newPlanner(seen, seat))
	d := newDealer(recall(h, seat, len(seen.HandSizes), events), seen, e.Rand)
	return func() *sketch {
		var s sketch
		d.deal(&s)
		return &s
	}
}

// belief returns in how many of a hundred deals a seat gives another one any of some cards.
func (e example) belief(seat, holder int, cards string) (percent int) {
	imagine := e.imagined(seat, e.eventsOf(seat, e.Log))
	for range 100 {
		if slices.ContainsFunc(cardsOf(strings.Fields(cards)), imagine().hands[holder].cards.has) {
			percent++
		}
	}
	return percent
}

func TestTheExpertRemembersACardThatItGaveAwayAndNoneThatItWasNotShown(t *testing.T) {
	table := deal(t, "5H", "TH 9C 3D 4D", "KS QS 6S", "AD KD QD")
	table.play(0, "TH", "give 9C")
	table.play(1, "give KS")
	table.play(2, "give AD")
	want(t, "its own gift", table.belief(0, 1, "9C"), 100)
	want(t, "the gift between the others", table.belief(0, 2, "KS") < 25, true)
	want(t, "a card that was laid", table.belief(0, 1, "5H TH"), 0)
}

func TestTheExpertRemembersHandsThatWereShownSwappedOrChallenged(t *testing.T) {
	shown := with(`{"effects":{"T":{"reveal":"next"}}}`).deal(t, "4H", "TH 3C 4C", "9S 9D")
	shown.play(0, "TH")
	want(t, "a shown card", shown.belief(0, 1, "9S"), 100)

	swapped := party.deal(t, "3R", "7R 2G 4G", "1B 2B", "4Y 5Y 6Y")
	swapped.play(0, "7R>2")
	want(t, "a swapped card", swapped.belief(0, 2, "2G"), 100)
	want(t, "the same for an onlooker", swapped.belief(1, 2, "2G") < 25, true)

	challenged := challenging.deal(t, "5R", "W4 2Y 3G", "1B 2B")
	challenged.play(0, "W4/B")
	challenged.play(1, "challenge")
	want(t, "a challenged card", challenged.belief(1, 0, "2Y"), 100)
}

func TestTheExpertDoubtsThatWhoeverDrewCanFollowSuit(t *testing.T) {
	const hearts = "2H 3H 4H 6H 7H 8H 9H TH QH KH AH"
	table := drawing("KC").deal(t, "5H", "3C 4C 6S 9S", "3D 4D")
	want(t, "before the draw", table.belief(1, 0, hearts) > 45, true)
	table.play(0, "draw", "pass")
	want(t, "after it", table.belief(1, 0, hearts) < 20, true)
}

func TestTheExpertAvoidsTheSuitOfALastCardThatItWasShown(t *testing.T) {
	for last, move := range map[string]string{"KS": "JD/C", "KC": "JD/S"} {
		table := with(`{"effects":{"T":{"reveal":"next","again":true}}}`).deal(t, "4H", "TH JD 4C 4S", last)
		table.play(0, "TH")
		table.wantExpertMove(move)
	}
}

func TestTheExpertImaginesWholeDealsAndMovesLegallyUnderAnyRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := anyMatch(t)
		e.walk(40, func() {
			if e.Match.Status != domain.StatusActive || e.Rand.IntN(8) > 0 {
				return
			}
			seat := e.Match.WaitingFor()[0]
			events := e.eventsOf(seat, e.Log)
			events = events[e.Rand.IntN(2)*e.Rand.IntN(len(events)):] // the earliest may be missing
			s := e.imagined(seat, events)()
			want(t, "hand sizes", each(s.hands, func(h holding) int { return h.size }), e.table().handSizes())
			want(t, "cards", s.everyCard(), slices.Sorted(slices.Values(s.cards())))
			want(t, "error", e.Accepts(seat, e.JSON(e.thought(seat, events, glance).Command)), nil)
		})
	})
}

func (s *sketch) everyCard() []card {
	cards := without(slices.Concat(s.stock, s.discards, []card{s.top}), noCard)
	for _, hand := range s.hands {
		for c := range s.each(hand.cards) {
			cards = append(cards, slices.Repeat([]card{c}, int(hand.copies[c.bit()]))...)
		}
	}
	slices.Sort(cards)
	return cards
}

// sketchOf draws a table with all of its cards.
func (e example) sketchOf(seat int) *sketch {
	seen, t := e.view(seat), e.table()
	s := newSketch(newHabits(newChart(t.rules), newPlanner(seen, seat)), seen, seat, e.Rand)
	s.stock, s.discards = slices.Clone(t.stock), without(t.discards, t.top())
	for other, p := range t.players {
		for _, c := range p.hand {
			if other != seat {
				s.hands[other].add(c)
			}
		}
	}
	return s
}

func (s *sketch) outline() string {
	seats := each(s.hands, func(h holding) [2]int { return [2]int{h.size, h.sitsOut} })
	return fmt.Sprint(s.facing, s.seat, s.direction, s.penalty, s.skips, s.covering, seats)
}

func TestASketchPlaysAsTheRulesDo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := anyMatch(t)
		for range 40 {
			before := e.table()
			if before.giving {
				e.FirstStep()
				continue
			}
			seat := before.Seat
			s, seen := e.sketchOf(seat), e.view(seat)
			want(t, "playable cards", s.playable(), s.where(before.fitsSafely))
			runners := newPlanner(seen, seat).candidates(e.Match.Legal(seat))
			move := withCall(seen, runners[e.Rand.IntN(len(runners))].move)
			e.Post(seat, move)
			if _, challenges := move.(*challenge); challenges {
				accused := before.suspect
				s.challenge(accused.seat, s.bluffs(accused.card, accused.hand, accused.suit))
			} else {
				s.make(move)
			}
			if after := e.table(); s.ended || after.over || after.number != before.number {
				return
			}
			want(t, "the round after "+shorthand(move), s.outline(), e.sketchOf(e.table().Seat).outline())
		}
	})
}

func TestTheExpertBeatsTheStrongBotEvenAtAGlance(t *testing.T) {
	const matches = 60
	if wins := (tournament{"standard", 5_000_000, matches, glance}).play(t).wins; wins <= matches/2 {
		t.Errorf("it won %.0f of %d matches", wins, matches)
	}
}
