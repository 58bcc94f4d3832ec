package rulesets_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/domain/perrengue"
	"github.com/carteado/carteado/domain/pesten"
	"github.com/carteado/carteado/internal/play/rulesets"
	"github.com/carteado/carteado/internal/testing/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

var games = domain.Games{pesten.Game{}, perrengue.Game{}}

func setUp(t *testing.T) (store *rulesets.Store, ana, bob uuid.UUID) {
	t.Parallel()
	pool, ana, bob := testenv.Pool(t), uuid.New(), uuid.New()
	const insert = `INSERT INTO players (id, display_name) VALUES ($1, 'Ana'), ($2, 'Bob')`
	if _, err := pool.Exec(t.Context(), insert, ana, bob); err != nil {
		t.Fatal(err)
	}
	return rulesets.New(pool, games), ana, bob
}

func draft(name, rules string) rulesets.Draft {
	return rulesets.Draft{Name: name, Game: "pesten", Rules: jsontext.Value(rules)}
}

func add(t *testing.T, store *rulesets.Store, player uuid.UUID, d rulesets.Draft) rulesets.Set {
	t.Helper()
	set, err := store.Add(t.Context(), player, d)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func wantRefusal(t *testing.T, err error, code, start string) {
	t.Helper()
	if domain.CodeOf(err) != code || !strings.HasPrefix(err.Error(), start) {
		t.Errorf("got %v, want %s starting with %q", err, code, start)
	}
}

func TestEveryPresetOfEveryGameCanBeSaved(t *testing.T) {
	store, ana, _ := setUp(t)
	for _, game := range games {
		for _, preset := range game.Describe(domain.English).Presets {
			set := add(t, store, ana, rulesets.Draft{Name: preset.ID, Game: game.ID(), Preset: preset.ID})
			if set.Preset != preset.ID || string(set.Rules) != "{}" {
				t.Errorf("%s was saved as %+v", preset.ID, set)
			}
		}
	}
}

func TestASetThatCannotBePlayedIsRefusedByField(t *testing.T) {
	store, ana, _ := setUp(t)
	for _, c := range []struct {
		draft rulesets.Draft
		field string
	}{
		{draft(" \u200b", ""), "name"},
		{draft(strings.Repeat("a", 61), ""), "name"},
		{draft("a\nb", ""), "name"},
		{rulesets.Draft{Name: "a", Game: "chess"}, "game"},
		{rulesets.Draft{Name: "a", Game: "pesten", Preset: "ours"}, "preset"},
		{draft("a", `[]`), "rules"},
		{draft("a", `{"hand_sise": 5}`), "rules.hand_sise"},
		{draft("a", `{"hand_size": 5000}`), "rules.hand_size"},
		{rulesets.Draft{
			Name:  "a",
			Game:  "perrengue",
			Rules: jsontext.Value(`{"modes": ["constant", "calm"]}`),
		}, "rules.modes"},
	} {
		_, err := store.Add(t.Context(), ana, c.draft)
		wantRefusal(t, err, "invalid_request", c.field+":")
	}
}

func TestARetryGivesTheSameSetAndAnotherOfThatNameIsRefused(t *testing.T) {
	store, ana, bob := setUp(t)
	first := add(t, store, ana, draft("Ours", `{"hand_size": 5, "packs": 2}`))
	if again := add(t, store, ana, draft(" Ours", `{"packs":2,"hand_size":5}`)); again.ID != first.ID {
		t.Errorf("the retry made set %s", again.ID)
	}
	add(t, store, bob, draft("Ours", ""))
	_, err := store.Add(t.Context(), ana, draft("Ours", ""))
	wantRefusal(t, err, "name_taken", "")
	_, err = store.Replace(t.Context(), ana, add(t, store, ana, draft("Theirs", "")).ID, draft("Ours", ""))
	wantRefusal(t, err, "name_taken", "")
}

func TestARequestOverridesItsSetKeyByKey(t *testing.T) {
	store, ana, bob := setUp(t)
	id := add(t, store, ana, draft("Ours", `{"hand_size": 5, "packs": 2}`)).ID
	for _, c := range [][3]string{
		{"", "", `pesten standard {"hand_size":5,"packs":2}`},
		{"mau-mau", `{"hand_size": 6, "packs": null}`, `pesten mau-mau {"hand_size":6,"packs":2}`},
	} {
		game, preset, rules, err := store.Resolve(t.Context(), ana, id, "", c[0], jsontext.Value(c[1]))
		if got := game + " " + preset + " " + string(rules); got != c[2] || err != nil {
			t.Errorf("got %s, %v; want %s", got, err, c[2])
		}
	}
	_, _, _, err := store.Resolve(t.Context(), ana, id, "perrengue", "", nil)
	wantRefusal(t, err, "invalid_request", "rule_set: is for pesten")
	_, _, _, err = store.Resolve(t.Context(), bob, id, "", "", nil)
	wantRefusal(t, err, "invalid_request", "rule_set: you have no such set")
}

func TestSetsSavedAtOnceStopAtTheCap(t *testing.T) {
	store, ana, _ := setUp(t)
	var saves sync.WaitGroup
	for i := range 105 {
		saves.Go(func() {
			if _, err := store.Add(t.Context(), ana, draft(fmt.Sprint(i), "")); err != nil {
				wantRefusal(t, err, "limit_reached", "")
			}
		})
	}
	saves.Wait()
	if sets, err := store.List(t.Context(), ana, "pesten"); len(sets) != 100 {
		t.Errorf("%d sets, %v; want 100", len(sets), err)
	}
}

func TestErasureTakesOnlyThatPlayersSets(t *testing.T) {
	store, ana, bob := setUp(t)
	add(t, store, ana, draft("Ours", ""))
	add(t, store, bob, draft("Ours", ""))
	if err := store.Erase(t.Context(), ana); err != nil {
		t.Fatal(err)
	}
	for player, want := range map[uuid.UUID]int{ana: 0, bob: 1} {
		if sets, err := store.Export(t.Context(), player); len(sets) != want || err != nil {
			t.Errorf("%d sets, %v; want %d", len(sets), err, want)
		}
	}
}
