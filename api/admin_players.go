package api

import (
	"net/http"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/api/internal/admin"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/delivery/push"
	"github.com/carteado/carteado/internal/kit/paging"
	"github.com/carteado/carteado/internal/operator/directory"
	"github.com/carteado/carteado/internal/play/inbox"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/safety/moderation"
)

func (h *handlers) AdminFindPlayers(c echo.Context, params admin.AdminFindPlayersParams) error {
	limit, err := pageSize(params.Limit, adminPage)
	if err != nil {
		return err
	}
	page, err := h.directory.Search(contextOf(c), orZero(params.Q), orZero(params.Cursor), limit)
	auditOf(c).Note("found", len(page.Items)) // and not the text, which may be a name or an address
	return answer(c, http.StatusOK, page, err)
}

func (h *handlers) AdminGetPlayer(c echo.Context, id uuid.UUID) error {
	account, err := h.directory.Account(contextOf(c), id)
	if err != nil {
		return err
	}
	devices, err := h.push.Devices(contextOf(c), id)
	return answer(c, http.StatusOK, struct {
		directory.Account
		Devices []push.Device `json:"devices"`
	}{account, devices}, err)
}

func (h *handlers) AdminListPlayerMatches(
	c echo.Context, id uuid.UUID, params admin.AdminListPlayerMatchesParams,
) error {
	limit, err := pageSize(params.Limit, adminPage)
	if err != nil {
		return err
	}
	if _, err := h.accounts.Find(contextOf(c), id); err != nil {
		return err
	}
	query := inbox.Query{Of: id, Cursor: orZero(params.Cursor), Limit: limit}
	page, err := h.inbox.List(contextOf(c), readerOf(c), query)
	outlines := paging.Page[matches.Outline]{Items: matches.OutlinesOf(page.Items), NextCursor: page.NextCursor}
	return answer(c, http.StatusOK, outlines, err)
}

func (h *handlers) AdminBanPlayer(c echo.Context, id uuid.UUID) error {
	var sanction moderation.Sanction
	if err := bind(c, &sanction); err != nil {
		return err
	}
	if err := accounts.CheckReason(sanction.Reason); err != nil {
		return err
	}
	auditOf(c).Details = sanction.Details()
	return noContent(c, h.moderation.Ban(contextOf(c), id, sanction))
}

func (h *handlers) AdminLiftBan(c echo.Context, id uuid.UUID) error {
	_, err := h.moderation.LiftBan(contextOf(c), id)
	return noContent(c, err)
}

func (h *handlers) AdminRemoveName(c echo.Context, id uuid.UUID) error {
	return noContent(c, h.accounts.ResetName(contextOf(c), id))
}

func (h *handlers) AdminCreateTransferCode(c echo.Context, id uuid.UUID) error {
	code, err := h.accounts.NewRecoveryCode(contextOf(c), id)
	return answer(c, http.StatusCreated, code, err)
}

func (h *handlers) AdminExportPlayer(c echo.Context, id uuid.UUID) error {
	if _, err := h.accounts.Find(contextOf(c), id); err != nil {
		return err
	}
	return h.export(c, accounts.Identity{Player: id})
}

func (h *handlers) AdminDeletePlayer(c echo.Context, id uuid.UUID) error {
	if _, err := h.accounts.Find(contextOf(c), id); err != nil {
		return err
	}
	return noContent(c, h.erasures.Delete(contextOf(c), id))
}
