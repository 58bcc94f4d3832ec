package main

import "fmt"

// api is the description, as far as a client needs it.
type api struct {
	models []*model
	games  []game
	routes []route
}

type kind int

const (
	kindAny kind = iota
	kindString
	kindInt
	kindDouble
	kindBool
	kindTime
	kindBytes
	kindList
	kindMap
	kindModel
)

// shape is a type.
type shape struct {
	kind  kind
	of    *shape // what a list or a map holds
	model string
}

// spelling is how one language writes types. Those of a list and a map have a place for what they hold.
type spelling map[kind]string

// member is a field, a parameter or a body.
type member struct {
	name     string // on the wire
	doc      string
	shape    shape
	required bool
}

type model struct {
	name   string
	doc    string
	fields []member
	// A state, an event or a command has the tag that tells it from the others, and the unions that it is in.
	role   string
	tag    string
	unions []string
}

// The roles.
const (
	state   = "State"
	event   = "Event"
	command = "Command"
)

// game has its own events and commands, and those of every match.
type game struct {
	id, name         string
	state            *model
	events, commands []*model
}

type route struct {
	id, doc      string
	method, path string
	inPath       []member
	query        []member
	body         *member
	answer       *shape // nil for none
	keyed        bool
	// repeatable can be sent again when it is unknown whether it arrived.
	repeatable bool
	public     bool
}

// arguments are in the order of a method's.
func (r route) arguments() []member {
	all := append([]member{}, r.inPath...)
	if r.body != nil {
		all = append(all, *r.body)
	}
	return append(all, r.query...)
}

func (s spelling) of(t shape) string {
	switch t.kind {
	case kindModel:
		return t.model
	case kindList, kindMap:
		return fmt.Sprintf(s[t.kind], s.of(*t.of))
	}
	return s[t.kind]
}

// ofMember marks what may be absent with a question mark, as all three languages do.
func (s spelling) ofMember(m member) string { return s.of(m.shape) + when(!m.required, "?") }
