package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/google/uuid"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/openapi"
)

func refreshWith(s *apitest.Server, token string) *apitest.Response {
	return s.Nobody().Post("/v1/auth/refresh", openapi.RefreshRequest{RefreshToken: token})
}

// getMeWith sends a token as it is, with no refresh to fall back on.
func getMeWith(s *apitest.Server, token string) *apitest.Response {
	return s.Nobody().Get("/v1/me", "Authorization", "Bearer "+token)
}

func profileOf(c *apitest.Client) openapi.Profile {
	return apitest.As[openapi.Profile](c.Get("/v1/me"), http.StatusOK)
}

func keyIDOf(t *testing.T, token string) any {
	t.Helper()
	parsed, _, err := jwt.NewParser().ParseUnverified(token, jwt.MapClaims{})
	if err != nil {
		t.Fatal(err)
	}
	return parsed.Header["kid"]
}

func TestAGuestNeedsNoNameAndABadOneIsRefused(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	guest := s.Nobody()
	guest.Post("/v1/auth/guest", `{"locale": "pt_br"}`).Want(http.StatusCreated).Into(&guest.SignIn)
	me := profileOf(guest)
	if me.ID != guest.Player.ID || !strings.HasPrefix(me.DisplayName, "Visitante ") || *me.Locale != "pt-BR" ||
		guest.ExpiresIn != 3600 {
		t.Errorf("signed in as %+v, with the profile %+v", guest.SignIn, me)
	}
	s.Nobody().Post("/v1/auth/guest", nil).Want(http.StatusCreated)
	s.Guest(strings.Repeat("👨‍👩‍👧‍👦", 32))
	badNames := []string{
		strings.Repeat("a", 33), "two\nlines", "\u200b ", "\u202e", "a" + strings.Repeat("\u0301", 600),
	}
	for _, name := range badNames {
		s.Nobody().Post("/v1/auth/guest", openapi.GuestRequest{DisplayName: &name}).
			WantProblem(http.StatusBadRequest, "invalid_request", "display_name")
	}
	if players := s.Count(`SELECT count(*) FROM players`); players != 3 {
		t.Errorf("there are %d players, want 3", players)
	}
}

func TestAProfileChangesOnlyWhereItIsAskedTo(t *testing.T) {
	t.Parallel()
	ana := apitest.New(t).Guest("Ana")
	ana.Do(http.MethodPatch, "/v1/me", `{"display_name": " Aninha ", "settings": {"notifications": {"nudge": false}}}`).
		Want(http.StatusOK)
	ana.Do(http.MethodPatch, "/v1/me", `{"display_name": null, "settings": {"quiet_hours": {"start": "9:30"}}}`).
		Want(http.StatusOK)
	for field, body := range map[string]string{
		"display_name":               `{"display_name": ""}`,
		"locale":                     `{"display_name": "Lost", "locale": "not a tag"}`,
		"settings.time_zone":         `{"settings": {"time_zone": "Mars/Olympus"}}`,
		"settings.quiet_hours.start": `{"settings": {"quiet_hours": {"start": "25:00"}}}`,
		"id":                         `{"id": "0194f1c2-7a10-7c3e-9d52-3b8e6f0a1c44"}`,
	} {
		ana.Do(http.MethodPatch, "/v1/me", body).WantProblem(http.StatusBadRequest, "invalid_request", field)
	}
	me := profileOf(ana)
	push := me.Settings.Notifications
	if me.DisplayName != "Aninha" || *push.Nudge || !*push.YourTurn || *me.Settings.QuietHours.Start != "09:30" {
		t.Errorf("the profile is %s", ana.Get("/v1/me").Body)
	}
}

