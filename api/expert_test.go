package api_test

import (
	"bytes"
	"net/http"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/prometheus/client_golang/prometheus/testutil"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/domain/pesten"
)

// expertsTurn has the bot move as soon as the host has laid the three. Any bot lays its heart, unless it ponders.
const expertsTurn = `{"game": "pesten", "seats": 2, "bots": 1, "bot_level": "expert",
	"deal": {"hands": [["3H", "4C", "9C"], ["6H", "KS", "QS"]], "top": "5H", "stock": ["AD"]}}`

// pondering is Pesten with an expert that thinks until it is let go, and then draws.
type pondering struct {
	pesten.Game
	shown chan []domain.EventView
	letGo chan struct{}
}

func (g pondering) Think(turn domain.BotTurn, events []domain.EventView) domain.Command {
	g.shown <- events
	<-g.letGo
	return turn.Legal[len(turn.Legal)-1]
}

// newPondering stops the server's clock, so that no bot is ever late.
func newPondering(t *testing.T) (s *apitest.Server, shown chan []domain.EventView, letGo func()) {
	game, now := pondering{shown: make(chan []domain.EventView), letGo: make(chan struct{})}, time.Now()
	s = apitest.New(t, func(c *apitest.Config) {
		c.Node.Extension.Games = domain.Games{game}
		c.Node.Now = func() time.Time { return now }
	})
	letGo = sync.OnceFunc(func() { close(game.letGo) })
	t.Cleanup(letGo)
	return s, game.shown, letGo
}

func putToExpert(s *apitest.Server) (*apitest.Table, *apitest.Stream) {
	table := s.Table(expertsTurn)
	host := table.Players[0]
	host.Command(table.ID, playThree).Want(http.StatusOK)
	stream := host.Stream(table.Path + "/stream?after=0")
	stream.Until("played")
	return table, stream
}

func TestTheExpertThinksOffTheLockAndFromItsOwnSeatsEvents(t *testing.T) {
	t.Parallel()
	s, shown, letGo := newPondering(t)
	table, stream := putToExpert(s)
	events, err := json.Marshal(<-shown)
	if err != nil {
		t.Fatal(err)
	}
	for card, seen := range map[string]bool{"3H": true, "KS": true, "4C": false, "AD": false} {
		same(t, card+" is shown", bytes.Contains(events, []byte(`"`+card+`"`)), seen)
	}
	table.Players[0].Command(table.ID, cheer).Want(http.StatusOK)
	letGo()
	same(t, "who draws, as it thought", *stream.Until("drew").Seat, 1)
}

func TestTheExpertPlaysAsTheStrongBotWhileEveryThinkerIsBusy(t *testing.T) {
	t.Parallel()
	s, shown, _ := newPondering(t)
	for range max(runtime.GOMAXPROCS(0)/2, 1) {
		putToExpert(s)
		<-shown
	}
	_, stream := putToExpert(s)
	same(t, "who plays", *stream.Until("played").Seat, 1)
	same(t, "hurried turns", testutil.ToFloat64(s.Metrics.Thoughts.WithLabelValues("hurried")), 1)
}

func TestTheExpertFinishesAMatchAndAnotherGameRefusesItsLevel(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(`{"game": "pesten", "seats": 2, "bots": 1, "bot_level": "expert"}`)
	same(t, "its level", *table.Finish().Seats[1].BotLevel, "expert")
	same(t, "faults", testutil.ToFloat64(s.Metrics.Chores.WithLabelValues("failed")), 0)
	table.Players[0].Post("/v1/matches", `{"game": "perrengue", "seats": 3, "bots": 2, "bot_level": "expert"}`).
		WantProblem(http.StatusBadRequest, "invalid_request", "bot_level", "standard")
}
