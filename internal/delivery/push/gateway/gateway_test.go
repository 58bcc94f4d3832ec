package gateway_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/carteado/carteado/internal/delivery/push/gateway"
	"github.com/carteado/carteado/internal/delivery/push/pushtest"
)

var yourTurn = gateway.Notification{
	Title: "Pesten", Body: `É a sua vez, "<b>"`, Lang: "pt-BR", Collapse: "0123456789abcdef0123456789abcdef", Badge: 3,
	Data: gateway.Data{Kind: "your_turn", MatchID: "01234567-89ab-cdef-0123-456789abcdef", Game: "pesten", Version: 17},
	Life: time.Hour,
}

type rig struct {
	*pushtest.Providers
	*gateway.Gateway
	key gateway.VAPIDKey
	log bytes.Buffer
}

func newRig(t *testing.T) *rig {
	t.Helper()
	r := &rig{Providers: pushtest.Start(t)}
	var err error
	r.key, err = gateway.NewVAPIDKey()
	must(t, err)
	r.Gateway, err = gateway.New(r.Config, r.key, slog.New(slog.NewTextHandler(&r.log, nil)))
	must(t, err)
	return r
}

// devices gives one address on each provider.
func (r *rig) devices() map[*pushtest.Service]gateway.Address {
	return map[*pushtest.Service]gateway.Address{r.APNs: r.IPhone(), r.FCM: r.Android(), r.Web: r.Browser()}
}

func TestEveryProviderDeliversTheSameNotification(t *testing.T) {
	r := newRig(t)
	for service, to := range r.devices() {
		if result := r.Send(t.Context(), to, yourTurn); result.Outcome != gateway.Sent {
			t.Fatalf("%s: %+v", to.Provider, result)
		}
		got := service.Next()
		want := pushtest.Push{
			Token: to.Token, Title: yourTurn.Title, Body: yourTurn.Body, Data: yourTurn.Data,
			Collapse: yourTurn.Collapse, Badge: 3,
		}
		if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(got, "Life", "Route", "Credential", "Raw")); diff != "" {
			t.Errorf("%s: %s", to.Provider, diff)
		}
		if got.Life > time.Hour || got.Life < 59*time.Minute {
			t.Errorf("%s keeps it for %s, want an hour", to.Provider, got.Life)
		}
		r.Send(t.Context(), to, yourTurn)
		if service.Next().Credential != got.Credential {
			t.Errorf("%s: the credential was not used again", to.Provider)
		}
	}
}

func TestAnAddressPicksItsEnvironmentAndItsKindOfTarget(t *testing.T) {
	r := newRig(t)
	for _, route := range []string{"production", "sandbox", "token", "fid"} {
		service, to := r.APNs, r.IPhone()
		to.Environment = route
		if route == "token" || route == "fid" {
			service, to = r.FCM, r.Android()
			to.TokenType = route
		}
		r.Send(t.Context(), to, yourTurn)
		if got := service.Next().Route; got != route {
			t.Errorf("went by %s, want %s", got, route)
		}
	}
}

