package push_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/delivery/push"
	"github.com/carteado/carteado/internal/delivery/push/pushtest"
	"github.com/carteado/carteado/internal/testing/testenv"
)

func TestRedeliveryInAnyOrderToAnyNodeShowsNothingTwice(t *testing.T) {
	r := newRig(t)
	second, _ := r.startNode(r.pool)
	if second.PublicKey() != r.push.PublicKey() {
		t.Error("two nodes have two VAPID keys")
	}
	ana, bo := r.player("Ana").on(r.IPhone()), r.player("Bo")
	match := ana.meets(bo)
	r.settle()
	bo.does(match, `{"type": "nudge"}`)
	r.settle()
	for _, message := range slices.Backward(r.published()) {
		_, err := r.bus.JetStream.Publish(t.Context(), message.Subject, message.Data)
		must(t, err)
		r.settle()
	}
	r.wantKinds(r.APNs, bus.YourTurn, bus.Nudge)

	r.wait(5 * 24 * time.Hour)
	must(t, r.push.Sweep(t.Context()))
	if got := r.count(`notifications`); got != 0 {
		t.Errorf("%d rows outlived the broker's memory", got)
	}
}

func TestPushesFollowWhenNATSIsBack(t *testing.T) {
	r := newRig(t)
	ana, bo := r.player("Ana").on(r.IPhone()), r.player("Bo")
	r.settle()
	r.nats.Stop()
	ana.meets(bo)
	must(t, r.nats.Restart())
	r.wantKinds(r.APNs, bus.YourTurn)
}

func TestPushesResumeAfterTheBrokerLostItsData(t *testing.T) {
	r := newRig(t)
	ana, bo := r.player("Ana").on(r.IPhone()), r.player("Bo")
	r.settle()
	must(t, r.bus.JetStream.DeleteStream(t.Context(), bus.StreamName))
	ana.meets(bo)
	r.wantKinds(r.APNs, bus.YourTurn)
}

func TestAMessageOutlastsAnOutageOfPostgreSQL(t *testing.T) {
	r := newRig(t)
	ana, bo := r.player("Ana").on(r.IPhone()), r.player("Bo")
	r.stopPush()
	proxy := testenv.Proxy(t, r.url)
	r.push, _ = r.startNode(testenv.Connect(t, proxy.URL()))
	r.settle()
	proxy.Cut()
	ana.meets(bo)
	testenv.Eventually(t, "the message is delivered again", func() bool {
		consumer, err := r.bus.JetStream.Consumer(t.Context(), bus.StreamName, push.ConsumerName)
		return err == nil && consumer.CachedInfo().NumRedelivered > 0
	})
	proxy.Mend()
	r.wantKinds(r.APNs, bus.YourTurn)
}

func TestAnUnreadableMessageBlocksNoOther(t *testing.T) {
	r := newRig(t)
	ana := r.player("Ana").on(r.IPhone())
	r.settle()
	for _, body := range []string{
		`not JSON`,
		fmt.Sprintf(`{"version": 9999999999, "notices": [{"kind": "your_turn", "player_id": %q}]}`, ana.Player),
		fmt.Sprintf(`{"version": 1, "notices": [{"kind": "of_a_newer_server", "player_id": %q}]}`, ana.Player),
		fmt.Sprintf(`{"version": 1, "notices": [{"kind": "your_turn", "player_id": %q}]}`, ana.Player),
	} {
		_, err := r.bus.JetStream.Publish(t.Context(), bus.MatchSubjects+"pesten.x", []byte(body))
		must(t, err)
	}
	ana.meets(r.player("Bo"))
	r.wantKinds(r.APNs, bus.YourTurn)
}

