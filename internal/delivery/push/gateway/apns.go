package gateway

import (
	"bytes"
	"cmp"
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/tls"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"sync"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/golang-jwt/jwt/v5"
)

const (
	// Apple wants a provider token renewed no sooner than 20 minutes and no later than 60.
	apnsTokenLeast  = 20 * time.Minute
	apnsTokenLife   = 40 * time.Minute
	apnsAfterOutage = 15 * time.Minute
)

var appleID = regexp.MustCompile(`^[A-Z0-9]{10}$`)

type apnsConfig struct {
	KeyFile    string `json:"key_file"`
	KeyID      string `json:"key_id"`
	TeamID     string `json:"team_id"`
	Topic      string `json:"topic"`
	URL        string `json:"url"`
	SandboxURL string `json:"sandbox_url"`
}

type apns struct {
	apnsConfig
	key    *ecdsa.PrivateKey
	client *http.Client

	mu               sync.Mutex
	token            string
	issued, rejected time.Time
}

func newAPNs(config apnsConfig, app, dir string, trust *tls.Config) (*apns, error) {
	pem, err := readSecret("key_file", dir, config.KeyFile)
	if err != nil {
		return nil, err
	}
	key, err := jwt.ParseECPrivateKeyFromPEM(pem)
	if err != nil || key.Curve != elliptic.P256() {
		return nil, fmt.Errorf("key_file: %s holds no P-256 private key; use the .p8 file from Apple as it came",
			config.KeyFile)
	}
	config.Topic = cmp.Or(config.Topic, app)
	switch {
	case !appleID.MatchString(config.KeyID):
		return nil, errors.New("key_id must be the key's 10 capitals and digits")
	case !appleID.MatchString(config.TeamID):
		return nil, errors.New("team_id must be the team's 10 capitals and digits")
	case !appID.MatchString(config.Topic):
		return nil, errors.New("topic must be the app's bundle id")
	}
	config.URL, err = baseURL("url", cmp.Or(config.URL, "https://api.push.apple.com"))
	if err != nil {
		return nil, err
	}
	config.SandboxURL, err = baseURL("sandbox_url", cmp.Or(config.SandboxURL, "https://api.sandbox.push.apple.com"))
	if err != nil {
		return nil, err
	}
	var http2Only http.Protocols
	http2Only.SetHTTP2(true)
	http2Only.SetUnencryptedHTTP2(true)
	return &apns{apnsConfig: config, key: key, client: newClient(trust, &http2Only)}, nil
}

// aps is Apple's part of a payload, also when it goes through FCM.
func aps(n Notification) map[string]any {
	return map[string]any{
		"alert": map[string]string{"title": n.Title, "body": n.Body},
		"badge": n.Badge, "sound": "default", "thread-id": n.Collapse,
	}
}

func apnsHeaders(n Notification) map[string]string {
	return map[string]string{
		"apns-push-type": "alert", "apns-priority": "10",
		"apns-collapse-id": n.Collapse, "apns-expiration": strconv.FormatInt(time.Now().Add(n.Life).Unix(), 10),
	}
}

func (a *apns) send(ctx context.Context, to Address, n Notification) Result {
	payload, err := json.Marshal(struct {
		APS map[string]any `json:"aps"`
		Data
	}{aps(n), n.Data})
	if err != nil || len(payload) > maxPayload {
		return refused("the payload is not UTF-8 within %d bytes", maxPayload)
	}
	result, expired := a.post(ctx, to, n, payload)
	if expired {
		result, _ = a.post(ctx, to, n, payload)
	}
	return result
}

func (a *apns) post(ctx context.Context, to Address, n Notification, payload []byte) (_ Result, tokenExpired bool) {
	token, err := a.providerToken()
	if err != nil {
		return refused("sign the provider token: %v", err), false
	}
	host := a.URL
	if to.Environment == sandbox {
		host = a.SandboxURL
	}
	target := host + "/3/device/" + to.Token
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, target, bytes.NewReader(payload))
	if err != nil {
		return refused("the device token does not fit a URL"), false
	}
	request.Header.Set("Authorization", "bearer "+token)
	request.Header.Set("apns-topic", a.Topic)
	for name, value := range apnsHeaders(n) {
		request.Header.Set(name, value)
	}
	got, err := readAnswer(a.client.Do(request))
	if err != nil {
		return unanswered(err), false
	}
	var fault struct {
		Reason    string `json:"reason"`
		Timestamp int64  `json:"timestamp"`
	}
	_ = json.Unmarshal(got.body, &fault) // a proxy's error page has no reason
	switch {
	case got.status == http.StatusOK:
		return Result{Outcome: Sent}, false
	case got.status == http.StatusGone:
		gone := got.result(Gone, fault.Reason)
		if fault.Timestamp > 0 {
			gone.GoneSince = time.UnixMilli(fault.Timestamp)
		}
		return gone, false
	case fault.Reason == "BadDeviceToken":
		return got.result(Disabled, fault.Reason), false
	case fault.Reason == "ExpiredProviderToken":
		a.forget(token)
		return got.retry(fault.Reason, afterBusy), true
	case got.status == http.StatusTooManyRequests || fault.Reason == "IdleTimeout":
		return got.retry(fault.Reason, afterBusy), false
	case got.busy():
		return got.retry(fault.Reason, apnsAfterOutage), false
	}
	return got.result(Refused, fault.Reason), false
}

func (a *apns) providerToken() (string, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.token != "" && time.Since(a.issued) < apnsTokenLife {
		return a.token, nil
	}
	unsigned := jwt.NewWithClaims(jwt.SigningMethodES256, jwt.MapClaims{"iss": a.TeamID, "iat": time.Now().Unix()})
	unsigned.Header["kid"] = a.KeyID
	token, err := unsigned.SignedString(a.key)
	a.token, a.issued = token, time.Now()
	return token, err
}

// forget drops a token that Apple calls expired. If new ones are called so too, our clock is wrong, and renewing
// for every notification would only get us throttled.
func (a *apns) forget(token string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.token == token && time.Since(a.rejected) >= apnsTokenLeast {
		a.token, a.rejected = "", time.Now()
	}
}
