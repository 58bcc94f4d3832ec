package domain_test

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/domain/perrengue"
	"github.com/carteado/carteado/domain/pesten"
	"github.com/carteado/carteado/internal/testing/playtest"
)

// replayEdited replays a match's log with one piece of its stored JSON or event types replaced.
func replayEdited(p *playtest.Play, old, edit string) (*domain.Match, error) {
	game := p.Match.Game
	match := domain.NewMatch(game)
	for _, move := range p.Log {
		move.Events = slices.Clone(move.Events)
		for i, event := range move.Events {
			stored := strings.Replace(event.Payload.EventType()+" "+p.JSON(event.Payload), old, edit, 1)
			eventType, data, _ := strings.Cut(stored, " ")
			var err error
			move.Events[i].Payload, err = domain.ReadPayload(game, eventType, []byte(data))
			if err != nil {
				return nil, err
			}
		}
		if err := match.Apply(move); err != nil {
			return nil, err
		}
	}
	return match, nil
}

func TestWhatOnlyANewerReleaseCanHaveStoredIsNeverPlayed(t *testing.T) {
	everyGame := map[string]string{
		`"revision":2`:       `"revision":3`,
		`"match_revision":3`: `"match_revision":4`,
		`"rules":{`:          `"rules":{"bidding":true,`,
		`"seat_count"`:       `"vacations":false,"seat_count"`,
		`joined {`:           `sat_down {`,
		`"entropy_hash"`:     `"team":1,"entropy_hash"`,
	}
	for game, own := range map[domain.Game]map[string]string{
		pesten.Game{}:    {`"stacking":"same"`: `"stacking":"sideways"`, `"draw":2`: `"draw":2,"swap":true`},
		perrengue.Game{}: {`"modes":[]`: `"modes":["karaoke"]`, `"effect":"mime"`: `"effect":"juggle"`},
	} {
		maps.Copy(own, everyGame)
		p := playtest.Lobby(t, game, seats(3))
		for old, edit := range own {
			if _, err := replayEdited(p, old, edit); !errors.Is(err, domain.ErrNewerRelease) {
				t.Errorf("a lobby of %s with %s: got %v", game.ID(), edit, err)
			}
		}
	}
}

func TestPinnedRulesOpenEvenIfNoHostCouldChooseThem(t *testing.T) {
	o := seats(2)
	o.Rules = []byte(`{"packs": 9}`)
	if _, err := domain.Agree(pesten.Game{}, o.Proposal); err == nil {
		t.Fatal("a host may choose nine packs, so this test needs another rule")
	}
	if _, err := replayEdited(lobby(t, 2, 1), `"packs":1`, `"packs":9`); err != nil {
		t.Error(err)
	}
}

func TestKeyThatPinnedRulesLackKeepsTheValueOfTheOldBehaviour(t *testing.T) {
	rules := struct {
		Hand     int    `json:"hand"`
		Stacking string `json:"stacking"`
	}{Hand: 7, Stacking: "as before"}
	err := domain.ReadPinned(domain.Setup{Revision: 1, Rules: []byte(`{"hand": 5}`)}, 2, &rules)
	if err != nil || rules.Hand != 5 || rules.Stacking != "as before" {
		t.Errorf("got %+v, %v", rules, err)
	}
}

func TestOldEventIsUpgradedOnReading(t *testing.T) {
	match, err := replayEdited(lobby(t, 2, 2), `"match_revision":3,`, ``)
	if err != nil || match.Terms.MatchRevision != 1 {
		t.Errorf("got %+v, %v", match, err)
	}
}

func TestRematchTakesTheOldRulesAtTodaysRevisions(t *testing.T) {
	o := seats(4)
	o.Preset = "crazy-eights" // whose hands and target follow the number of seats
	o.Rules = []byte(`{"stacking": "any"}`)
	today := playtest.Lobby(t, pesten.Game{}, o)
	old := playtest.Lobby(t, pesten.Game{}, asFirstReleased(o)).Match.Terms
	old.Rated = true
	renewed, err := domain.Renew(pesten.Game{}, old)
	if got, want := today.JSON(renewed), today.JSON(today.Match.Terms); err != nil || got != want {
		t.Errorf("got %s, %v\nwant %s", got, err, want)
	}
}

func TestForkTakesTodaysRulesOfTheMatchAndKeepsItsGames(t *testing.T) {
	p := playtest.Start(t, pesten.Game{}, asFirstReleased(seats(2)))
	if err := p.Act(domain.Fork(0, domain.Digest{1})); err != nil {
		t.Fatal(err)
	}
	if terms := p.Match.Terms; terms.MatchRevision != 3 || terms.Revision != 1 {
		t.Errorf("the fork has the revisions %d and %d", terms.MatchRevision, terms.Revision)
	}
	p.CheckReplay()
}

// namesake is a game's event with the name of one of the match's.
type namesake struct{}

func (*namesake) EventType() string { return "joined" }

// oneWay is an event whose member can be written and not read.
type oneWay struct{ Cause error }

func (*oneWay) EventType() string { return "one_way" }

type withOneWay struct{ pesten.Game }

func (withOneWay) NewEvent(eventType string) domain.Payload {
	return map[string]domain.Payload{"one_way": &oneWay{}, "joined": &namesake{}}[eventType]
}

func TestEventThatWouldNotReadBackIsNotWritten(t *testing.T) {
	for want, payload := range map[string]domain.Payload{
		"missing from NewEvent": &secret{},
		"another name":          &namesake{},
		"would not read back":   &oneWay{&domain.Refusal{}},
	} {
		_, err := domain.WritePayload(withOneWay{}, payload)
		if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, domain.ErrNewerRelease) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
