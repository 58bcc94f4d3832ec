package api_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/host/localpg"
	"github.com/carteado/carteado/internal/testing/subprocess"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/internal/tools/client"
	"github.com/carteado/carteado/openapi"
)

var releaseBinary = flag.String("binary", "", "the release's own carteado, for recording its positions")

const (
	// searchMoves is how far a match is played in search of a situation that is not yet recorded.
	searchMoves = 120
	// recordedMoves is how far the release plays on from a position, before all but one resign.
	recordedMoves = 8
)

// TestRecordPositions speaks to the release over HTTP alone, so it can record one that is older than this code.
func TestRecordPositions(t *testing.T) {
	if *release == "" || *releaseBinary == "" {
		t.Skip("it only runs with -release NAME -binary FILE")
	}
	dir := filepath.Join(releases, *release+"-positions")
	check(t, os.Mkdir(dir, 0o755))
	postgres := testenv.OwnPostgres(t)
	r := &recorder{t: t, server: runRelease(t, postgres), random: rand.New(rand.NewPCG(1, 2)), met: map[string]bool{}}
	for _, name := range []string{"Ana", "João", "Daniël", "Mei"} {
		guest := r.server.Guest(name)
		r.players = append(r.players, guest)
		r.Players = append(r.Players, openapi.SignIn{RefreshToken: guest.RefreshToken})
	}

	variants := r.variants()
	for _, name := range slices.Sorted(maps.Keys(variants)) {
		r.findPositions(name, variants[name])
	}
	r.openLobbies()
	r.openMatchesWithBots()
	r.At = time.Now()
	writeZipped(t, dir+"/database.sql.gz", dump(t, postgres))

	for i := range r.Open {
		r.playOn(&r.Open[i])
	}
	r.playWholeMatches(variants)
	recorded, err := json.Marshal(r.positions, json.Deterministic(true))
	check(t, err)
	writeZipped(t, dir+"/positions.json.gz", recorded)
	t.Logf("recorded %d positions and %d replays", len(r.Open), len(r.Replays))
}

func runRelease(t *testing.T, postgres *localpg.Server) *apitest.Server {
	address, err := subprocess.FreeAddress()
	check(t, err)
	serve := subprocess.Command(*releaseBinary, "serve", "--listen", address, "--no-rate-limit",
		"--data-dir", testenv.DataDir(t), "--database-url", postgres.URL(localpg.Database))
	process, err := subprocess.Start(serve, filepath.Join(t.TempDir(), "log"))
	check(t, err)
	t.Cleanup(func() { check(t, process.Stop()) })
	check(t, process.Await(t.Context(), func() error { return client.CheckReady(t.Context(), "http://"+address) }))
	return apitest.At(t, "http://"+address)
}

type recorder struct {
	positions
	t       *testing.T
	server  *apitest.Server
	players []*apitest.Client
	random  *rand.Rand
	met     map[string]bool // the situations that some position shows
}

// variants returns a request for every preset, and for every value of each rule of Perrengue! that is a choice.
func (r *recorder) variants() map[string]string {
	variants := map[string]string{}
	for _, game := range apitest.As[openapi.GameList](r.players[0].Get("/v1/games"), http.StatusOK).Items {
		for i, preset := range game.Presets {
			seats := min(preset.MinSeats+i%3, preset.MaxSeats, len(r.players))
			variants[game.ID+" "+preset.ID] = fmt.Sprintf(`{"game": %q, "preset": %q, "seats": %d}`,
				game.ID, preset.ID, seats)
		}
		for _, rule := range game.RulesSchema {
			if game.ID != "perrengue" || rule.Options == nil {
				continue
			}
			for _, option := range *rule.Options {
				value := fmt.Sprintf("%q", option.Value)
				if rule.Type == "choices" {
					value = "[" + value + "]"
				}
				name := fmt.Sprintf("perrengue %s %s", rule.Key, option.Value)
				variants[name] = fmt.Sprintf(`{"game": "perrengue", "seats": 4, "rules": {%q: %s}}`, rule.Key, value)
			}
		}
	}
	return variants
}

// findPositions leaves one match after another in a new situation, until a match meets none.
func (r *recorder) findPositions(variant, request string) {
	for found := true; found; {
		table := r.table(request)
		found = false
		for range searchMoves {
			made, playing := r.move(table)
			if !playing {
				break
			}
			if situation := r.newSituation(variant, made); situation != "" {
				r.keep(situation, table)
				found = true
				break
			}
		}
	}
}

func (r *recorder) table(request string) *apitest.Table {
	table := r.server.Table(request, r.players...)
	table.Players = r.players[:r.players[0].Match(table.ID).SeatCount]
	return table
}

// newSituation names something about a move's outcome that no position shows yet, or returns "".
func (r *recorder) newSituation(variant string, made step) string {
	answer := made.Answer.(map[string]any)
	match := answer["match"].(map[string]any)
	if match["status"] != "active" {
		return ""
	}
	state := match["state"].(map[string]any)
	situations := []string{fmt.Sprintf("%s, phase %s", variant, state["phase"])}
	if round, _ := state["round"].(float64); round > 1 {
		situations = append(situations, variant+", a later round")
	}
	if penalty, _ := state["penalty"].(float64); penalty > 0 {
		situations = append(situations, variant+", under a penalty")
	}
	for _, event := range answer["events"].([]any) {
		situations = append(situations, fmt.Sprintf("%s, after %s", match["game"], event.(map[string]any)["type"]))
	}
	name := ""
	for _, situation := range situations {
		if !r.met[situation] && name == "" {
			name = situation
		}
		r.met[situation] = true
	}
	return name
}

