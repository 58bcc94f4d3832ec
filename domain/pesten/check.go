package pesten

import (
	"cmp"
	"slices"

	"github.com/carteado/carteado/domain"
)

// checkRequest refuses rules that a host may not choose for a table. It allocates nothing that they could inflate.
func (r rules) checkRequest(seats int) (*rulebook, error) {
	book := r.compile()
	// Seats come first, since a preset's packs follow their number.
	if err := book.checkSeats(seats); err != nil {
		return nil, err
	}
	if err := checkSettings("rules.", settings, &book.rules); err != nil {
		return nil, err
	}
	if err := cmp.Or(
		checkSettings("rules.scoring.", r.Scoring.settings(), &book.rules),
		checkEntries("rules.effects", book.deck, r.Effects, checkEffect),
		checkEntries("rules.scoring.values", book.deck, r.Scoring.Values, checkPoints),
		checkEntries("rules.scoring.going_out", book.deck, r.Scoring.GoingOut, checkPoints),
		checkEntries("rules.scoring.multipliers", book.deck, r.Scoring.Multipliers, checkMultiplier),
		book.checkCombinations(seats),
	); err != nil {
		return nil, err
	}
	return book, book.checkPlayable(seats)
}

func (b *rulebook) checkSeats(seats int) error {
	if b.deck != nil && (seats < minSeats || seats > b.deck.maxSeats) {
		return domain.Tell(says("This deck is for %d to %d players.").With(minSeats, b.deck.maxSeats),
			domain.Invalid("seats", "must be from %d to %d with the %s deck", minSeats, b.deck.maxSeats, b.Deck))
	}
	return nil
}

func (b *rulebook) checkPlayable(seats int) error {
	if b.Jokers > 0 && !b.deck.takesJokers() {
		return domain.Tell(says("This deck has wild cards of its own. Play it without jokers."),
			domain.Invalid("rules.jokers", "must be 0, as the %s deck has wilds of its own", b.Deck))
	}
	if needed := seats*b.HandSize + 1; needed > b.size() {
		const reason = "%d hands of %d and a starting card take %d cards, and there are %d; " +
			"raise packs or lower hand_size"
		message := says("There are too few cards for these hands. Add a pack, or deal fewer.")
		if b.HandSize > usualHandSize {
			return domain.Tell(message,
				domain.Invalid("rules.hand_size", reason, seats, b.HandSize, needed, b.size()))
		}
		return domain.Tell(message,
			domain.Invalid("rules.packs", reason, seats, b.HandSize, needed, b.size()))
	}
	if !b.FinishOnSpecial && !slices.ContainsFunc(b.cards(), func(c card) bool { return !b.effects[c].special() }) {
		return domain.Tell(says("Every card is special, so nobody could go out. Allow going out on a special card."),
			domain.Invalid("rules.finish_on_special",
				"must be true when every card is special, or nobody could go out"))
	}
	if !slices.ContainsFunc(b.cards(), func(c card) bool { return !b.neverFinishes(c) }) {
		return domain.Tell(says("No card may be the last, so nobody could go out."),
			domain.Invalid("rules.effects", "must leave a card without never_finishes, or nobody could go out"))
	}
	return nil
}

func offers(choices []choice, value string) bool {
	return slices.ContainsFunc(choices, func(c choice) bool { return c.value == value })
}

func notOffered(field, value string, choices []choice) error {
	return domain.NotOneOf(field, value, each(choices, func(c choice) string { return c.value }))
}

func checkSettings(prefix string, list []setting, r *rules) error {
	for _, s := range list {
		switch value := s.value(r).(type) {
		case int:
			if value < s.min || value > s.max {
				return outOfRange(prefix+s.key, s.min, s.max)
			}
		case string:
			if !offers(s.choices, value) {
				return notOffered(prefix+s.key, value, s.choices)
			}
		}
	}
	return nil
}

// checkEntries names the first bad key in the alphabet, so that the same rules always get the same refusal.
func checkEntries[V any](
	field string, d *deck, entries map[string]V, check func(field, key string, entry V) error,
) (first error) {
	var firstKey string
	for key, entry := range entries {
		err := check(field, key, entry)
		if !d.has(key) {
			err = notInDeck(field, key, d)
		}
		if err != nil && (first == nil || key < firstKey) {
			first, firstKey = err, key
		}
	}
	return first
}

func checkEffect(field, key string, e effect) error {
	if e.Draw < 0 || e.Draw > maxDraw {
		return outOfRange(field+"."+key+".draw", 0, maxDraw)
	}
	for _, m := range modes {
		if value := *m.in(&e); value != "" && !offers(m.choices, value) {
			return notOffered(field+"."+key+"."+m.key, value, m.choices)
		}
	}
	return checkClashes(field+"."+key, key, &e)
}

func checkMultiplier(field, key string, times int) error {
	if times < 1 || times > maxMultiplier {
		return outOfRange(field+"."+key, 1, maxMultiplier)
	}
	return nil
}

func checkPoints(field, key string, points int) error {
	if points < -maxPoints || points > maxPoints {
		return outOfRange(field+"."+key, -maxPoints, maxPoints)
	}
	return nil
}

func outOfRange(field string, least, most int) error {
	return domain.Tell(says("Pick a number from %d to %d.").With(least, most),
		domain.Invalid(field, "must be from %d to %d", least, most))
}
