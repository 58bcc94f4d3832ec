package perrengue

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/carteado/carteado/domain"
)

// The revisions of these rules. One is added when the same command on the same table would give other events.
const (
	// recordedAwaiting says in an event who must act, where the first revision left it to be worked out.
	recordedAwaiting = 2

	newestRevision = recordedAwaiting
)

// beforeEachKey holds what a key means in a match that pinned its rules before the key existed. A new key whose
// old behaviour is not its zero value gets that value here.
var beforeEachKey = rules{Recordings: noRecordings}

func readPinned(setup domain.Setup) (*rules, error) {
	pinned := beforeEachKey
	err := domain.ReadPinned(setup, newestRevision, &pinned)
	return &pinned, err
}

// checkPinned asks only that this code can play the rules, and not that a host could still choose them.
func (r *rules) checkPinned(seats int) error {
	if seats < minSeats || seats > maxSeats || r.Starter < domain.NoSeat || r.Starter >= seats {
		return fmt.Errorf("these rules cannot be played with %d seats", seats)
	}
	if len(slices.Compact(slices.Sorted(slices.Values(r.Modes)))) < len(r.Modes) {
		return errors.New("the rules name a mode twice")
	}
	// A calm match needs no Perrengue cards, and a constant one turns one up in every round.
	if r.has(constant) && r.has(calm) {
		return errors.New("a match cannot be both constant and calm")
	}
	return cmp.Or(
		modeChoices.know("mode", r.Modes...),
		tieChoices.know("tie", r.Tie),
		orderChoices.know("order", r.Order),
		tellingChoices.know("telling", r.Telling),
		recordingChoices.know("kind of recording", r.Recordings),
	)
}

func (c choices) know(key string, values ...string) error {
	for _, value := range values {
		if !slices.Contains(c.values(), value) {
			return unknownHere(key, value)
		}
	}
	return nil
}

func pinnedDeck(cards []domain.Card, r *rules, seats int) (*deck, error) {
	for _, card := range cards {
		if card.Effect != "" && !effect(card.Effect).known() {
			return nil, unknownHere("effect", card.Effect)
		}
	}
	d, err := newDeck(cards)
	if err != nil {
		return nil, err
	}
	return d, d.checkSize(*r, seats)
}

func unknownHere(key, value string) error {
	return fmt.Errorf("the %s %s is unknown here: %w", key, domain.Quote(value), domain.ErrNewerRelease)
}
