package api_test

import (
	"bytes"
	"net/http"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/play/games"
	"github.com/carteado/carteado/internal/play/replay"
)

const (
	twoSeats = `{"game": "pesten", "seats": 2}`
	// Seat 0 is to move, and can go out in two moves whatever seat 1 draws.
	shortDeal = `{"game": "pesten", "seats": 2, "deal": {"hands": [["3H", "4H"], ["9D", "9S", "KS"]], "top": "5H", ` +
		`"stock": ["KC", "3D", "4D", "6C"]}}`
	storyGame = `{"game": "perrengue", "seats": 3}`
)

func TestEveryGameIsPlayedToItsEndAndItsReplayHolds(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	requests := []string{
		twoSeats,
		storyGame,
		`{"game": "pesten", "seats": 4, "bots": 2}`,
		`{"game": "perrengue", "seats": 3, "bots": 2}`,
	}
	for _, request := range requests {
		table := s.Table(request)
		match := table.Finish()
		if match.Status != "finished" || match.Result == nil || match.Seed == nil {
			t.Fatalf("%s ended as %+v", request, match)
		}
		if report := verify(t, table.Players[0].Get(table.Path+"/replay")); report.Match.Version != match.Version {
			t.Errorf("the replay has %d events, the match %d", report.Match.Version, match.Version)
		}
		table.Players[0].Get(table.Path + "/frames?seat=all").Want(http.StatusOK)
	}
}

func verify(t *testing.T, r *apitest.Response) *replay.Report {
	t.Helper()
	return verifyDocument(t, r.Want(http.StatusOK).Body)
}

func verifyDocument(t *testing.T, data []byte) *replay.Report {
	t.Helper()
	doc, err := replay.Read(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	report, err := replay.Verify(doc, games.All())
	if err != nil {
		t.Fatal(err)
	}
	return report
}