func TestARefreshTokenLastsUntilOneIssuedFromItIsUsed(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana := s.Guest("Ana")
	answers, _ := atOnce(8, func(int) *apitest.Response { return refreshWith(s, ana.RefreshToken) })
	refreshWith(s, ana.RefreshToken).Want(http.StatusOK) // as if all those answers were lost
	for _, answer := range answers {
		child := apitest.As[openapi.SignIn](answer, http.StatusOK)
		grandchild := apitest.As[openapi.SignIn](refreshWith(s, child.RefreshToken), http.StatusOK)
		me := apitest.As[openapi.Profile](getMeWith(s, grandchild.AccessToken), http.StatusOK)
		if me.ID != ana.Player.ID {
			t.Fatalf("the new token is %s's", me.ID)
		}
		refreshWith(s, ana.RefreshToken).WantProblem(http.StatusUnauthorized, "unauthenticated")
	}
	refreshWith(s, "").WantProblem(http.StatusBadRequest, "invalid_request", "refresh_token")
	refreshWith(s, ana.AccessToken).WantProblem(http.StatusUnauthorized, "unauthenticated")
}

func TestAGuestStaysSignedInWhenTheDatabaseGoesBackInTime(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	token := s.Guest("Ana").RefreshToken
	s.Exec(`CREATE TABLE old_tokens AS TABLE refresh_tokens; CREATE TABLE old_sessions AS TABLE sessions`)
	next := func(token string) string {
		return apitest.As[openapi.SignIn](refreshWith(s, token), http.StatusOK).RefreshToken
	}
	token = next(next(token))
	s.Exec(`DELETE FROM sessions; INSERT INTO sessions TABLE old_sessions; INSERT INTO refresh_tokens TABLE old_tokens`)

	altered := []byte(token)
	altered[40] ^= 'A' ^ 'B'
	refreshWith(s, string(altered)).WantProblem(http.StatusUnauthorized, "unauthenticated")
	next(token) // as if this answer was lost
	next(next(token))
	refreshWith(s, token).WantProblem(http.StatusUnauthorized, "unauthenticated")
}

func TestOnlyOurOwnUnexpiredAccessTokensCount(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, bob := s.Guest("Ana"), s.Guest("Bob")
	var secret []byte
	if err := s.Pool.QueryRow(t.Context(), `SELECT secret FROM signing_keys`).Scan(&secret); err != nil {
		t.Fatal(err)
	}
	sign := func(method jwt.SigningMethod, key any, keyID, without string) string {
		claims := jwt.MapClaims{
			"sub": ana.Player.ID,
			"sid": uuid.New(),
			"aud": "carteado",
			"exp": time.Now().Add(time.Hour).Unix(),
		}
		delete(claims, without)
		token := jwt.NewWithClaims(method, claims)
		token.Header["kid"] = keyID
		signed, err := token.SignedString(key)
		if err != nil {
			t.Fatal(err)
		}
		return signed
	}
	getMeWith(s, sign(jwt.SigningMethodHS256, secret, "1", "")).Want(http.StatusOK)
	anas, bobs := strings.Split(ana.AccessToken, "."), strings.Split(bob.AccessToken, ".")
	for name, token := range map[string]string{
		"no token at all":    "hello",
		"another's claims":   bobs[0] + "." + anas[1] + "." + bobs[2],
		"no signature":       anas[0] + "." + anas[1] + ".",
		"another secret":     sign(jwt.SigningMethodHS256, []byte(strings.Repeat("x", 32)), "1", ""),
		"an unknown key":     sign(jwt.SigningMethodHS256, secret, "2", ""),
		"the algorithm none": sign(jwt.SigningMethodNone, jwt.UnsafeAllowNoneSignatureType, "1", ""),
		"another algorithm":  sign(jwt.SigningMethodHS512, secret, "1", ""),
		"no expiry":          sign(jwt.SigningMethodHS256, secret, "1", "exp"),
		"no audience":        sign(jwt.SigningMethodHS256, secret, "1", "aud"),
		"no subject":         sign(jwt.SigningMethodHS256, secret, "1", "sub"),
		"a refresh token":    ana.RefreshToken,
		"a stream ticket": apitest.As[openapi.StreamTicket](ana.Post("/v1/me/stream-tickets", nil),
			http.StatusCreated).Ticket,
	} {
		if r := getMeWith(s, token); r.Code() != "unauthenticated" || r.Header.Get("WWW-Authenticate") == "" {
			t.Errorf("%s: got %d %s", name, r.Status, r.Body)
		}
	}
	s.Advance(accounts.AccessTokenLife)
	getMeWith(s, ana.AccessToken).WantProblem(http.StatusUnauthorized, "token_expired")
	ana.Get("/v1/me").Want(http.StatusOK)
}

