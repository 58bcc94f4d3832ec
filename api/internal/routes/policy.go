// Package routes holds the server interface that is generated from the API's description, and reads from
// that description who may call each operation.
package routes

import (
	"cmp"
	"fmt"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"

	"github.com/carteado/carteado/openapi"
)

const defaultMaxBody = 64 << 10

// Policy is what an operation asks of a request before its handler runs.
type Policy struct {
	ID      string
	Method  string
	Path    string
	Public  bool   // it needs no sign-in
	Bearer  bool   // it reads an access token
	Ticket  bool   // it reads a stream ticket
	Stream  bool   // x-stream: it stays open
	File    bool   // x-file: its body or its answer is a file, which is never held in memory
	Rate    string // x-rate: the limit that counts it; "player" by default
	MaxBody int64  // x-max-body, in bytes

	AnyVersion  bool // x-any-version: an app that must upgrade may still call it
	Bulk        bool // x-bulk: it can take far more work than a move
	WhileBanned bool // x-while-banned: a banned player may call it
	NeedsTerms  bool // x-needs-terms: it waits until the player has accepted the terms
}

// ForPlayers returns the policy of an operation that says nothing: it needs a sign-in.
func ForPlayers(id string) Policy {
	return Policy{ID: id, Bearer: true, Rate: "player", MaxBody: defaultMaxBody}
}

type operation struct {
	ID       string            `yaml:"operationId"`
	Security *[]map[string]any `yaml:"security"`
	Stream   bool              `yaml:"x-stream"`
	File     bool              `yaml:"x-file"`
	Rate     string            `yaml:"x-rate"`
	MaxBody  int64             `yaml:"x-max-body"`

	AnyVersion  bool `yaml:"x-any-version"`
	Bulk        bool `yaml:"x-bulk"`
	WhileBanned bool `yaml:"x-while-banned"`
	NeedsTerms  bool `yaml:"x-needs-terms"`
}

// Policies returns the policy of every operation. One that says nothing needs a sign-in.
var Policies = sync.OnceValue(func() (policies []Policy) {
	var spec struct {
		Paths map[string]map[string]operation `yaml:"paths"`
	}
	if err := yaml.Unmarshal([]byte(openapi.Spec), &spec); err != nil {
		panic(fmt.Sprintf("the embedded openapi.yaml: %v", err))
	}
	for path, operations := range spec.Paths {
		for method, op := range operations {
			p := Policy{
				ID: op.ID, Method: strings.ToUpper(method), Path: path, Stream: op.Stream, File: op.File,
				Rate: cmp.Or(op.Rate, "player"), MaxBody: cmp.Or(op.MaxBody, defaultMaxBody),
				AnyVersion: op.AnyVersion || op.Rate == "none", NeedsTerms: op.NeedsTerms,
				Bulk: op.Bulk, WhileBanned: op.WhileBanned,
			}
			p.allow(*cmp.Or(op.Security, &[]map[string]any{{"bearer": nil}}))
			policies = append(policies, p)
		}
	}
	return policies
})

func (p *Policy) allow(ways []map[string]any) {
	p.Public = len(ways) == 0
	for _, way := range ways {
		_, bearer := way["bearer"]
		_, ticket := way["ticket"]
		p.Public, p.Bearer, p.Ticket = p.Public || len(way) == 0, p.Bearer || bearer, p.Ticket || ticket
	}
}
