package pesten

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

// trait is one of the things that an effect switches on.
type trait struct {
	key   string
	in    func(effect) bool
	label domain.Phrase
	does  domain.Phrase // completes a sentence about a card
}

var traits = []trait{
	{"wild", func(e effect) bool { return e.Wild }, says("Wild"),
		says("goes on anything")},
	{"name_suit", func(e effect) bool { return e.NameSuit }, says("Names a suit"),
		says("names the suit to follow")},
	{"skip", func(e effect) bool { return e.Skip }, domain.TextAs("an effect of a card", "Skip"),
		says("skips the next player")},
	{"reverse", func(e effect) bool { return e.Reverse }, says("Reverse"),
		says("reverses the direction of play")},
	{"again", func(e effect) bool { return e.Again }, says("Play again"),
		says("makes its player go again")},
	{"cover", func(e effect) bool { return e.Cover }, says("Cover"),
		says("must be covered by its player")},
	{"pass_left", func(e effect) bool { return e.PassLeft }, says("Pass left"),
		says("has everyone pass a card to the left")},
	{"last_resort", func(e effect) bool { return e.LastResort }, says("Last resort"),
		says("may be played only without another card of the suit in force")},
	{"never_starts", func(e effect) bool { return e.NeverStarts }, says("Never starts"),
		says("never starts the pile")},
	{"never_finishes", func(e effect) bool { return e.NeverFinishes }, says("Never last"),
		says("may not be the last card")},
	{"must_match", func(e effect) bool { return e.MustMatch }, says("Must fit"),
		says("must itself fit to name a suit")},
	{"name_rank", func(e effect) bool { return e.NameRank }, says("Names a rank"),
		says("may name a plain rank that everyone must follow")},
	{"shed_suit", func(e effect) bool { return e.ShedSuit }, says("Sheds its suit"),
		says("takes other cards of its suit along")},
}

// mode is a part of an effect that offers a choice. An effect keeps the first choice as "".
type mode struct {
	key         string
	in          func(*effect) *string
	label, help domain.Phrase
	choices     []choice // their sentences complete one about a card
}

const modeOff = "none"

var modes = []mode{hitsMode, counterMode, followMode, moveHandsMode, revealMode}

func (m mode) chosen(e *effect) choice {
	i := slices.IndexFunc(m.choices, func(c choice) bool { return c.value == *m.in(e) })
	return m.choices[max(i, 0)]
}

// tidy gives effects that mean the same one form.
func (e *effect) tidy() {
	e.Wild = e.goesOnAnything()
	for _, m := range modes {
		if value := m.in(e); *value == m.choices[0].value {
			*value = ""
		}
	}
	if e.Draw == 0 && offers(hitsMode.choices, e.Hits) {
		e.Hits = ""
	}
}

var doesNothing = says("is a plain card")

// deeds lists what a card with the effect does.
func (e *effect) deeds(lang domain.Lang) string {
	if !e.special() {
		return doesNothing.In(lang)
	}
	var deeds []string
	if e.Draw > 0 {
		deeds = append(deeds, hitsMode.chosen(e).sentence.Format(lang, countCards(lang, e.Draw)))
	}
	for _, t := range traits {
		if t.in(*e) {
			deeds = append(deeds, t.does.In(lang))
		}
	}
	for _, m := range modes {
		if m.key != hitsMode.key && *m.in(e) != "" {
			deeds = append(deeds, m.chosen(e).sentence.In(lang))
		}
	}
	return domain.List(lang, deeds)
}
