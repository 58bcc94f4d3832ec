package api_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/google/uuid"

	"github.com/carteado/carteado/api/internal/apitest"
)

func TestADamagedMatchBreaksOffNoExportRemovalOrErasure(t *testing.T) {
	t.Parallel()
	first := apitest.New(t)
	ana := first.Guest("Ana")
	deck := uploadDeck(ana, "", playableDeck("nasty"))
	request := withField(storyGame, fmt.Sprintf(`"decks": [%q]`, deck.ID))
	damaged := first.Table(request, ana, first.Guest("Bob"), first.Guest("Cas"))
	tellAs(damaged, 0, "A nasty quote")
	sound := ana.Create(twoSeats)
	first.Unpack(damaged.ID)
	first.Exec(`UPDATE old_events SET data = '[]' WHERE match_id = $1 AND version = 2`, damaged.ID)
	first.Stop()

	s := first.Another()
	ana = ana.On(s)
	export := apitest.As[map[string]any](ana.Get("/v1/me/export"), http.StatusOK)
	same(t, "unreadable matches", fmt.Sprint(export["unreadable_matches"]), fmt.Sprint([]uuid.UUID{damaged.ID}))
	same(t, "readable matches", len(export["matches"].([]any)), 1)

	check(t, s.Moderation.RemoveDeck(t.Context(), uuid.MustParse(deck.ID)))
	same(t, "what is left of the deck", tablesWith(t, s, "nasty"), []string{})

	check(t, s.Moderation.LeaveAll(t.Context(), ana.Player.ID))
	same(t, "seats in the sound lobby", s.Count(`SELECT count(*) FROM members WHERE match_id = $1`, sound.ID), 0)
	ana.Do(http.MethodDelete, "/v1/me", nil).Want(http.StatusNoContent)
	awaitErasure(t, s)
}