func TestALogoutABanAndADeletionHoldOnEveryNodeAndAfterARestart(t *testing.T) {
	t.Parallel()
	first := apitest.New(t)
	second := first.Another()
	leaver, banned, deleter, other := first.Guest("Ana"), first.Guest("Bob"), first.Guest("Cas"), first.Guest("Dee")
	codes := map[*apitest.Client]string{leaver: "unauthenticated", banned: "banned", deleter: "unauthenticated"}
	wantShutOut := func(s *apitest.Server) {
		t.Helper()
		for player, code := range codes {
			access, refresh := getMeWith(s, player.AccessToken), refreshWith(s, player.RefreshToken)
			if access.Code() != code || refresh.Code() != code {
				t.Errorf("%s got %s and %s, want %s", player.Player.DisplayName, access.Body, refresh.Body, code)
			}
		}
		getMeWith(s, other.AccessToken).Want(http.StatusOK)
	}
	var streams []*apitest.Stream
	for player := range codes {
		streams = append(streams, player.On(second).Stream("/v1/me/stream"))
	}

	leaver.Post("/v1/auth/logout", nil).Want(http.StatusNoContent)
	deleter.Do(http.MethodDelete, "/v1/me", nil).Want(http.StatusNoContent)
	if err := first.Accounts.Ban(t.Context(), banned.Player.ID, accounts.Ban{}); err != nil {
		t.Fatal(err)
	}
	wantShutOut(first)
	for _, stream := range streams {
		if message, open := stream.Next(); open {
			t.Errorf("a stream on the other node went on with %+v", message)
		}
	}
	wantShutOut(second)
	deleter.On(second).Get("/v1/me/matches").WantProblem(http.StatusUnauthorized, "unauthenticated", "deleted")

	first.Stop()
	second.Stop()
	restarted := first.Another()
	wantShutOut(restarted)
	if err := restarted.Accounts.LiftBan(t.Context(), banned.Player.ID); err != nil {
		t.Fatal(err)
	}
	getMeWith(restarted, banned.AccessToken).Want(http.StatusOK)
	refreshWith(restarted, banned.RefreshToken).Want(http.StatusOK)
}

func TestRotatingTheKeySignsNobodyOut(t *testing.T) {
	t.Parallel()
	first := apitest.New(t)
	second := first.Another()
	ana := first.Guest("Ana")
	age := func(d time.Duration, nodes ...*apitest.Server) {
		first.Exec(`UPDATE signing_keys SET created_at = created_at - $1::interval`, d)
		for _, s := range nodes {
			if err := s.Accounts.Sync(t.Context()); err != nil {
				t.Fatal(err)
			}
		}
	}
	if _, err := first.Accounts.RotateKey(t.Context()); err != nil {
		t.Fatal(err)
	}
	age(0, first, second)
	if id := keyIDOf(t, first.Guest("Bob").AccessToken); id != "1" {
		t.Errorf("key %v signs before every node can know it", id)
	}
	age(time.Minute, first)
	cas := first.Guest("Cas")
	if id := keyIDOf(t, cas.AccessToken); id != "2" {
		t.Errorf("key %v still signs", id)
	}
	for _, s := range []*apitest.Server{first, second} {
		getMeWith(s, ana.AccessToken).Want(http.StatusOK)
		getMeWith(s, cas.AccessToken).Want(http.StatusOK)
	}

	age(2*time.Hour, first)
	// As a token forged with the old key would be.
	getMeWith(first, ana.AccessToken).WantProblem(http.StatusUnauthorized, "unauthenticated")
	first.Advance(2 * time.Hour)
	getMeWith(first, ana.AccessToken).WantProblem(http.StatusUnauthorized, "token_expired")
	ana.Get("/v1/me").Want(http.StatusOK)
}

