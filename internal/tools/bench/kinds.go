package bench

import (
	"context"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/internal/tools/client"
)

// everyGame has the tables take the server's games by turns.
const everyGame = "all"

// kind is a request for a match.
type kind struct {
	Game   string         `json:"game"`
	Seats  int            `json:"seats"`
	Preset string         `json:"preset,omitempty"`
	Rules  jsontext.Value `json:"rules,omitzero"`
}

// lasting matches do not end soon after they were played in, where a new one would take their place.
var lasting = map[string]kind{
	"pesten":    {Game: "pesten", Seats: 2, Preset: "colours"},
	"perrengue": {Game: "perrengue", Seats: 3, Rules: jsontext.Value(`{"modes":["endless"]}`)},
}

type offeredGame struct {
	ID      string `json:"id"`
	Presets []struct {
		MinSeats int `json:"min_seats"`
	} `json:"presets"`
}

// chooseKinds returns the smallest usual table of each game that is to be played.
func chooseKinds(ctx context.Context, server client.Server, options Options) (kinds []kind, err error) {
	var offered struct {
		Items []offeredGame `json:"items"`
	}
	if err := (&client.Player{Server: server}).Get(ctx, "/v1/games", &offered); err != nil {
		return nil, err
	}
	var ids []string
	for i, game := range offered.Items {
		ids = append(ids, game.ID)
		if !slices.Contains([]string{game.ID, everyGame}, options.Game) && (options.Game != "" || i > 0) {
			continue
		}
		chosen, lasts := lasting[game.ID]
		if !lasts || options.movesIn() == 0 {
			chosen = kind{Game: game.ID, Seats: game.Presets[0].MinSeats}
		}
		kinds = append(kinds, chosen)
	}
	if len(kinds) == 0 {
		return nil, fmt.Errorf("--game must be one of %q, or %q", ids, everyGame)
	}
	return kinds, nil
}
