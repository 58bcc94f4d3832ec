package api

import (
	"net/http"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/api/internal/admin"
	"github.com/carteado/carteado/internal/account/identities"
	"github.com/carteado/carteado/internal/play/matches"
)

func (h *handlers) AdminSignIn(c echo.Context) error {
	var request identities.StudioSignIn
	if err := bind(c, &request); err != nil {
		return err
	}
	signIn, err := h.identities.SignInForStudio(contextOf(c), request, c.Request().UserAgent())
	if err == nil {
		auditOf(c).Target = signIn.Player.ID.String()
	}
	return answer(c, http.StatusOK, signIn, err)
}

func (h *handlers) AdminCreateMatch(c echo.Context, params admin.AdminCreateMatchParams) error {
	var order matches.Order
	if err := bind(c, &order); err != nil {
		return err
	}
	match, err := h.matches.CreateFor(contextOf(c), keyOf(c).ID, readerOf(c), order, orZero(params.IdempotencyKey))
	if err == nil {
		auditOf(c).Target = match.ID.String()
	}
	return answer(c, http.StatusCreated, match, err)
}

func (h *handlers) AdminGetPlayerMetadata(c echo.Context, id uuid.UUID) error {
	stored, err := h.accounts.Metadata(contextOf(c), id)
	return answerMetadata(c, stored, err)
}

func (h *handlers) AdminSetPlayerMetadata(c echo.Context, id uuid.UUID) error {
	var given jsontext.Value
	if err := bind(c, &given); err != nil {
		return err
	}
	stored, err := h.accounts.SetMetadata(contextOf(c), id, given)
	return answerMetadata(c, stored, err)
}

func (h *handlers) AdminGetMatchMetadata(c echo.Context, id uuid.UUID) error {
	stored, err := h.matches.Metadata(contextOf(c), id)
	return answerMetadata(c, stored, err)
}

func (h *handlers) AdminSetMatchMetadata(c echo.Context, id uuid.UUID) error {
	var given jsontext.Value
	if err := bind(c, &given); err != nil {
		return err
	}
	stored, err := h.matches.SetMetadata(contextOf(c), id, given)
	return answerMetadata(c, stored, err)
}

func answerMetadata(c echo.Context, stored jsontext.Value, err error) error {
	if stored == nil {
		stored = jsontext.Value("{}")
	}
	return answer(c, http.StatusOK, stored, err)
}
