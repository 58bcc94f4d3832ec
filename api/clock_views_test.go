package api_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

func TestDeadlinesComeWithTheServersTime(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	s.Advance(1000 * time.Hour)
	began := s.Now().Truncate(time.Second)
	ana := s.Guest("Ana")
	table := s.Table(`{"game": "pesten", "seats": 2}`, ana, s.Guest("Bia"))
	wantNow := func(where string, told time.Time) {
		t.Helper()
		if told.Before(began) || told.After(s.Now()) {
			t.Errorf("%s gives %v as the time, want one from %v to %v", where, told, began, s.Now())
		}
	}
	for _, path := range []string{table.Path, "/v1/me/matches"} {
		told, err := time.Parse(time.RFC3339, ana.Get(path).Header.Get("Server-Time"))
		check(t, err)
		wantNow(path, told)
	}
	var summary openapi.Summary
	ana.Stream("/v1/me/stream").Into(&summary)
	wantNow("the stream", *summary.ServerTime)
	wantNow("the socket", *dial(t, s, ana, "").want("update").ServerTime)
}

func TestASeatShowsItsMissedTurnsAndTheResultItsReason(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana := s.Guest("Ana")
	table := s.Table(`{"game": "pesten", "seats": 2, "turn_seconds": 20,
		"deal": {"hands": [["9D"], ["9C"]], "top": "5H"}}`, ana, s.Guest("Bia"))
	match := ana.Match(table.ID)
	same(t, "misses at first", match.Seats[0].MissesLeft, nil)
	missATurn := func() {
		before := match.Version
		s.Advance(21 * time.Second)
		testenv.Eventually(t, "the turn is missed", func() bool {
			match = apitest.As[openapi.Match](ana.Get(table.Path), http.StatusOK)
			return match.Version > before
		})
	}
	missATurn()
	same(t, "missed and left", []int{*match.Seats[0].MissedTurns, *match.Seats[0].MissesLeft}, []int{1, 2})
	for match.Status == "active" {
		missATurn()
	}
	same(t, "missed and left", []int{*match.Seats[0].MissedTurns, *match.Seats[0].MissesLeft}, []int{3, 0})
	same(t, "the reason", *match.ResultText, "Everyone else has left.")
}
