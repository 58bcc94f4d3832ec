package perrengue

import (
	"strings"
	"testing"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/playtest"
)

func (p party) botMove(v domain.Viewer) domain.Command { return p.Match.BotAct(v, p.Rand).Command }

func TestABotBuildsItsStoryFromTheItemAndItsCardInTheGivenLanguage(t *testing.T) {
	p := party{playtest.Start(t, Game{}, request(3, `{"starter":0}`, nil))}
	for _, lang := range domain.Langs() {
		v := p.ViewerIn(0, lang)
		state, story := p.Match.State(v).(*view), *p.botMove(v).(*tell).Text
		if !strings.Contains(story, state.Items[0].Text) || !strings.HasPrefix(story, state.StoryCards[0].Text) ||
			strings.Contains(story, "%") {
			t.Errorf("in %s it tells %q", lang, story)
		}
	}
}

func TestABotTellsAsTheCardsInForceDemand(t *testing.T) {
	for card, fits := range map[string]func(story string) bool{
		"mime":        func(story string) bool { return domain.Measure(story, 1).EmojiOnly },
		"sing":        func(story string) bool { return strings.HasPrefix(story, "🎵") },
		"language":    func(story string) bool { return strings.HasPrefix(story, "tepext opof") },
		"twist":       func(story string) bool { return strings.Contains(story, "text of twist") },
		"secret_item": func(story string) bool { return strings.Contains(story, botSomething.EN) },
	} {
		p := seat(t, position{hands: []string{card}})
		p.Bot(0)
		if story := *p.botMove(p.Viewer(0)).(*tell).Text; !fits(story) {
			t.Errorf("under %s it tells %q", card, story)
		}
	}
}

type wordyDeck struct{ domain.Glossary }

func (wordyDeck) Face(string) domain.Face {
	return domain.Face{Text: strings.Repeat("a", 5000), Emoji: "no"}
}

func TestABotsStoryFitsHoweverLongTheCardsAre(t *testing.T) {
	p := seat(t, position{hands: []string{"language twist"}})
	p.Bot(0)
	p.Bot(0)
	v := p.Viewer(0)
	v.Glossary = wordyDeck{v.Glossary}
	p.Post(0, p.botMove(v))
}

func TestABotEndsTheStoryThatAnAbsentPlayerBegan(t *testing.T) {
	p := seat(t, position{})
	p.part(0, strings.Repeat("a", maxStoryLength-1))
	p.Bot(0)
	p.want("the story", p.state().Stories[0].Status, "told")
}

func TestABotBurdensTheLeader(t *testing.T) {
	p := seat(t, position{points: tally{0, 0, 2}})
	p.winRound(0)
	p.Bot(0)
	p.wantHandSizes(0, 0, 1)
}

func TestABotKeepsAMeowThatWouldLetTheCatWin(t *testing.T) {
	p := seat(t, position{hands: []string{"meow"}, points: tally{theCat: 2}})
	p.Bot(0)
	p.Bot(0)
	p.wantHandSizes(1, 0, 0)
}

func TestABotPlaysItsLastCardToWin(t *testing.T) {
	p := seat(t, position{hands: []string{"meow"}, points: tally{3, theCat: 2}})
	p.Bot(0)
	p.Bot(0)
	p.wantResult("points", 0)
}
