package gateway

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"net/http"
	"regexp"
	"strconv"
	"time"

	"github.com/go-json-experiment/json"
)

const apnsAfterOutage = 15 * time.Minute

var appleID = regexp.MustCompile(`^[A-Z0-9]{10}$`)

type apnsConfig struct {
	KeyFile string `json:"key_file"`
	KeyID   string `json:"key_id"`
	// Apple limits a new key to one environment. Without a key of its own, the sandbox gets the other.
	SandboxKeyFile string `json:"sandbox_key_file"`
	SandboxKeyID   string `json:"sandbox_key_id"`
	TeamID         string `json:"team_id"`
	Topic          string `json:"topic"`
	URL            string `json:"url"`
	SandboxURL     string `json:"sandbox_url"`
}

type apns struct {
	topic               string
	production, sandbox apnsEnvironment
	client              *http.Client
}

type apnsEnvironment struct {
	url string
	key *apnsKey
}

func newAPNs(config apnsConfig, app, dir string, trust *tls.Config) (*apns, error) {
	key, err := readAPNsKey("", dir, config.KeyFile, config.KeyID, config.TeamID)
	if err != nil {
		return nil, err
	}
	sandboxKey := key
	if config.SandboxKeyFile != "" || config.SandboxKeyID != "" {
		sandboxKey, err = readAPNsKey("sandbox_", dir, config.SandboxKeyFile, config.SandboxKeyID, config.TeamID)
		if err != nil {
			return nil, err
		}
	}
	topic := cmp.Or(config.Topic, app)
	if !appID.MatchString(topic) {
		return nil, errors.New("topic must be the app's bundle id")
	}
	url, err := baseURL("url", cmp.Or(config.URL, "https://api.push.apple.com"))
	if err != nil {
		return nil, err
	}
	sandboxURL, err := baseURL("sandbox_url", cmp.Or(config.SandboxURL, "https://api.sandbox.push.apple.com"))
	if err != nil {
		return nil, err
	}
	var http2Only http.Protocols
	http2Only.SetHTTP2(true)
	http2Only.SetUnencryptedHTTP2(true)
	return &apns{
		topic:      topic,
		production: apnsEnvironment{url, key},
		sandbox:    apnsEnvironment{sandboxURL, sandboxKey},
		client:     newClient(trust, &http2Only),
	}, nil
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
	environment := a.production
	if to.Environment == sandbox {
		environment = a.sandbox
	}
	token, err := environment.key.providerToken()
	if err != nil {
		return refused("sign the provider token: %v", err), false
	}
	target := environment.url + "/3/device/" + to.Token
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, target, bytes.NewReader(payload))
	if err != nil {
		return refused("the device token does not fit a URL"), false
	}
	request.Header.Set("Authorization", "bearer "+token)
	request.Header.Set("apns-topic", a.topic)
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
		environment.key.forget(token)
		return got.retry(fault.Reason, afterBusy), true
	case got.status == http.StatusTooManyRequests || fault.Reason == "IdleTimeout":
		return got.retry(fault.Reason, afterBusy), false
	case got.busy():
		return got.retry(fault.Reason, apnsAfterOutage), false
	}
	return got.result(Refused, fault.Reason), false
}
