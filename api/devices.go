package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/internal/delivery/push"
	"github.com/carteado/carteado/openapi"
)

func (h *handlers) ListDevices(c echo.Context) error {
	devices, err := h.push.Devices(contextOf(c), playerOf(c))
	return answer(c, http.StatusOK, list[push.Device]{Items: devices}, err)
}

func (h *handlers) RegisterDevice(c echo.Context, id openapi.DeviceID) error {
	var registration push.Registration
	if err := bind(c, &registration); err != nil {
		return err
	}
	device, err := h.push.Register(contextOf(c), requestOf(c).caller, id, registration)
	return answer(c, http.StatusOK, device, err)
}

func (h *handlers) UnregisterDevice(c echo.Context, id openapi.DeviceID) error {
	return noContent(c, h.push.Unregister(contextOf(c), playerOf(c), id))
}

func (h *handlers) GetPushKey(c echo.Context) error {
	return answer(c, http.StatusOK, openapi.PushKey{PublicKey: h.push.PublicKey()}, nil)
}
