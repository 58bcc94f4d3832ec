package api_test

import (
	"maps"
	"net/http"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

const appleNotifications = "/v1/auth/apple/notifications"

func (s *signInServer) appleSays(claims jwt.MapClaims) *apitest.Response {
	payload := s.apple.Sign(jwt.SigningMethodRS256, s.apple.Key(), claims)
	return s.Nobody().Post(appleNotifications, map[string]string{"payload": payload, "added_later": "by Apple"})
}

func TestRevokedConsentSignsThePlayerOutOnceAndKeepsTheirAccount(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	ana, bo := s.signedIn(s.apple.Credential("ana")), s.signedIn(s.apple.Credential("bo"))
	linkTo(ana, s.google.Credential("ana", nil)).Want(http.StatusOK)
	s.Advance(time.Minute)
	for _, kind := range []string{"email-disabled", "email-enabled", "of-next-year"} {
		s.appleSays(s.apple.Notice(kind, "ana")).Want(http.StatusOK)
	}
	s.appleSays(s.apple.Notice("consent-revoked", "a stranger")).Want(http.StatusOK)
	ana.Get("/v1/me").Want(http.StatusOK)

	revoked := s.apple.Notice("consent-revoked", "ana")
	s.appleSays(revoked).Want(http.StatusOK)
	ana.Get("/v1/me").WantProblem(http.StatusUnauthorized, "unauthenticated")
	s.Nobody().Post("/v1/auth/refresh", map[string]string{"refresh_token": ana.RefreshToken}).
		Want(http.StatusUnauthorized)
	bo.Get("/v1/me").Want(http.StatusOK)

	byGoogle := s.signedIn(s.google.Credential("ana", nil))
	s.appleSays(revoked).Want(http.StatusOK)
	byGoogle.Get("/v1/me").Want(http.StatusOK)
	same(t, "who consents again", s.signedIn(s.apple.Credential("ana")).Player, ana.Player)
}

func TestARevocationThatComesAfterTheNextSignInChangesNothing(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	s.signedIn(s.apple.Credential("ana"))
	s.Advance(time.Minute)
	late := s.apple.Notice("consent-revoked", "ana")
	s.Advance(time.Minute)
	ana := s.signedIn(s.apple.Credential("ana"))
	s.appleSays(late).Want(http.StatusOK)
	ana.Get("/v1/me").Want(http.StatusOK)
}

func TestADeletedAppleAccountIsUnlinkedAndLeavesNobodyWithoutAWayIn(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	ana, bo := s.signedIn(s.apple.Credential("ana")), s.signedIn(s.apple.Credential("bo"))
	linkTo(bo, s.google.Credential("bo", nil)).Want(http.StatusOK)
	anas, bos := s.apple.Notice("account-deleted", "ana"), s.apple.Notice("", "")
	// The other spellings: an object, seconds, the older name, and no expiry.
	bos["events"] = map[string]any{"type": "account-delete", "sub": "bo", "event_time": bos["iat"]}
	delete(bos, "exp")
	s.appleSays(anas).Want(http.StatusOK)
	s.appleSays(bos).Want(http.StatusOK)

	same(t, "Ana's identities", len(apitest.As[openapi.IdentityList](ana.Get("/v1/me/identities"), 200).Items), 0)
	bo.Get("/v1/me").Want(http.StatusUnauthorized)
	back := s.signedIn(s.google.Credential("bo", nil))
	s.appleSays(bos).Want(http.StatusOK)
	back.Get("/v1/me").Want(http.StatusOK)
	same(t, "who came back", back.Player, bo.Player)
	s.AwaitJobs("review_apple_grant", time.Hour)
	same(t, "grants", s.Count(`SELECT count(*) FROM apple_grants`), 0)
}

func TestANotificationThatAppleDidNotSignForUsChangesNothing(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	ana := s.signedIn(s.apple.Credential("ana"))
	s.Advance(time.Minute)
	for mentions, change := range map[string]jwt.MapClaims{
		"issuer":   {"iss": "https://issuer.example"},
		"audience": {"aud": "another.app"},
		"expired":  {"exp": time.Now().Add(-time.Hour).Unix()},
		"no event": {"events": "{"},
	} {
		claims := s.apple.Notice("consent-revoked", "ana")
		maps.Copy(claims, change)
		s.appleSays(claims).WantProblem(http.StatusBadRequest, "invalid_request", mentions)
	}
	forged := s.apple.Sign(jwt.SigningMethodRS256, s.apple.OtherKey(), s.apple.Notice("consent-revoked", "ana"))
	for payload, mentions := range map[string]string{
		forged: "signature", "": "signature", s.apple.Credential("ana").IDToken: "no event",
	} {
		s.Nobody().Post(appleNotifications, openapi.AppleNotification{Payload: payload}).
			WantProblem(http.StatusBadRequest, "invalid_request", mentions)
	}
	ana.Get("/v1/me").Want(http.StatusOK)
}
