package api_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"path/filepath"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

func leaders(reader *apitest.Client) []openapi.LeaderboardEntry {
	return apitest.As[openapi.Leaderboard](reader.Get(leaderboardPath), http.StatusOK).Items
}

func TestThirtyGuestsWhoResignAtOnceRateNobody(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	farmer := s.Guest("Farmer")
	for i := range 30 {
		guest := s.Guest(fmt.Sprint("Guest", i))
		giveUp(queueTable(t, "pesten", farmer, guest), guest)
	}
	awaitSettled(t, s)
	stats := statsOf(farmer)[0]
	same(t, "won, rated and rating", []int{stats.Won, stats.RatedPlayed, stats.Rating}, []int{30, 0, 1000})
	same(t, "lines on the leaderboard", len(leaders(farmer)), 0)
}

func TestThirtyPlayedWinsOverGuestsAreWorthOne(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	farmer := s.Guest("Farmer")
	for i := range 30 {
		guest := s.Guest(fmt.Sprint("Guest", i))
		giveUp(ratedTable(t, "pesten", farmer, guest), guest)
	}
	awaitSettled(t, s)
	stats := statsOf(farmer)[0]
	same(t, "rated wins and rating", []int{stats.RatedWon, stats.Rating}, []int{30, 1138})

	// As if release 1 had settled the first two. A rebuild counts each match the way that it was counted.
	s.Exec(`UPDATE settlements SET method = DEFAULT WHERE position <= 2`)
	rebuildRatings(t, s)
	same(t, "the rating after two wins that count", statsOf(farmer)[0].Rating, 1256)
}

func TestEveryReleasesRatingsSurviveARebuild(t *testing.T) {
	eachRelease(t, "*/recording.json.gz", func(t *testing.T, file string) {
		var recorded recording
		check(t, json.Unmarshal(unzip(t, file), &recorded))
		s := restore(t, filepath.Dir(file), recorded.At)
		awaitSettled(t, s)
		s.Exec(`CREATE TABLE settled AS TABLE standings`)
		rebuildRatings(t, s)
		same(t, "it has ratings", s.Count(`SELECT count(*) FROM settled WHERE rated_played > 0`) > 0, true)
		// Without mu and sigma, whose last bits differ between processors.
		const figures = `SELECT player_id, game, played, won, rated_played, rated_won, rating FROM `
		changed := s.Count(`SELECT count(*) FROM (` + figures + `settled EXCEPT ` + figures + `standings) changed`)
		same(t, "standings that changed", changed, 0)
	})
}

func TestADamagedMatchHoldsUpNobodyElsesRating(t *testing.T) {
	t.Parallel()
	first := apitest.New(t)
	var tables []*apitest.Table
	for range 3 {
		table := ratedTable(t, "pesten", first.Guest("Winner"), first.Guest("Loser"))
		giveUp(table, table.Players[1])
		tables = append(tables, table)
	}
	first.Unpack(tables[1].ID)
	first.Stop()
	db := testenv.Connect(t, first.Config.DatabaseURL)
	for _, damage := range []string{
		`UPDATE matches SET summary = '{"seats": 7, "result": []}' WHERE id = '` + tables[0].ID.String() + `'`,
		`UPDATE old_events SET data = '[]' WHERE version = 2 AND match_id = '` + tables[1].ID.String() + `'`,
		`UPDATE settlements SET position = NULL; DELETE FROM standings`,
	} {
		_, err := db.Exec(t.Context(), damage)
		check(t, err)
	}

	s := first.Another()
	testenv.Eventually(t, "all but the match with the damaged event are settled", func() bool {
		return s.Count(`SELECT count(*) FROM settlements WHERE position IS NULL`) == 1
	})
	same(t, "the summary's winner", statsOf(tables[0].Players[0].On(s))[0].Rating, 1138)
	same(t, "the event's winner's games", len(statsOf(tables[1].Players[0].On(s))), 0)
	same(t, "the sound match's winner", statsOf(tables[2].Players[0].On(s))[0].Rating, 1138)
}
