package gametest

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/gofish"
)

func leakOf(t *testing.T, game domain.Game, opts ...Option) error {
	var with options
	for _, option := range opts {
		option(&with)
	}
	_, err := checkSecrecy(t, game, game.Describe(domain.English).Presets[0], with)
	return err
}

func TestASoundGameInEnglishAlonePassesHoweverItDeals(t *testing.T) {
	for _, style := range []gofish.Style{"", gofish.Opaque, gofish.Implicit} {
		t.Run(string(style), func(t *testing.T) { Conform(t, gofish.Game{Style: style}) })
	}
}

func TestEveryLeakIsFoundAndItsPlaceIsNamed(t *testing.T) {
	inViews := map[gofish.Flaw]string{
		gofish.HandsInView:    `a spectator through the view's "theirs"`,
		gofish.NextHandInView: `through the view's "theirs"`,
		gofish.HandsToLeaver:  `seat 2 through the view's "theirs"`,
		gofish.StockInView:    `a spectator through the view's "theirs"`,
		gofish.RanksInView:    `a spectator through the view's "theirs"`,
		gofish.TopInHint:      `through the view's "hint"`,
		gofish.HeldInHint:     `through the view's "hint"`,
		gofish.TopInLegal:     `through the legal list`,
		gofish.HeldInLegal:    `through the legal list`,
	}
	inEvents := map[gofish.Flaw]string{
		gofish.DrawnInEvent:    `a spectator through the event "drew"`,
		gofish.DrawnToSeats:    `through the event "drew"`,
		gofish.DrawnInSentence: `a spectator through the event "drew"`,
		gofish.DealInEvent:     `a spectator through the event "drew"`,
		gofish.StockInEvent:    `a spectator through the event "stocked"`,
	}
	try := func(game gofish.Game, want string) {
		t.Run(string(game.Flaw)+" "+string(game.Style), func(t *testing.T) {
			t.Parallel()
			if err := leakOf(t, game); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want a leak to %s", err, want)
			}
		})
	}
	for flaw, want := range inEvents {
		try(gofish.Game{Flaw: flaw}, want)
	}
	for flaw, want := range inViews {
		try(gofish.Game{Flaw: flaw}, want)
		try(gofish.Game{Flaw: flaw, Style: gofish.Opaque}, "leaks")
		// Where no event records a draw, seeing one's next card early looks just like drawing it.
		if flaw != gofish.TopInHint && flaw != gofish.TopInLegal {
			try(gofish.Game{Flaw: flaw, Style: gofish.Implicit}, "leaks")
		}
	}
}

// unshuffled is a game without chance.
type unshuffled struct{ gofish.Game }

type stillTable struct{ domain.Table }

func (g unshuffled) Open(setup domain.Setup, seats int) (domain.Table, error) {
	table, err := g.Game.Open(setup, seats)
	return stillTable{table}, err
}

func (t stillTable) Clone() domain.Table { return stillTable{t.Table.Clone()} }

func (stillTable) Start(s *domain.Scribe, _ domain.Opening) error {
	s.Finish(nil, "nothing_to_do")
	return nil
}

func TestACheckThatFindsNothingToInspectSaysSo(t *testing.T) {
	open := gofish.Game{Flaw: gofish.AllOpen}
	if err := leakOf(t, open); !errors.Is(err, errNoHands) {
		t.Errorf("with every hand open: %v", err)
	}
	if err := leakOf(t, unshuffled{}); !errors.Is(err, errNoShuffle) {
		t.Errorf("without a shuffle: %v", err)
	}
	if err := leakOf(t, open, NoHands()); err != nil {
		t.Errorf("with open hands on purpose: %v", err)
	}
	if err := leakOf(t, gofish.Game{Flaw: gofish.StockInView}, NoHands()); err == nil {
		t.Error("NoHands let the stock leak")
	}
}

func TestFaceUpExcusesOnlyWhatItNames(t *testing.T) {
	for flaw, name := range map[gofish.Flaw]string{gofish.DrawnInEvent: "drew", gofish.StockInView: "theirs"} {
		if err := leakOf(t, gofish.Game{Flaw: flaw}, FaceUp(name)); err != nil {
			t.Errorf("%s: %v", flaw, err)
		}
		if err := leakOf(t, gofish.Game{Flaw: flaw}, FaceUp("asked", "pond")); err == nil {
			t.Errorf("%s was excused by other names", flaw)
		}
	}
}

func TestPeekExcusesAnEventOnlyForItsOwnSeat(t *testing.T) {
	peeking := gofish.Game{Flaw: gofish.NextHandToDrawer}
	if err := leakOf(t, peeking); err == nil {
		t.Error("a look at the next hand was no leak")
	}
	if err := leakOf(t, peeking, Peek("drew")); err != nil {
		t.Errorf("with a look on purpose: %v", err)
	}
	if err := leakOf(t, gofish.Game{Flaw: gofish.DrawnToSeats}, Peek("drew")); err == nil {
		t.Error("Peek let the other seats see a drawn card")
	}
}

// A failing test can only be watched from outside its process.
func TestConformFailsALeakyGame(t *testing.T) {
	const inner = "GAMETEST_LEAK"
	if os.Getenv(inner) != "" {
		Conform(t, gofish.Game{Flaw: gofish.HandsInView})
		return
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), inner+"=1")
	if out, err := child.CombinedOutput(); err == nil || !strings.Contains(string(out), "a hidden card leaks") {
		t.Errorf("it ended with %v:\n%s", err, out)
	}
}
