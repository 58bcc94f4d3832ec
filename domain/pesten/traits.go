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
	{"wild", func(e effect) bool { return e.Wild }, says("Wild", "Coringa", "Wild"),
		says("goes on anything", "vai sobre qualquer carta", "past op alles")},
	{"name_suit", func(e effect) bool { return e.NameSuit }, says("Names a suit", "Pede um naipe", "Vraagt een kleur"),
		says("names the suit to follow", "pede o naipe a seguir", "bepaalt de volgende kleur")},
	{"skip", func(e effect) bool { return e.Skip }, says("Skip", "Pula", "Overslaan"),
		says("skips the next player", "pula o próximo jogador", "slaat de volgende speler over")},
	{"reverse", func(e effect) bool { return e.Reverse }, says("Reverse", "Inverte", "Draaien"),
		says("reverses the direction of play", "inverte o sentido do jogo", "draait de speelrichting om")},
	{"again", func(e effect) bool { return e.Again }, says("Play again", "Joga de novo", "Nog een keer"),
		says("makes its player go again", "faz jogar de novo", "laat je nog een keer spelen")},
	{"cover", func(e effect) bool { return e.Cover }, says("Cover", "Cobrir", "Afdekken"),
		says("must be covered by its player", "exige outra carta por cima de quem a jogou", "moet je zelf afdekken")},
	{"pass_left", func(e effect) bool { return e.PassLeft }, says("Pass left", "Passa à esquerda", "Doorgeven"),
		says(
			"has everyone pass a card to the left",
			"faz todos passarem uma carta à esquerda",
			"laat iedereen een kaart naar links geven",
		)},
	{"last_resort", func(e effect) bool { return e.LastResort }, says(
		"Last resort",
		"Último recurso",
		"Laatste redmiddel",
	),
		says(
			"may be played only without another card of the suit in force",
			"só vale para quem não tem outra carta do naipe da vez",
			"mag alleen als je geen andere kaart van de gevraagde kleur hebt",
		)},
	{"never_starts", func(e effect) bool { return e.NeverStarts }, says("Never starts", "Nunca abre", "Begint nooit"),
		says("never starts the pile", "nunca abre a pilha", "is nooit de beginkaart")},
}

var (
	doesDraw = says(
		"makes the next player draw %s",
		"faz o próximo jogador comprar %s",
		"laat de volgende speler %s pakken",
	)
	doesNothing = says("is a plain card", "é uma carta comum", "is een gewone kaart")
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
