package api_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

func TestAPlatformsNameForALocaleIsUnderstoodEverywhere(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	guest := s.Nobody()
	guest.Post("/v1/auth/guest", `{"locale": "nl_NL@rg=bezzzz"}`).Want(http.StatusCreated).Into(&guest.SignIn)
	same(t, "the locale", *profileOf(guest).Locale, "nl-NL")
	same(t, "a Dutch name", strings.HasPrefix(guest.Player.DisplayName, "Gast "), true)
	guest.Do(http.MethodPatch, "/v1/me", `{"locale": "C.UTF-8"}`).Want(http.StatusOK)
	same(t, "no locale is left", profileOf(guest).Locale == nil, true)

	games := func(query string, headers ...string) string {
		return string(guest.Get("/v1/games"+query, headers...).Want(http.StatusOK).Body)
	}
	portuguese := games("?locale=pt-BR")
	same(t, "English is Portuguese", games("") == portuguese, false)
	for _, name := range []string{"pt_BR.UTF-8", "pt-rBR", "b+pt+BR", "pt@rg=brzzzz", "pt_BR_#Latn"} {
		same(t, name+" in a query", games("?locale="+url.QueryEscape(name)) == portuguese, true)
		same(t, name+" in the header", games("", "Accept-Language", name) == portuguese, true)
	}
}

func TestAPastedNameLosesItsMarksOfDirection(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	// Persian needs its non-joiner, which reorders nothing.
	for pasted, want := range map[string]string{
		"\u200fمحمد":                "محمد",
		"\u2067 علی\u200cرضا\u2069": "علی\u200cرضا",
		"\u202eAna":                 "Ana",
	} {
		guest := s.Guest(pasted)
		same(t, "the player's name", profileOf(guest).DisplayName, want)
		saved := guest.Post(ruleSetsPath, map[string]string{"name": pasted, "game": "pesten"})
		same(t, "the rule set's name", apitest.As[openapi.RuleSet](saved, http.StatusCreated).Name, want)
		same(t, "the deck's name", uploadDeck(guest, "?name="+url.QueryEscape(pasted), goatDeck).Name, want)
	}
}

func TestANameThatShowsNothingCountsAsNone(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana := s.Guest("Ana")
	blanks := []string{"\u2800", "\u3164", "\u115f\u1160", "\uffa0", "\U0001d159", "\u200f\ufffc \u2800"}
	for _, name := range blanks {
		s.Nobody().Post("/v1/auth/guest", openapi.GuestRequest{DisplayName: &name}).
			WantProblem(http.StatusBadRequest, "invalid_request", "display_name")
		ana.Post(ruleSetsPath, map[string]string{"name": name, "game": "pesten"}).
			WantProblem(http.StatusBadRequest, "invalid_request", "name")
		same(t, "a deck's name", uploadDeck(ana, "?name="+url.QueryEscape(name), goatDeck).Name, "Untitled deck")
	}
}
