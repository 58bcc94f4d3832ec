package games_test

import (
	"maps"
	"math/rand/v2"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/games"
	"github.com/carteado/carteado/internal/testing/playtest"
)

type variant struct {
	game   domain.Game
	preset domain.Preset
}

func allVariants() (all []variant) {
	for _, game := range games.All() {
		for _, preset := range game.Describe(domain.English).Presets {
			all = append(all, variant{game, preset})
		}
	}
	return all
}

func (v variant) options(extraSeats uint8, seed uint64) playtest.Options {
	options := playtest.Options{Seed: seed}
	options.Preset = v.preset.ID
	options.Seats = v.preset.MinSeats + int(extraSeats)%(v.preset.MaxSeats-v.preset.MinSeats+1)
	return options
}

func playOn(p *playtest.Play, moves int) {
	for ; moves > 0 && p.Match.Status == domain.StatusActive; moves-- {
		p.CheckAwaited()
		p.RandomStep()
	}
	p.Seen(0)
}

func wantRefusalOrNothing(t *testing.T, input []byte, err error) {
	t.Helper()
	if err != nil && domain.CodeOf(err) == "" {
		t.Fatalf("%q gives an error that is no refusal: %v", input, err)
	}
}

func FuzzACommandIsRefusedOrLeavesAPlayableMatch(f *testing.F) {
	variants := allVariants()
	for i := range variants {
		f.Add(uint8(i), uint8(i), uint8(5*i), uint8(i), []byte{}, []byte{0, 1, 0, 4})
	}
	for i, command := range []string{
		`{"type":"play","card":"7h","suit":"s","call":true}`, `{"type":"give","card":"JK"}`, `{"type":"call"}`,
		`{"type":"tell","text":"x","more":true,"card":""}`, `{"type":"vote","seat":1,"cat":false,"kind":"best"}`,
		`{"type":"play_card","card":"a","target":2,"text":"b"}`, `{"type":"suggest","seat":0,"text":"c"}`,
		`{"type":"react","emoji":"🎉"}`, `{"type":"start","seat":1}`, `{"type":"add_bot","level":"easy"}`,
		`{"type":"resign"}`, `{"type":"nudge","turn":1}`,
	} {
		f.Add(uint8(0), uint8(1), uint8(i), uint8(i), []byte(command), []byte{})
		f.Add(uint8(len(variants)-1), uint8(1), uint8(i), uint8(i), []byte(command), []byte{})
	}
	f.Fuzz(func(t *testing.T, which, extraSeats, moves, who uint8, command, edits []byte) {
		v := variants[int(which)%len(variants)]
		p := playtest.Lobby(t, v.game, v.options(extraSeats, uint64(moves)))
		for moves > 0 && p.Match.Status == domain.StatusLobby {
			if err := p.Act(domain.Join("")); err != nil {
				t.Fatal(err)
			}
		}
		playOn(p, int(moves%64))
		seat := int(who) % len(p.Match.Seats)
		// With no command of its own, the fuzzer edits one that would be accepted.
		if legal := p.Match.Legal(seat); len(command) == 0 && len(legal) > 0 {
			command = []byte(p.JSON(legal[int(who)/len(p.Match.Seats)%len(legal)]))
		}
		command = playtest.Forge(command, edits)
		err := p.Try(seat, "%s", command)
		wantRefusalOrNothing(t, command, err)
		if err == nil {
			playOn(p, 5)
		}
	})
}

