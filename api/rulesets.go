package api

import (
	"net/http"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/internal/play/rulesets"
	"github.com/carteado/carteado/openapi"
)

func (h *handlers) ListRuleSets(c echo.Context, params openapi.ListRuleSetsParams) error {
	sets, err := h.ruleSets.List(contextOf(c), playerOf(c), orZero(params.Game))
	if err != nil {
		return err
	}
	page, err := pageOfAll(sets, params.Cursor, params.Limit)
	return answer(c, http.StatusOK, page, err)
}

func (h *handlers) SaveRuleSet(c echo.Context) error {
	var draft rulesets.Draft
	if err := bind(c, &draft); err != nil {
		return err
	}
	set, err := h.ruleSets.Add(contextOf(c), playerOf(c), draft)
	return answer(c, http.StatusCreated, set, err)
}

func (h *handlers) GetRuleSet(c echo.Context, id uuid.UUID) error {
	set, err := h.ruleSets.Get(contextOf(c), playerOf(c), id)
	return answer(c, http.StatusOK, set, err)
}

func (h *handlers) ReplaceRuleSet(c echo.Context, id uuid.UUID) error {
	var draft rulesets.Draft
	if err := bind(c, &draft); err != nil {
		return err
	}
	set, err := h.ruleSets.Replace(contextOf(c), playerOf(c), id, draft)
	return answer(c, http.StatusOK, set, err)
}

func (h *handlers) DeleteRuleSet(c echo.Context, id uuid.UUID) error {
	return noContent(c, h.ruleSets.Delete(contextOf(c), playerOf(c), id))
}
