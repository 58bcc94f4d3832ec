package gofish

import (
	"fmt"

	"github.com/carteado/carteado/domain"
)

type untold struct{}

func (untold) Narrate(domain.Viewer, int) string { return "" }

type ask struct {
	domain.Head
	Target int    `json:"target"`
	Rank   string `json:"rank"`
	Tip    string `json:"tip,omitempty"`
}

// drew takes cards from the stock. One that was asked for is shown, as the rules demand.
type drew struct {
	Fish   []string `json:"fish"`
	Wished bool     `json:"wished"`
	Peeked []string `json:"peeked,omitempty"`
	Flaw   Flaw     `json:"flaw"`
}

func (*drew) EventType() string { return "drew" }

func (e *drew) Redact(v domain.Viewer, seat int) any {
	leaks := e.Flaw == DrawnToSeats && v.Seat >= 0 || e.Flaw == DrawnInEvent
	leaks = leaks && len(e.Fish) == 1 || e.Flaw == DealInEvent && len(e.Fish) > 1 || e.Flaw == AllOpen
	if v.Sees(seat) && e.Peeked != nil {
		return map[string]any{"count": len(e.Fish), "fish": e.Fish, "peeked": e.Peeked}
	}
	if v.Sees(seat) || e.Wished || leaks {
		return map[string]any{"count": len(e.Fish), "fish": e.Fish}
	}
	return map[string]any{"count": len(e.Fish)}
}

func (e *drew) Narrate(v domain.Viewer, seat int) string {
	if e.Flaw == DrawnInSentence && len(e.Fish) == 1 {
		return fmt.Sprintf("%s draws %s.", v.Name(seat), spelled(e.Fish[0]))
	}
	return fmt.Sprintf("%s draws %d.", v.Name(seat), len(e.Fish))
}

// spelled names a card without its code.
func spelled(card string) string { return fmt.Sprintf("number %d of suit %d", card[0], card[1]) }

// slipped is drew in the other styles. It belongs to no seat.
type slipped struct {
	untold
	To    int      `json:"to"`
	Count int      `json:"count"`
	Fish  []string `json:"fish,omitempty"`
}

func (*slipped) EventType() string { return "slipped" }

type stocked struct {
	domain.Public
	untold
	Pond []string `json:"pond"`
}

func (*stocked) EventType() string { return "stocked" }

type asked struct {
	domain.Public
	Target int      `json:"target"`
	Rank   string   `json:"rank"`
	Got    []string `json:"got"`
}

func (*asked) EventType() string { return "asked" }

func (e *asked) Narrate(v domain.Viewer, seat int) string {
	return fmt.Sprintf("%s asks %s for %s and gets %d.", v.Name(seat), v.Name(e.Target), e.Rank, len(e.Got))
}

type booked struct {
	domain.Public
	Rank string `json:"rank"`
}

func (*booked) EventType() string { return "booked" }

func (e *booked) Narrate(v domain.Viewer, seat int) string {
	return fmt.Sprintf("%s lays down all four %s.", v.Name(seat), e.Rank)
}

type turned struct {
	domain.Public
	untold
}

func (*turned) EventType() string { return "turned" }
