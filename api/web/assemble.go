package web

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// assemble fills in the product's name, and the two files that speak of the others, so that no list of files is kept
// by hand. Each file is filled in one pass, so nothing in the name is taken for a placeholder.
func assemble(contents map[string]string, product string) {
	const manifest = "/manifest.webmanifest"
	quoted, _ := json.Marshal(product) // a string always can be
	contents[manifest] = strings.ReplaceAll(contents[manifest], `"{{name}}"`, string(quoted))
	contents["/"] = strings.NewReplacer(
		"{{name}}", html.EscapeString(product),
		"{{languages}}", languageList(),
		"{{needs JavaScript}}", inEveryLanguage(saysNeedsJavaScript.With(product)),
		"{{not loaded}}", inEveryLanguage(saysNotLoaded),
		"{{art}}", contents["/art.svg"],
		"{{preloads}}", preloads(contents),
	).Replace(contents["/index.html"])
	delete(contents, "/index.html")
	delete(contents, "/art.svg")

	paths := slices.Sorted(maps.Keys(contents))
	release := sha256.New()
	for _, path := range paths {
		release.Write([]byte(path + contents[path]))
	}
	kept := slices.DeleteFunc(paths, func(path string) bool { return path == "/sw.js" || comesLater(path) })
	contents["/sw.js"] = strings.NewReplacer(
		`"{{name}}"`, string(quoted),
		"{{release}}", fmt.Sprintf("%.12x", release.Sum(nil)),
		"{{files}}", strings.Join(kept, " "),
		"{{screens}}", screensPattern(),
	).Replace(contents["/sw.js"])
}

// comesLater reports whether a file is left out of the first load, and fetched when its screen is opened.
func comesLater(path string) bool { return strings.Contains(path, "/later/") }

// preloads lets a browser fetch all modules at once, instead of finding them import by import.
func preloads(contents map[string]string) string {
	var links strings.Builder
	for _, path := range slices.Sorted(maps.Keys(contents)) {
		if strings.HasPrefix(path, "/js/") && !comesLater(path) {
			fmt.Fprintf(&links, `<link rel="modulepreload" href="%s">`, path)
		}
		// Here js/games/brought.js finds the games' own tables.
		switch _, name, _ := strings.Cut(strings.TrimPrefix(path, "/games/"), "/"); name {
		case "table.js":
			fmt.Fprintf(&links, `<link rel="modulepreload" href="%s" data-table>`, path)
		case "table.css":
			fmt.Fprintf(&links, `<link rel="stylesheet" href="%s">`, path)
		}
	}
	return links.String()
}

// screensPattern returns a regular expression for the screens' addresses.
func screensPattern() string {
	addresses := strings.ReplaceAll(strings.Join(screens, "|"), "{$}", "")
	return "^(" + regexp.MustCompile(`\{\w+\}`).ReplaceAllString(addresses, "[^/]+") + ")/?$"
}
