package api

import (
	"net/http"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/api/internal/admin"
	"github.com/carteado/carteado/internal/safety/reports"
)

// maxReportsPage is small, since the content of each report is read for it.
const maxReportsPage = 100

func (h *handlers) AdminListReports(c echo.Context, params admin.AdminListReportsParams) error {
	limit, err := pageSize(params.Limit, adminPage)
	if err != nil {
		return err
	}
	query := reports.CaseQuery{Accused: orZero(params.Accused), WithClosed: orZero(params.Closed)}
	if params.Accused != nil {
		auditOf(c).Note("accused", query.Accused)
	}
	page, err := h.reports.Page(contextOf(c), query, orZero(params.Cursor), min(limit, maxReportsPage))
	return answer(c, http.StatusOK, page, err)
}

func (h *handlers) AdminGetReport(c echo.Context, id uuid.UUID) error {
	report, err := h.reports.Case(contextOf(c), id)
	return answer(c, http.StatusOK, report, err)
}

func (h *handlers) AdminUpholdReport(c echo.Context, id uuid.UUID) error {
	closed, err := h.reports.Uphold(contextOf(c), id)
	return answer(c, http.StatusOK, admin.Verdict{Closed: int(closed)}, err)
}

func (h *handlers) AdminDismissReport(c echo.Context, id uuid.UUID) error {
	closed, err := h.reports.Dismiss(contextOf(c), id)
	return answer(c, http.StatusOK, admin.Verdict{Closed: int(closed)}, err)
}
