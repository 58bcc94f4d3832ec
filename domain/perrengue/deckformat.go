package perrengue

import "github.com/carteado/carteado/domain"

// DeckFormat lists the three kinds of card and the ten effects, with the words that a deck file may use for
// them. Case, accents and punctuation do not count in those words.
func (Game) DeckFormat() domain.DeckFormat {
	term := func(id string, synonyms ...string) domain.Term { return domain.Term{ID: id, Synonyms: synonyms} }
	return domain.DeckFormat{
		{Term: term("item", "items", "item card", "object", "objects", "itens", "objeto", "objetos", "carta de item",
			"voorwerp", "voorwerpen", "voorwerpkaart", "ding", "gegenstand", "gegenstände", "objekt")},
		{Term: term("story", "stories", "story card", "história", "histórias", "estória", "carta de história",
			"verhaal", "verhalen", "verhaalkaart", "geschichte", "geschichten", "geschichtenkarte")},
		{
			Term: term("perrengue", "perrengues", "perrengue card", "mishap", "mishaps", "carta de perrengue",
				"carta perrengue", "pech", "pechkaart", "perrenguekaart", "perrengue-karte", "panne"),
			Effects: []domain.Term{
				term("twist", "plot twist", "reviravolta", "wending", "plotwending", "wendung"),
				term("sing", "song", "rhyme", "cantar", "cantoria", "rimar", "zingen", "zing", "rijmen",
					"singen", "reimen"),
				term("mime", "charades", "mímica", "uitbeelden", "pantomime"),
				term("language", "other language", "idioma", "língua", "outra língua", "taal", "andere taal",
					"sprache", "andere sprache"),
				term("secret_item", "hidden item", "item secreto", "objeto secreto", "geheim voorwerp", "geheim item",
					"geheimer gegenstand"),
				term("redraw", "swap", "trocar", "troca", "trocar carta", "nova carta", "ruilen", "opnieuw trekken",
					"nieuwe kaart", "tauschen", "neu ziehen"),
				term("mirage", "miragem", "luchtspiegeling", "fata morgana"),
				term("second_item", "extra item", "segundo item", "item extra", "tweede voorwerp", "tweede item",
					"extra voorwerp", "zweiter gegenstand"),
				term("fake_news", "notícia falsa", "boato", "nepnieuws", "falschmeldung"),
				term("meow", "miaow", "miau", "miauw"),
			},
		},
	}
}
