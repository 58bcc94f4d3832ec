package pesten

import (
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/domain"
)

// override lays a host's wishes over the rules, key by key, and the entries for cards one by one.
func (r rules) override(wishes jsontext.Value) (rules, error) {
	house := r
	// Decoding would write into the preset's own maps.
	house.Effects, house.Scoring.To = nil, ""
	house.Scoring.Values, house.Scoring.GoingOut, house.Scoring.Multipliers = nil, nil, nil
	if err := domain.DecodeAt("rules", wishes, &house); err != nil {
		return rules{}, err
	}
	d, ok := decks[house.Deck]
	if !ok {
		return rules{}, checkSettings("rules.", settings, &house)
	}
	if !d.takesJokers() && house.Jokers == r.Jokers {
		house.Jokers = 0
	}
	for key, e := range house.Effects {
		e.tidy()
		house.Effects[key] = e
	}
	var err error
	house.Effects, err = merge("rules.effects", d, r.Effects, house.Effects)
	if err != nil {
		return rules{}, err
	}
	house.Scoring, err = r.Scoring.override(house.Scoring, d)
	if err != nil {
		return rules{}, err
	}
	house.fillRanks()
	return house, nil
}

func (s scoring) override(house scoring, d *deck) (_ scoring, err error) {
	if house.To == "" {
		house.To = s.To
		wished := len(house.Values)+len(house.GoingOut)+len(house.Multipliers) > 0 ||
			house.Target != s.Target || house.MaxRounds != s.MaxRounds || house.Ends != s.Ends || house.ResetOnTarget
		if wished && !s.kept() {
			return scoring{}, domain.Tell(says("This variant keeps no score. First choose who scores."),
				domain.Invalid("rules.scoring.to",
					"is required, as this preset keeps no score; use winner, holders or wins"))
		}
	}
	house.Values, err = merge("rules.scoring.values", d, s.Values, house.Values)
	if err != nil {
		return scoring{}, err
	}
	house.GoingOut, err = merge("rules.scoring.going_out", d, s.GoingOut, house.GoingOut)
	if err != nil {
		return scoring{}, err
	}
	house.Multipliers, err = merge("rules.scoring.multipliers", d, s.Multipliers, house.Multipliers)
	return house, err
}

// merge drops the preset's entries for cards that the deck lacks, even when they are posted back: a settings
// screen that changes only the deck does just that. Any other entry for such a card is a mistake.
func merge[V comparable](field string, d *deck, preset, wished map[string]V) (map[string]V, error) {
	merged := map[string]V{}
	for _, typed := range slices.Sorted(maps.Keys(wished)) {
		key := tidy(typed)
		if _, twice := merged[key]; twice {
			return nil, domain.Tell(says("That card has two entries. Remove one."),
				domain.Invalid(field+"."+key, "is given twice"))
		}
		if d.has(key) {
			merged[key] = wished[typed]
		} else if entry, known := preset[key]; !known || entry != wished[typed] {
			return nil, notInDeck(field, typed, d)
		}
	}
	for key, entry := range preset {
		if _, replaced := merged[key]; !replaced && d.has(key) {
			merged[key] = entry
		}
	}
	return merged, nil
}

func notInDeck(field, key string, d *deck) error {
	shown := strings.Trim(domain.Quote(key), `"`)
	return domain.Tell(
		says("“%s” is not in this deck. Remove it, or use a card such as %s.").With(shown, d.pack[0].String()),
		domain.Invalid(field+"."+shown,
			"is not in this deck; use one of the ranks %s, or a card such as %s",
			strings.Join(d.ranks, ", "), d.pack[0]))
}

// fillRanks gives every rank an entry, so that the complete rules mean the same on top of another preset.
func (r *rules) fillRanks() {
	d := decks[r.Deck]
	effects, values := map[string]effect{}, map[string]int{}
	for _, rank := range d.ranks {
		effects[rank], values[rank] = d.printed[rank], faceValue(rank)
	}
	maps.Copy(effects, r.Effects)
	maps.Copy(values, r.Scoring.Values)
	r.Effects, r.Scoring.Values = effects, values
}

// changesFrom lists the keys that differ from a preset's, such as packs, effects.7 and scoring.target.
func (r rules) changesFrom(preset rules) []string {
	var changed []string
	for _, s := range settings {
		if s.value(&r) != s.value(&preset) {
			changed = append(changed, s.key)
		}
	}
	// Another deck's own cards come with it, and are no further change.
	preset.Deck = r.Deck
	preset.fillRanks()
	changed = append(changed, changedEntries("effects.", preset.Effects, r.Effects)...)
	for _, s := range r.Scoring.settings() {
		// Once the score goes elsewhere, the same target means something else.
		if s.value(&r) != s.value(&preset) || s.key == "target" && r.Scoring.To != preset.Scoring.To {
			changed = append(changed, "scoring."+s.key)
		}
	}
	if r.Scoring.kept() {
		changed = append(changed, changedEntries("scoring.values.", preset.Scoring.Values, r.Scoring.Values)...)
		changed = append(changed, changedEntries("scoring.going_out.", preset.Scoring.GoingOut, r.Scoring.GoingOut)...)
		changed = append(changed,
			changedEntries("scoring.multipliers.", preset.Scoring.Multipliers, r.Scoring.Multipliers)...)
	}
	return changed
}

func changedEntries[V comparable](prefix string, preset, house map[string]V) []string {
	var changed []string
	for _, key := range slices.Sorted(maps.Keys(house)) {
		if house[key] != entryFor(preset, key) {
			changed = append(changed, prefix+key)
		}
	}
	return changed
}
