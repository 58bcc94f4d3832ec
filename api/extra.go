package api

import (
	"bytes"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/api/internal/routes"
	"github.com/carteado/carteado/internal/node/extension"
	"github.com/carteado/carteado/internal/play/matches"
)

// addRoutes puts a program's own routes behind the guard of ours. Logs and metrics name each by its pattern.
func (h *handlers) addRoutes(e *echo.Echo, extra map[string]extension.Route) {
	for pattern, route := range extra {
		method, path, _ := strings.Cut(pattern, " ")
		handle := func(c echo.Context) error { return h.answerExtra(c, route) }
		e.Add(method, extension.Wildcard.ReplaceAllString(path, ":$1"), handle, h.guard(routes.ForPlayers(pattern)))
	}
}

func (h *handlers) answerExtra(c echo.Context, route extension.Route) error {
	profile, err := h.accounts.Profile(contextOf(c), playerOf(c))
	if err != nil {
		return err
	}
	player := extension.Player{
		ID: playerOf(c).String(), Name: profile.DisplayName, Lang: readerOf(c).With(profile.Locale),
	}
	value, err := route(plainRequest(c), player)
	err = matches.Foreign("the route", err)
	if value == nil {
		return noContent(c, err)
	}
	return answer(c, http.StatusOK, value, err)
}

// plainRequest is the request as net/http would give it, with the body that the guard has read and its time limit.
func plainRequest(c echo.Context) *http.Request {
	r := c.Request().Clone(contextOf(c))
	r.Body = io.NopCloser(bytes.NewReader(requestOf(c).body))
	for _, name := range c.ParamNames() {
		value := c.Param(name)
		if r.URL.RawPath != "" { // Echo has then matched the escaped path
			value, _ = url.PathUnescape(value) // net/http has checked the escapes
		}
		r.SetPathValue(name, value)
	}
	return r
}