func TestAProviderThatHangsDelaysNoOther(t *testing.T) {
	r := newRig(t)
	release := make(chan struct{})
	r.APNs.Script(slices.Repeat([]pushtest.Answer{{Hold: release}}, push.LaneWidth)...)
	ana, bo := r.player("Ana"), r.player("Bo")
	for i := range push.MaxDevices {
		ana.register(fmt.Sprint(i), push.Registration{Address: r.IPhone()})
	}
	const matches = push.LaneWidth/push.MaxDevices + 1
	for range matches {
		ana.meets(bo)
	}
	testenv.Eventually(t, "the lane is full", func() bool { return len(r.APNs.Requests()) == push.LaneWidth })

	r.player("Cas").on(r.Android()).on(r.Browser()).meets(bo)
	r.FCM.Next()
	r.Web.Next()
	if got := len(r.APNs.Requests()); got != push.LaneWidth {
		t.Errorf("APNs had %d requests by then, want a full lane of %d", got, push.LaneWidth)
	}
	close(release)
	r.wantKinds(r.APNs, slices.Repeat([]bus.Kind{bus.YourTurn}, matches*push.MaxDevices)...)
}

func TestARetryWaitsAsLongAsItsProviderAsksAndOutlivesARestart(t *testing.T) {
	r := newRig(t)
	r.APNs.Script(pushtest.APNsError(503, "ServiceUnavailable"))
	r.FCM.Script(pushtest.FCMError(503, "UNAVAILABLE"), pushtest.FCMError(503, "UNAVAILABLE"))
	r.Web.Script(pushtest.Answer{Status: 429, Header: http.Header{"Retry-After": {"300"}}})
	r.player("Ana").on(r.IPhone()).on(r.Android()).on(r.Browser()).meets(r.player("Bo"))
	r.settle()
	r.stopPush()
	r.push, _ = r.startNode(r.pool)

	// Each wait may be a fifth longer than asked, and FCM's second is twice its first.
	for _, step := range []struct {
		seconds  int
		attempts string // at APNs, FCM and Web Push
	}{
		{59, "1 1 1"}, {72, "1 2 1"}, {191, "1 2 1"}, {216, "1 3 1"},
		{299, "1 3 1"}, {360, "1 3 2"}, {899, "1 3 2"}, {1080, "2 3 2"}, {9999, "2 3 2"},
	} {
		r.wait(noon.Add(time.Duration(step.seconds) * time.Second).Sub(r.now()))
		got := fmt.Sprint(len(r.APNs.Requests()), len(r.FCM.Requests()), len(r.Web.Requests()))
		if got != step.attempts {
			t.Fatalf("after %d s the attempts are %s, want %s", step.seconds, got, step.attempts)
		}
	}
}

func TestARetryIsDroppedOnceTheTurnIsOver(t *testing.T) {
	r := newRig(t)
	r.APNs.Script(pushtest.APNsError(429, "TooManyRequests"))
	ana := r.player("Ana").on(r.IPhone())
	match := ana.meets(r.player("Bo"))
	r.settle()
	ana.plays(match, "3H")
	r.wait(time.Hour)
	r.wantKinds(r.APNs, bus.YourTurn)
}

func TestANoticeThatArrivesDuringAnAttemptGoesOutAfterIt(t *testing.T) {
	r := newRig(t)
	release := make(chan struct{})
	r.APNs.Script(pushtest.Answer{Hold: release})
	bo := r.player("Bo")
	match := r.player("Ana").on(r.IPhone()).meets(bo)
	testenv.Eventually(t, "an attempt is under way", func() bool { return len(r.APNs.Requests()) == 1 })
	bo.does(match, `{"type": "resign"}`)
	r.drainBroker()
	close(release)
	first, second := r.APNs.Next().Data.Kind, r.APNs.Next().Data.Kind
	if first != "your_turn" || second != "match_finished" {
		t.Errorf("the device got %s, then %s", first, second)
	}
}

func TestTheLeaseOfADeadNodeRunsOut(t *testing.T) {
	r := newRig(t)
	ana := r.player("Ana").on(r.IPhone())
	ana.sets(quietAtNoonUTC)
	ana.meets(r.player("Bo"))
	r.settle()
	_, err := r.pool.Exec(t.Context(), `UPDATE notifications SET leased_until = due_at + interval '1 minute'`)
	must(t, err)
	r.wait(11 * time.Hour)
	r.wantKinds(r.APNs, bus.YourTurn)
}
