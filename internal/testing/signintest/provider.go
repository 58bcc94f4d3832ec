// Package signintest has local stand-ins for Apple, Google and a mail server. They check what the real ones
// are documented to check.
package signintest

import (
	"crypto/rand"
	"crypto/rsa"
	"encoding/base64"
	"maps"
	"math/big"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/golang-jwt/jwt/v5"

	"github.com/carteado/carteado/internal/account/identities"
	"github.com/carteado/carteado/internal/node"
)

// rsaKeys are shared by all tests, since making one is slow.
var rsaKeys = sync.OnceValue(func() (keys [2]*rsa.PrivateKey) {
	for i := range keys {
		keys[i], _ = rsa.GenerateKey(rand.Reader, 2048) // it cannot fail at this size
	}
	return keys
})

// Provider issues identity tokens and publishes its key.
type Provider struct {
	// Down makes it answer every request with 503.
	Down atomic.Bool
	// KeyFetches counts the requests for its keys.
	KeyFetches atomic.Int64
	// ClientID is the audience of its tokens.
	ClientID string

	t            testing.TB
	name, issuer string
	url          string
	mux          *http.ServeMux
	now          func() time.Time
	key          atomic.Int64
}

func newProvider(t testing.TB, name, issuer, clientID, keysPath string, now func() time.Time) *Provider {
	p := &Provider{t: t, name: name, issuer: issuer, ClientID: clientID, mux: http.NewServeMux(), now: now}
	p.mux.HandleFunc("GET "+keysPath, p.serveKeys)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if p.Down.Load() {
			http.Error(w, "down", http.StatusServiceUnavailable)
			return
		}
		p.mux.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	p.url = server.URL
	return p
}

// NewGoogle starts a stand-in for Google, and points a node's settings at it. It keeps the node's time.
func NewGoogle(t testing.TB, config *node.Config) *Provider {
	p := newProvider(t, "google", "https://accounts.google.com", "1234.apps.example", "/oauth2/v3/certs", config.Now)
	config.Accounts.Google = node.GoogleConfig{ClientIDs: []string{p.ClientID}, KeysURL: p.url + "/oauth2/v3/certs"}
	return p
}

// Credential is what an app has once a person has signed in there. The claims replace the token's,
// and a nil one removes it.
func (p *Provider) Credential(subject string, claims jwt.MapClaims) identities.Credential {
	nonce := rand.Text()
	all := p.Claims(subject, nonce)
	maps.Copy(all, claims)
	maps.DeleteFunc(all, func(_ string, value any) bool { return value == nil })
	return identities.Credential{Provider: p.name, Nonce: nonce, IDToken: p.Sign(jwt.SigningMethodRS256, p.Key(), all)}
}

// Again is the same person's next credential from an SDK that keeps its nonce for as long as the app runs.
func (p *Provider) Again(subject string, earlier identities.Credential) identities.Credential {
	earlier.IDToken = p.Sign(jwt.SigningMethodRS256, p.Key(), p.Claims(subject, earlier.Nonce))
	return earlier
}

// TokenEmail is the address in every token, as there is one when an app asks for that scope.
const TokenEmail = "from.the.token@example.com"

// Claims are those of a good token.
func (p *Provider) Claims(subject, nonce string) jwt.MapClaims {
	return jwt.MapClaims{
		"iss": p.issuer, "aud": p.ClientID, "sub": subject, "nonce": nonce, "jti": rand.Text(), "email": TokenEmail,
		"iat": p.now().Unix(), "exp": p.now().Add(10 * time.Minute).Unix(),
	}
}

// Sign makes a token that names the published key, whichever key signs it.
func (p *Provider) Sign(method jwt.SigningMethod, key any, claims jwt.MapClaims) string {
	token := jwt.NewWithClaims(method, claims)
	token.Header["kid"] = p.keyID()
	signed, err := token.SignedString(key)
	if err != nil {
		p.t.Error(err)
	}
	return signed
}

// Key returns the key that is published.
func (p *Provider) Key() *rsa.PrivateKey { return rsaKeys()[p.key.Load()%2] }

// OtherKey returns one that is not.
func (p *Provider) OtherKey() *rsa.PrivateKey { return rsaKeys()[(p.key.Load()+1)%2] }

// RotateKey withdraws the key and publishes another.
func (p *Provider) RotateKey() { p.key.Add(1) }

func (p *Provider) keyID() string { return "key-" + strconv.FormatInt(p.key.Load(), 10) }

func (p *Provider) serveKeys(w http.ResponseWriter, _ *http.Request) {
	p.KeyFetches.Add(1)
	key, encode := p.Key(), base64.RawURLEncoding.EncodeToString
	reply(w, http.StatusOK, map[string]any{"keys": []map[string]string{{
		"kty": "RSA", "use": "sig", "alg": "RS256", "kid": p.keyID(),
		"n": encode(key.N.Bytes()), "e": encode(big.NewInt(int64(key.E)).Bytes()),
	}}})
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.MarshalWrite(w, body) // the caller may have gone
}
