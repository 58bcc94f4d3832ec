package gamekit_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/domain/gamekit"
)

type rules struct {
	Size  int    `json:"size"`
	Fast  bool   `json:"fast"`
	Trump string `json:"trump"`
}

type opened struct {
	domain.Table
	gamekit.Opening[rules]
}

func spec() gamekit.Spec[rules] {
	suits := []gamekit.Choice{{Value: "S", Label: domain.Text("spades")}, {Value: "H", Label: domain.Text("hearts")}}
	return gamekit.Spec[rules]{
		ID: "test", MinSeats: 2, MaxSeats: 6, Defaults: rules{Size: 5, Trump: "S"}, Revision: 2,
		Settings: []gamekit.Setting{
			{Key: "size", Label: domain.Text("Size"), Min: 1, Max: 13},
			{Key: "fast", Label: domain.Text("Fast")},
			{Key: "trump", Label: domain.Text("Trump"), Choices: suits},
		},
		Check: func(r rules, seats int) error {
			if r.Size*seats > 52 {
				return domain.Invalid("rules.size", "needs more cards than there are")
			}
			return nil
		},
		Open: func(o gamekit.Opening[rules]) domain.Table { return opened{Opening: o} },
	}
}

func want(t *testing.T, got any, want string) {
	t.Helper()
	if text := fmt.Sprint(got); text != want {
		t.Errorf("got %s, want %s", text, want)
	}
}

func TestHouseRulesArePinnedWholeAndExplained(t *testing.T) {
	game := gamekit.New(spec())
	setup, err := game.Configure(domain.Request{Seats: 2, Rules: []byte(`{"trump":"H","fast":true,"size":5}`)})
	want(t, err, "<nil>")
	want(t, string(setup.Rules), `{"fast":true,"size":5,"trump":"H"}`)
	want(t, game.Explain(setup, domain.English), "[Fast: yes. Trump: hearts.]")
	for i, kind := range []string{"integer", "boolean", "choice"} {
		want(t, game.Describe(domain.English).Rules[i].Type, kind)
	}
}

func TestBadHouseRulesAreRefusedByName(t *testing.T) {
	for body, detail := range map[string]string{
		`{"size":14}`:   "rules.size: must be from 1 to 13",
		`{"size":1.5}`:  "rules.size: must be a whole number",
		`{"size":9}`:    "rules.size: needs more cards than there are",
		`{"trump":"X"}`: `rules.trump: "X" is unknown; use one of S, H`,
	} {
		_, err := gamekit.New(spec()).Configure(domain.Request{Seats: 6, Rules: []byte(body)})
		want(t, err, detail)
	}
}

func TestAPlayerIsToldTheRangeOfSeatsOrOfASetting(t *testing.T) {
	told := func(s gamekit.Spec[rules], request domain.Request) string {
		_, err := gamekit.New(s).Configure(request)
		refusal, _ := errors.AsType[*domain.Refusal](err)
		return refusal.Message.In(domain.English)
	}
	pair := spec()
	pair.MaxSeats = 2
	want(t, told(spec(), domain.Request{Seats: 7}), "This game is for 2 to 6 players.")
	want(t, told(pair, domain.Request{Seats: 3}), "This game is for 2 players.")
	want(t, told(pair, domain.Request{Seats: 2, Rules: []byte(`{"size":14}`)}), "Pick a number from 1 to 13.")
}

func TestAnOldMatchOpensWithItsRevisionAndZeroForASettingThatItLacks(t *testing.T) {
	table, err := gamekit.New(spec()).Open(domain.Setup{Rules: []byte(`{"size":20}`), Revision: 1}, 3)
	want(t, err, "<nil>")
	want(t, table.(opened).Opening, "{{20 false } 3 1}")
}

func TestASpecThatContradictsItselfPanics(t *testing.T) {
	dealt, capital := &gamekit.Dealt{}, map[string]domain.Command{"Go": &domain.Head{}}
	for text, spoil := range map[string]func(*gamekit.Spec[rules]){
		"needs Open":       func(s *gamekit.Spec[rules]) { s.Open = nil },
		"its settings are": func(s *gamekit.Spec[rules]) { s.Settings = s.Settings[1:] },
		"the default of":   func(s *gamekit.Spec[rules]) { s.Defaults.Size = 0 },
		"two events":       func(s *gamekit.Spec[rules]) { s.Events = []domain.Payload{dealt, dealt} },
		"in lower case":    func(s *gamekit.Spec[rules]) { s.Commands = capital },
	} {
		t.Run(text, func(t *testing.T) {
			defer func() {
				if cause := fmt.Sprint(recover()); !strings.Contains(cause, text) {
					t.Errorf("got %s", cause)
				}
			}()
			spoilt := spec()
			spoil(&spoilt)
			gamekit.New(spoilt)
		})
	}
}

func TestCards(t *testing.T) {
	pack := gamekit.Pack(gamekit.Ranks)
	want(t, len(slices.Compact(slices.Sorted(slices.Values(pack)))), "52")
	want(t, []any{gamekit.Rank("2C"), gamekit.Rank("AS"), gamekit.Suit("TH"), gamekit.Symbol("TH")}, "[2 14 H 10♥]")
	for _, typed := range []string{"", "A", "XS", "AX", "10H", "é"} {
		want(t, fmt.Sprint(gamekit.Rank(typed), gamekit.Suit(typed)), "0")
	}
	want(t, gamekit.Without([]string{"AS", "2C", "AS"}, "AS", "KH"), "[2C AS]")
}

func TestHandsShowOnlyTheirHoldersAndACopyStaysAsItWas(t *testing.T) {
	hands := make(gamekit.Hands, 2)
	hands.Add(0, "AS", "2C")
	before := hands
	hands.Add(1, "KH")
	hands.Remove(0, "AS")
	want(t, before, "[[AS 2C] []]")
	want(t, hands.SeenBy(domain.Viewer{Seat: 1}), "{[KH] [] [1 1]}")
	want(t, hands.SeenBy(domain.Viewer{Seat: domain.NoSeat}), "{[] [] [1 1]}")
	want(t, hands.SeenBy(domain.Viewer{Seat: domain.AllSeats}), "{[] [[2C] [KH]] [1 1]}")
}

func TestTurnsGoRoundPastDroppedSeats(t *testing.T) {
	turns := gamekit.NewTurns(4)
	want(t, turns.Current(), "-1")
	turns.GiveTurn(2)
	before := turns
	turns.Drop(3)
	want(t, fmt.Sprint(turns.Turn(2)), "1 true") // another's leaving restarts no clock
	turns.Drop(2)
	want(t, fmt.Sprint(turns.Turn(0)), "2 true")
	turns.PassTurn()
	want(t, domain.CodeOf(turns.CheckTurn(0)), "not_your_turn")
	want(t, turns.CheckTurn(1), "<nil>")
	want(t, turns.Highest([]int{3, 3, 9, 0}), "[0 1]")
	want(t, before.Playing(), "[0 1 2 3]")
}

type boast struct {
	domain.Head
	domain.Speech
}

func TestAGameHasWordsIfACommandCarriesThem(t *testing.T) {
	talking := spec()
	talking.Commands = map[string]domain.Command{"boast": &boast{}}
	want(t, gamekit.New(talking).Describe(domain.English).Words, "true")
	want(t, gamekit.New(spec()).Describe(domain.English).Words, "false")
}
