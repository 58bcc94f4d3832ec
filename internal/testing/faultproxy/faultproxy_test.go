package faultproxy_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/carteado/carteado/internal/testing/faultproxy"
	"github.com/carteado/carteado/internal/testing/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func TestACutLastsUntilItIsMended(t *testing.T) {
	proxy := testenv.Proxy(t, testenv.NATS(t).URL())
	lost := make(chan struct{})
	onClose := nats.ClosedHandler(func(*nats.Conn) { close(lost) })
	if _, err := nats.Connect(proxy.URL(), nats.NoReconnect(), onClose); err != nil {
		t.Fatal(err)
	}
	proxy.Cut()
	testenv.Receive(t, "the loss of the connection", lost)
	if _, err := nats.Connect(proxy.URL()); err == nil {
		t.Fatal("connected through the cut")
	}
	proxy.Mend()
	conn, err := nats.Connect(proxy.URL())
	if err != nil {
		t.Fatal(err)
	}
	conn.Close()
}

func TestADelayOutlastsTheCallersPatience(t *testing.T) {
	proxy := testenv.Proxy(t, testenv.DatabaseURL(t))
	pool := testenv.Connect(t, proxy.URL())
	proxy.Delay(time.Hour)
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if err := pool.Ping(ctx); !errors.Is(err, context.DeadlineExceeded) {
		t.Fatalf("got %v, want a timeout", err)
	}
	proxy.Mend()
	if err := pool.Ping(t.Context()); err != nil {
		t.Fatal(err)
	}
}

func TestADroppedAnswerHidesACommit(t *testing.T) {
	proxy := testenv.Proxy(t, testenv.DatabaseURL(t))
	pool := testenv.Connect(t, proxy.URL())
	dropped := proxy.DropAnswer("CREATE TABLE")
	if _, err := pool.Exec(t.Context(), `CREATE TABLE moves ()`); err == nil {
		t.Fatal("the answer came through")
	}
	testenv.Receive(t, "an answer to drop", dropped)
	if _, err := pool.Exec(t.Context(), `SELECT FROM moves`); err != nil {
		t.Fatalf("the request did not: %v", err)
	}
}

func TestOnlyKnownSchemesAreProxied(t *testing.T) {
	if _, err := faultproxy.Start("127.0.0.1"); err == nil {
		t.Fatal("a bare address was accepted")
	}
}
