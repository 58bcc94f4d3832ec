package bus_test

import (
	"testing"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"

	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/testing/testenv"
)

func TestTheStreamFitsABrokerWithLittleRoom(t *testing.T) {
	const room = 100 << 20
	broker, err := server.NewServer(&server.Options{
		JetStream: true, JetStreamMaxStore: room, JetStreamMaxMemory: -1,
		StoreDir: t.TempDir(), DontListen: true, NoSigs: true,
	})
	if err != nil {
		t.Fatal(err)
	}
	broker.Start()
	defer broker.Shutdown()
	b, err := bus.Connect("", 1, testenv.Logger(t), nats.InProcessServer(broker))
	if err != nil {
		t.Fatal(err)
	}
	defer b.Conn.Close()
	stream, err := b.Stream(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if size := stream.CachedInfo().Config.MaxBytes; size != 64<<20 {
		t.Errorf("the stream has %d bytes", size)
	}
}
