package main

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// renamed has the names that would hide one of a platform's own.
var renamed = map[string]string{"State": "GameState", "Result": "MatchResult"}

// ordered is a mapping that keeps the description's order, so that a new field never moves an argument.
type ordered[T any] []entry[T]

type entry[T any] struct {
	name  string
	value T
}

func (o *ordered[T]) UnmarshalYAML(node *yaml.Node) error {
	for pair := range slices.Chunk(node.Content, 2) {
		next := entry[T]{name: pair[0].Value}
		if err := pair[1].Decode(&next.value); err != nil {
			return err
		}
		*o = append(*o, next)
	}
	return nil
}

type schema struct {
	Ref                       string `yaml:"$ref"`
	Type, Format, Description string
	Required                  []string
	Properties                ordered[schema]
	Items                     *schema
	Values                    yaml.Node                    `yaml:"additionalProperties"`
	Event                     *struct{ Game, Type string } `yaml:"x-event"`
	Command                   *struct{ Game, Type string } `yaml:"x-command"`
	Discriminator             struct{ Mapping map[string]string }
}

type description struct {
	Paths      ordered[ordered[operation]]
	Components struct {
		Schemas       ordered[schema]
		Parameters    map[string]parameter
		RequestBodies map[string]content `yaml:"requestBodies"`
	}
}

type reader struct {
	description
	api
	schemas map[string]schema
}

func read(file string) (*api, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	r := reader{schemas: map[string]schema{}}
	if err := yaml.Unmarshal(text, &r.description); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	for _, s := range r.Components.Schemas {
		r.schemas[s.name] = s.value
	}
	states := r.schemas[state].Discriminator.Mapping
	for _, id := range slices.Sorted(maps.Keys(states)) {
		r.games = append(r.games, game{id: id, name: pascal(id)})
	}
	for _, s := range r.Components.Schemas {
		if isModel(s.value) && s.name != command { // which each client has by hand, as JSON that loses nothing
			r.addModel(s.name, s.value)
		}
	}
	for _, p := range r.Paths {
		for _, op := range p.value {
			r.addRoute(strings.ToUpper(op.name), p.name, op.value)
		}
	}
	return &r.api, nil
}

func isModel(s schema) bool {
	return s.Type == "object" && (len(s.Properties) > 0 || s.Values.IsZero())
}

func (r *reader) addModel(name string, s schema) {
	m := &model{name: cmp.Or(renamed[name], name), doc: oneLine(s.Description)}
	r.models = append(r.models, m)
	for _, p := range s.Properties {
		if s.Command == nil || p.name != "type" {
			m.fields = append(m.fields, member{
				name: p.name, doc: oneLine(p.value.Description), shape: r.shapeOf(p.value, name+pascal(p.name)),
				required: slices.Contains(s.Required, p.name),
			})
		}
	}
	for i := range r.games {
		g := &r.games[i]
		switch {
		case path.Base(r.schemas[state].Discriminator.Mapping[g.id]) == name:
			m.role, m.tag, m.unions, g.state = state, g.id, []string{renamed[state]}, m
		case s.Event != nil && cmp.Or(s.Event.Game, g.id) == g.id:
			m.role, m.tag, m.unions, g.events = event, s.Event.Type, append(m.unions, g.name+event), append(g.events, m)
		case s.Command != nil && cmp.Or(s.Command.Game, g.id) == g.id:
			m.role, m.tag = command, s.Command.Type
			m.unions, g.commands = append(m.unions, g.name+command), append(g.commands, m)
		}
	}
}

// shapeOf makes a model of an object without a name, and calls it by the given one.
func (r *reader) shapeOf(s schema, name string) shape {
	if s.Ref != "" {
		name = path.Base(s.Ref)
		s = r.schemas[name]
		if isModel(s) || name == state {
			return shape{kind: kindModel, model: cmp.Or(renamed[name], name)}
		}
	}
	switch {
	case isModel(s):
		r.addModel(name, s)
		return shape{kind: kindModel, model: name}
	case s.Type == "object":
		var values schema
		_ = s.Values.Decode(&values) // `true` leaves it empty, which is any value
		return shape{kind: kindMap, of: new(r.shapeOf(values, name+"Value"))}
	case s.Type == "array":
		return shape{kind: kindList, of: new(r.shapeOf(*s.Items, name+"Item"))}
	case s.Format == "date-time":
		return shape{kind: kindTime}
	}
	simple := map[string]kind{"string": kindString, "integer": kindInt, "number": kindDouble, "boolean": kindBool}
	return shape{kind: simple[s.Type]}
}

// oneLine also keeps a text from opening or closing a block comment.
func oneLine(text string) string {
	return strings.NewReplacer("/*", "/ *", "*/", "* /").Replace(strings.Join(strings.Fields(text), " "))
}
