package replay_test

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"golang.org/x/text/encoding/unicode"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/games"
	"github.com/carteado/carteado/internal/play/replay"
	"github.com/carteado/carteado/internal/testing/playtest"
)

func played(t testing.TB, gameID string, seed uint64) *replay.Document {
	game, _ := games.All().Find(gameID)
	options := playtest.Options{Seed: seed}
	options.Seats = 3
	p := playtest.Start(t, game, options)
	p.Finish(100_000, p.RandomStep)
	return documentOf(p)
}

func documentOf(p *playtest.Play) *replay.Document {
	doc := &replay.Document{Format: replay.Format, Game: p.Match.Terms.Game, Result: *p.Match.Result}
	for seat := range p.Match.Seats {
		doc.Seats = append(doc.Seats, replay.Seat{Seat: seat})
	}
	for i, move := range p.Log {
		cause := &p.Records[i]
		for _, e := range move.Events {
			doc.Events = append(doc.Events, replay.Event{
				Version: e.Version,
				Type:    e.Payload.EventType(),
				At:      move.At,
				Seat:    domain.SeatOrNil(e.Seat),
				Data:    []byte(p.JSON(e.Payload)),
				Cause:   cause,
			})
			cause = nil
		}
	}
	return doc
}

func check(data []byte) (*replay.Report, error) {
	doc, err := replay.Read(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return replay.Verify(doc, games.All())
}

func faultAt(doc *replay.Document) int {
	_, err := replay.Verify(doc, games.All())
	if fault, ok := errors.AsType[*replay.Fault](err); ok {
		return fault.Version
	}
	return 0
}

// alter changes one value somewhere inside JSON data.
func alter(value any, random *rand.Rand) any {
	switch v := value.(type) {
	case map[string]any:
		if keys := slices.Sorted(maps.Keys(v)); len(keys) > 0 {
			key := keys[random.IntN(len(keys))]
			v[key] = alter(v[key], random)
			return v
		}
		return map[string]any{"card": "AS"}
	case []any:
		if len(v) == 0 {
			return []any{1.0}
		}
		i, j := random.IntN(len(v)), random.IntN(len(v))
		if fmt.Sprint(v[i]) == fmt.Sprint(v[j]) {
			v[i] = alter(v[i], random)
		} else {
			v[i], v[j] = v[j], v[i]
		}
		return v
	case string:
		if v == "AS" {
			return "KD"
		}
		return "AS"
	case float64:
		return v + 1
	}
	return value != true
}

func TestAnyOneChangeToAnEventIsNamed(t *testing.T) {
	for seed := range uint64(6) {
		doc := played(t, games.All()[seed%2].ID(), seed)
		if _, err := replay.Verify(doc, games.All()); err != nil {
			t.Fatal(err)
		}
		random := rand.New(rand.NewPCG(seed, 1))
		for range 60 {
			// The first event is the terms, which are the match's premise.
			i, edited := 1+random.IntN(len(doc.Events)-1), *doc
			edited.Events = slices.Clone(doc.Events)
			var data any
			_ = json.Unmarshal(doc.Events[i].Data, &data)
			edited.Events[i].Data, _ = json.Marshal(alter(data, random))
			// What was taken out is a premise too, and shows in the shuffles that follow.
			if got := faultAt(&edited); got != i+1 && (got == 0 || doc.Events[i].Type != "started") {
				t.Fatalf("seed %d: changing event %d from %s to %s names event %d",
					seed, i+1, doc.Events[i].Data, edited.Events[i].Data, got)
			}
		}
	}
}

func TestAnyOneChangeToTheOrderFails(t *testing.T) {
	for _, game := range games.All() {
		doc := played(t, game.ID(), 7)
		for i := 0; i < len(doc.Events)-1; i += 1 + len(doc.Events)/40 {
			swapped, dropped, doubled := *doc, *doc, *doc
			swapped.Events = slices.Clone(doc.Events)
			swapped.Events[i], swapped.Events[i+1] = doc.Events[i+1], doc.Events[i]
			dropped.Events = slices.Delete(slices.Clone(doc.Events), i, i+1)
			doubled.Events = slices.Insert(slices.Clone(doc.Events), i, doc.Events[i])
			edits := map[string]*replay.Document{"swapped": &swapped, "dropped": &dropped, "doubled": &doubled}
			for name, edited := range edits {
				if got := faultAt(edited); got < i+1 || got > i+2 {
					t.Errorf("%s: event %d %s names event %d", game.ID(), i+1, name, got)
				}
			}
		}
	}
}

func TestRenumberingDoesNotHideAMissingMove(t *testing.T) {
	doc := played(t, "pesten", 1)
	doc.Events = slices.Delete(doc.Events,
		slices.IndexFunc(doc.Events, func(e replay.Event) bool { return e.Type == "played" }), 20)
	for i := range doc.Events {
		doc.Events[i].Version = i + 1
	}
	if faultAt(doc) == 0 {
		t.Error("it holds")
	}
}

func TestSeedResultAndEndAreChecked(t *testing.T) {
	for want, edit := range map[string]func(*replay.Document){
		"event 1: the seed does not match": func(d *replay.Document) {
			d.Events[0].Data = bytes.Replace(d.Events[0].Data, []byte(`"seed":"6b86`), []byte(`"seed":"0000`), 1)
		},
		"result is not the one": func(d *replay.Document) {
			d.Result.Winners = []int{(d.Result.Winners[0] + 1) % 3}
		},
		"stops before the match's end": func(d *replay.Document) { d.Events = d.Events[:2] },
		"seats are not those":          func(d *replay.Document) { d.Seats[1].Bot = true },
		`"chess" is unknown`:           func(d *replay.Document) { d.Game = "chess" },
	} {
		doc := played(t, "pesten", 1)
		edit(doc)
		if _, err := replay.Verify(doc, games.All()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestFileThatIsNoReplayGetsAClearMessage(t *testing.T) {
	whole, _ := json.Marshal(played(t, "pesten", 1))
	for input, want := range map[string]string{
		"":                                 "cut off",
		string(whole[:len(whole)/2]):       "cut off",
		"<html>":                           "not JSON",
		`{"code": "not_found"}`:            "no replay",
		`[]`:                               "no replay",
		`{"format": "carteado.replay.v9"}`: "newer Carteado",
		`{"format": "carteado.replay.v1", "events": 1}`:      `"/events" has the wrong type`,
		`{"format": "carteado.replay.v1", "game": "pesten"}`: "event 1: it is missing",
	} {
		if _, err := check([]byte(input)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", input, err, want)
		}
	}
	if _, err := replay.Read(spaces{}); err == nil || !strings.Contains(err.Error(), "larger than") {
		t.Errorf("an endless file: got %v", err)
	}
}

type spaces struct{}

func (spaces) Read(p []byte) (int, error) { return len(p), nil }

func TestReplayHoldsHoweverItWasSaved(t *testing.T) {
	whole, _ := json.Marshal(played(t, "pesten", 1))
	var loose any
	_ = json.Unmarshal(whole, &loose)
	sorted, _ := json.Marshal(loose, json.Deterministic(true))
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(whole)
	savedAs := map[string][]byte{"sorted keys": sorted, "UTF-16": wide, "a mark": append([]byte("\ufeff"), whole...)}
	for name, data := range savedAs {
		if _, err := check(data); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func FuzzVerify(f *testing.F) {
	for _, game := range games.All() {
		options := playtest.Options{}
		options.Seats = 3
		p := playtest.Start(f, game, options)
		for range 6 {
			p.FirstStep()
		}
		for seat := 0; p.Match.Status == domain.StatusActive; seat++ {
			p.Must(seat, `{"type":"resign"}`)
		}
		data, _ := json.Marshal(documentOf(p))
		f.Add(data, []byte{})
		f.Add(data, []byte{0, 20, 0, 18, 0, 40, 1, 7})
	}
	f.Fuzz(func(t *testing.T, data, edits []byte) {
		data = playtest.Forge(data, edits)
		if report, err := check(data); err == nil && report.Match.Status != domain.StatusFinished {
			t.Errorf("an unfinished match holds: %s", report)
		}
	})
}

// BenchmarkVerify shows that the cost per event does not grow with a match's length.
func BenchmarkVerify(b *testing.B) {
	game, _ := games.All().Find("pesten")
	for _, target := range []int{100, 1000} {
		options := playtest.Options{Seed: 1}
		options.Seats, options.Preset, options.Rules = 2, "colours", fmt.Appendf(nil,
			`{"scoring": {"target": %d}}`, target)
		p := playtest.Start(b, game, options)
		p.Finish(100_000, p.FirstStep)
		doc := documentOf(p)
		b.Run(fmt.Sprint(len(doc.Events), "_events"), func(b *testing.B) {
			for b.Loop() {
				if _, err := replay.Verify(doc, games.All()); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(doc.Events)), "ns/event")
		})
	}
}
