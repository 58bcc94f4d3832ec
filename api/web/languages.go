package web

import (
	"html"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/catalogue"
	"github.com/carteado/carteado/internal/catalogue/extract"
)

var (
	saysNeedsJavaScript = domain.Text("%s needs JavaScript.")
	saysNotLoaded       = domain.Text("The page has not loaded. Try again.")
)

// addCatalogues gives each language a file with the translations of what the page's scripts say.
func addCatalogues(contents map[string]string) {
	var texts []catalogue.Entry
	for path, content := range contents {
		if strings.HasSuffix(path, ".js") {
			texts = append(texts, extract.JavaScript(content)...)
		}
	}
	for _, lang := range domain.Langs() {
		excerpt := catalogue.Current().Excerpt(string(lang), texts)
		file, _ := json.Marshal(excerpt, json.Deterministic(true)) // a catalogue holds only valid UTF-8
		contents["/locales/"+string(lang)+".json"] = string(file)
	}
}

func languageList() string {
	var tags []string
	for _, lang := range domain.Langs() {
		tags = append(tags, string(lang))
	}
	return strings.Join(tags, " ")
}

// inEveryLanguage returns HTML, since without a script the page cannot pick one.
func inEveryLanguage(message domain.Message) string {
	var sentences []string
	for _, lang := range domain.Langs() {
		sentence := html.EscapeString(message.In(lang))
		if !slices.Contains(sentences, sentence) {
			sentences = append(sentences, sentence)
		}
	}
	return strings.Join(sentences, "<br>")
}
