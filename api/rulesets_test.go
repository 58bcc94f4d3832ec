package api_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

const ruleSetsPath = "/v1/me/rule-sets"

func TestAMatchStartsFromASavedSetAndKeepsItsRules(t *testing.T) {
	t.Parallel()
	ana := apitest.New(t).Guest("Ana")
	saved := ana.Post(ruleSetsPath, `{"name": "Ours", "game": "pesten", "rules": {"hand_size": 5, "packs": 2}}`)
	set := apitest.As[openapi.RuleSet](saved, http.StatusCreated)
	path := ruleSetsPath + "/" + set.ID.String()
	request := fmt.Sprintf(`{"rule_set": %q, "seats": 2, "rules": {"packs": 1}}`, set.ID)
	before := ana.Create(request)
	ana.Do(http.MethodPut, path, `{"name": "Ours", "game": "pesten", "rules": {"hand_size": 9}}`).Want(http.StatusOK)
	after := ana.Create(request)
	ana.Do(http.MethodDelete, path, nil).Want(http.StatusNoContent)

	for handSize, match := range map[float64]openapi.Match{5: before, 9: after} {
		if rules := ana.Match(match.ID).Rules; rules["hand_size"] != handSize || rules["packs"] != 1.0 {
			t.Errorf("the rules are %v, want a hand of %v from one pack", rules, handSize)
		}
	}
	ana.Post("/v1/matches", request).WantProblem(http.StatusBadRequest, "invalid_request", "rule_set")
}

func TestRuleSetsAreCheckedListedAndPrivate(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, bob := s.Guest("Ana"), s.Guest("Bob")
	const calm = `{"name": "Calm", "game": "perrengue", "rules": {"modes": ["calm"]}}`
	ana.Post(ruleSetsPath, `{"name": "Ours", "game": "pesten", "rules": {"colour": 1}}`).
		WantProblem(http.StatusBadRequest, "invalid_request", "rules.colour")
	ana.Post(ruleSetsPath, `{"name": "Ours", "game": "pesten"}`).Want(http.StatusCreated)
	set := apitest.As[openapi.RuleSet](ana.Post(ruleSetsPath, calm), http.StatusCreated)
	list := apitest.As[openapi.RuleSetList](ana.Get(ruleSetsPath+"?game=perrengue"), http.StatusOK)
	if len(list.Items) != 1 || list.Items[0].ID != set.ID {
		t.Errorf("Ana's list is %+v", list)
	}
	if list := apitest.As[openapi.RuleSetList](bob.Get(ruleSetsPath), http.StatusOK); len(list.Items) > 0 {
		t.Errorf("Bob's list is %+v", list)
	}
	path := ruleSetsPath + "/" + set.ID.String()
	for _, method := range []string{http.MethodGet, http.MethodPut, http.MethodDelete} {
		bob.Do(method, path, calm).WantProblem(http.StatusNotFound, "not_found")
	}
	ana.Get(path).Want(http.StatusOK)
}
