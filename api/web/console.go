package web

import (
	"html"
	"net/http"
	"strings"
)

// ConsolePath is the address of the operator's console.
const ConsolePath = "/admin"

// consoleFiles has the two embedded folders side by side, as the source does, so one can import the other. There the
// players' service worker does not answer for them with the parts of an older release.
const consoleFiles = ConsolePath + "/files/"

// consoleHeaders are stricter than the page's: the console has no worker and records nothing, and no window that
// opens it keeps a handle on it.
var consoleHeaders = map[string]string{
	"Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
		"media-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " +
		"require-trusted-types-for 'script'; trusted-types 'none'",
	"Cross-Origin-Opener-Policy": "same-origin",
	"Permissions-Policy":         "camera=(), geolocation=(), microphone=()",
	"Referrer-Policy":            "no-referrer",
	"X-Content-Type-Options":     "nosniff",
	"X-Robots-Tag":               "noindex",
}

// Console serves the operator's console at ConsolePath and below. It links to the files that games bring, for replays,
// and leaves serving those to the page.
func Console(product string, gameFiles map[string]string) http.Handler {
	build := func() http.Handler { return consoleOf(newFiles(consoleContents(product, gameFiles))) }
	return withHeaders(consoleHeaders, onFirstUse(build))
}

func consoleOf(files map[string]*file) http.Handler {
	mux := http.NewServeMux()
	for path, file := range files {
		mux.Handle("GET "+path, file)
	}
	mux.Handle("GET "+ConsolePath+"/", files[ConsolePath]) // It tells by itself which addresses are screens.
	mux.Handle("GET "+consoleFiles, http.NotFoundHandler())
	return mux
}

func consoleContents(product string, gameFiles map[string]string) map[string]string {
	page, console := readFolder("public"), readFolder("console")
	contents := map[string]string{
		ConsolePath: strings.NewReplacer(
			"{{name}}", html.EscapeString(product),
			"{{art}}", page["/art.svg"]+console["/art.svg"],
			"{{tables}}", preloads(gameFiles),
		).Replace(console["/index.html"]),
	}
	for folder, files := range map[string]map[string]string{"public": page, "console": console} {
		for path, content := range files {
			if path != "/index.html" && path != "/sw.js" {
				contents[consoleFiles+folder+path] = content
			}
		}
	}
	return contents
}
