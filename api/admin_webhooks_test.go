package api_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/api/internal/admin"
	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/testing/testenv"
)

// endpoint is a studio's server. It checks signatures as the Standard Webhooks specification words it.
type endpoint struct {
	t      *testing.T
	path   string
	status atomic.Int64 // 0 never answers
	heard  chan posted
}

type posted struct {
	ID   string `json:"-"`
	Type string `json:"type"`
	Data struct {
		MatchID  string `json:"match_id"`
		PlayerID string `json:"player_id"`
		ReportID string `json:"report_id"`
		Void     bool   `json:"void"`
	} `json:"data"`
}

func newEndpoint(t *testing.T, owner *apitest.Client, status int, events ...string) *endpoint {
	e := &endpoint{t: t, heard: make(chan posted, 1000)}
	e.status.Store(int64(status))
	server := httptest.NewUnstartedServer(nil)
	request := admin.WebhookRequest{URL: "http://" + server.Listener.Addr().String(), Events: events}
	hook := apitest.As[admin.Webhook](owner.Post("/v1/admin/webhooks", request), http.StatusCreated)
	e.path = "/v1/admin/webhooks/" + hook.ID.String()
	secret, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(*hook.Secret, "whsec_"))
	check(t, err)
	server.Config.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		message := posted{ID: r.Header.Get("Webhook-Id")}
		mac := hmac.New(sha256.New, secret)
		fmt.Fprintf(mac, "%s.%s.%s", message.ID, r.Header.Get("Webhook-Timestamp"), body)
		signed := r.Header.Get("Webhook-Signature") == "v1,"+base64.StdEncoding.EncodeToString(mac.Sum(nil))
		if err := json.Unmarshal(body, &message); err != nil || !signed {
			t.Errorf("got %s with %v: %v", body, r.Header, err)
		}
		status := int(e.status.Load())
		e.heard <- message
		if status == 0 {
			<-t.Context().Done()
			return
		}
		w.WriteHeader(status)
	})
	server.Start()
	t.Cleanup(server.Close)
	return e
}

func (e *endpoint) next() posted { return testenv.Receive(e.t, "a webhook's message", e.heard) }

func (e *endpoint) await(owner *apitest.Client, status string, attempts int) (latest admin.Delivery) {
	testenv.Eventually(e.t, "a delivery is "+status, func() bool {
		list := apitest.As[admin.DeliveryList](owner.Get(e.path+"/deliveries?status="+status), http.StatusOK)
		if len(list.Items) > 0 {
			latest = list.Items[0]
		}
		return latest.Attempts >= attempts
	})
	return latest
}

func TestAWebhookHearsOfWhatItAskedForWhileAnotherHangs(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	owner := s.Operator("admin")
	hanging := newEndpoint(t, owner, 0, "match.finished")
	e := newEndpoint(t, owner, 204, "match.finished", "match.voided", "report.created", "player.deleted")
	ana, bo := s.Guest("Ana"), s.Guest("Bo")
	var table *apitest.Table
	for range 12 { // more than a lane has workers
		table = s.Table(shortDeal, ana, bo)
		giveUp(table, bo)
		got := e.next()
		same(t, "a finish", []string{got.Type, got.Data.MatchID}, []string{"match.finished", table.ID.String()})
	}
	hanging.next()
	owner.Post(rulingPath(table, "/void"), nil).Want(http.StatusNoContent)
	got := e.next()
	same(t, "a void", []any{got.Type, got.Data.Void}, []any{"match.voided", true})
	report := fileReport(ana, map[string]any{"kind": "name", "player_id": bo.Player.ID})
	same(t, "a report", e.next().Data.ReportID, report.ID.String())
	bo.Do(http.MethodDelete, "/v1/me", nil).Want(http.StatusNoContent)
	same(t, "a deletion", e.next().Data.PlayerID, bo.Player.ID.String())
	owner.Post(e.path+"/ping", nil).Want(http.StatusAccepted)
	same(t, "a test", e.next().Type, "ping")
	same(t, "the list has a secret", shows(owner, "/v1/admin/webhooks", "whsec_"), false)
}

func TestADeliveryIsRetriedThroughARestartForADayAndCanBeSentAgain(t *testing.T) {
	t.Parallel()
	first := apitest.New(t)
	owner := first.Operator("admin")
	e := newEndpoint(t, owner, 503, "match.finished")
	table := first.Table(shortDeal)
	giveUp(table, table.Players[0])
	id := e.next().ID
	pending := e.await(owner, "pending", 1)
	if wait := pending.NextAttemptAt.Sub(pending.LastAttempt.At); pending.Attempts == 1 && wait > 2*time.Second {
		t.Errorf("the first retry comes after %v", wait)
	}
	first.Stop()

	s := first.Another()
	owner = owner.On(s)
	s.Advance(23 * time.Hour)
	e.await(owner, "pending", pending.Attempts+1)
	s.Advance(2 * time.Hour)
	same(t, "the last attempt", *e.await(owner, "failed", 1).LastAttempt.ResponseStatus, 503)

	e.status.Store(http.StatusOK)
	owner.Post(e.path+"/deliveries/"+id+"/retry", nil).Want(http.StatusAccepted)
	same(t, "the delivered one", e.await(owner, "delivered", 1).ID.String(), id)
	for len(e.heard) > 0 {
		same(t, "each attempt's id", e.next().ID, id)
	}

	owner.Do(http.MethodDelete, e.path, nil).Want(http.StatusNoContent)
	s.AwaitJobs("drop_webhook", 10*time.Minute)
	same(t, "deliveries left", s.Count(`SELECT count(*) FROM webhook_deliveries`), 0)
}

func TestAWrongWebhookIsRefusedAndARetryMakesNoSecond(t *testing.T) {
	t.Parallel()
	owner := apitest.New(t).Operator("admin")
	for body, field := range map[string]string{
		`{"url": "file:///etc/passwd", "events": ["match.finished"]}`:      "url",
		`{"url": "http://a:b@127.0.0.1:9", "events": ["match.finished"]}`:  "password",
		`{"url": "http://127.0.0.1:9", "events": []}`:                      "match.finished",
		`{"url": "http://127.0.0.1:9", "events": ["match.finished", "x"]}`: "events.1",
	} {
		owner.Post("/v1/admin/webhooks", body).WantProblem(http.StatusBadRequest, "invalid_request", field)
	}
	create := func() admin.Webhook {
		const body = `{"url": "http://127.0.0.1:9", "events": ["player.deleted"]}`
		return apitest.As[admin.Webhook](owner.Post("/v1/admin/webhooks", body, "Idempotency-Key", "k"), 201)
	}
	same(t, "the retry's", create(), create())
}