func TestCheckingATokenNeedsNoDatabase(t *testing.T) {
	t.Parallel()
	s, database := behindProxy(t)
	ana, bob := s.Guest("Ana"), s.Guest("Bob")
	bob.Post("/v1/auth/logout", nil).Want(http.StatusNoContent)
	database.Cut()
	defer database.Mend()

	ana.Post("/v1/me/stream-tickets", nil).Want(http.StatusCreated)
	bob.Post("/v1/me/stream-tickets", nil).WantProblem(http.StatusUnauthorized, "unauthenticated")
	ana.Get("/v1/me").WantProblem(http.StatusServiceUnavailable, "unavailable")
	refreshWith(s, ana.RefreshToken).WantProblem(http.StatusServiceUnavailable, "unavailable")
}

func TestAPlayerListsAndEndsTheirSignIns(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	devices := make([]*apitest.Client, 101)
	for i := range devices {
		devices[i] = s.Nobody()
		request := map[string]any{"credential": s.google.Credential("ana", nil)}
		devices[i].Post("/v1/auth/sign-in", request, "User-Agent", fmt.Sprint("Phone ", i)).Want(http.StatusOK).
			Into(&devices[i].SignIn)
	}
	oldest, tablet, phone := devices[0], devices[99], devices[100]
	sessions := apitest.As[openapi.SessionList](phone.Get("/v1/me/sessions"), http.StatusOK).Items
	if len(sessions) != 100 || !sessions[0].Current || sessions[1].Current || sessions[1].Client != "Phone 99" {
		t.Fatalf("there are %d sign-ins, beginning with %+v", len(sessions), sessions[:2])
	}
	refreshWith(s.Server, oldest.RefreshToken).Want(http.StatusUnauthorized)

	path := "/v1/me/sessions/" + sessions[1].ID.String()
	s.Guest("Bob").Do(http.MethodDelete, path, nil).WantProblem(http.StatusNotFound, "not_found")
	tablet.Get("/v1/me").Want(http.StatusOK)
	phone.Do(http.MethodDelete, path, nil).Want(http.StatusNoContent)
	tablet.Get("/v1/me").Want(http.StatusUnauthorized)
	devices[1].Get("/v1/me").Want(http.StatusOK)

	phone.Do(http.MethodDelete, "/v1/me/sessions", nil).Want(http.StatusNoContent)
	devices[1].Get("/v1/me").Want(http.StatusUnauthorized)
	if left := apitest.As[openapi.SessionList](phone.Get("/v1/me/sessions"), http.StatusOK).Items; len(left) != 1 {
		t.Errorf("these are left: %+v", left)
	}
}

func TestATokenWhoseAccountARestoreLostIsToldToSignInAgain(t *testing.T) {
	t.Parallel()
	s := apitest.New(t, withTerms)
	ana := s.Guest("Ana")
	s.Exec(`DELETE FROM players`)
	ana.Do(http.MethodPut, "/v1/me/terms", `{"version": "1"}`).WantProblem(http.StatusUnauthorized, "unauthenticated")
	writes := map[string]string{
		queuePath:              queueDuel,
		"/v1/decks?name=Goats": goatDeck,
		ruleSetsPath:           `{"name": "Ours", "game": "pesten"}`,
	}
	for path, body := range writes {
		ana.Post(path, body).WantProblem(http.StatusUnauthorized, "unauthenticated")
	}
	ana.Do(http.MethodDelete, "/v1/me", nil).Want(http.StatusNoContent)
}
