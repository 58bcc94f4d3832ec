package gateway

import (
	"cmp"
	"context"
	"crypto/ecdh"
	"crypto/tls"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"
	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/domain"
)

const (
	authSecretSize = 16
	// Every message is padded to recordSize. Mozilla passes it to Android in base64, which must fit in 4,096 bytes.
	recordSize = 2048
	// Push services want a contact, and Apple's refuses one on localhost.
	defaultContact = "https://github.com/carteado/carteado"
)

// browserHosts are the push services of Chrome, Chromium, Firefox, Safari and Edge.
var browserHosts = []string{
	"fcm.googleapis.com", "jmt17.google.com", "updates.push.services.mozilla.com",
	"*.push.apple.com", "*.notify.windows.com",
}

var (
	hostPattern = regexp.MustCompile(`^(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:\d+)?$`)
	plainURL    = regexp.MustCompile(`^[!-~]+$`)
)

// VAPIDKey is how browsers' push services know this server, in base64url.
type VAPIDKey struct{ Public, Private string }

// NewVAPIDKey generates a key. Subscriptions are tied to it, so it must be kept.
func NewVAPIDKey() (key VAPIDKey, err error) {
	key.Private, key.Public, err = webpush.GenerateVAPIDKeys()
	return key, err
}

type webPush struct {
	hosts   []string
	contact string
	key     VAPIDKey
	client  *vapidClient
}

func newWebPush(config Config, key VAPIDKey, trust *tls.Config) (*webPush, error) {
	w := &webPush{key: key, client: newVAPIDClient(newClient(trust, nil))}
	for _, host := range config.Hosts {
		host = strings.ToLower(strings.TrimSpace(host))
		if !hostPattern.MatchString(host) {
			return nil, fmt.Errorf(
				"--push-hosts: %q must be a host such as push.example.com or *.example.com, with no scheme or path",
				host)
		}
		w.hosts = append(w.hosts, host)
	}
	slices.Sort(w.hosts)
	if len(w.hosts) == 0 {
		w.hosts = slices.Clone(browserHosts)
	}
	w.hosts = slices.Compact(w.hosts)
	w.contact = strings.TrimPrefix(cmp.Or(config.Contact, defaultContact), "mailto:") // the library puts it back
	if !strings.HasPrefix(w.contact, "https://") && !strings.Contains(w.contact, "@") {
		return nil, fmt.Errorf("--push-contact: %q must be an email address or an https:// URL", config.Contact)
	}
	return w, nil
}

// hostOf returns the allowed host that an endpoint is on, or "". A player chooses the endpoint, and we post to it.
func (w *webPush) hostOf(endpoint string) string {
	u, err := url.Parse(endpoint)
	if err != nil || u.Scheme != "https" || u.User != nil || !plainURL.MatchString(endpoint) {
		return ""
	}
	host := strings.TrimSuffix(strings.ToLower(u.Host), ":443")
	if !hostPattern.MatchString(host) || strings.HasPrefix(host, "*") {
		return ""
	}
	for _, allowed := range w.hosts {
		if suffix, wild := strings.CutPrefix(allowed, "*"); host == allowed || wild && strings.HasSuffix(host, suffix) {
			return allowed
		}
	}
	return ""
}

func (w *webPush) check(given Address) (Address, error) {
	if strings.HasPrefix(given.Token, "{") {
		var subscription struct {
			Endpoint string `json:"endpoint"`
			Keys     Keys   `json:"keys"`
		}
		if json.Unmarshal([]byte(given.Token), &subscription) != nil {
			return Address{}, domain.Invalid("token",
				"must be the subscription's endpoint, or the whole subscription as JSON")
		}
		given.Token, given.Keys = subscription.Endpoint, subscription.Keys
	}
	if w.hostOf(given.Token) == "" {
		return Address{}, domain.Invalid("token",
			"must be an https:// endpoint on a push service that this server allows: %s",
			strings.Join(w.hosts, ", "))
	}
	public, auth := decodeKey(given.Keys.P256DH), decodeKey(given.Keys.Auth)
	if _, err := ecdh.P256().NewPublicKey(public); err != nil {
		return Address{}, domain.Invalid("keys.p256dh", "must be the subscription's P-256 public key in base64url")
	}
	if len(auth) != authSecretSize {
		return Address{}, domain.Invalid("keys.auth",
			"must be the subscription's %d-byte secret in base64url", authSecretSize)
	}
	encode := base64.RawURLEncoding.EncodeToString
	return Address{Token: given.Token, Keys: Keys{P256DH: encode(public), Auth: encode(auth)}}, nil
}

// decodeKey reads either alphabet of base64, padded or not, and returns nil for anything else.
func decodeKey(text string) []byte {
	key, err := base64.RawURLEncoding.DecodeString(strings.NewReplacer("+", "-", "/", "_", "=", "").Replace(text))
	if err != nil {
		return nil
	}
	return key
}

func (w *webPush) send(ctx context.Context, to Address, n Notification) Result {
	if w.hostOf(to.Token) == "" {
		return refused("the endpoint's host is not among --push-hosts")
	}
	payload, err := json.Marshal(struct {
		Title string `json:"title"`
		Body  string `json:"body"`
		Lang  string `json:"lang"`
		Tag   string `json:"tag"`
		Badge int    `json:"badge"`
		Data
	}{n.Title, n.Body, n.Lang, n.Collapse, n.Badge, n.Data})
	if err != nil {
		return refused("the payload is not UTF-8")
	}
	subscription := &webpush.Subscription{
		Endpoint: to.Token, Keys: webpush.Keys{P256dh: to.Keys.P256DH, Auth: to.Keys.Auth},
	}
	got, err := readAnswer(webpush.SendNotificationWithContext(ctx, payload, subscription, &webpush.Options{
		HTTPClient: w.client, Subscriber: w.contact, VAPIDPublicKey: w.key.Public, VAPIDPrivateKey: w.key.Private,
		Topic: n.Collapse, TTL: n.secondsToLive(), Urgency: webpush.UrgencyHigh,
		RecordSize: recordSize, VapidExpiration: time.Now().Add(vapidLife),
	}))
	switch {
	case errors.Is(err, webpush.ErrMaxPadExceeded):
		return refused("the payload is too long")
	case err != nil:
		return unanswered(err)
	case got.status/100 == 2:
		return Result{Outcome: Sent}
	case got.status == http.StatusNotFound || got.status == http.StatusGone:
		return got.result(Gone, "")
	case got.busy(), got.status == http.StatusNotAcceptable: // Microsoft's service throttles with 406
		return got.retry("", afterBusy)
	}
	return got.result(Refused, "")
}