func TestEachDocumentedErrorSaysWhatToDoNext(t *testing.T) {
	r := newRig(t)
	apple, google, devices := pushtest.APNsError, pushtest.FCMError, r.devices()
	status := func(code int) pushtest.Answer { return pushtest.Answer{Status: code} }
	inAnHour := time.Now().Add(time.Hour).UTC().Format(http.TimeFormat)
	after := func(answer pushtest.Answer, wait string) pushtest.Answer {
		answer.Header = http.Header{"Retry-After": {wait}}
		return answer
	}
	for _, c := range []struct {
		service *pushtest.Service
		answer  pushtest.Answer
		want    gateway.Outcome
		retryIn time.Duration
	}{
		{r.APNs, apple(410, "Unregistered"), gateway.Gone, 0},
		{r.APNs, apple(410, "ExpiredToken"), gateway.Gone, 0},
		{r.APNs, apple(400, "BadDeviceToken"), gateway.Disabled, 0},
		{r.APNs, apple(400, "DeviceTokenNotForTopic"), gateway.Refused, 0},
		{r.APNs, apple(400, "BadTopic"), gateway.Refused, 0},
		{r.APNs, apple(400, "IdleTimeout"), gateway.Retry, time.Minute},
		{r.APNs, apple(403, "InvalidProviderToken"), gateway.Refused, 0},
		{r.APNs, apple(403, "Forbidden"), gateway.Refused, 0},
		{r.APNs, apple(413, "PayloadTooLarge"), gateway.Refused, 0},
		{r.APNs, apple(429, "TooManyRequests"), gateway.Retry, time.Minute},
		{r.APNs, apple(429, "TooManyProviderTokenUpdates"), gateway.Retry, time.Minute},
		{r.APNs, apple(500, "InternalServerError"), gateway.Retry, 15 * time.Minute},
		{r.APNs, apple(503, "Shutdown"), gateway.Retry, 15 * time.Minute},
		{r.APNs, pushtest.Answer{Status: 502, Body: "<html>"}, gateway.Retry, 15 * time.Minute},

		{r.FCM, google(404, "UNREGISTERED"), gateway.Gone, 0},
		{r.FCM, pushtest.Answer{Status: 404, Body: `{"error":{"status":"NOT_FOUND"}}`}, gateway.Refused, 0},
		{r.FCM, google(400, "INVALID_ARGUMENT"), gateway.Refused, 0},
		{r.FCM, google(403, "SENDER_ID_MISMATCH"), gateway.Refused, 0},
		{r.FCM, google(401, "THIRD_PARTY_AUTH_ERROR"), gateway.Refused, 0},
		{r.FCM, google(429, "QUOTA_EXCEEDED"), gateway.Retry, time.Minute},
		{r.FCM, after(google(429, "QUOTA_EXCEEDED"), "300"), gateway.Retry, 5 * time.Minute},
		{r.FCM, google(500, "INTERNAL"), gateway.Retry, time.Minute},
		{r.FCM, after(google(503, "UNAVAILABLE"), inAnHour), gateway.Retry, time.Hour},
		{r.FCM, after(google(503, "UNAVAILABLE"), "soon"), gateway.Retry, time.Minute},

		{r.Web, after(status(406), "120"), gateway.Retry, 2 * time.Minute},
		{r.Web, status(404), gateway.Gone, 0},
		{r.Web, status(410), gateway.Gone, 0},
		{r.Web, status(400), gateway.Refused, 0},
		{r.Web, status(403), gateway.Refused, 0},
		{r.Web, status(413), gateway.Refused, 0},
		{r.Web, after(status(429), "120"), gateway.Retry, 2 * time.Minute},
		{r.Web, after(status(429), "999999999"), gateway.Retry, 24 * time.Hour},
		{r.Web, status(503), gateway.Retry, time.Minute},
	} {
		c.service.Script(c.answer)
		to := devices[c.service]
		got := r.Send(t.Context(), to, yourTurn)
		if got.Outcome != c.want || got.RetryIn.Round(time.Minute) != c.retryIn {
			t.Errorf("%s answers %d %s: got %+v, want %s in %s",
				to.Provider, c.answer.Status, c.answer.Body, got, c.want, c.retryIn)
		}
	}
}

func TestAPNsSaysSinceWhenADeviceIsGone(t *testing.T) {
	r := newRig(t)
	since := time.UnixMilli(1_800_000_000_123)
	r.APNs.Script(pushtest.APNsGone(since))
	if got := r.Send(t.Context(), r.IPhone(), yourTurn); !got.GoneSince.Equal(since) {
		t.Errorf("got %+v, want gone since %s", got, since)
	}
}

func TestAnExpiredCredentialIsRenewedAndTheSendRepeated(t *testing.T) {
	r := newRig(t)
	devices := r.devices()
	for service, expired := range map[*pushtest.Service]pushtest.Answer{
		r.APNs: pushtest.APNsError(403, "ExpiredProviderToken"),
		r.FCM:  {Status: 401, Body: `{"error":{"status":"UNAUTHENTICATED"}}`},
	} {
		service.Script(expired)
		result, requests := r.Send(t.Context(), devices[service], yourTurn), service.Requests()
		if result.Outcome != gateway.Sent || len(requests) != 2 || requests[0].Credential == requests[1].Credential {
			t.Errorf("%s: %+v after %+v", devices[service].Provider, result, requests)
		}
	}
}