// overlay sets members of the rules without any of a request's checks.
func overlay(t *testing.T, rules, changes []byte) []byte {
	var members, changed map[string]jsontext.Value
	if json.Unmarshal(rules, &members) != nil || json.Unmarshal(changes, &changed) != nil {
		return rules
	}
	maps.Copy(members, changed)
	data, err := json.Marshal(members, json.Deterministic(true))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// fewOf makes a deck that is just large enough for some rules and just too small for others. Size 0 keeps all.
func fewOf(cards []domain.Card, size int, seed uint64) (few []domain.Card) {
	if size == 0 {
		return cards
	}
	room := map[string]int{"item": 2 + size%4, "story": 2 + size/4%16, "perrengue": size / 64}
	for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(len(cards)) {
		if room[cards[i].Kind] > 0 {
			room[cards[i].Kind]--
			few = append(few, cards[i])
		}
	}
	return few
}

func FuzzRulesAreRefusedOrCanBePlayed(f *testing.F) {
	variants := allVariants()
	for i, v := range variants {
		f.Add(uint8(i), uint8(i), uint8(0), uint8(0), []byte(v.preset.Rules), []byte{}, []byte{0, 3, 0, 2})
	}
	for _, rules := range []string{
		`{"packs":8,"hand_size":50,"jokers":8,"stacking":"any","draw_limit":0,"finish_on_special":false}`,
		`{"deck":"colours","jokers":2,"start_card":"redraw","empty_stock":"pass"}`,
		`{"effects":{"7":{"draw":3,"cover":true},"KS":{"pass_left":true,"again":true,"name_suit":true}}}`,
		`{"scoring":{"to":"holders","target":5,"max_rounds":3,"values":{"A":11},"going_out":{"J":-5}}}`,
		`{"modes":["feline","endless","respectful"],"tie":"retell","order":"together","starter":1}`,
		`{"modes":["constant","judgement","multiple_choice"],"telling":"spoken"}`,
		`{"modes":["constant","calm"]}`,
	} {
		for _, which := range []int{0, len(variants) - 1} {
			f.Add(uint8(which), uint8(1), uint8(0), uint8(43), []byte(rules), []byte{}, []byte{})
			f.Add(uint8(which), uint8(1), uint8(1), uint8(255), []byte(rules), []byte{}, []byte{})
		}
	}
	deal := `{"hands":[["3H","4H"],["9D","JK"]],"top":"2H","stock":["KC"]}`
	f.Add(uint8(0), uint8(0), uint8(0), uint8(0), []byte{}, []byte(deal), []byte{})

	f.Fuzz(func(t *testing.T, which, extraSeats, seed, size uint8, wishes, deal, edits []byte) {
		v := variants[int(which)%len(variants)]
		options := v.options(extraSeats, uint64(seed))
		usual := playtest.Lobby(t, v.game, options).Match.Terms.Setup
		usual.Cards = fewOf(usual.Cards, int(size), uint64(seed))
		request := options.Request
		request.Rules, request.Deal, request.Cards = wishes, deal, usual.Cards
		setup, err := v.game.Configure(request)
		wantRefusalOrNothing(t, wishes, err)
		// What a host cannot ask for, a forged replay can still claim to have been pinned.
		forged := err != nil || len(edits) > 0
		if err != nil {
			setup = usual
			setup.Rules = overlay(t, usual.Rules, wishes)
		}
		setup.Rules = playtest.Forge(setup.Rules, edits)
		setup.Revision -= int(seed) % setup.Revision
		if _, err := v.game.Open(setup, options.Seats); err != nil {
			if !forged {
				t.Fatalf("%s was accepted and does not open: %v", wishes, err)
			}
			return
		}
		v.game.Explain(setup, domain.Dutch)
		options.Amend = func(terms *domain.Terms) { terms.Setup = setup }
		playOn(playtest.Start(t, v.game, options), 80)
	})
}

func TestPinnedRulesThatCannotBePlayedDoNotOpen(t *testing.T) {
	const endless = "9223372036854775807"
	for _, c := range []struct{ game, rules string }{
		{"pesten", `{"effects":{"2":{"draw":` + endless + `},"JK":{"draw":` + endless + `}}}`},
		{"pesten", `{"missed_call_penalty":` + endless + `}`},
		{"pesten", `{"packs":` + endless + `}`},
		{"perrengue", `{"modes":["constant","calm"]}`},
		{"perrengue", `{"modes":["feline","feline"]}`},
	} {
		game, err := games.All().Find(c.game)
		if err != nil {
			t.Fatal(err)
		}
		options := playtest.Options{}
		options.Seats = 3
		setup := playtest.Lobby(t, game, options).Match.Terms.Setup
		setup.Rules = overlay(t, setup.Rules, []byte(c.rules))
		if _, err := game.Open(setup, options.Seats); err == nil {
			t.Errorf("%s opens", c.rules)
		}
	}
}
