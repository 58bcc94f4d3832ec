package localnats_test

import (
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/carteado/carteado/internal/host/localnats"
	"github.com/carteado/carteado/internal/testing/testenv"
)

func TestClientsAndStreamsOutliveARestart(t *testing.T) {
	for name, listen := range map[string]string{"in process": "", "on a port": "127.0.0.1:0"} {
		t.Run(name, func(t *testing.T) {
			config := localnats.Options{Dir: t.TempDir(), Listen: listen, Logger: testenv.Logger(t)}
			server, err := localnats.Start(config)
			must(t, err)
			defer server.Stop()
			if (server.URL() == "") != (listen == "") {
				t.Fatalf("URL is %q", server.URL())
			}
			back := make(chan struct{}, 1)
			options := []nats.Option{nats.MaxReconnects(-1), nats.ReconnectWait(10 * time.Millisecond),
				nats.ReconnectHandler(func(*nats.Conn) { back <- struct{}{} })}
			if listen == "" {
				options = append(options, server.ClientOption())
			}
			conn, err := nats.Connect(server.URL(), options...)
			must(t, err)
			defer conn.Close()
			js, err := jetstream.New(conn)
			must(t, err)
			stream, err := js.CreateStream(t.Context(), jetstream.StreamConfig{Name: "moves"})
			must(t, err)
			_, err = js.Publish(t.Context(), "moves", []byte("7H"))
			must(t, err)

			server.Stop()
			must(t, server.Restart())
			<-back
			kept, err := stream.GetMsg(t.Context(), 1)
			if err != nil || string(kept.Data) != "7H" {
				t.Fatalf("after the restart: %v, %v", kept, err)
			}
		})
	}
}

func TestABadOrBusyAddressIsRefused(t *testing.T) {
	busy := strings.TrimPrefix(testenv.NATS(t).URL(), "nats://")
	for listen, want := range map[string]string{
		busy: "address already in use", "4222": "a host and a port", "127.0.0.1:99999": "a host and a port",
	} {
		_, err := localnats.Start(localnats.Options{Dir: t.TempDir(), Listen: listen, Logger: testenv.Logger(t)})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", listen, err, want)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