func TestAPNsIsNotFloodedWithNewProviderTokens(t *testing.T) {
	r := newRig(t)
	expired := pushtest.APNsError(403, "ExpiredProviderToken")
	r.APNs.Script(expired, expired, expired, expired)
	for range 2 {
		if got := r.Send(t.Context(), r.IPhone(), yourTurn); got.Outcome != gateway.Retry {
			t.Fatalf("got %+v, want a retry", got)
		}
	}
	if requests := r.APNs.Requests(); requests[1].Credential != requests[3].Credential {
		t.Error("the token was renewed twice within twenty minutes")
	}
}

func TestAProviderThatIsDownMeansARetryAndNoTokenInTheLog(t *testing.T) {
	r := newRig(t)
	for service, to := range r.devices() {
		service.Close()
		got := r.Send(t.Context(), to, yourTurn)
		if got.Outcome != gateway.Retry || strings.Contains(got.Reason, to.Token) {
			t.Errorf("%s: %+v", to.Provider, got)
		}
	}
}

func TestNoRedirectIsFollowed(t *testing.T) {
	r := newRig(t)
	for service, to := range r.devices() {
		elsewhere := http.Header{"Location": {r.Browser().Token}}
		service.Script(pushtest.Answer{Status: http.StatusTemporaryRedirect, Header: elsewhere})
		if got := r.Send(t.Context(), to, yourTurn); got.Outcome != gateway.Refused {
			t.Errorf("%s: %+v", to.Provider, got)
		}
	}
	if got := len(r.Web.Requests()); got != 1 {
		t.Errorf("the Web Push service got %d requests, want only its own", got)
	}
}

func TestAnOversizedPayloadNeverLeaves(t *testing.T) {
	r := newRig(t)
	long := yourTurn
	long.Body = strings.Repeat("é", 2048)
	for service, to := range r.devices() {
		if got := r.Send(t.Context(), to, long); got.Outcome != gateway.Refused || len(service.Requests()) > 0 {
			t.Errorf("%s: %+v", to.Provider, got)
		}
	}
}

func TestAnEndpointWhoseHostIsNoLongerAllowedIsNotCalled(t *testing.T) {
	r, other := newRig(t), pushtest.Start(t)
	got := r.Send(t.Context(), other.Browser(), yourTurn)
	if got.Outcome != gateway.Refused || len(other.Web.Requests()) > 0 {
		t.Errorf("got %+v", got)
	}
}

func TestWithoutCredentialsTheLogShowsWhatWouldHaveBeenSent(t *testing.T) {
	r := newRig(t)
	to := r.IPhone()
	to.App = "com.example.other"
	if got := r.Send(t.Context(), to, yourTurn); got.Outcome != gateway.Logged || r.Live(to) {
		t.Errorf("got %+v", got)
	}
	line := r.log.String()
	if !strings.Contains(line, "É a sua vez") || !strings.Contains(line, to.App) || strings.Contains(line, to.Token) {
		t.Errorf("the log says %s", line)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestOneAPNsKeyServesBothEnvironmentsUnlessTheSandboxHasItsOwn(t *testing.T) {
	r := newRig(t)
	// The stand-in's production host takes the sandbox's part, as it would for a key that is good in both.
	apps := fmt.Sprintf(`{%q: {"apns": {"key_file": "apple.p8", "key_id": "KEY4567890", "team_id": "TEAM567890",
			"url": "%[2]s/unused", "sandbox_url": "%[2]s/production"}}}`, pushtest.App, r.APNs.URL())
	must(t, os.WriteFile(r.Config.AppsFile, []byte(apps), 0o600))
	g, err := gateway.New(r.Config, r.key, nil)
	must(t, err)
	to := r.IPhone()
	to.Environment = "sandbox"
	if got := g.Send(t.Context(), to, yourTurn); got.Outcome != gateway.Sent {
		t.Errorf("got %+v", got)
	}
}
