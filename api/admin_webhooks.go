package api

import (
	"net/http"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/api/internal/admin"
	"github.com/carteado/carteado/internal/operator/webhooks"
)

func (h *handlers) AdminListWebhooks(c echo.Context) error {
	all, err := h.webhooks.List(contextOf(c))
	return answer(c, http.StatusOK, struct {
		Items  []webhooks.Webhook `json:"items"`
		Events []webhooks.Event   `json:"events"`
	}{all, webhooks.Events}, err)
}

func (h *handlers) AdminCreateWebhook(c echo.Context, params admin.AdminCreateWebhookParams) error {
	var request webhooks.Request
	if err := bind(c, &request); err != nil {
		return err
	}
	hook, err := h.webhooks.Create(contextOf(c), keyOf(c).ID, request, orZero(params.IdempotencyKey))
	if err == nil {
		auditOf(c).Target = hook.ID.String()
		auditOf(c).Note("host", hook.Host()) // the rest of the URL may hold a token
		auditOf(c).Note("events", hook.Events)
	}
	return answer(c, http.StatusCreated, hook, err)
}

func (h *handlers) AdminDeleteWebhook(c echo.Context, id uuid.UUID) error {
	return noContent(c, h.webhooks.Delete(contextOf(c), id))
}

func (h *handlers) AdminPingWebhook(c echo.Context, id uuid.UUID) error {
	delivery, err := h.webhooks.Ping(contextOf(c), id)
	return answer(c, http.StatusAccepted, delivery, err)
}

func (h *handlers) AdminListDeliveries(c echo.Context, id uuid.UUID, params admin.AdminListDeliveriesParams) error {
	limit, err := pageSize(params.Limit, adminPage)
	if err != nil {
		return err
	}
	page, err := h.webhooks.Deliveries(contextOf(c), id, orZero(params.Status), orZero(params.Cursor), limit)
	return answer(c, http.StatusOK, page, err)
}

func (h *handlers) AdminRetryDelivery(c echo.Context, id, deliveryID uuid.UUID) error {
	auditOf(c).Note("delivery", deliveryID)
	delivery, err := h.webhooks.Retry(contextOf(c), id, deliveryID)
	return answer(c, http.StatusAccepted, delivery, err)
}
