package extension

import (
	"fmt"
	"slices"
	"strings"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/yamlparts"
	"github.com/carteado/carteado/openapi"
)

// openState describes a game that brings no state of its own. Its id is safe to put in YAML.
const openState = `
components:
  schemas:
    State:
      oneOf: [{$ref: '#/components/schemas/OpenState'}]
    OpenState:
      type: object
      description: The state of a game that has no schema of its own.
      additionalProperties: true
      required: [game]
      properties:
        game: {type: string, enum: ["%s"]}
        hint: {type: string, description: "What the viewer can do now, in their language."}
`

const openMapping = `
components:
  schemas:
    State:
      discriminator: {mapping: {"%s": '#/components/schemas/OpenState'}}
`

// openCommand lets such a game give a member another type than a described game does.
const openCommand = `
components:
  schemas:
    Command:
      description: A command of any game. Post an entry of the match's legal list.
      anyOf:
        - $ref: '#/components/schemas/DescribedCommand'
        - $ref: '#/components/schemas/OpenCommand'
    OpenCommand:
      type: object
      description: A command of a game that has no schemas of its own.
      additionalProperties: true
      required: [type]
      properties: {type: {type: string}, turn: {type: integer}}
`

// Spec returns the API's description with the games' own parts, and open schemas for those that have none.
func Spec(games domain.Games) (string, error) {
	if !slices.ContainsFunc(games, addsToSpec) {
		return openapi.Spec, nil
	}
	var whole yamlparts.Whole
	if err := whole.Add([]byte(openapi.Spec)); err != nil {
		return "", err
	}
	var open []string
	for _, game := range games {
		if own, ok := game.(domain.APIGame); ok {
			if err := addPart(&whole, own.OpenAPIPart()); err != nil {
				return "", fmt.Errorf("the OpenAPI part of %q: %w", game.ID(), err)
			}
		}
		if !whole.Has("components", "schemas", "State", "discriminator", "mapping", game.ID()) {
			open = append(open, game.ID())
		}
	}
	if err := addOpenSchemas(&whole, open); err != nil {
		return "", fmt.Errorf("the open schemas of %q: %w", open, err)
	}
	return whole.Text()
}

// addsToSpec asks the generated types whether they know a game, since parsing the description is slow.
func addsToSpec(game domain.Game) bool {
	var state openapi.State
	_ = state.UnmarshalJSON(fmt.Appendf(nil, `{"game": %q}`, game.ID())) // it only keeps the bytes
	_, unknown := state.ValueByDiscriminator()
	_, hasPart := game.(domain.APIGame)
	return hasPart || unknown != nil
}

func addPart(whole *yamlparts.Whole, part []byte) error {
	if err := whole.Add(part); err != nil {
		return err
	}
	return whole.CheckReferences()
}

func addOpenSchemas(whole *yamlparts.Whole, ids []string) error {
	if len(ids) == 0 {
		return nil
	}
	whole.Rename("DescribedCommand", "components", "schemas", "Command")
	parts := []string{openCommand, fmt.Sprintf(openState, strings.Join(ids, `", "`))}
	for _, id := range ids {
		parts = append(parts, fmt.Sprintf(openMapping, id))
	}
	for _, part := range parts {
		if err := whole.Add([]byte(part)); err != nil {
			return err
		}
	}
	return nil
}
