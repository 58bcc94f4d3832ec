package perrengue

import (
	"strings"
	"testing"

	"github.com/carteado/carteado/domain"
)

func (p party) part(seat int, text string) {
	p.Helper()
	p.Must(seat, `{"type":"tell","more":true,"text":%s}`, p.JSON(text))
}

func TestAStoryCardIsHiddenUntilTheStoryIsTold(t *testing.T) {
	p := seat(t, position{})
	card := p.seenBy(0).StoryCards[0]
	p.part(0, "Once")
	p.wantHidden(card.ID, 1, 2, domain.NoSeat)
	p.tell(0)
	p.want("the card", p.state().Stories[0].Card, card)
}

func TestPartsKeepTheFloorTheTurnAndTheDeadline(t *testing.T) {
	p := seat(t, position{})
	turn, deadline := p.turn(0), p.Match.Deadline(0)
	p.Now = p.Now.Add(p.Match.Terms.TurnLength() / 2)
	p.part(0, "Era <b>uma</b>\nvez 👨‍👩‍👧")
	p.wantPhase(telling, 0)
	p.want("turn and deadline", []any{p.turn(0), p.Match.Deadline(0)}, []any{turn, deadline})
	p.want("the part", p.state().Stories[0].Parts[0].Text, "Era <b>uma</b>\nvez 👨‍👩‍👧")
}

func TestPartsCountAsToldWhenTimeIsUp(t *testing.T) {
	p := seat(t, position{})
	p.part(0, "Once")
	p.Expire(0)
	p.want("the story", p.state().Stories[0].Status, "told")
}

func TestPartsShareOneLengthLimitAndReadyEndsAFullStory(t *testing.T) {
	p := seat(t, position{})
	p.Refused("wrong_moment", 0, `{"type":"ready"}`)
	p.part(0, strings.Repeat("e\u0301", maxStoryLength-1))
	p.want("room", p.seenBy(0).TextRoom, 1)
	p.Refused("text_too_long", 0, `{"type":"tell","text":"no"}`)
	p.part(0, "!")
	p.wantLegal(0, "ready skip show_card")
	p.ready(0)
	p.want("the story", p.state().Stories[0].Status, "told")
}

func TestAStoryHasACapOnBytesAndOnParts(t *testing.T) {
	p := seat(t, position{})
	p.Refused("text_too_long", 0, `{"type":"tell","text":"e%s"}`,
		strings.Repeat("\u0301", maxStoryLength*bytesPerLetter/2))
	for range maxParts {
		p.part(0, "and then")
	}
	p.Refused("limit_reached", 0, `{"type":"tell","more":true,"text":"and then"}`)
	p.tell(0)
}

func TestEmptyTextIsRefused(t *testing.T) {
	p := seat(t, position{})
	p.Refused("text_required", 0, `{"type":"tell"}`)
	p.Refused("text_required", 0, `{"type":"tell","text":" \n\u200b"}`)
}

func TestASkippedStoryGetsNoVotes(t *testing.T) {
	p := seat(t, position{})
	p.part(0, "Never mind")
	p.skip(0)
	p.tell(1, 2)
	p.Refused("not_a_candidate", 1, `{"type":"vote","seat":0}`)
}

func TestTogetherEveryoneWritesAtOnce(t *testing.T) {
	p := seat(t, position{rules: `"order":"together"`})
	p.wantPhase(telling, 0, 1, 2)
	turn := p.turn(0)
	p.tell(2, 1)
	p.Must(0, `{"type":"tell","text":"Last!","turn":%d}`, turn)
	p.wantPhase(voting, 0, 1, 2)
}

func TestASpokenStoryNeedsNoText(t *testing.T) {
	p := seat(t, position{rules: `"telling":"spoken"`})
	p.want("the first entry", p.Match.Legal(0)[0], tell{Head: domain.Head{Type: "tell", Turn: new(p.turn(0))}})
	p.Must(0, `{"type":"tell"}`)
	p.want("the story", p.state().Stories[0].Status, "told")
}

func TestAStuckPlayerShowsTheirCardAndTheOthersSuggest(t *testing.T) {
	p := seat(t, position{})
	p.Refused("not_stuck", 1, `{"type":"suggest","text":"A goat"}`)
	p.Must(0, `{"type":"show_card"}`)
	p.Refused("already_shown", 0, `{"type":"show_card"}`)
	p.want("the card", p.state().Stories[0].Card, p.seenBy(0).StoryCards[0])
	p.Refused("not_stuck", 0, `{"type":"suggest","text":"A goat"}`)
	p.Refused("text_required", 1, `{"type":"suggest"}`)
	p.Refused("text_too_long", 1, `{"type":"suggest","text":%q}`, strings.Repeat("a", maxNoteLength+1))
	for range maxSuggestions {
		p.Must(1, `{"type":"suggest","text":"A goat"}`)
	}
	p.Refused("limit_reached", 1, `{"type":"suggest","text":"A goat"}`)
	p.want("a suggestion", p.state().Stories[0].Suggestions[0], suggestionView{1, wordsView{Text: "A goat"}})
}

func TestASuggestionNamesItsSeatIfSeveralAreStuck(t *testing.T) {
	p := seat(t, position{rules: `"order":"together"`})
	p.each([]int{0, 1}, `{"type":"show_card"}`)
	p.Refused("seat_required", 2, `{"type":"suggest","text":"A goat"}`)
	p.Must(2, `{"type":"suggest","text":"A goat","seat":1}`)
}

type erasedWords struct{ domain.Glossary }

func (erasedWords) Words(int) (string, bool) { return "", false }

func TestErasedWordsShowAsWithheld(t *testing.T) {
	p := seat(t, position{})
	p.part(0, "Regrettable")
	v := p.Viewer(1)
	v.Glossary = erasedWords{v.Glossary}
	const withheld = `"text":"","withheld":true`
	for _, shown := range []string{p.JSON(p.Match.State(v)), p.JSON(p.Log[len(p.Log)-1].View(v))} {
		if !strings.Contains(shown, withheld) {
			t.Errorf("no %s in %s", withheld, shown)
		}
	}
}
