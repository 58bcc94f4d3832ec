package pesten

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"pgregory.net/rapid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/playtest"
)

// TestMain makes runs repeat. Pass -rapid.seed and -rapid.checks to look further.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// anyRequest draws rules from all that the settings screen offers. Half leave a stock of three cards at most.
func anyRequest(t *rapid.T) domain.Request {
	p := rapid.SampledFrom(presets).Draw(t, "preset")
	wishes, scoring := anySettings(t, settings), anySettings(t, scoringSettings)
	scoring["to"] = rapid.SampledFrom([]string{scoreNone, scoreWinner, scoreHolders, scoreWins}).Draw(t, "to")
	scoring["target"], scoring["max_rounds"] = rapid.IntRange(1, 150).Draw(t,
		"target"), rapid.IntRange(1, 3).Draw(t, "rounds")
	if wishes["deck"] == nil {
		wishes["deck"] = p.rules.Deck
	}
	d := decks[wishes["deck"].(string)]
	seats, jokers := rapid.IntRange(minSeats, d.maxSeats).Draw(t, "seats"), 0
	if d.takesJokers() {
		jokers = rapid.IntRange(0, 8).Draw(t, "jokers")
	}
	fullest := (len(d.pack) + jokers - 1) / seats
	wishes["packs"], wishes["jokers"], wishes["scoring"] = 1, jokers, scoring
	wishes["hand_size"] = fullest
	if rapid.Bool().Draw(t, "roomy") {
		wishes["hand_size"] = rapid.IntRange(1, min(fullest, 7)).Draw(t, "hand_size")
	}
	keys := rapid.SampledFrom(slices.Concat(d.ranks, codesOf(d.pack[:4])))
	wishes["effects"] = rapid.MapOfN(keys, rapid.Custom(anyEffect), 0, 8).Draw(t, "effects")
	scoring["going_out"] = rapid.MapOfN(keys, rapid.IntRange(-50, 50), 0, 3).Draw(t, "going_out")
	scoring["multipliers"] = rapid.MapOfN(keys, rapid.IntRange(1, maxMultiplier), 0, 3).Draw(t, "multipliers")
	if wishes["teams"] == nil {
		wishes["teams"] = 0 // a preset's own may not go with these seats
	} else if seats%2 == 0 && scoring["to"] != scoreHolders {
		wishes["teams"] = rapid.SampledFrom([]int{2, seats / 2}).Draw(t, "equal teams")
	}
	return withoutClashes(t, domain.Request{Seats: seats, Preset: p.ID}, wishes)
}

// withoutClashes drops each wish that is refused for not going with the others.
func withoutClashes(t *rapid.T, request domain.Request, wishes map[string]any) domain.Request {
	for {
		var err error
		request.Rules, err = json.Marshal(wishes, json.Deterministic(true))
		want(t, "error", err, nil)
		_, err = Game{}.Configure(request)
		refusal, refused := errors.AsType[*domain.Refusal](err)
		if !refused {
			return request
		}
		path := strings.Split(refusal.Fields[0].Field, ".")[1:]
		switch key := path[0]; {
		case key == "effects" && len(path) == 3:
			delete(wishes[key].(map[string]map[string]any)[path[1]], path[2])
		case key == "teams":
			wishes[key] = 0
		case wishes[key] != nil && slices.Contains([]string{"keep_drawn", "lead"}, key):
			delete(wishes, key)
		case slices.Contains([]string{"finish_on_special", "lead", "effects"}, key):
			t.Skip(err)
		default:
			t.Fatal(err)
		}
	}
}

func anySettings(t *rapid.T, list []setting) map[string]any {
	wishes := map[string]any{}
	for _, s := range list {
		if rapid.Bool().Draw(t, "keep "+s.key) {
			continue
		}
		switch s.value(&rules{}).(type) {
		case int:
			wishes[s.key] = rapid.IntRange(s.min, s.min+4).Draw(t, s.key)
		case bool:
			wishes[s.key] = rapid.Bool().Draw(t, s.key)
		default:
			wishes[s.key] = rapid.SampledFrom(s.choices).Draw(t, s.key).value
		}
	}
	return wishes
}

