package api_test

import (
	"net/http"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

func TestAPreviewIsWhatCreatingGivesAndStoresNothing(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana := s.Guest("Ana")
	for _, request := range []string{
		`{"game": "pesten", "preset": "crazy-eights", "seats": 4, "bots": 3}`,
		`{"game": "pesten", "seats": 2, "rules": {"deck": "colours", "effects": {"7": {"name_suit": true}}}}`,
		`{"game": "perrengue", "seats": 3, "rules": {"modes": ["respectful"], "starter": 1}, "exclude": ["sing"]}`,
	} {
		stored := s.Count(`SELECT count(*) FROM matches`)
		preview := apitest.As[openapi.MatchPreview](s.Nobody().Post("/v1/match-previews", request), http.StatusOK)
		same(t, "matches", s.Count(`SELECT count(*) FROM matches`), stored)
		match := ana.Create(request)
		same(t, "the rules", preview.Rules, match.Rules)
		same(t, "the changes", preview.RuleChanges, match.RuleChanges)
	}
	for _, request := range []string{
		`{"game": "pesten", "seats": 2, "bots": 2}`,
		`{"game": "pesten", "seats": 2, "bot_level": "genius"}`,
		`{"game": "pesten", "seats": 2, "exclude": ["sing"]}`,
		`{"game": "pesten", "seats": 8, "rules": {"packs": 1}}`,
		`{"game": "perrengue", "seats": 3, "decks": ["missing"]}`,
		`{"game": "pesten", "seets": 2}`,
	} {
		refusalOf := func(path string) openapi.Problem {
			problem := apitest.As[openapi.Problem](ana.Post(path, request), http.StatusBadRequest)
			problem.RequestID = nil
			return problem
		}
		same(t, request, refusalOf("/v1/match-previews"), refusalOf("/v1/matches"))
	}
}
