package apitest

import (
	"context"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"strings"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/api/internal/admin"
	"github.com/carteado/carteado/openapi"
)

// description is the API's, with every object closed, so that a field that it lacks cannot leak unnoticed.
type description struct {
	*openapi3.T
	mux        *http.ServeMux
	operations map[string]*openapi3.Operation
	events     map[string][]*openapi3.Schema // by type; games may share one
}

// Spec returns the checked description.
func Spec() *openapi3.T { return spec().T }

var (
	spec      = sync.OnceValue(func() *description { return describe(openapi.Spec) })
	adminSpec = sync.OnceValue(func() *description { return describe(admin.Spec) })
)

func describe(text string) *description {
	doc, err := openapi3.NewLoader().LoadFromData([]byte(text))
	if err == nil {
		err = doc.Validate(context.Background())
	}
	if err != nil {
		panic(fmt.Sprintf("openapi.yaml: %v", err))
	}
	d := &description{doc, http.NewServeMux(), map[string]*openapi3.Operation{}, map[string][]*openapi3.Schema{}}
	for path, item := range doc.Paths.Map() {
		for method, operation := range item.Operations() {
			d.mux.Handle(method+" "+path, http.NotFoundHandler())
			d.operations[method+" "+path] = operation
		}
	}
	closed := map[*openapi3.Schema]bool{}
	for _, schema := range doc.Components.Schemas {
		closeObjects(schema, closed)
		if event, ok := schema.Value.Extensions["x-event"].(map[string]any); ok {
			eventType := event["type"].(string)
			d.events[eventType] = append(d.events[eventType], schema.Value)
		}
	}
	return d
}

func closeObjects(ref *openapi3.SchemaRef, closed map[*openapi3.Schema]bool) {
	if ref == nil || closed[ref.Value] {
		return
	}
	schema := ref.Value
	closed[schema] = true
	if extra := &schema.AdditionalProperties; schema.Type.Is("object") && extra.Has == nil && extra.Schema == nil {
		extra.Has = new(false)
	}
	closeObjects(schema.Items, closed)
	closeObjects(schema.AdditionalProperties.Schema, closed)
	for _, property := range schema.Properties {
		closeObjects(property, closed)
	}
}

func checkAnswer(request *http.Request, r *Response) error {
	d := spec()
	if strings.HasPrefix(request.URL.Path, "/v1/admin/") {
		d = adminSpec()
	}
	_, pattern := d.mux.Handler(request)
	operation := d.operations[pattern]
	if operation == nil {
		return nil // the page, or no route at all
	}
	response := operation.Responses.Status(r.Status)
	if response == nil && r.Status >= http.StatusBadRequest {
		response = operation.Responses.Default()
	}
	if response == nil {
		return errors.New("it has no such status")
	}
	if len(response.Value.Content) == 0 && len(r.Body) == 0 {
		return nil
	}
	contentType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	content := response.Value.Content.Get(contentType)
	if content == nil {
		return fmt.Errorf("it has no content type %q", contentType)
	} else if !strings.HasSuffix(contentType, "json") {
		return nil
	}
	return check(content.Schema.Value, r.Body)
}

// CheckSchema returns how a JSON document departs from one of the description's named schemas.
func CheckSchema(name string, data []byte) error {
	return check(Spec().Components.Schemas[name].Value, data)
}

func check(schema *openapi3.Schema, data []byte) error {
	var value any
	if err := json.Unmarshal(data, &value); err != nil {
		return err
	}
	if err := schema.VisitJSON(value); err != nil {
		return err
	}
	return checkEvents(value)
}

// checkEvents holds each event's open data against the schema of its type.
func checkEvents(value any) (err error) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			err = errors.Join(err, checkEvents(item))
		}
	case map[string]any:
		if eventType, ok := value["type"].(string); ok && value["at"] != nil && value["data"] != nil {
			err = fmt.Errorf("the event %s has no schema", eventType)
			for _, schema := range spec().events[eventType] {
				err = schema.VisitJSON(value["data"])
				if err == nil {
					break
				}
			}
			return err
		}
		for _, member := range value {
			err = errors.Join(err, checkEvents(member))
		}
	}
	return err
}
