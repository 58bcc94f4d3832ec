package cli

import (
	"testing"

	"github.com/carteado/carteado/internal/testing/subprocess"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/internal/tools/client"
	"github.com/carteado/carteado/openapi"
)

func (s *server) awaitHealth(status string) {
	s.t.Helper()
	testenv.Eventually(s.t, "/readyz says "+status, func() bool {
		var health openapi.Health
		must(s.t, (&client.Player{Server: s.Server}).Get(s.t.Context(), "/readyz", &health))
		return health.Status == status
	})
}

func TestTheBuiltInNATSPublishesAgainOnceAFullDiskHasRoom(t *testing.T) {
	t.Parallel()
	if !subprocess.CanLimitFiles {
		t.Skip("only Linux can limit another process's files")
	}
	s := serve(t, "--database-url", testenv.MigratedURL(t))
	host, _ := s.table()
	s.awaitFigure("carteado_outbox_lag_seconds", is(0))
	s.awaitHealth("ok")

	free, err := subprocess.FillDisk(s.PID())
	must(t, err)
	host.post("on a full disk", reaction)
	s.awaitHealth("degraded")

	free()
	s.awaitHealth("ok")
	host.post("with room again", reaction)
	s.awaitFigure("carteado_outbox_lag_seconds", is(0))
}
