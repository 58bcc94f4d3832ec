package pesten

import (
	"errors"
	"fmt"
	"slices"

	"github.com/carteado/carteado/domain"
)

// The revisions of these rules. One is added when the same command on the same table would give other events.
const (
	// chosenStarter lets the host's start command name the seat that goes first.
	chosenStarter = 2

	newestRevision = chosenStarter
)

// mostCards bounds what pinned rules can make a table allocate. It is above all that a request may ask for.
const mostCards = 2000

// largestNumber keeps sums of pinned numbers, such as stacked penalties, from overflowing.
const largestNumber = 1_000_000

// beforeEachKey holds what a key means in a match that pinned its rules before the key existed. A new key whose
// old behaviour is not its zero value gets that value here.
var beforeEachKey = rules{
	SkipStacking: skipsUnanswered,
	Several:      severalNone,
	KeepDrawn:    true,
	Lead:         leadTurned,
	NextDealer:   dealerRotates,
	RoundEnd:     atFirstOut,
	Scoring:      scoring{Ends: endsLastLeft},
}

func readPinned(setup domain.Setup) (rules, error) {
	pinned := beforeEachKey
	err := domain.ReadPinned(setup, newestRevision, &pinned)
	return pinned, err
}

// checkPinned asks only that this code can play the rules, and not that a host could still choose them.
func (r rules) checkPinned(seats int) (*rulebook, error) {
	for _, s := range slices.Concat(settings, r.Scoring.settings()) {
		if err := s.checkPinned(s.value(&r)); err != nil {
			return nil, err
		}
	}
	book := r.compile()
	if err := book.checkSeats(seats); err != nil {
		return nil, err
	}
	for key, e := range r.Effects {
		if !book.deck.has(key) || e.Draw < 0 || e.Draw > largestNumber {
			return nil, fmt.Errorf("the effect of %s cannot be played with this deck", domain.Quote(key))
		}
		if err := e.checkPinned(); err != nil {
			return nil, fmt.Errorf("the effect of %s: %w", domain.Quote(key), err)
		}
	}
	if !book.canDeal(seats) {
		return nil, fmt.Errorf("these rules cannot be dealt to %d seats", seats)
	}
	return book, nil
}

func (s setting) checkPinned(value any) error {
	switch value := value.(type) {
	case string:
		if value == "" {
			return fmt.Errorf("the rules lack %s", s.key)
		}
		if !offers(s.choices, value) {
			return fmt.Errorf("%s %s is unknown here: %w", s.key, domain.Quote(value), domain.ErrNewerRelease)
		}
	case int:
		// Only whether a number may be 0 is certain to stay. A request's other bounds may move either way.
		if value < min(s.min, 1) || value > largestNumber {
			return fmt.Errorf("%s cannot be %d", s.key, value)
		}
	}
	return nil
}

func (e *effect) checkPinned() error {
	for _, m := range modes {
		if value := *m.in(e); value != "" && !offers(m.choices[1:], value) {
			return fmt.Errorf("%s %s is unknown here: %w", m.key, domain.Quote(value), domain.ErrNewerRelease)
		}
	}
	if e.MoveHands != "" && e.PassLeft {
		return errors.New("hands cannot move while gifts are picked from them")
	}
	return nil
}

func (b *rulebook) canDeal(seats int) bool {
	if max(b.Packs, b.Jokers, b.HandSize) > mostCards || b.Lead == leadDealersCard && b.HandSize == 1 {
		return false
	}
	return seats*b.HandSize < b.size() && b.size() <= mostCards
}