func anyEffect(t *rapid.T) map[string]any {
	e := map[string]any{"draw": rapid.SampledFrom([]int{0, 0, 0, 1, 2, maxDraw}).Draw(t, "draw")}
	for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(traits)-1), 0, 3).Draw(t, "traits") {
		e[traits[i].key] = true
	}
	for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(modes)-1), 0, 2).Draw(t, "modes") {
		e[modes[i].key] = rapid.SampledFrom(modes[i].choices[1:]).Draw(t, modes[i].key).value
	}
	return e
}

func anyMatch(t *rapid.T) example {
	proposal := domain.Proposal{Request: anyRequest(t), WhenAbsent: domain.AbsentBot}
	return example{
		playtest.Start(t, Game{}, playtest.Options{Proposal: proposal, Seed: rapid.Uint64().Draw(t, "seed")}),
	}
}

// step makes a move by hand, by a bot or by a deadline, and now and then a call that may be false.
func (e example) step() {
	e.Helper()
	if seat := e.Rand.IntN(len(e.Match.Seats)); e.Rand.IntN(30) > 0 || e.Try(seat, "%s", command("call")) != nil {
		e.RandomStep()
	}
}

// walk checks a property after each of a match's first moves.
func (e example) walk(moves int, check func()) {
	for check(); moves > 0 && e.Match.Status == domain.StatusActive; moves-- {
		e.step()
		check()
	}
}

// longestMatch allows each move of three rounds a gift and a call from every seat.
const longestMatch = 3 * maxMoves * 21

func TestCardsAreConservedAndEveryMatchEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := anyMatch(t)
		count := func(cards ...[]card) (copies [distinctCards]int) {
			for _, c := range slices.Concat(cards...) {
				copies[c]++
			}
			return copies
		}
		all := count(e.table().rules.cards())
		e.Finish(longestMatch, func() {
			e.step()
			table := e.table()
			hands := each(table.players, func(p player) []card { return p.hand })
			if count(append(hands, table.stock, table.discards)...) != all {
				t.Fatalf("version %d: cards were lost or made", e.Match.Version)
			}
		})
	})
}

func TestOneWayOfPlayingAloneFinishesAnyMatch(t *testing.T) {
	for name, step := range map[string]func(example){
		"the first entry of legal": example.FirstStep,
		"bots":                     func(e example) { e.Bot(e.Match.WaitingFor()[0]) },
		"deadlines":                func(e example) { e.Expire(e.Match.WaitingFor()[0]) },
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			e := anyMatch(t)
			e.Finish(longestMatch, func() { step(e) })
			for _, move := range e.Log {
				for _, event := range move.Events {
					if drawn, ok := event.Payload.(*drew); ok && strings.HasSuffix(drawn.Reason, "_call") {
						t.Fatalf("version %d: a penalty for a %s", event.Version, drawn.Reason)
					}
				}
			}
		}))
	}
}

func TestLegalIsWhatDecideAccepts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := anyMatch(t)
		e.walk(60, func() {
			if e.Match.Status != domain.StatusActive || e.Rand.IntN(3) > 0 {
				return
			}
			for _, seat := range []int{e.Match.WaitingFor()[0], e.Rand.IntN(len(e.Match.Seats))} {
				listed := map[string]bool{}
				for _, c := range e.Match.Legal(seat) {
					listed[plainly(c)] = true
				}
				for _, c := range e.Match.Legal(seat) {
					want(t, shorthand(c), e.Accepts(seat, e.JSON(c)), nil)
				}
				want(t, "accepted moves", slices.Sorted(maps.Keys(e.accepted(seat))), slices.Sorted(maps.Keys(listed)))
			}
		})
	})
}

// plainly leaves out the company, rank, seat and call of a play.
func plainly(c domain.Command) string {
	if p, plays := c.(*play); plays {
		return p.Card.String()
	}
	return shorthand(c)
}

