package gamekit

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

// Hands are the seats' cards. Add and Remove write to a new copy, so a table's Clone need not copy them.
type Hands [][]string

// Add gives a seat some cards.
func (h *Hands) Add(seat int, cards ...string) { h.replace(seat, slices.Concat((*h)[seat], cards)) }

// Remove takes one copy of each of some cards from a seat.
func (h *Hands) Remove(seat int, cards ...string) { h.replace(seat, Without((*h)[seat], cards...)) }

func (h *Hands) replace(seat int, hand []string) {
	*h = slices.Clone(*h)
	(*h)[seat] = hand
}

// HandsView is what one viewer may know of the hands. Embed it in a view, and the web page draws them.
type HandsView struct {
	Hand      []string   `json:"hand"`
	Hands     [][]string `json:"hands,omitempty"` // only in a replay that hides nothing
	HandSizes []int      `json:"hand_sizes"`
}

// SeenBy shows a viewer their own cards, and how many the others hold.
func (h Hands) SeenBy(v domain.Viewer) (view HandsView) {
	for seat, hand := range h {
		view.HandSizes = append(view.HandSizes, len(hand))
		if v.Seat == domain.AllSeats {
			view.Hands = append(view.Hands, slices.Clone(hand))
		} else if v.Sees(seat) {
			view.Hand = slices.Clone(hand)
		}
	}
	return view
}

// Dealt is an event that gives its seat cards face down. The others learn only how many.
type Dealt struct {
	Cards []string `json:"cards"`
}

var saysDealt = domain.Plural("%[2]s gets a card.", "%[2]s gets %[1]d cards.")

func (*Dealt) EventType() string { return "dealt" }

func (e *Dealt) Redact(v domain.Viewer, seat int) any {
	shown := struct {
		Count int      `json:"count"`
		Cards []string `json:"cards,omitempty"`
	}{Count: len(e.Cards)}
	if v.Sees(seat) {
		shown.Cards = e.Cards
	}
	return shown
}

func (e *Dealt) Narrate(v domain.Viewer, seat int) string {
	return saysDealt.Format(v.Lang, len(e.Cards), v.Name(seat))
}
