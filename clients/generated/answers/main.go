// Command answers lists what a release's fixtures have recorded, a line for each: a schema's name, a tab and the JSON.
// It takes recording.json.gz and positions.json.gz.
package main

import (
	"compress/gzip"
	"fmt"
	"log"
	"net/http"
	"os"
	"path"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/openapi"
)

func main() {
	var recorded struct {
		Answers map[string]jsontext.Value // by the URL of a GET
	}
	var positions struct {
		Open []struct{ Views []jsontext.Value }
	}
	read(os.Args[1], &recorded)
	read(os.Args[2], &positions)
	schemaOf := schemasByURL()
	for url, answer := range recorded.Answers {
		fmt.Printf("%s\t%s\n", schemaOf(url), answer)
	}
	for _, position := range positions.Open {
		for _, view := range position.Views {
			var match struct {
				Game  string         `json:"game"`
				State jsontext.Value `json:"state"`
			}
			check(json.Unmarshal(view, &match))
			fmt.Printf("Match\t%s\n", view)
			if match.State != nil { // Kotlin decodes it in a second step
				fmt.Printf("%sState\t%s\n", strings.ToUpper(match.Game[:1])+match.Game[1:], match.State)
			}
		}
	}
}

func read(name string, into any) {
	file, err := os.Open(name)
	check(err)
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	check(err)
	check(json.UnmarshalRead(unpacked, into))
}

func schemasByURL() func(url string) string {
	spec, err := openapi3.NewLoader().LoadFromData([]byte(openapi.Spec))
	check(err)
	routes := http.NewServeMux()
	for route := range spec.Paths.Map() {
		routes.Handle(route, http.NotFoundHandler())
	}
	return func(url string) string {
		request, err := http.NewRequest(http.MethodGet, url, nil)
		check(err)
		_, route := routes.Handler(request)
		answer := spec.Paths.Value(route).Get.Responses.Status(http.StatusOK).Value
		return path.Base(answer.Content.Get("application/json").Schema.Ref)
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
