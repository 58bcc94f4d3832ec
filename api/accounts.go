package api

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/openapi"
)

const exportTimeout = 10 * time.Minute

func (h *handlers) SignInAsGuest(c echo.Context) error {
	var newcomer accounts.Newcomer
	if err := bind(c, &newcomer); err != nil {
		return err
	}
	signIn, err := h.accounts.Guest(contextOf(c), newcomer, c.Request().UserAgent())
	return answer(c, http.StatusCreated, signIn, err)
}

func (h *handlers) Refresh(c echo.Context) error {
	var body openapi.RefreshRequest
	if err := bind(c, &body); err != nil {
		return err
	}
	signIn, err := h.accounts.Refresh(contextOf(c), body.RefreshToken)
	return answer(c, http.StatusOK, signIn, err)
}

func (h *handlers) LogOut(c echo.Context) error {
	return noContent(c, h.accounts.EndSession(contextOf(c), requestOf(c).caller))
}

func (h *handlers) ListSessions(c echo.Context) error {
	sessions, err := h.accounts.Sessions(contextOf(c), requestOf(c).caller)
	return answer(c, http.StatusOK, list[accounts.Session]{Items: sessions}, err)
}

func (h *handlers) EndSession(c echo.Context, id openapi.ID) error {
	return noContent(c, h.accounts.ShutOut(contextOf(c), accounts.Identity{Player: playerOf(c), Session: id}))
}

func (h *handlers) EndOtherSessions(c echo.Context) error {
	return noContent(c, h.accounts.EndOtherSessions(contextOf(c), requestOf(c).caller))
}

func (h *handlers) CreateTransferCode(c echo.Context) error {
	code, err := h.accounts.NewTransferCode(contextOf(c), playerOf(c))
	return answer(c, http.StatusCreated, code, err)
}

func (h *handlers) GetProfile(c echo.Context) error {
	profile, err := h.accounts.Profile(contextOf(c), playerOf(c))
	return answer(c, http.StatusOK, profile, err)
}

func (h *handlers) UpdateProfile(c echo.Context) error {
	edit := func(e *accounts.Editable) error { return bind(c, e) }
	profile, err := h.accounts.UpdateProfile(contextOf(c), playerOf(c), edit)
	h.recentLocales.Invalidate(playerOf(c))
	return answer(c, http.StatusOK, profile, err)
}

func (h *handlers) DeleteAccount(c echo.Context) error {
	return noContent(c, h.erasures.Delete(contextOf(c), playerOf(c)))
}

func (h *handlers) GetBan(c echo.Context) error {
	ban, err := h.accounts.BanOf(contextOf(c), playerOf(c))
	if err == nil && ban == nil {
		return domain.Missing("ban")
	}
	return answer(c, http.StatusOK, ban, err)
}

func (h *handlers) ExportAccount(c echo.Context) error { return h.export(c, requestOf(c).caller) }

func (h *handlers) export(c echo.Context, whose accounts.Identity) error {
	file, err := h.takeout.Prepare(contextOf(c), whose)
	if err != nil {
		return err
	}
	// Years of matches on a slow network need more time than other requests get.
	ctx, cancel := context.WithTimeout(c.Request().Context(), exportTimeout)
	defer cancel()
	response := c.Response()
	connection := http.NewResponseController(response)
	if err := connection.SetWriteDeadline(time.Now().Add(exportTimeout)); err != nil {
		return err
	}
	response.Header().Set(echo.HeaderContentType, echo.MIMEApplicationJSON)
	response.Header().Set(echo.HeaderCacheControl, "no-store")
	response.Header().Set(echo.HeaderContentDisposition, `attachment; filename="carteado-export.json"`)
	response.WriteHeader(http.StatusOK)
	if err := file.Write(ctx, &byTurns{ctx: ctx, share: &requestOf(c).share, to: response}); err != nil {
		// Breaking the connection keeps half a file from passing for a whole one.
		return errors.Join(err, connection.SetWriteDeadline(time.Now()))
	}
	return nil
}

// byTurns gives up its request's turn for each write, and waits for the next before the work goes on.
type byTurns struct {
	ctx   context.Context
	share *share
	to    io.Writer
}

func (w *byTurns) Write(data []byte) (int, error) {
	w.share.endTurn()
	written, err := w.to.Write(data)
	if err != nil {
		return written, err
	}
	return written, w.share.awaitTurn(w.ctx)
}

func (h *handlers) CreateStreamTicket(c echo.Context) error {
	ticket, err := h.accounts.StreamTicket(requestOf(c).caller)
	life := int(accounts.StreamTicketLife.Seconds())
	return answer(c, http.StatusCreated, openapi.StreamTicket{Ticket: ticket, ExpiresIn: life}, err)
}
