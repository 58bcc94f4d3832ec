package pesten

import "github.com/carteado/carteado/domain"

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
}

var (
	doesDraw    = says("makes the next player draw %s")
	doesNothing = says("is a plain card")
)

// deeds lists what a card with the effect does.
func (e effect) deeds(lang domain.Lang) string {
	if !e.special() {
		return doesNothing.In(lang)
	}
	var deeds []string
	if e.Draw > 0 {
		deeds = append(deeds, doesDraw.Format(lang, countCards(lang, e.Draw)))
	}
	for _, t := range traits {
		if t.in(e) {
			deeds = append(deeds, t.does.In(lang))
		}
	}
	return domain.List(lang, deeds)
}
