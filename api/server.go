package api

import (
	"context"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/openapi"
)

func (*handlers) GetHealth(c echo.Context) error {
	return answer(c, http.StatusOK, openapi.Health{Status: "ok"}, nil)
}

func (h *handlers) GetReadiness(c echo.Context) error {
	if h.draining.Load() {
		return domain.Unavailable.Refuse("unavailable", "this node is shutting down")
	}
	health, err := h.checkHealth(c)
	return answer(c, http.StatusOK, health, err)
}

func (h *handlers) checkHealth(c echo.Context) (openapi.Health, error) {
	ctx, cancel := context.WithTimeout(contextOf(c), 2*time.Second)
	defer cancel()
	degraded, err := h.health(ctx)
	if len(degraded) > 0 {
		return openapi.Health{Status: "degraded", Degraded: &degraded}, err
	}
	return openapi.Health{Status: "ok"}, err
}

// GetSpec answers with plain text, which a browser shows where it would download YAML.
func (h *handlers) GetSpec(c echo.Context) error {
	return send(c, http.StatusOK, echo.MIMETextPlainCharsetUTF8, []byte(h.spec))
}

func (h *handlers) ListGames(c echo.Context) error {
	lang, err := h.langOf(c)
	var games list[domain.Description]
	for _, game := range h.games {
		games.Items = append(games.Items, game.Describe(lang))
	}
	return answer(c, http.StatusOK, games, err)
}