// accepted tries every move with the seat's cards and another, and leaves out false and needless calls.
func (e example) accepted(seat int) map[string]bool {
	book := e.table().rules
	tries := []move{newDraw(), newPass(), newCall(), newChallenge()}
	for _, c := range append(slices.Clone(e.view(seat).Hand), book.deck.pack[e.Rand.IntN(len(book.deck.pack))]) {
		tries = append(tries, newGive(c))
		if !book.effects[c].NameSuit {
			tries = append(tries, newPlay(c, noSuit, true))
			continue
		}
		for named := range suitNames {
			tries = append(tries, newPlay(c, named, true))
		}
	}
	accepted := map[string]bool{}
	for _, try := range tries {
		_, move, err := e.Match.Decide(domain.Act{By: domain.ByPlayer, Seat: seat, Command: try, At: e.Now})
		if err != nil {
			continue
		}
		last, _ := move.Events[len(move.Events)-1].Payload.(*called)
		if shorthand(try) != "call" || last != nil && !last.Needless {
			accepted[plainly(try)] = true
		}
	}
	return accepted
}

func TestReplayEqualsLivePlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := anyMatch(t)
		replayed, applied := domain.NewMatch(Game{}), 0
		e.walk(100, func() {
			replay(t, replayed, e.Log[applied:])
			applied = len(e.Log)
			want(t, "replayed table", dump(replayed), dump(e.Match))
		})
		e.CheckReplay()
	})
}

func TestASnapshotRestoresAllOfATable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := anyMatch(t)
		restorer, err := e.Match.Restorer()
		want(t, "error", err, nil)
		e.walk(100, func() {
			restored, err := restorer.Restore(e.Match.Snapshot())
			want(t, "error", err, nil)
			want(t, "restored table", dump(restored), dump(e.Match))
		})
	})
}

// dump prints all that Apply keeps, hidden cards included.
func dump(m *domain.Match) string {
	t := m.Table().(*table)
	round := t.round
	round.suspect = nil
	return fmt.Sprint(t.players, codesOf(t.stock), round, t.suspect, t.over, t.lastRound)
}

// replay applies moves that have been through JSON.
func replay(t playtest.T, m *domain.Match, log []domain.Move) {
	t.Helper()
	for _, move := range log {
		move.Events = each(move.Events, func(event domain.Event) domain.Event {
			data, err := json.Marshal(event.Payload)
			event.Payload = domain.NewPayload(Game{}, event.Payload.EventType())
			want(t, "errors", []error{err, json.Unmarshal(data, event.Payload)}, make([]error, 2))
			return event
		})
		want(t, "error", m.Apply(move), nil)
	}
}

func TestCompleteRulesPostedBackGiveTheSameSetup(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		request := anyRequest(t)
		first := configure(t, house{preset: request.Preset, rules: string(request.Rules)}, request.Seats)
		want(t, "setup", configure(t, house{preset: request.Preset, rules: string(first.Rules)}, request.Seats), first)
		for _, lang := range domain.Langs() {
			sentences := Game{}.Explain(first, lang)
			if len(sentences) != len(first.Changed) || strings.Contains(strings.Join(sentences, ""), "%!") {
				t.Fatalf("%v is explained as %q", first.Changed, sentences)
			}
		}
	})
}

func TestEveryEventAndStateHasASentenceInEveryLanguage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := anyMatch(t)
		e.walk(100, func() {
			v := e.ViewerIn(e.Rand.IntN(len(e.Match.Seats)+2)+domain.AllSeats, domain.Langs()[e.Rand.IntN(3)])
			texts := []string{e.Match.State(v).(*view).Hint}
			for _, event := range e.Log[len(e.Log)-1].View(v) {
				if (Game{}).NewEvent(event.Type) != nil {
					texts = append(texts, event.Text)
				}
			}
			if slices.Contains(texts, "") || strings.Contains(strings.Join(texts, ""), "%!") {
				t.Fatalf("version %d: %q", e.Match.Version, texts)
			}
		})
	})
}
