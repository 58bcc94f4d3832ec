package api_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

func transferCode(player *apitest.Client) string {
	return apitest.As[openapi.TransferCode](player.Post("/v1/me/transfer-codes", nil), http.StatusCreated).Code
}

func transferWith(s *apitest.Server, code string) *apitest.Response {
	credential := openapi.Credential{Provider: "transfer", Code: &code}
	return s.Nobody().Post("/v1/auth/sign-in", openapi.SignInRequest{Credential: credential})
}

func TestATransferCodeSignsAGuestInOnceHoweverItIsTyped(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana := s.Guest("Ana")
	code := transferCode(ana)
	bare := strings.ReplaceAll(code, "-", "")
	same(t, "codes in the clear", s.Count(`SELECT count(*) FROM transfer_codes t WHERE t::text ~ $1`, bare[:8]), 0)
	ana.Post("/v1/me/identities", openapi.Credential{Provider: "transfer", Code: &code}).Want(http.StatusBadRequest)

	answers := make(chan *apitest.Response)
	for _, typed := range []string{code, bare, " " + strings.ToLower(strings.ReplaceAll(code, "-", " ")) + "\n"} {
		go func() { answers <- transferWith(s, typed) }()
	}
	var signIns []openapi.Player
	for range 3 {
		answer := <-answers
		if answer.Code() != "wrong_code" {
			signIns = append(signIns, apitest.As[openapi.SignIn](answer, http.StatusOK).Player)
		}
	}
	same(t, "who was signed in", signIns, []openapi.Player{ana.Player})
	same(t, "sign-ins", len(apitest.As[openapi.SessionList](ana.Get("/v1/me/sessions"), http.StatusOK).Items), 2)
	transferWith(s, strings.ToLower(transferCode(ana))).Want(http.StatusOK)
}

func TestATransferCodeLastsTenMinutesAndOutlivesASignOut(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana := s.Guest("Ana")
	early, late := transferCode(ana), transferCode(ana)
	ana.Post("/v1/auth/logout", nil).Want(http.StatusNoContent)
	s.Advance(5 * time.Minute)
	transferWith(s, early).Want(http.StatusOK)
	s.Advance(5 * time.Minute)
	transferWith(s, late).WantProblem(http.StatusUnprocessableEntity, "wrong_code")
}

func TestTransferCodesAreTakenBack(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	for name, takeBack := range map[string]func(*apitest.Client){
		"by five newer ones": func(player *apitest.Client) {
			for range 5 {
				transferCode(player)
			}
		},
		"by signing out elsewhere": func(player *apitest.Client) {
			player.Do(http.MethodDelete, "/v1/me/sessions", nil)
		},
		"by deletion": func(player *apitest.Client) { player.Do(http.MethodDelete, "/v1/me", nil) },
	} {
		player := s.Guest("Ana")
		code := transferCode(player)
		takeBack(player)
		same(t, name, transferWith(s, code).Code(), "wrong_code")
	}
	banned := s.Guest("Bo")
	code := transferCode(banned)
	s.Exec(`UPDATE players SET banned_at = now() WHERE id = $1`, banned.Player.ID)
	transferWith(s, code).WantProblem(http.StatusForbidden, "banned")
}
