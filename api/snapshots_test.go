package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/play/rebuild"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

func TestAMatchPlaysOnFromItsSnapshotWithoutItsEvents(t *testing.T) {
	t.Parallel()
	for _, request := range []string{shortDeal, storyGame} {
		s := apitest.New(t)
		table := s.Table(request)
		ana := table.Players[0]
		before := ana.Get(table.Path).Want(http.StatusOK).Body
		s.Exec(`DELETE FROM moves`)
		same(t, "the match", string(ana.Get(table.Path).Body), string(before))
		ana.Command(table.ID, cheer).Want(http.StatusOK)
		ana.Get(table.Path+"/events").WantProblem(http.StatusInternalServerError, "match_damaged")
	}
}

func TestASnapshotThatIsInDoubtIsPassedOverAndReplaced(t *testing.T) {
	t.Parallel()
	for name, doubtful := range map[string]string{
		"missing":         `NULL`,
		"cut off":         `substr(snapshot, 1, 40)`,
		"one bit off":     `set_bit(snapshot, 600, 1 - get_bit(snapshot, 600))`,
		"of another head": `(SELECT snapshot FROM earlier)`,
	} {
		t.Run(name, func(t *testing.T) {
			s := apitest.New(t)
			table := s.Table(shortDeal)
			ana := table.Players[0]
			s.Exec(`CREATE TABLE earlier AS SELECT snapshot FROM matches`)
			ana.Command(table.ID, playThree).Want(http.StatusOK)
			want := ana.Get(table.Path).Want(http.StatusOK).Body
			s.Exec(`UPDATE matches SET snapshot = ` + doubtful)
			same(t, "the match", string(ana.Get(table.Path).Body), string(want))
			wantRowsFollowEvents(t, s)

			ana.Command(table.ID, cheer).Want(http.StatusOK)
			s.Exec(`DELETE FROM moves`)
			ana.Get(table.Path).Want(http.StatusOK)
		})
	}
}

func TestRebuildFindsAndMendsASnapshotThatTheEventsDoNotGive(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(shortDeal)
	ana := table.Players[0]
	ana.Command(table.ID, playThree).Want(http.StatusOK)
	s.Exec(`CREATE TABLE sound AS SELECT snapshot FROM matches`)
	s.Unpack(table.ID)
	s.Exec(`UPDATE old_events SET data = replace(data::text, '3H', '4H')::json WHERE type = 'played'`)
	s.Exec(`UPDATE matches SET snapshot = (TABLE sound)`)

	var found []string
	_, err := s.Rebuild.Run(t.Context(), true, func(f rebuild.Finding) { found = f.Differences })
	check(t, err)
	same(t, "differences", found, []string{"snapshot holds another state than the events give"})
	wantRowsFollowEvents(t, s)
	same(t, "the events' card is on top", strings.Contains(string(ana.Get(table.Path).Body), `"top":"4H"`), true)
}

func TestThirtyDaysAfterItsEndAMatchIsPackedAndShowsTheSame(t *testing.T) {
	t.Parallel()
	for _, request := range []string{twoSeats, storyGame} {
		s := apitest.New(t)
		table := s.Table(request)
		ana := table.Players[0]
		retry := func() *apitest.Response { return ana.Command(table.ID, cheer, "Idempotency-Key", "k") }
		forkAt := apitest.As[openapi.Outcome](retry(), http.StatusOK).Match.Version
		table.Finish()
		shown := func() (answers []string) {
			for _, path := range []string{"", "?version=5", "/events", "/frames?seat=all&limit=1000", "/replay"} {
				answers = append(answers, string(ana.Get(table.Path+path).Want(http.StatusOK).Body))
			}
			fork := ana.Post(table.Path+"/forks", fmt.Sprintf(`{"version": %d, "seat": 0}`, forkAt))
			path := fmt.Sprintf("/v1/matches/%s/frames?limit=2", apitest.As[openapi.Match](fork, http.StatusCreated).ID)
			return append(answers, string(ana.Get(path).Want(http.StatusOK).Body))
		}
		rows := func() int { return s.Count(`SELECT count(*) FROM moves WHERE match_id = $1`, table.ID) }
		before, rowsBefore := shown(), rows()

		s.Advance(matches.KeyLife - day)
		check(t, s.Matches.Pack(t.Context()))
		same(t, "rows a day early", rows(), rowsBefore)
		retry().Want(http.StatusOK)

		s.Advance(2 * day)
		s.Stop()
		s = s.Another()
		ana = ana.On(s)
		check(t, s.Matches.Pack(t.Context()))
		testenv.Eventually(t, "it is packed, by this call or by the sweep", func() bool { return rows() == 1 })
		same(t, "what it shows", shown(), before)
		retry().WantProblem(http.StatusConflict, "match_not_active")
		wantRowsFollowEvents(t, s)
	}
}
