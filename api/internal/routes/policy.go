// Package routes holds the server interface that is generated from the API's description, and reads from
// that description who may call each operation.
package routes

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"

	"github.com/carteado/carteado/api/internal/admin"
	"github.com/carteado/carteado/internal/operator/audit"
	"github.com/carteado/carteado/internal/operator/keys"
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
	Rate    string // x-rate: the limit that counts it; "player" or "key" by default
	MaxBody int64  // x-max-body, in bytes

	AnyVersion  bool // x-any-version: an app that must upgrade may still call it
	Bulk        bool // x-bulk: it can take far more work than a move
	WhileBanned bool // x-while-banned: a banned player may call it
	NeedsTerms  bool // x-needs-terms: it waits until the player has accepted the terms

	Roles []string // x-roles: it is the operator's, and takes a key with one of these
	Audit string   // x-audit: its action in the audit log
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

	Roles []string `yaml:"x-roles"`
	Audit string   `yaml:"x-audit"`
}

// Policies returns the policy of every operation. One that says nothing needs a sign-in.
var Policies = sync.OnceValue(func() []Policy { return policiesIn(openapi.Spec, "player") })

// AdminPolicies returns the policy of every operation of the operator's API.
var AdminPolicies = sync.OnceValue(func() []Policy {
	policies := policiesIn(admin.Spec, "key")
	for i := range policies {
		p := &policies[i]
		if err := p.checkAccountable(); err != nil {
			panic(fmt.Sprintf("openapi/admin: %s %v", p.ID, err))
		}
		p.Public, p.Bearer, p.AnyVersion = false, false, true
	}
	return policies
})

// checkAccountable keeps an operation of the operator's from forgetting its roles or its entry in the audit log.
func (p *Policy) checkAccountable() error {
	isUnknown := func(role string) bool { return !slices.Contains(keys.Roles, role) }
	switch {
	case len(p.Roles) == 0 || slices.ContainsFunc(p.Roles, isUnknown):
		return fmt.Errorf("needs x-roles, among %v", keys.Roles)
	case p.Audit == "" || p.Audit == audit.None && p.Method != http.MethodGet:
		return fmt.Errorf("needs an action as x-audit; only a GET may have %q", audit.None)
	}
	return nil
}

func policiesIn(description, defaultRate string) (policies []Policy) {
	var spec struct {
		Paths map[string]map[string]operation `yaml:"paths"`
	}
	if err := yaml.Unmarshal([]byte(description), &spec); err != nil {
		panic(fmt.Sprintf("the embedded openapi.yaml: %v", err))
	}
	for path, operations := range spec.Paths {
		for method, op := range operations {
			p := Policy{
				ID: op.ID, Method: strings.ToUpper(method), Path: path, Stream: op.Stream, File: op.File,
				Rate: cmp.Or(op.Rate, defaultRate), MaxBody: cmp.Or(op.MaxBody, defaultMaxBody),
				AnyVersion: op.AnyVersion || op.Rate == "none", NeedsTerms: op.NeedsTerms,
				Bulk: op.Bulk, WhileBanned: op.WhileBanned, Roles: op.Roles, Audit: op.Audit,
			}
			p.allow(*cmp.Or(op.Security, &[]map[string]any{{"bearer": nil}}))
			policies = append(policies, p)
		}
	}
	return policies
}

func (p *Policy) allow(ways []map[string]any) {
	p.Public = len(ways) == 0
	for _, way := range ways {
		_, bearer := way["bearer"]
		_, ticket := way["ticket"]
		p.Public, p.Bearer, p.Ticket = p.Public || len(way) == 0, p.Bearer || bearer, p.Ticket || ticket
	}
}
