package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/internal/safety/reports"
	"github.com/carteado/carteado/openapi"
)

func (h *handlers) ListBlocks(c echo.Context, params openapi.ListBlocksParams) error {
	all, err := h.blocks.List(contextOf(c), playerOf(c))
	if err != nil {
		return err
	}
	page, err := pageOfAll(all, params.Cursor, params.Limit)
	return answer(c, http.StatusOK, page, err)
}

func (h *handlers) BlockPlayer(c echo.Context, id openapi.ID) error {
	if err := h.blocks.Add(contextOf(c), playerOf(c), id); err != nil {
		return err
	}
	return noContent(c, h.matches.Part(contextOf(c), playerOf(c), id))
}

func (h *handlers) UnblockPlayer(c echo.Context, id openapi.ID) error {
	return noContent(c, h.blocks.Remove(contextOf(c), playerOf(c), id))
}

func (h *handlers) FileReport(c echo.Context) error {
	var request reports.Request
	if err := bind(c, &request); err != nil {
		return err
	}
	report, err := h.reports.File(contextOf(c), playerOf(c), request)
	return answer(c, http.StatusCreated, report, err)
}

func (h *handlers) ListReports(c echo.Context, params openapi.ListReportsParams) error {
	all, err := h.reports.List(contextOf(c), playerOf(c))
	if err != nil {
		return err
	}
	page, err := pageOfAll(all, params.Cursor, params.Limit)
	return answer(c, http.StatusOK, page, err)
}

func (h *handlers) GetTerms(c echo.Context) error {
	status, err := h.terms.Status(contextOf(c), playerOf(c))
	return answer(c, http.StatusOK, status, err)
}

func (h *handlers) AcceptTerms(c echo.Context) error {
	var body openapi.TermsAcceptance
	if err := bind(c, &body); err != nil {
		return err
	}
	status, err := h.terms.Accept(contextOf(c), playerOf(c), body.Version)
	return answer(c, http.StatusOK, status, err)
}
