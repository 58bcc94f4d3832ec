package chat

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

type setPhrase struct {
	id   string
	says domain.Phrase
}

// setPhrases are in the order of a match. Their ids are stored, so none changes its meaning.
var setPhrases = []setPhrase{
	{"hello", domain.Text("Hello!")},
	{"good_luck", domain.Text("Good luck!")},
	{"well_played", domain.Text("Well played!")},
	{"thanks", domain.Text("Thanks!")},
	{"oops", domain.Text("Oops!")},
	{"back_later", domain.Text("I'll be back later.")},
	{"good_game", domain.Text("Good game!")},
	{"again", domain.Text("One more?")},
}

// Phrase is a set phrase in the reader's language.
type Phrase struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

func phrasesIn(lang domain.Lang) []Phrase {
	phrases := make([]Phrase, len(setPhrases))
	for i, phrase := range setPhrases {
		phrases[i] = Phrase{phrase.id, phrase.says.In(lang)}
	}
	return phrases
}

func findPhrase(id string) (domain.Phrase, bool) {
	i := slices.IndexFunc(setPhrases, func(phrase setPhrase) bool { return phrase.id == id })
	if i < 0 {
		return domain.Phrase{}, false
	}
	return setPhrases[i].says, true
}

func unknownPhrase(id string) error {
	ids := make([]string, len(setPhrases))
	for i, phrase := range setPhrases {
		ids[i] = phrase.id
	}
	return domain.NotOneOf("phrase", id, ids)
}
