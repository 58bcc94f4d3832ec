package api

import (
	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/api/internal/admin"
	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/play/matches"
)

// grounds is what every ruling's body may give. It goes to the audit log, and never into the match.
type grounds struct {
	Reason string `json:"reason"`
}

func (g *grounds) reason() string { return g.Reason }

func bindRuling(c echo.Context, body interface{ reason() string }) error {
	if err := bind(c, body); err != nil {
		return err
	}
	if err := accounts.CheckReason(body.reason()); err != nil || body.reason() == "" {
		return err
	}
	auditOf(c).Note("reason", body.reason())
	return nil
}

func (h *handlers) AdminGiveTime(c echo.Context, id uuid.UUID, params admin.AdminGiveTimeParams) error {
	var body struct {
		grounds
		matches.Extension
	}
	if err := bindRuling(c, &body); err != nil {
		return err
	}
	auditOf(c).Note("seconds", body.Seconds)
	if body.Seat != nil {
		auditOf(c).Note("seat", *body.Seat)
	}
	return noContent(c, h.matches.AddTime(contextOf(c), id, body.Extension, keyOf(c).ID, orZero(params.IdempotencyKey)))
}

func (h *handlers) AdminResignSeat(c echo.Context, id uuid.UUID) error {
	var body struct {
		grounds
		Seat *int `json:"seat"`
	}
	if err := bindRuling(c, &body); err != nil {
		return err
	} else if body.Seat == nil {
		return domain.Invalid("seat", "is required: the seat to resign")
	}
	auditOf(c).Note("seat", *body.Seat)
	return noContent(c, h.matches.ResignSeat(contextOf(c), id, *body.Seat))
}

func (h *handlers) AdminEndMatch(c echo.Context, id uuid.UUID) error {
	if err := bindRuling(c, &grounds{}); err != nil {
		return err
	}
	return noContent(c, h.matches.End(contextOf(c), id))
}

func (h *handlers) AdminVoidMatch(c echo.Context, id uuid.UUID) error {
	if err := bindRuling(c, &grounds{}); err != nil {
		return err
	}
	return noContent(c, h.matches.Void(contextOf(c), id))
}
