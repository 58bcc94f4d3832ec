package api_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/google/uuid"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/openapi"
)

func TestARematchIsNotOfferedToSomeoneWhomABlockKeepsOut(t *testing.T) {
	t.Parallel()
	table := apitest.New(t).Table(threeSeats)
	ana, bob, cas := table.Players[0], table.Players[1], table.Players[2]
	giveUp(table, bob, cas)
	block(ana, bob)
	bob.Post(table.Path+"/rematch", nil).Want(http.StatusOK)
	offered := func(player *apitest.Client) bool { return player.Match(table.ID).RematchID != nil }
	same(t, "who sees it", []bool{offered(ana), offered(bob), offered(cas)}, []bool{false, true, true})
	ana.Post(table.Path+"/rematch", nil).WantProblem(http.StatusConflict, "rematch_unavailable")
	cas.Post(table.Path+"/rematch", nil).Want(http.StatusOK)
}

func TestARematchThatNobodyCouldJoinIsRefusedWithoutSayingWhy(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	details := map[string]bool{}
	for _, shutOut := range []func(asker, other *apitest.Client){
		func(asker, other *apitest.Client) { block(other, asker) },
		func(asker, other *apitest.Client) { block(asker, other) },
		func(_, other *apitest.Client) { other.Do(http.MethodDelete, "/v1/me", nil).Want(http.StatusNoContent) },
		func(_, other *apitest.Client) { check(t, s.Accounts.Ban(t.Context(), other.Player.ID, accounts.Ban{})) },
	} {
		table := s.Table(twoSeats)
		giveUp(table, table.Players[1])
		shutOut(table.Players[0], table.Players[1])
		refusal := table.Players[0].Post(table.Path+"/rematch", nil)
		refusal.WantProblem(http.StatusConflict, "rematch_unavailable")
		details[fmt.Sprint(apitest.As[map[string]any](refusal, http.StatusConflict)["detail"])] = true
	}
	same(t, "different refusals", len(details), 1)
	same(t, "rematches", s.Count(`SELECT count(*) FROM matches WHERE rematch_of IS NOT NULL`), 0)

	alone := s.Table(withField(twoSeats, `"bots": 1`))
	giveUp(alone, alone.Players[0])
	alone.Players[0].Post(alone.Path+"/rematch", nil).Want(http.StatusOK)
}

func TestARematchOrForkMayUseAnothersDeckButNoRemovedOne(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	for _, remove := range []func(owner *apitest.Client, deck string){
		func(_ *apitest.Client, deck string) {
			check(t, s.Moderation.RemoveDeck(t.Context(), uuid.MustParse(deck)))
		},
		func(owner *apitest.Client, _ string) {
			owner.Do(http.MethodDelete, "/v1/me", nil).Want(http.StatusNoContent)
		},
	} {
		ana, bob, cas := s.Guest("Ana"), s.Guest("Bob"), s.Guest("Cas")
		deck := uploadDeck(ana, "", playableDeck("goat"))
		play := func() (*apitest.Table, openapi.ForkRequest) {
			table := s.Table(withField(storyGame, fmt.Sprintf(`"decks": [%q]`, deck.ID)), ana, bob, cas)
			start := forkAt(bob.Match(table.ID).Version, 1)
			giveUp(table, cas)
			return table, start
		}
		before, start := play()
		after, _ := play()
		bob.Post(before.Path+"/rematch", nil).Want(http.StatusOK)
		bob.Post(before.Path+"/forks", start).Want(http.StatusCreated)
		remove(ana, deck.ID)
		bob.Post(after.Path+"/rematch", nil).WantProblem(http.StatusConflict, "deck_removed", deck.ID)
		bob.Post(before.Path+"/forks", start).WantProblem(http.StatusConflict, "deck_removed", deck.ID)
	}
}

func TestARefusedMatchPinsNoDeck(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana := s.Guest("Ana")
	deck := uploadDeck(ana, "", playableDeck("goat"))
	request := withField(storyGame, fmt.Sprintf(`"decks": [%q]`, deck.ID))
	for _, mistake := range []string{`"bots": 9`, `"turn_seconds": -1`, `"exclude": ["nothing"]`, `"preset": "none"`} {
		ana.Post("/v1/matches", withField(request, mistake)).Want(http.StatusBadRequest)
	}
	ana.Do(http.MethodDelete, "/v1/decks/"+deck.ID, nil).Want(http.StatusNoContent)
	same(t, "what is left of the deck", tablesWith(t, s, "goat"), []string{})
	same(t, "it is in her export", shows(ana, "/v1/me/export", deck.ID), false)
}
