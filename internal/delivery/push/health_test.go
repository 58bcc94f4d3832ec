package push_test

import (
	"testing"

	"github.com/carteado/carteado/internal/testing/testenv"
)

func TestTheServiceIsUnhealthyForAsLongAsNATSOrPostgreSQLIsAway(t *testing.T) {
	r := newRig(t)
	r.stopPush()
	proxy := testenv.Proxy(t, r.url)
	r.push, _ = r.startNode(testenv.Connect(t, proxy.URL()))
	unhealthy := func() bool { return !r.push.Healthy() }
	r.settle()
	testenv.Eventually(t, "it is healthy", r.push.Healthy)

	proxy.Cut()
	testenv.Eventually(t, "it misses PostgreSQL", unhealthy)
	proxy.Mend()
	testenv.Eventually(t, "it has PostgreSQL again", r.push.Healthy)

	r.nats.Stop()
	testenv.Eventually(t, "it misses NATS", unhealthy)
	must(t, r.nats.Restart())
	testenv.Eventually(t, "it has NATS again", r.push.Healthy)
}
