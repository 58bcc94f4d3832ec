package scenario

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/carteado/carteado/api"
	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/testing/mediatest"
	"github.com/carteado/carteado/internal/testing/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// launchers returns each language's program of a kind: "player" or "sample".
func launchers(kind string) map[string]string {
	found := map[string]string{}
	if folder := os.Getenv("CARTEADO_TEST_CLIENTS"); folder != "" {
		paths, _ := filepath.Glob(filepath.Join(folder, "*-"+kind))
		for _, path := range paths {
			found[strings.TrimSuffix(filepath.Base(path), "-"+kind)] = path
		}
	}
	return found
}

func TestEachClientPlaysBothGamesThroughEveryFault(t *testing.T) {
	players := launchers("player")
	if len(players) == 0 {
		players["go"] = testenv.Program(t, "github.com/carteado/carteado/clients/go/scenario")
	}
	for language, program := range players {
		t.Run(language, func(t *testing.T) {
			network, folder := newNetwork(t, startServer(t)), t.TempDir()
			if err := os.WriteFile(folder+"/voice.mp4", mediatest.Sample("ffmpeg-aac.mp4"), 0o600); err != nil {
				t.Fatal(err)
			}
			var said []string
			for life := 1; life <= 1+kills; life++ {
				output, err := network.run(exec.CommandContext(t.Context(), program, network.URL(), folder))
				if isKilled := life <= kills; isKilled != (err != nil) || isKilled && network.killed() != life {
					t.Fatalf("life %d ended with %v:\n%s", life, err, output)
				}
				said = append(said, withoutEvents(t, output)...)
			}
			for _, want := range []string{
				"reset", "event novelty", "finished pesten", "uploaded voice", "finished perrengue", "state unknown",
				"device fcm", fmt.Sprint("hours ahead ", 2*tokenSpoiler.Hours()), "inbox 3",
			} {
				if !slices.Contains(said, want) {
					t.Errorf("it never said %q, but only %q", want, said)
				}
			}
			network.checkEveryMoveCountedOnce()
		})
	}
}

// withoutEvents checks that the events came each once and in order, and that it knew all that were not made up.
func withoutEvents(t *testing.T, output string) (said []string) {
	last := 0
	for line := range strings.Lines(output) {
		var version int
		var kind string
		if _, err := fmt.Sscanf(line, "event %d %s", &version, &kind); err != nil {
			if strings.HasPrefix(line, "refused") {
				t.Error(line)
			}
			said, last = append(said, strings.TrimSpace(line)), 0
			continue
		}
		if version != cmp.Or(last, version-1)+1 {
			t.Errorf("event %d came after %d", version, last)
		}
		if (kind == "novelty") != isMadeUp(version) || kind != "novelty" && kind != "known" {
			t.Errorf("event %d was read as %s", version, kind)
		}
		if kind == "novelty" && !slices.Contains(said, "event novelty") {
			said = append(said, "event novelty")
		}
		last = version
	}
	return said
}

func TestEachReadmesSamplePlaysAMatch(t *testing.T) {
	samples := launchers("sample")
	if len(samples) == 0 {
		t.Skip("scripts/check-clients builds the samples")
	}
	url := startServer(t).url
	for language, program := range samples {
		t.Run(language, func(t *testing.T) {
			output, err := exec.CommandContext(t.Context(), program, url, t.TempDir()).CombinedOutput()
			if err != nil || !strings.Contains(string(output), "played ") {
				t.Errorf("it ended with %v:\n%s", err, output)
			}
			testenv.Progress()
		})
	}
}

type server struct {
	*node.Node
	url   string
	ahead atomic.Int64 // its clock
}

func startServer(t *testing.T) *server {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	s := &server{url: "http://" + listener.Addr().String()}
	s.Node, err = node.Start(context.Background(), node.Config{
		Storage: node.Storage{DatabaseURL: testenv.MigratedURL(t)},
		NATS:    node.NATS{NATSURL: testenv.NATS(t).URL()},
		CacheMB: 32,
		Now:     func() time.Time { return time.Now().Add(time.Duration(s.ahead.Load())) },
	}, testenv.Logger(t))
	if err != nil {
		t.Fatal(err)
	}
	served := make(chan error, 1)
	go func() { served <- api.Serve(t.Context(), listener, s.Node, api.Config{NoRateLimit: true}) }()
	t.Cleanup(func() {
		if err := <-served; err != nil {
			t.Error(err)
		}
		s.Close()
	})
	return s
}
