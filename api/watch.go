package api

import (
	"net/http"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/internal/delivery/gallery"
	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/openapi"
)

func newGallery(n *node.Node) *gallery.Gallery {
	return gallery.New(gallery.Config{
		Hub:     n.Hub,
		Open:    n.Watching.Open,
		Encode:  func(value any) ([]byte, error) { return json.Marshal(value, encoding) },
		MayPass: mayPass,
		OnView:  n.Metrics.WatchViews.Inc,
	})
}

func (h *handlers) CreateWatchLink(c echo.Context, id openapi.ID) error {
	token, err := h.watching.Link(contextOf(c), id, playerOf(c))
	return answer(c, http.StatusCreated, openapi.WatchLink{Token: token, URL: h.link(c, "/watch/"+token)}, err)
}

func (h *handlers) DeleteWatchLink(c echo.Context, id openapi.ID) error {
	return noContent(c, h.watching.Withdraw(contextOf(c), id, playerOf(c)))
}

func (h *handlers) GetWatchedMatch(c echo.Context, token string) error {
	scene, leave, err := h.gallery.Enter(contextOf(c), token, readerOf(c).With(""))
	if err != nil {
		return err
	}
	leave()
	return answerTagged(c, jsontext.Value(scene.View))
}

func (h *handlers) ListWatchedEvents(c echo.Context, token string, params openapi.ListWatchedEventsParams) error {
	reading, err := h.watching.Open(contextOf(c), token, readerOf(c).With(""))
	if err != nil {
		return err
	}
	return answerEvents(c, reading, openapi.ListEventsParams(params))
}
