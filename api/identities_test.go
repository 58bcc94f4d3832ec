package api_test

import (
	"crypto/x509"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/account/applegrant"
	"github.com/carteado/carteado/internal/account/identities"
	"github.com/carteado/carteado/internal/testing/signintest"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

// signInServer is a server with stand-ins for every provider.
type signInServer struct {
	*apitest.Server
	apple  *signintest.Apple
	google *signintest.Provider
	mail   *signintest.Mail
}

func newSignInServer(t *testing.T, options ...apitest.Option) *signInServer {
	t.Helper()
	s := &signInServer{}
	s.Server = apitest.New(t, append([]apitest.Option{func(c *apitest.Config) {
		s.apple = signintest.NewApple(t, &c.Node)
		s.google = signintest.NewGoogle(t, &c.Node)
		s.mail = signintest.NewMail(t, &c.Node, "smtp")
	}}, options...)...)
	return s
}

func (s *signInServer) askCode(address string) *apitest.Response {
	return s.Nobody().Post("/v1/auth/email-code", openapi.EmailCodeRequest{Email: address})
}

func (s *signInServer) mailed(address string) identities.Credential {
	s.askCode(address).Want(http.StatusAccepted)
	return identities.Credential{Provider: "email", Email: address, Code: s.mail.Last(address).Code()}
}

func (s *signInServer) signIn(credential identities.Credential) *apitest.Response {
	return s.Nobody().Post("/v1/auth/sign-in", map[string]any{"credential": credential})
}

func (s *signInServer) signedIn(credential identities.Credential) *apitest.Client {
	c := s.Nobody()
	s.signIn(credential).Want(http.StatusOK).Into(&c.SignIn)
	return c
}

// ways gives a fresh credential of a person for each provider.
func (s *signInServer) ways() map[string]func(person string) identities.Credential {
	return map[string]func(string) identities.Credential{
		"apple":  s.apple.Credential,
		"google": func(person string) identities.Credential { return s.google.Credential(person, nil) },
		"email":  func(person string) identities.Credential { return s.mailed(person + "@example.com") },
	}
}

func linkTo(c *apitest.Client, credential identities.Credential) *apitest.Response {
	return c.Post("/v1/me/identities", credential)
}

func TestAGuestLinksAnyProviderAndFindsTheirMatchOnAnotherPhone(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	ana := s.Guest("Ana")
	match := ana.Create(twoSeats)
	for provider, prove := range s.ways() {
		linkTo(ana, prove("ana")).Want(http.StatusOK)
		linkTo(ana, prove("ana")).Want(http.StatusOK)
		linkTo(ana, prove("alias")).WantProblem(http.StatusConflict, "provider_already_linked", provider)
		credential := prove("ana")
		phone := s.signedIn(credential)
		if phone.Player != ana.Player || phone.NewPlayer != nil || phone.Match(match.ID).You == nil {
			t.Errorf("%s signed in as %+v", provider, phone.SignIn)
		}
		s.signIn(credential).Want(http.StatusUnprocessableEntity)
	}
	linked := apitest.As[openapi.IdentityList](ana.Get("/v1/me/identities"), http.StatusOK).Items
	if len(linked) != 3 || linked[0].Email != nil || *linked[1].Email != "ana@example.com" {
		t.Errorf("the identities are %+v", linked)
	}
	ana.Do(http.MethodDelete, "/v1/me/identities/google", nil).Want(http.StatusNoContent)
	ana.Do(http.MethodDelete, "/v1/me/identities/fax", nil).
		WantProblem(http.StatusBadRequest, "invalid_request", "provider")
	if s.signedIn(s.google.Credential("ana", nil)).Player.ID == ana.Player.ID {
		t.Error("an unlinked identity still opens the account")
	}
}

func TestAnIdentityWithAnAccountIsAConflictThatMergesAndSpendsNothing(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	for provider, prove := range s.ways() {
		owner, guest := s.signedIn(prove("ana")), s.Guest("Guest")
		match, credential := guest.Create(twoSeats), prove("ana")
		linkTo(guest, credential).WantProblem(http.StatusConflict, "identity_in_use")
		if switched := s.signedIn(credential); switched.Player != owner.Player || !*owner.NewPlayer {
			t.Errorf("%s switched to %+v from %+v", provider, switched.SignIn, owner.SignIn)
		}
		owner.Get("/v1/matches/" + match.ID.String()).Want(http.StatusNotFound)
		linked := apitest.As[openapi.IdentityList](guest.Get("/v1/me/identities"), http.StatusOK).Items
		if len(linked) > 0 || guest.Match(match.ID).You == nil {
			t.Errorf("%s changed the guest, who has %+v", provider, linked)
		}
	}
}

func TestARefusedFirstSignInLeavesItsCredentialGood(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	for provider, prove := range s.ways() {
		credential := prove("ana")
		with := func(field string, value any) *apitest.Response {
			return s.Nobody().Post("/v1/auth/sign-in", map[string]any{"credential": credential, field: value})
		}
		with("existing_only", true).WantProblem(http.StatusNotFound, "no_account")
		with("display_name", "two\nlines").WantProblem(http.StatusBadRequest, "invalid_request", "display_name")
		signIn := apitest.As[openapi.SignIn](with("display_name", "Ana"), http.StatusOK)
		if signIn.Player.DisplayName != "Ana" {
			t.Errorf("%s made %+v", provider, signIn.Player)
		}
	}
	if players := s.Count(`SELECT count(*) FROM players`); players != 3 {
		t.Errorf("there are %d players, want one per provider", players)
	}
}

func TestFirstSignInsAtOnceMakeOneAccountAndABanKeepsThemOut(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	answers, _ := atOnce(8, func(int) *apitest.Response { return s.signIn(s.google.Credential("ana", nil)) })
	var signIn openapi.SignIn
	for _, answer := range answers {
		answer.Want(http.StatusOK).Into(&signIn)
	}
	if players := s.Count(`SELECT count(*) FROM players`); players != 1 {
		t.Errorf("there are %d players", players)
	}
	if err := s.Accounts.Ban(t.Context(), signIn.Player.ID, accounts.Ban{}); err != nil {
		t.Fatal(err)
	}
	s.signIn(s.google.Credential("ana", nil)).WantProblem(http.StatusForbidden, "banned")
}

func TestAnIdentityTokenWithAnyFaultIsRefused(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	for _, p := range []*signintest.Provider{s.apple.Provider, s.google} {
		signedBy := func(method jwt.SigningMethod, key any) identities.Credential {
			credential := p.Credential("ana", nil)
			credential.IDToken = p.Sign(method, key, p.Claims("ana", credential.Nonce))
			return credential
		}
		for _, fault := range []struct {
			mentions   string
			credential identities.Credential
		}{
			{"issuer", p.Credential("ana", jwt.MapClaims{"iss": "https://issuer.example"})},
			{"audience", p.Credential("ana", jwt.MapClaims{"aud": "another.app"})},
			{"audience", p.Credential("ana", jwt.MapClaims{"aud": []string{p.ClientID, "another.app"}})},
			{"audience", p.Credential("ana", jwt.MapClaims{"aud": nil})},
			{"nonce", p.Credential("ana", jwt.MapClaims{"nonce": "the nonce of another sign-in"})},
			{"nonce", p.Credential("ana", jwt.MapClaims{"nonce": nil})},
			{"expired", p.Credential("ana", jwt.MapClaims{"exp": time.Now().Add(-time.Minute).Unix()})},
			{"no expiry", p.Credential("ana", jwt.MapClaims{"exp": nil})},
			{"subject", p.Credential("", nil)},
			{"signature", signedBy(jwt.SigningMethodRS256, p.OtherKey())},
			{"signature", signedBy(jwt.SigningMethodRS512, p.Key())},
			{"signature", signedBy(jwt.SigningMethodHS256, x509.MarshalPKCS1PublicKey(&p.Key().PublicKey))},
			{"signature", signedBy(jwt.SigningMethodNone, jwt.UnsafeAllowNoneSignatureType)},
		} {
			s.signIn(fault.credential).WantProblem(http.StatusUnprocessableEntity, "invalid_id_token", fault.mentions)
		}
		withoutNonce := p.Credential("ana", jwt.MapClaims{"nonce": nil})
		withoutNonce.Nonce = ""
		s.signIn(withoutNonce).WantProblem(http.StatusBadRequest, "invalid_request", "nonce")
	}
	if players := s.Count(`SELECT count(*) FROM players`); players != 0 {
		t.Errorf("%d got in", players)
	}
	s.signIn(s.google.Credential("ana", jwt.MapClaims{"iss": "accounts.google.com"})).Want(http.StatusOK)
}

func TestApplesAuthorizationCodeMustBeTheSamePersons(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	withCode := func(code string) *apitest.Response {
		credential := s.apple.Credential("ana")
		credential.AuthorizationCode = code
		return s.signIn(credential)
	}
	withCode("").WantProblem(http.StatusBadRequest, "invalid_request", "authorization_code")
	withCode("made up").WantProblem(http.StatusUnprocessableEntity, "invalid_id_token", "authorization_code")
	withCode(s.apple.Credential("bob").AuthorizationCode).
		WantProblem(http.StatusUnprocessableEntity, "invalid_id_token", "someone else")
}

func TestAProvidersKeysAreFetchedRarelyAndFollowARotation(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	s.signedIn(s.google.Credential("ana", nil))
	old := s.google.Credential("ana", nil)
	s.google.RotateKey()
	s.Advance(time.Minute)
	s.signedIn(s.google.Credential("ana", nil))
	for range 3 {
		s.signIn(old).WantProblem(http.StatusUnprocessableEntity, "invalid_id_token")
	}
	if fetches := s.google.KeyFetches.Load(); fetches != 2 {
		t.Errorf("the keys were fetched %d times, want 2", fetches)
	}
	s.google.Down.Store(true)
	s.Advance(2 * time.Hour)
	s.signedIn(s.google.Credential("ana", nil))
}

func TestAProviderThatIsDownIs503AndOneNotSetUpSaysSo(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	s.signedIn(s.apple.Credential("bob")) // so that Apple's keys are known, and only its exchange fails
	credentials := []identities.Credential{s.apple.Credential("ana"), s.google.Credential("ana", nil)}
	setDown := func(down bool) { s.apple.Down.Store(down); s.google.Down.Store(down); s.mail.Down.Store(down) }
	setDown(true)
	for _, credential := range credentials {
		provider := strings.ToUpper(credential.Provider[:1]) + credential.Provider[1:]
		s.signIn(credential).WantProblem(http.StatusServiceUnavailable, "unavailable", provider)
	}
	for range 6 {
		s.askCode("ana@example.com").WantProblem(http.StatusServiceUnavailable, "unavailable", "mail")
	}
	setDown(false)
	s.Advance(time.Minute)
	bare := apitest.New(t)
	for _, credential := range append(credentials, s.mailed("ana@example.com")) {
		s.signedIn(credential)
		bare.Nobody().Post("/v1/auth/sign-in", map[string]any{"credential": credential}).
			WantProblem(http.StatusUnprocessableEntity, "provider_not_configured", credential.Provider)
	}
	bare.Nobody().Post("/v1/auth/email-code", `{"email": "ana@example.com"}`).
		WantProblem(http.StatusUnprocessableEntity, "provider_not_configured")
	bare.Nobody().Post("/v1/auth/sign-in", nil).WantProblem(http.StatusBadRequest, "invalid_request", "provider")
}

func TestApplesGrantIsRevokedOnceNoAccountNeedsIt(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	s.signedIn(s.apple.Credential("stays"))
	s.signedIn(s.apple.Credential("unlinks")).Do(http.MethodDelete, "/v1/me/identities/apple", nil).
		Want(http.StatusNoContent)
	stranger := map[string]any{"credential": s.apple.Credential("never joins"), "existing_only": true}
	s.Nobody().Post("/v1/auth/sign-in", stranger).Want(http.StatusNotFound)
	deleter := s.signedIn(s.apple.Credential("deletes"))

	s.apple.Down.Store(true)
	deleter.Do(http.MethodDelete, "/v1/me", nil).Want(http.StatusNoContent)
	testenv.Eventually(t, "a revocation has been tried", func() bool {
		return s.Count(`SELECT count(*) FROM river_job WHERE kind = 'review_apple_grant' AND errors IS NOT NULL`) > 0
	})
	if !s.apple.Granted("deletes") {
		t.Fatal("the grant went while Apple was down")
	}
	s.apple.Down.Store(false)
	s.AwaitJobs("review_apple_grant", applegrant.Patience)
	for person, want := range map[string]bool{"stays": true, "unlinks": false, "never joins": false, "deletes": false} {
		if s.apple.Granted(person) != want ||
			(s.Count(`SELECT count(*) FROM apple_grants WHERE subject = $1`, person) == 1) != want {
			t.Errorf("the person who %s: want a grant to be %t", person, want)
		}
	}
}

func TestATokenWorksOnceAndItsNonceAsOftenAsTheSDKLikes(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	first := s.google.Credential("ana", nil)
	ana := s.signedIn(first)
	second := s.google.Again("ana", first)
	same(t, "the second sign-in's player", s.signedIn(second).Player, ana.Player)

	// The last character of a signature has bits to spare, so one token has several spellings.
	respelled, last := second, len(second.IDToken)-1
	respelled.IDToken = second.IDToken[:last] + string(second.IDToken[last]+1)
	for _, spent := range []identities.Credential{first, second, respelled} {
		s.signIn(spent).WantProblem(http.StatusUnprocessableEntity, "invalid_id_token", "been used")
	}
	same(t, "tables with the token's address", len(tablesWith(t, s.Server, signintest.TokenEmail)), 0)
}

func TestATokenThatRelease1HasSpentStaysSpent(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	expiry := time.Now().Add(time.Hour).Truncate(time.Second)
	spent := s.google.Credential("ana", jwt.MapClaims{"exp": expiry.Unix()})
	s.Exec(`INSERT INTO spent_nonces VALUES (sha256($1), $2)`,
		[]byte("google ana "+spent.Nonce), expiry.Add(30*time.Second))
	s.signIn(spent).WantProblem(http.StatusUnprocessableEntity, "invalid_id_token", "been used")
	s.signedIn(s.google.Again("ana", spent))
}
