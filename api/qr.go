package api

import (
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"
	"github.com/skip2/go-qrcode"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/openapi"
)

const qrPixelsPerSquare = 12

func (h *handlers) GetInviteQR(c echo.Context, code openapi.InviteCode) error {
	invite, err := h.matches.Preview(contextOf(c), code, readerOf(c))
	if err != nil {
		return err
	}
	qr, err := qrcode.New(h.link(c, "/join/"+invite.Code), qrcode.Medium)
	if err != nil {
		return domain.Invalid("Host", "makes the invite's link too long for a QR code; use the server's own address")
	}
	image, err := qr.PNG(-qrPixelsPerSquare) // A negative size is that of one square.
	if err != nil {
		return fmt.Errorf("draw a QR code: %w", err)
	}
	c.Response().Header().Set(echo.HeaderCacheControl, "private, max-age=3600")
	return c.Blob(http.StatusOK, "image/png", image)
}
