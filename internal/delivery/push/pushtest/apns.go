package pushtest

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/golang-jwt/jwt/v5"

	"github.com/carteado/carteado/internal/delivery/push/gateway"
)

const appleTeamID = "TEAM567890"

// appleKeyIDs has a key for each environment, since Apple limits a new key to one.
var appleKeyIDs = map[string]string{"production": "KEY4567890", "sandbox": "SANDBOX890"}

// IPhone is the address of a new device on APNs.
func (*Providers) IPhone() gateway.Address {
	return gateway.Address{
		Provider: gateway.APNs, App: App, Token: hex.EncodeToString(random(32)), Environment: "production",
	}
}

// APNsError is APNs's refusal with a reason.
func APNsError(status int, reason string) Answer {
	return Answer{Status: status, Body: fmt.Sprintf(`{"reason":%q}`, reason)}
}

// APNsGone is APNs's answer for an app that was removed at a time.
func APNsGone(since time.Time) Answer {
	body := fmt.Sprintf(`{"reason":"Unregistered","timestamp":%d}`, since.UnixMilli())
	return Answer{Status: http.StatusGone, Body: body}
}

func (p *Providers) startAPNs(t testing.TB, dir string) map[string]string {
	keys := map[string]*ecdsa.PublicKey{}
	for environment, file := range map[string]string{"production": "apple.p8", "sandbox": "apple-sandbox.p8"} {
		key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
		check(t, err)
		write(t, dir, file, privatePEM(t, key))
		keys[appleKeyIDs[environment]] = &key.PublicKey
	}
	routes := http.NewServeMux()
	routes.HandleFunc("POST /{environment}/3/device/{token}", func(w http.ResponseWriter, r *http.Request) {
		p.APNs.serve(w, r, http.StatusOK, func(r *http.Request, body []byte) (Push, error) {
			return readAPNs(r, body, keys)
		})
	})
	p.APNs = newService(t, routes)
	return map[string]string{
		"key_file": "apple.p8", "key_id": appleKeyIDs["production"], "team_id": appleTeamID,
		"sandbox_key_file": "apple-sandbox.p8", "sandbox_key_id": appleKeyIDs["sandbox"],
		"url": p.APNs.URL() + "/production", "sandbox_url": p.APNs.URL() + "/sandbox",
	}
}

type aps struct {
	Alert struct {
		Title string `json:"title"`
		Body  string `json:"body"`
	} `json:"alert"`
	Badge  int    `json:"badge"`
	Sound  string `json:"sound"`
	Thread string `json:"thread-id"`
}

func readAPNs(r *http.Request, body []byte, keys map[string]*ecdsa.PublicKey) (Push, error) {
	bearer, _ := strings.CutPrefix(r.Header.Get("Authorization"), "bearer ")
	var claims jwt.RegisteredClaims
	keyOf := func(token *jwt.Token) (any, error) {
		key, known := keys[fmt.Sprint(token.Header["kid"])]
		return key, firstBroken(rule{known, "no such key"})
	}
	token, err := jwt.ParseWithClaims(bearer, &claims, keyOf,
		jwt.WithValidMethods([]string{"ES256"}), jwt.WithIssuer(appleTeamID), jwt.WithIssuedAt())
	if err != nil {
		return Push{}, fmt.Errorf("InvalidProviderToken: %w", err)
	}
	var payload struct {
		APS aps `json:"aps"`
		gateway.Data
	}
	_, badToken := hex.DecodeString(r.PathValue("token"))
	expires, badExpiry := strconv.ParseInt(r.Header.Get("apns-expiration"), 10, 64)
	priority := r.Header.Get("apns-priority")
	badPayload := json.Unmarshal(body, &payload, json.RejectUnknownMembers(true))
	err = firstBroken(
		rule{r.ProtoMajor == 2, "only HTTP/2 is served"},
		rule{token.Header["kid"] == appleKeyIDs[r.PathValue("environment")], "BadEnvironmentKeyIdInToken"},
		rule{claims.IssuedAt != nil && time.Since(claims.IssuedAt.Time) < time.Hour, "ExpiredProviderToken"},
		rule{badToken == nil, "BadDeviceToken"},
		rule{r.Header.Get("apns-topic") == App, "BadTopic"},
		rule{r.Header.Get("apns-push-type") == "alert", "InvalidPushType"},
		rule{priority == "10" || priority == "5", "BadPriority"},
		rule{len(r.Header.Get("apns-collapse-id")) <= 64, "BadCollapseId"},
		rule{badExpiry == nil, "BadExpirationDate"},
		rule{len(body) <= 4096, "PayloadTooLarge"},
		rule{badPayload == nil, "the payload has an unknown or mistyped member"},
	)
	return Push{
		Token: r.PathValue("token"), Title: payload.APS.Alert.Title, Body: payload.APS.Alert.Body, Data: payload.Data,
		Collapse: r.Header.Get("apns-collapse-id"), Badge: payload.APS.Badge, Life: time.Until(time.Unix(expires, 0)),
		Route: r.PathValue("environment"), Credential: bearer, Raw: string(body),
	}, err
}

type rule struct {
	holds   bool
	refusal string
}

func firstBroken(rules ...rule) error {
	for _, r := range rules {
		if !r.holds {
			return errors.New(r.refusal)
		}
	}
	return nil
}
