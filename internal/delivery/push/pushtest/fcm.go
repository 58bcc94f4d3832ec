package pushtest

import (
	"crypto/rand"
	"crypto/rsa"
	"encoding/base64"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/golang-jwt/jwt/v5"

	"github.com/carteado/carteado/internal/delivery/push/gateway"
)

const googleProject, googleAccount = "example-cards", "push@example-cards.example.com"

// googleKey is shared, as an RSA key is slow to make.
var googleKey = sync.OnceValues(func() (*rsa.PrivateKey, error) { return rsa.GenerateKey(rand.Reader, 2048) })

// Android is the address of a new device on FCM, by its installation id.
func (*Providers) Android() gateway.Address {
	fid := base64.RawURLEncoding.EncodeToString(random(16))
	return gateway.Address{Provider: gateway.FCM, App: App, Token: fid, TokenType: "fid"}
}

// FCMError is FCM's refusal with its own code among the details.
func FCMError(status int, code string) Answer {
	return Answer{Status: status, Body: fmt.Sprintf(`{"error":{"code":%d,"status":"UNKNOWN","details":[
		{"@type":"type.googleapis.com/google.rpc.BadRequest"},
		{"@type":"type.googleapis.com/google.firebase.fcm.v1.FcmError","errorCode":%q}]}}`, status, code)}
}

func (p *Providers) startFCM(t testing.TB, dir string) map[string]string {
	key, err := googleKey()
	check(t, err)
	var issued sync.Map
	routes := http.NewServeMux()
	routes.HandleFunc("POST /token", func(w http.ResponseWriter, r *http.Request) {
		if err := readGrant(r, &key.PublicKey); err != nil {
			http.Error(w, `{"error":"invalid_grant"}`, http.StatusBadRequest)
			return
		}
		token := rand.Text()
		issued.Store("Bearer "+token, true)
		fmt.Fprintf(w, `{"access_token":%q,"token_type":"Bearer","expires_in":3599}`, token)
	})
	sendPath := "/v1/projects/" + googleProject + "/messages:send"
	routes.HandleFunc("POST "+sendPath, func(w http.ResponseWriter, r *http.Request) {
		_, authorized := issued.Load(r.Header.Get("Authorization"))
		p.FCM.serve(w, r, http.StatusOK, func(r *http.Request, body []byte) (Push, error) {
			return readFCM(r, body, authorized)
		})
	})
	p.FCM = newService(t, routes)
	writeJSON(t, dir, "google.json", map[string]string{
		"type": "service_account", "project_id": googleProject, "client_email": googleAccount,
		"private_key": string(privatePEM(t, key)), "private_key_id": "1", "token_uri": p.FCM.URL() + "/token",
	})
	return map[string]string{"service_account_file": "google.json", "url": p.FCM.URL()}
}

func readGrant(r *http.Request, key *rsa.PublicKey) error {
	claims := jwt.MapClaims{}
	keyOf := func(*jwt.Token) (any, error) { return key, nil }
	_, err := jwt.ParseWithClaims(r.PostFormValue("assertion"), claims, keyOf,
		jwt.WithValidMethods([]string{"RS256"}), jwt.WithIssuer(googleAccount),
		jwt.WithAudience("https://"+r.Host+"/token"),
		jwt.WithExpirationRequired())
	return firstBroken(
		rule{err == nil, "bad assertion"},
		rule{r.PostFormValue("grant_type") == "urn:ietf:params:oauth:grant-type:jwt-bearer", "bad grant type"},
		rule{claims["scope"] == "https://www.googleapis.com/auth/firebase.messaging", "bad scope"},
	)
}

type fcmMessage struct {
	Token        string            `json:"token"`
	FID          string            `json:"fid"`
	Data         map[string]string `json:"data"`
	Notification struct {
		Title string `json:"title"`
		Body  string `json:"body"`
	} `json:"notification"`
	Android struct {
		Priority     string `json:"priority"`
		TTL          string `json:"ttl"`
		Notification struct {
			Tag   string `json:"tag"`
			Count int    `json:"notification_count"`
		} `json:"notification"`
	} `json:"android"`
	APNs struct {
		Headers map[string]string `json:"headers"`
		Payload struct {
			APS aps `json:"aps"`
		} `json:"payload"`
	} `json:"apns"`
	WebPush struct {
		Headers      map[string]string `json:"headers"`
		Notification map[string]any    `json:"notification"`
	} `json:"webpush"`
}

func readFCM(r *http.Request, body []byte, authorized bool) (Push, error) {
	var request struct {
		Message fcmMessage `json:"message"`
	}
	if err := json.Unmarshal(body, &request, json.RejectUnknownMembers(true)); err != nil {
		return Push{}, fmt.Errorf("INVALID_ARGUMENT: %w", err)
	}
	m := request.Message
	life, badLife := time.ParseDuration(m.Android.TTL)
	version, _ := strconv.Atoi(m.Data["version"])
	push := Push{
		Token: m.Token + m.FID, Title: m.Notification.Title, Body: m.Notification.Body,
		Data: gateway.Data{
			Kind: m.Data["kind"], MatchID: m.Data["match_id"], Game: m.Data["game"], Version: version,
			LeagueID: m.Data["league_id"],
		},
		Collapse: m.Android.Notification.Tag, Badge: m.APNs.Payload.APS.Badge, Life: life,
		Route: "token", Credential: r.Header.Get("Authorization"), Raw: string(body),
	}
	if m.FID != "" {
		push.Route = "fid"
	}
	return push, firstBroken(
		rule{authorized, "UNAUTHENTICATED"},
		rule{strings.HasPrefix(r.Header.Get("Content-Type"), "application/json"), "the body is not declared JSON"},
		rule{(m.Token == "") != (m.FID == ""), "a message has exactly one target"},
		rule{len(body)-len(push.Token) <= 4096, "the message is too big"},
		rule{badLife == nil && strings.HasSuffix(m.Android.TTL, "s") && life <= 28*24*time.Hour, "bad ttl"},
		rule{m.Android.Priority == "HIGH" || m.Android.Priority == "NORMAL", "bad priority"},
		rule{m.Data["from"] == "" && m.Data["message_type"] == "", "a reserved key is in data"},
		rule{m.Android.Notification.Count <= 1, "launchers add up each notification's count, and this stands for one"},
		rule{m.APNs.Headers["apns-collapse-id"] == push.Collapse, "iOS would collapse by another name"},
	)
}
