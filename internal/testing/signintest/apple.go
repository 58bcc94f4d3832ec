package signintest

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/carteado/carteado/internal/account/identities"
	"github.com/carteado/carteado/internal/node"
)

const (
	appleTeamID = "TEAM123456"
	appleKeyID  = "KEY1234567"
)

// Apple is a provider that also exchanges authorization codes, each once, and revokes grants.
type Apple struct {
	*Provider
	developerKey *ecdsa.PrivateKey

	mu     sync.Mutex
	codes  map[string]string // to their subjects, like grants
	grants map[string]string
}

// NewApple starts a stand-in for Apple, and points a node's settings at it. It keeps the node's time.
func NewApple(t testing.TB, config *node.Config) *Apple {
	a := &Apple{
		Provider: newProvider(t, "apple", "https://appleid.apple.com", "com.example.cards", "/auth/keys", config.Now),
		codes:    map[string]string{}, grants: map[string]string{},
	}
	a.developerKey, _ = ecdsa.GenerateKey(elliptic.P256(), rand.Reader) // it cannot fail
	der, err := x509.MarshalPKCS8PrivateKey(a.developerKey)
	if err != nil {
		t.Fatal(err)
	}
	a.mux.HandleFunc("POST /auth/token", a.forOurClient(a.exchange))
	a.mux.HandleFunc("POST /auth/revoke", a.forOurClient(a.revoke))
	config.Accounts.Apple = node.AppleConfig{
		ClientIDs: []string{a.ClientID}, TeamID: appleTeamID, KeyID: appleKeyID,
		KeyFile: writePEM(t, "PRIVATE KEY", der), URL: a.url,
	}
	return a
}

// Credential is what an iOS app has once a person has signed in: it gave Apple the nonce's hash.
func (a *Apple) Credential(subject string) identities.Credential {
	c := identities.Credential{Provider: a.name, Nonce: rand.Text(), AuthorizationCode: rand.Text()}
	hashed := fmt.Sprintf("%x", sha256.Sum256([]byte(c.Nonce)))
	c.IDToken = a.Sign(jwt.SigningMethodRS256, a.Key(), a.Claims(subject, hashed))
	a.mu.Lock()
	defer a.mu.Unlock()
	a.codes[c.AuthorizationCode] = subject
	return c
}

// Notice is the claims of a server-to-server notification, as Apple sends it: the event is JSON in a string, and
// its time is in milliseconds.
func (a *Apple) Notice(kind, subject string) jwt.MapClaims {
	now := a.now()
	return jwt.MapClaims{
		"iss": a.issuer, "aud": a.ClientID, "iat": now.Unix(), "exp": now.Add(24 * time.Hour).Unix(),
		"jti":    rand.Text(),
		"events": fmt.Sprintf(`{"type":%q,"sub":%q,"event_time":%d}`, kind, subject, now.UnixMilli()),
	}
}

// Granted reports whether a person's grant stands.
func (a *Apple) Granted(subject string) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Contains(slices.Collect(maps.Values(a.grants)), subject)
}

func (a *Apple) forOurClient(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		keyOf := func(*jwt.Token) (any, error) { return &a.developerKey.PublicKey, nil }
		secret, err := jwt.Parse(r.PostFormValue("client_secret"), keyOf,
			jwt.WithValidMethods([]string{"ES256"}), jwt.WithIssuer(appleTeamID), jwt.WithAudience(a.issuer),
			jwt.WithSubject(a.ClientID),
			jwt.WithExpirationRequired(), jwt.WithIssuedAt(), jwt.WithTimeFunc(a.now))
		if err != nil || secret.Header["kid"] != appleKeyID || r.PostFormValue("client_id") != a.ClientID {
			reply(w, http.StatusBadRequest, map[string]string{"error": "invalid_client"})
			return
		}
		a.mu.Lock()
		defer a.mu.Unlock()
		next(w, r)
	}
}

func (a *Apple) exchange(w http.ResponseWriter, r *http.Request) {
	subject, ok := a.codes[r.PostFormValue("code")]
	if !ok || r.PostFormValue("grant_type") != "authorization_code" {
		reply(w, http.StatusBadRequest, map[string]string{"error": "invalid_grant"})
		return
	}
	delete(a.codes, r.PostFormValue("code"))
	refreshToken := rand.Text()
	a.grants[refreshToken] = subject
	reply(w, http.StatusOK, map[string]any{
		"access_token": rand.Text(), "token_type": "Bearer", "expires_in": 3600,
		"refresh_token": refreshToken, "id_token": a.Sign(jwt.SigningMethodRS256, a.Key(), a.Claims(subject, "")),
	})
}

// revoke ends the person's whole grant. It answers 200 for a token that it does not know, too.
func (a *Apple) revoke(w http.ResponseWriter, r *http.Request) {
	if r.PostFormValue("token_type_hint") != "refresh_token" {
		reply(w, http.StatusBadRequest, map[string]string{"error": "invalid_request"})
		return
	}
	revoked := a.grants[r.PostFormValue("token")]
	maps.DeleteFunc(a.grants, func(_, subject string) bool { return subject == revoked })
}

func writePEM(t testing.TB, kind string, der []byte) string {
	path := filepath.Join(t.TempDir(), "file.pem")
	if err := os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
