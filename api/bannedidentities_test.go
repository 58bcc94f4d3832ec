package api_test

import (
	"errors"
	"net/http"
	"testing"

	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/account/applegrant"
)

func TestTheBanOnAnIdentityOutlivesItsAccountUntilTheOperatorLiftsIt(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	const person = "quokka"
	banned, guest := s.Guest("Banned"), s.Guest("Guest")
	for _, prove := range s.ways() {
		linkTo(banned, prove(person)).Want(http.StatusOK)
	}
	id := banned.Player.ID
	banning := s.Accounts.Ban(t.Context(), id, accounts.Ban{})
	if err := errors.Join(banning, s.Erasures.Delete(t.Context(), id)); err != nil {
		t.Fatal(err)
	}
	for _, prove := range s.ways() {
		credential := prove(person)
		s.signIn(credential).WantProblem(http.StatusForbidden, "banned")
		linkTo(guest, credential).WantProblem(http.StatusForbidden, "banned")
	}
	same(t, "players", s.Count(`SELECT count(*) FROM players`), 2)
	s.AwaitJobs("review_apple_grant", applegrant.Patience)
	if tables := tablesWith(t, s.Server, person); len(tables) > 0 {
		t.Errorf("the subject or the address is still in %v", tables)
	}

	for _, want := range []bool{true, false} {
		if lifted, err := s.Identities.LiftBan(t.Context(), id); err != nil || lifted != want {
			t.Fatalf("lifted: %t, %v; want %t", lifted, err, want)
		}
	}
	for provider, prove := range s.ways() {
		if s.signedIn(prove(person)).NewPlayer == nil {
			t.Errorf("%s led to an old account", provider)
		}
	}
	banned.Get("/v1/me").Want(http.StatusUnauthorized)
}
