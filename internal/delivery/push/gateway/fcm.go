package gateway

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/go-json-experiment/json"
	"github.com/golang-jwt/jwt/v5"
	"golang.org/x/oauth2"
	oauthjwt "golang.org/x/oauth2/jwt"
	"golang.org/x/sync/singleflight"
)

const (
	fcmScope        = "https://www.googleapis.com/auth/firebase.messaging"
	fcmLongestLife  = 28 * 24 * 60 * 60 // seconds
	fcmErrorDetails = "google.firebase.fcm.v1.FcmError"
)

type fcmConfig struct {
	ServiceAccountFile string `json:"service_account_file"`
	URL                string `json:"url"`
}

type fcm struct {
	sendURL string
	account *oauthjwt.Config
	client  *http.Client

	token    atomic.Pointer[oauth2.Token]
	fetching singleflight.Group
}

func newFCM(config fcmConfig, dir string, trust *tls.Config) (*fcm, error) {
	text, err := readSecret("service_account_file", dir, config.ServiceAccountFile)
	if err != nil {
		return nil, err
	}
	var account struct {
		Project  string `json:"project_id"`
		Email    string `json:"client_email"`
		Key      string `json:"private_key"`
		KeyID    string `json:"private_key_id"`
		TokenURL string `json:"token_uri"`
	}
	if err := json.Unmarshal(text, &account); err != nil || account.Project == "" || account.Email == "" {
		return nil, fmt.Errorf("service_account_file: %s is no service account's key "+
			"(google-services.json is not one); generate one in Firebase under Project settings, Service accounts",
			config.ServiceAccountFile)
	}
	if _, err := jwt.ParseRSAPrivateKeyFromPEM([]byte(account.Key)); err != nil {
		return nil, fmt.Errorf(
			"service_account_file: the private_key in %s is no RSA key; use the file as it came",
			config.ServiceAccountFile)
	}
	if _, err := baseURL("service_account_file's token_uri", account.TokenURL); err != nil {
		return nil, err
	}
	base, err := baseURL("url", cmp.Or(config.URL, "https://fcm.googleapis.com"))
	if err != nil {
		return nil, err
	}
	return &fcm{
		sendURL: base + "/v1/projects/" + url.PathEscape(account.Project) + "/messages:send",
		client:  newClient(trust, nil),
		account: &oauthjwt.Config{
			Email: account.Email, PrivateKey: []byte(account.Key), PrivateKeyID: account.KeyID,
			TokenURL: account.TokenURL, Scopes: []string{fcmScope},
		},
	}, nil
}

// fcmMessage is a notification for whichever platform the installation turns out to be on.
func fcmMessage(n Notification) map[string]any {
	data := map[string]string{"kind": n.Data.Kind, "match_id": n.Data.MatchID, "game": n.Data.Game}
	data["league_id"] = n.Data.LeagueID
	maps.DeleteFunc(data, func(_, value string) bool { return value == "" })
	if n.Data.Version != 0 {
		data["version"] = strconv.Itoa(n.Data.Version)
	}
	life := strconv.Itoa(min(n.secondsToLive(), fcmLongestLife))
	return map[string]any{
		"notification": map[string]string{"title": n.Title, "body": n.Body},
		"data":         data,
		"android": map[string]any{
			"priority": "HIGH", "ttl": life + "s",
			// No notification_count: launchers add those up, and count a notification without one as one.
			"notification": map[string]any{"tag": n.Collapse},
		},
		"apns": map[string]any{"headers": apnsHeaders(n), "payload": map[string]any{"aps": aps(n)}},
		"webpush": map[string]any{
			"headers": map[string]string{"TTL": life}, "notification": map[string]any{"tag": n.Collapse},
		},
	}
}

func (f *fcm) send(ctx context.Context, to Address, n Notification) Result {
	message := fcmMessage(n)
	if payload, err := json.Marshal(message); err != nil || len(payload) > maxPayload {
		return refused("the payload is not UTF-8 within %d bytes", maxPayload)
	}
	message[to.TokenType] = to.Token
	body, err := json.Marshal(map[string]any{"message": message})
	if err != nil {
		return refused("the token is not UTF-8")
	}
	result, expired := f.post(ctx, body)
	if expired {
		result, _ = f.post(ctx, body)
	}
	return result
}

func (f *fcm) post(ctx context.Context, body []byte) (_ Result, tokenExpired bool) {
	token, err := f.accessToken(ctx)
	if err != nil {
		return Result{Outcome: Retry, Reason: "no access token: " + err.Error(), RetryIn: afterBusy}, false
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, f.sendURL, bytes.NewReader(body))
	if err != nil {
		return refused("%v", err), false
	}
	token.SetAuthHeader(request)
	request.Header.Set("Content-Type", "application/json")
	got, err := readAnswer(f.client.Do(request))
	if err != nil {
		return unanswered(err), false
	}
	code := fcmErrorCode(got.body)
	switch {
	case got.status == http.StatusOK:
		return Result{Outcome: Sent}, false
	case code == "UNREGISTERED": // not any 404, which a wrong project gives too
		return got.result(Gone, code), false
	case got.status == http.StatusUnauthorized && code != "THIRD_PARTY_AUTH_ERROR":
		f.token.CompareAndSwap(token, nil)
		return got.retry(code, afterBusy), true
	case got.busy():
		return got.retry(code, afterBusy), false
	}
	return got.result(Refused, code), false
}

// accessToken shares one fetch among all who wait, so that they do not queue up behind a failing one.
func (f *fcm) accessToken(ctx context.Context) (*oauth2.Token, error) {
	if token := f.token.Load(); token.Valid() {
		return token, nil
	}
	fetch := f.fetching.DoChan("", func() (any, error) {
		withClient := context.WithValue(context.Background(), oauth2.HTTPClient, f.client)
		token, err := f.account.TokenSource(withClient).Token()
		f.token.Store(token)
		return token, err
	})
	select {
	case fetched := <-fetch:
		return fetched.Val.(*oauth2.Token), fetched.Err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// fcmErrorCode prefers FCM's own code to Google's general status.
func fcmErrorCode(body []byte) string {
	var fault struct {
		Error struct {
			Status  string `json:"status"`
			Details []struct {
				Type string `json:"@type"`
				Code string `json:"errorCode"`
			} `json:"details"`
		} `json:"error"`
	}
	_ = json.Unmarshal(body, &fault) // a proxy's error page has no code
	for _, detail := range fault.Error.Details {
		if strings.HasSuffix(detail.Type, fcmErrorDetails) {
			return detail.Code
		}
	}
	return fault.Error.Status
}