func (r *recorder) keep(name string, table *apitest.Table) {
	kept := position{Name: name, Path: table.Path}
	for _, player := range table.Players {
		kept.Views = append(kept.Views, apitest.As[any](player.Get(table.Path), http.StatusOK))
	}
	r.Open = append(r.Open, kept)
}

// move is mostly an awaited person's first legal one, which gets the match on, and else anything that anyone may do.
func (r *recorder) move(table *apitest.Table) (made step, playing bool) {
	mover, match := table.Awaited()
	if mover == nil {
		return step{}, false
	}
	command := match.Legal[0]
	other := table.Players[r.random.IntN(len(table.Players))]
	switch theirs := other.Match(table.ID).Legal; {
	case command.Type == "vote" && match.Rules["tie"] == "retell" && match.Version < 80:
		command = voteForNeighbour(match) // chance alone seldom gives a retelling
	case r.random.IntN(2) == 0 && len(theirs) > 0:
		mover, command = other, theirs[r.random.IntN(len(theirs))]
	}
	if command.Text != nil {
		command.Text = new(apitest.Story)
	}
	return r.post(slices.Index(r.players, mover), table.Path+"/commands", command), true
}

func voteForNeighbour(match openapi.Match) openapi.Command {
	onTheLeft := func(c openapi.Command) bool { return c.Type == "vote" && *c.Seat > *match.You }
	return match.Legal[max(slices.IndexFunc(match.Legal, onTheLeft), 0)]
}

func (r *recorder) post(player int, path string, request any) step {
	body, err := json.Marshal(request)
	check(r.t, err)
	answer := apitest.As[any](r.players[player].Post(path, body), http.StatusOK)
	return step{Player: player, Path: path, Body: body, Answer: withoutTimes(answer)}
}

// openLobbies leaves lobbies one short of full. Starting early changes the rules of the first.
func (r *recorder) openLobbies() {
	for name, request := range map[string]string{
		"pesten lobby":    `{"game": "pesten", "preset": "crazy-eights", "seats": 4}`,
		"perrengue lobby": `{"game": "perrengue", "seats": 4, "rules": {"modes": ["respectful"]}, "exclude": ["mime"]}`,
	} {
		lobby := r.players[0].Create(request)
		r.players[1].Accept(lobby)
		r.players[2].Accept(lobby)
		r.keep(name, &apitest.Table{ID: lobby.ID, Path: "/v1/matches/" + lobby.ID.String(), Players: r.players[:3]})
	}
}

func (r *recorder) openMatchesWithBots() {
	for _, request := range []string{
		`{"game": "pesten", "preset": "mau-mau-br", "seats": 3, "bots": 2}`,
		`{"game": "perrengue", "seats": 3, "bots": 2}`,
	} {
		table := r.server.Table(request, r.players[0])
		table.Step()
		if awaited, _ := table.Awaited(); awaited != nil {
			r.WithBots = append(r.WithBots, table.Path)
		}
	}
}

func (r *recorder) playOn(p *position) {
	match := apitest.As[openapi.Match](r.players[0].Get(p.Path), http.StatusOK)
	table := &apitest.Table{ID: match.ID, Path: p.Path, Players: r.players[:len(p.Views)]}
	if match.Status == "lobby" {
		p.Steps = append(p.Steps, r.post(0, p.Path+"/commands", openapi.Command{Type: "start"}))
	}
	for range recordedMoves {
		if made, playing := r.move(table); playing {
			p.Steps = append(p.Steps, made)
		}
	}
	for seat := len(p.Views) - 1; r.players[0].Match(match.ID).Status == "active"; seat-- {
		p.Steps = append(p.Steps, r.post(seat, p.Path+"/commands", openapi.Command{Type: "resign"}))
	}
}

func (r *recorder) playWholeMatches(variants map[string]string) {
	r.Replays = map[string]jsontext.Value{}
	host := r.players[0]
	keep := func(name, path string) { r.Replays[name] = host.Get(path + "/replay").Want(http.StatusOK).Body }
	for name, request := range variants {
		table := r.table(request)
		for playing := true; playing; {
			_, playing = r.move(table)
		}
		keep(name, table.Path)
	}
	for game, seats := range map[string]int{"pesten": 2, "perrengue": 3} {
		// Nobody moves, so the clock does all: it takes a seat away in one match, and hands it to a bot in the other.
		for _, absent := range []string{"resign", "bot"} {
			request := fmt.Sprintf(`{"game": %q, "seats": %d, "bots": %d, "turn_seconds": 1, "when_absent": %q}`,
				game, seats, seats-1, absent)
			table := r.server.Table(request, host)
			watch(table).Until("finished")
			keep(game+" on the clock, "+absent, table.Path)
		}
		played := r.table(fmt.Sprintf(`{"game": %q, "seats": %d}`, game, seats))
		middle := played.Finish().Version / 2
		fork := apitest.As[openapi.Match](host.Post(played.Path+"/forks",
			map[string]int{"version": middle, "seat": 0}), http.StatusCreated)
		forked := &apitest.Table{ID: fork.ID, Path: "/v1/matches/" + fork.ID.String(), Players: r.players[:1]}
		forked.Finish()
		keep(game+" fork", forked.Path)
	}
}
