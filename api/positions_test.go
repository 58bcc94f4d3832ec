package api_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

// positions is what goes with a dump of matches that a release left in mid round.
type positions struct {
	At      time.Time
	Players []openapi.SignIn
	Open    []position
	// WithBots is open matches whose one person is the first player. Bots' choices cannot be foretold.
	WithBots []string
	// Replays is whole matches by name. They are not in the dump.
	Replays map[string]jsontext.Value
}

// position is an open match that seats the players in order, and how the release went on from there.
type position struct {
	Name  string
	Path  string
	Views []any // by seat
	Steps []step
}

// step is one request, with the release's answer.
type step struct {
	Player int
	Path   string
	Body   jsontext.Value
	Answer any
}

func readPositions(t *testing.T, dir string) (recorded positions) {
	t.Helper()
	check(t, json.Unmarshal(unzip(t, dir+"/positions.json.gz"), &recorded))
	return recorded
}

// withoutTimes drops what depends on the moment at which a request was made.
func withoutTimes(answer any) any {
	switch answer := answer.(type) {
	case map[string]any:
		if answer["version"] != nil {
			delete(answer, "at")
		}
		delete(answer, "updated_at")
		delete(answer, "deadline")
		delete(answer, "position") // it is random
		for _, value := range answer {
			withoutTimes(value)
		}
	case []any:
		for _, value := range answer {
			withoutTimes(value)
		}
	}
	return answer
}

// wantPlayedOn wants every position shown as the release showed it, and every step answered as the release did.
func (p positions) wantPlayedOn(t *testing.T, players []*apitest.Client) {
	for _, open := range p.Open {
		for seat, then := range open.Views {
			now := apitest.As[any](players[seat].Get(open.Path), http.StatusOK)
			wantKept(t, fmt.Sprintf("%s, seat %d", open.Name, seat), then, now)
		}
		for i, step := range open.Steps {
			now := apitest.As[any](players[step.Player].Post(step.Path, []byte(step.Body)), http.StatusOK)
			wantKept(t, fmt.Sprintf("%s, step %d", open.Name, i), step.Answer, now)
		}
		verify(t, players[0].Get(open.Path+"/replay"))
	}
	for _, path := range p.WithBots {
		finishAndVerify(t, path, players[:1])
	}
}

func eachReleasesPositions(t *testing.T, test func(t *testing.T, dir string)) {
	if testing.Short() {
		t.Skip("it makes thousands of moves, one at a time")
	}
	eachRelease(t, "*-positions", test)
}

func TestEveryReleasesPositionsPlayOnAsTheyDid(t *testing.T) {
	eachReleasesPositions(t, func(t *testing.T, dir string) {
		recorded := readPositions(t, dir)
		s := restore(t, dir, recorded.At)
		wantRowsFollowEvents(t, s)
		recorded.wantPlayedOn(t, signInAgain(s, recorded.Players))
	})
}

func TestEveryReleasesVariantsStillVerify(t *testing.T) {
	eachReleasesPositions(t, func(t *testing.T, dir string) {
		for name, document := range readPositions(t, dir).Replays {
			t.Run(name, func(t *testing.T) { verifyDocument(t, document) })
		}
	})
}
