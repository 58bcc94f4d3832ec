package main

import (
	"net/http"
	"path"
	"strings"
)

type operation struct {
	ID         string `yaml:"operationId"`
	Summary    string
	Parameters []parameter
	Body       *content `yaml:"requestBody"`
	Responses  ordered[content]
	Security   *[]map[string]any
	Stream     bool `yaml:"x-stream"`
	Repeatable bool `yaml:"x-repeatable"`
}

type parameter struct {
	Ref      string `yaml:"$ref"`
	Name, In string
	Required bool
	Schema   schema
}

type content struct {
	Ref      string `yaml:"$ref"`
	Required bool
	Content  map[string]struct{ Schema schema }
}

// addRoute leaves out the streams, which each client follows by hand, and what no app calls.
func (r *reader) addRoute(method, address string, op operation) {
	if op.Stream || !strings.HasPrefix(address, "/v1/") || op.ID == "receiveAppleNotification" {
		return
	}
	added := route{
		id: op.ID, doc: oneLine(op.Summary), method: method, path: address,
		public: op.Security != nil && len(*op.Security) == 0, answer: r.contentShape(op.Responses[0].value),
	}
	for _, p := range op.Parameters {
		if p.Ref != "" {
			p = r.Components.Parameters[path.Base(p.Ref)]
		}
		argument := member{name: p.Name, shape: r.shapeOf(p.Schema, ""), required: p.Required}
		switch {
		case p.In == "path":
			added.inPath = append(added.inPath, argument)
		case p.In == "query":
			added.query = append(added.query, argument)
		case p.Name == "Idempotency-Key":
			added.keyed = true
		}
	}
	if body := op.Body; body != nil {
		if body.Ref != "" {
			body = new(r.Components.RequestBodies[path.Base(body.Ref)])
		}
		added.body = &member{name: "body", shape: *r.contentShape(*body), required: body.Required}
	}
	added.repeatable = method != http.MethodPost || added.keyed || op.Repeatable
	r.routes = append(r.routes, added)
}

// contentShape gives bytes for whatever is not always JSON.
func (r *reader) contentShape(c content) *shape {
	object, isJSON := c.Content["application/json"]
	switch {
	case len(c.Content) == 0:
		return nil
	case isJSON && len(c.Content) == 1:
		return new(r.shapeOf(object.Schema, ""))
	}
	return &shape{kind: kindBytes}
}

// address returns the path with each parameter in a language's interpolation.
func (r route) address(format string) string {
	address := r.path
	for _, p := range r.inPath {
		address = strings.ReplaceAll(address, "{"+p.name+"}", strings.ReplaceAll(format, "%s", camel(p.name)))
	}
	return address
}
