// Package web serves the page that people play in. It is a client like any other: it knows the public API and no rules.
// The operator's console is made of the same parts.
package web

import (
	"embed"
	"net/http"
	"sync"

	"github.com/carteado/carteado/internal/kit/brand"
)

//go:embed public console
var embedded embed.FS

// screens are the addresses that the page draws itself. public/js/routes.js has the same list.
var screens = []string{
	"/{$}",
	"/new",
	"/friends",
	"/ranking",
	"/settings",
	"/account",
	"/delete-account",
	"/player/{id}",
	"/join",
	"/join/{code}",
	"/new-league",
	"/join-league/{code}",
	"/league/{id}",
	"/match/{id}",
	"/match/{id}/replay",
	"/replay/{token}",
	"/watch/{token}",
}

// safetyHeaders go with every answer. The policy allows no inline script or style, nothing from another origin,
// and no string in a place where a browser would read it as markup. A blob is a recording that is played back before
// it is sent.
var safetyHeaders = map[string]string{
	"Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
		"media-src 'self' blob:; connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; " +
		"form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types worker",
	"Permissions-Policy":     "camera=(self), geolocation=(), microphone=(self)",
	"Referrer-Policy":        "no-referrer", // Invite codes and replay tokens are in the address.
	"X-Content-Type-Options": "nosniff",
}

// Handler serves the page's files, the page itself at each of its screens' addresses, and 404 for the rest.
func Handler() http.Handler { return Named(brand.Name, nil) }

// Named is Handler for a page that goes by another name, with the files that games bring, by their address.
func Named(product string, gameFiles map[string]string) http.Handler {
	return withHeaders(safetyHeaders, onFirstUse(func() http.Handler { return pageOf(loadFiles(product, gameFiles)) }))
}

// onFirstUse spares a node that serves only apps the time and the memory of a page.
func onFirstUse(build func() http.Handler) http.Handler {
	handler := sync.OnceValue(build)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { handler().ServeHTTP(w, r) })
}

func pageOf(files map[string]*file) http.Handler {
	mux := http.NewServeMux()
	for path, file := range files {
		if path != "/" { // As a pattern it would match every address.
			mux.Handle("GET "+path, file)
		}
	}
	for _, screen := range screens {
		mux.Handle("GET "+screen, files["/"])
		if screen != "/{$}" {
			mux.Handle("GET "+screen+"/{$}", files["/"])
		}
	}
	return mux
}

func withHeaders(headers map[string]string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range headers {
			w.Header().Set(name, value)
		}
		next.ServeHTTP(w, r)
	})
}
