package api_test

import (
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/tools/bench"
	"github.com/carteado/carteado/internal/tools/demo"
)

func TestDemoPlaysEveryGameAndProvesItsReplay(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	for _, game := range s.Games {
		var out strings.Builder
		if err := demo.Play(t.Context(), s.Games, s.URL, demo.Options{Game: game.ID()}, &out); err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(out.String(), "The replay holds: a complete match of "+game.ID()) {
			t.Errorf("the demo printed %s", &out)
		}
	}
}

func TestBenchCountsTheMovesThatWereStored(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	result, err := bench.Run(t.Context(), bench.Options{URL: s.URL, Matches: 3, Duration: time.Second}, io.Discard)
	if err != nil || result.Errors > 0 {
		t.Fatal(result, err)
	}
	same(t, "moves", result.Moves, s.CountEvents(`"by":"player"`))
}

func TestBenchPlaysMatchesInTurnOnTwoServersWithSocketsAndDevices(t *testing.T) {
	t.Parallel()
	s, other := apitest.New(t), apitest.New(t)
	result, err := bench.Run(t.Context(), bench.Options{
		URL: s.URL, Beside: other.URL, Matches: 4, Clients: 2, MovesIn: new(12), Game: "all",
		Sockets: 2, Devices: true, Duration: 200 * time.Millisecond, Runs: 3,
	}, io.Discard)
	if err != nil || result.Errors+result.Beside.Errors > 0 {
		t.Fatal(result, err)
	}
	same(t, "runs", []int{len(result.Rates), len(result.Beside.Rates)}, []int{3, 3})
	same(t, "the median", result.MovesPerSecond, slices.Sorted(slices.Values(result.Rates))[1])
	for _, server := range []*apitest.Server{s, other} {
		same(t, "games", server.Count(`SELECT count(DISTINCT game) FROM matches WHERE version > 12`), 2)
		same(t, "devices", server.Count(`SELECT count(*) FROM devices`), 2*2+2*3)
	}
}

func TestBenchSaysHowToLiftTheRateLimits(t *testing.T) {
	t.Parallel()
	s := apitest.New(t, withRateLimits)
	_, err := bench.Run(t.Context(), bench.Options{URL: s.URL, Matches: 100, Duration: time.Second}, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "--no-rate-limit") {
		t.Errorf("got %v", err)
	}
}
