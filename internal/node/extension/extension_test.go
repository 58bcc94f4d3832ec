package extension_test

import (
	"io/fs"
	"net/http"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/node/extension"
	"github.com/carteado/carteado/internal/play/games"
	"github.com/carteado/carteado/internal/testing/gofish"
	"github.com/carteado/carteado/openapi"
)

type described struct {
	gofish.Game
	part string
}

func (g described) OpenAPIPart() []byte { return []byte(g.part) }

type drawn struct {
	gofish.Game
	files fstest.MapFS
}

func (g drawn) PageFiles() fs.FS { return g.files }

const part = `
components:
  schemas:
    Command:
      properties: {rank: {type: string}}
    State:
      oneOf: [{$ref: '#/components/schemas/GoFishState'}]
      discriminator: {mapping: {go-fish: '#/components/schemas/GoFishState'}}
    GoFishState:
      type: object
      required: [game, pond]
      properties: {game: {type: string}, pond: {type: integer}}
`

// fits returns a test of JSON against the named schemas of some games' description.
func fits(t *testing.T, more ...domain.Game) func(schema, document string) bool {
	t.Helper()
	text, err := extension.Spec(append(games.All(), more...))
	if err != nil {
		t.Fatal(err)
	}
	spec, err := openapi3.NewLoader().LoadFromData([]byte(text))
	if err == nil {
		err = spec.Validate(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
	return func(schema, document string) bool {
		var value any
		if err := json.Unmarshal([]byte(document), &value); err != nil {
			t.Fatal(err)
		}
		return spec.Components.Schemas[schema].Value.VisitJSON(value) == nil
	}
}

func TestTheBuiltInGamesLeaveTheDescriptionAsItIs(t *testing.T) {
	if text, err := extension.Spec(games.All()); err != nil || text != openapi.Spec {
		t.Errorf("it differs: %v", err)
	}
}

func TestGamesWithoutAPartGetOpenSchemas(t *testing.T) {
	fit := fits(t, gofish.Game{}, gofish.Game{Name: "31"})
	if !fit("State", `{"game":"go-fish","pond":[1]}`) || !fit("State", `{"game":"31"}`) {
		t.Error("their states do not fit")
	}
	if !fit("Command", `{"type":"play","card":7}`) {
		t.Error("a command with a card of another type does not fit")
	}
	if fit("State", `{"game":"pesten"}`) {
		t.Error("Pesten's state has become open too")
	}
}

func TestAGamesPartIsMergedIn(t *testing.T) {
	fit := fits(t, described{part: part})
	if !fit("State", `{"game":"go-fish","pond":3}`) || !fit("Command", `{"type":"ask","rank":"Q"}`) {
		t.Error("what it describes does not fit")
	}
	if fit("State", `{"game":"go-fish"}`) || fit("Command", `{"type":"ask","rank":12}`) {
		t.Error("what it rules out fits")
	}
}

type undescribable struct{ gofish.Game }

func (undescribable) Describe(domain.Lang) domain.Description { panic("no words") }

func TestAMistakeIsNamedBeforeAnythingStarts(t *testing.T) {
	game := func(game domain.Game) extension.Set { return extension.Set{Games: domain.Games{game}} }
	routes := func(route extension.Route, patterns ...string) extension.Set {
		set := extension.Set{Games: games.All(), Routes: map[string]extension.Route{}}
		for _, pattern := range patterns {
			set.Routes[pattern] = route
		}
		return set
	}
	amended := func(from, to string) extension.Set { return game(described{part: strings.Replace(part, from, to, 1)}) }
	silent := func(*http.Request, extension.Player) (any, error) { return nil, nil }
	for want, set := range map[string]extension.Set{
		"panic: no words":                   game(undescribable{}),
		`part of "go-fish": it is empty`:    game(described{}),
		`part of "go-fish": yaml`:           game(described{part: "a: ["}),
		"line 5 contradicts":                amended("rank: {type: string", "card: {type: integer"),
		"GoFishState, which is not there":   amended("    GoFishState:", "    Other:"),
		"table.js must be at their top":     game(drawn{files: fstest.MapFS{"page/table.js": {}}}),
		`"notes.html" must be named`:        game(drawn{files: fstest.MapFS{"table.js": {}, "notes.html": {}}}),
		`"GET /v1/me": write a method`:      routes(silent, "GET /v1/me"),
		`"/v1/ext/a": write a method`:       routes(silent, "/v1/ext/a"),
		`"GET /v1/ext/../me": write a meth`: routes(silent, "GET /v1/ext/../me"),
		"its function is nil":               routes(nil, "GET /v1/ext/a"),
		"takes the same requests":           routes(silent, "GET /v1/ext/{a}", "GET /v1/ext/{b}"),
	} {
		if err := set.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
