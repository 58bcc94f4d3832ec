package gateway

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/golang-jwt/jwt/v5"
)

// Apple wants a provider token renewed no sooner than 20 minutes and no later than 60.
const (
	apnsTokenLeast = 20 * time.Minute
	apnsTokenLife  = 40 * time.Minute
)

// apnsKey is one of the operator's keys, with the provider token that it signed last.
type apnsKey struct {
	id, team string
	private  *ecdsa.PrivateKey

	mu               sync.Mutex
	token            string
	issued, rejected time.Time
}

// readAPNsKey names the fields at fault with the prefix that they have in the apps file.
func readAPNsKey(prefix, dir, file, id, team string) (*apnsKey, error) {
	pem, err := readSecret(prefix+"key_file", dir, file)
	if err != nil {
		return nil, err
	}
	private, err := jwt.ParseECPrivateKeyFromPEM(pem)
	switch {
	case err != nil || private.Curve != elliptic.P256():
		return nil, fmt.Errorf("%skey_file: %s holds no P-256 private key; use the .p8 file from Apple as it came",
			prefix, file)
	case !appleID.MatchString(id):
		return nil, fmt.Errorf("%skey_id must be the key's 10 capitals and digits", prefix)
	case !appleID.MatchString(team):
		return nil, errors.New("team_id must be the team's 10 capitals and digits")
	}
	return &apnsKey{id: id, team: team, private: private}, nil
}

func (k *apnsKey) providerToken() (string, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.token != "" && time.Since(k.issued) < apnsTokenLife {
		return k.token, nil
	}
	unsigned := jwt.NewWithClaims(jwt.SigningMethodES256, jwt.MapClaims{"iss": k.team, "iat": time.Now().Unix()})
	unsigned.Header["kid"] = k.id
	token, err := unsigned.SignedString(k.private)
	k.token = token
	k.issued = time.Now()
	return token, err
}

// forget drops a token that Apple calls expired. If new ones are called so too, our clock is wrong, and renewing
// for every notification would only get us throttled.
func (k *apnsKey) forget(token string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.token == token && time.Since(k.rejected) >= apnsTokenLeast {
		k.token = ""
		k.rejected = time.Now()
	}
}
