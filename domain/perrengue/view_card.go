package perrengue

import "github.com/carteado/carteado/domain"

type cardView struct {
	ID     string `json:"id"`
	Text   string `json:"text"`
	Name   string `json:"name,omitzero"`
	Emoji  string `json:"emoji,omitzero"`
	Effect effect `json:"effect,omitzero"`
	Hint   string `json:"hint,omitzero"`
	// TakesText invites words with play_card. Legal cannot say so, as it marks only words that are needed.
	TakesText bool `json:"takes_text,omitzero"`
}

// face shows a card. Only a Perrengue card has an effect.
func face(v domain.Viewer, id string, e effect) cardView {
	says := v.Face(id)
	card := cardView{ID: id, Text: says.Text, Name: says.Name, Emoji: says.Emoji}
	if e != "" {
		card.Effect, card.Hint, card.TakesText = e, effectTexts[e].hint.In(v.Lang), e == twist || e == language
	}
	return card
}

func showCards(v domain.Viewer, ids []string) []cardView {
	cards := make([]cardView, len(ids))
	for i, id := range ids {
		cards[i] = face(v, id, "")
	}
	return cards
}

// revealed is a card in an event: its stored members, and its face.
type revealed struct {
	CardID string    `json:"card_id,omitzero"`
	Effect effect    `json:"effect,omitzero"`
	Card   *cardView `json:"card,omitzero"`
}

func reveal(v domain.Viewer, id string, e effect) revealed {
	return revealed{CardID: id, Effect: e, Card: new(face(v, id, e))}
}

func revealIf(visible bool, v domain.Viewer, id string, e effect) revealed {
	if !visible {
		return revealed{}
	}
	return reveal(v, id, e)
}

// seesAll reports whether the viewer may know what is hidden from every seat.
func seesAll(v domain.Viewer) bool { return v.Seat == domain.AllSeats }

type wordsView struct {
	Text      string                `json:"text"`
	Withheld  bool                  `json:"withheld,omitzero"`
	Recording *domain.RecordingView `json:"recording,omitzero"`
}

func lookUp(v domain.Viewer, ref int) wordsView {
	if text, ok := v.Words(ref); ok {
		return wordsView{Text: text, Recording: v.Recording(ref)}
	}
	return wordsView{Withheld: true}
}

func showWords(v domain.Viewer, words *domain.Words) *wordsView {
	if words == nil {
		return nil
	}
	return new(lookUp(v, words.Ref))
}
