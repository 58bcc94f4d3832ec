package api_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

func TestEachReaderGetsABotsStoryInTheirLanguage(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana := s.Guest("Ana")
	table := s.Table(`{"game": "perrengue", "seats": 3, "bots": 2, "rules": {"starter": 2}}`, ana)
	testenv.Eventually(t, "the bot has told", func() bool { return len(ana.Match(table.ID).Legal) > 0 })

	stories := map[string]bool{}
	for _, lang := range domain.Langs() {
		match := apitest.As[openapi.Match](ana.Get(table.Path+"?locale="+string(lang)), http.StatusOK)
		state, err := match.State.AsPerrengueState()
		check(t, err)
		card, story := state.Stories[2].Card.Text, state.Stories[2].Parts[0].Text
		if !strings.HasPrefix(story, card) || !strings.Contains(story, state.Items[0].Text) {
			t.Errorf("in %s the story %q lacks its card %q or its item %q", lang, story, card, state.Items[0].Text)
		}
		stories[story] = true
	}
	same(t, "different tellings", len(stories), len(domain.Langs()))
}
