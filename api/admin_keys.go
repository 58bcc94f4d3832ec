package api

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/api/internal/admin"
	"github.com/carteado/carteado/api/internal/routes"
	"github.com/carteado/carteado/internal/operator/audit"
	"github.com/carteado/carteado/internal/operator/keys"
)

// adminPage is how many items a list of the operator's has without ?limit=.
const adminPage = 50

func (*handlers) AdminGetOwnKey(c echo.Context) error {
	own := struct {
		keys.Key
		Operations []string `json:"operations"`
	}{Key: keyOf(c)}
	for _, policy := range routes.AdminPolicies() {
		if own.May(policy.Roles) {
			own.Operations = append(own.Operations, policy.ID)
		}
	}
	slices.Sort(own.Operations)
	return answer(c, http.StatusOK, own, nil)
}

func (h *handlers) AdminListKeys(c echo.Context, params admin.AdminListKeysParams) error {
	all, err := h.keys.List(contextOf(c))
	if err != nil {
		return err
	}
	page, err := pageOfAll(all, params.Cursor, params.Limit)
	return answer(c, http.StatusOK, page, err)
}

func (h *handlers) AdminCreateKey(c echo.Context) error {
	var body admin.KeyRequest
	if err := bind(c, &body); err != nil {
		return err
	}
	auditOf(c).Target = body.Name
	issued, err := h.keys.Create(contextOf(c), body.Name, body.Role)
	if err != nil {
		return err
	}
	auditOf(c).Note("role", issued.Role)
	return answer(c, http.StatusCreated, issued, nil)
}

func (h *handlers) AdminRevokeKey(c echo.Context, name string) error {
	auditOf(c).Target = name // without the path's escapes
	return noContent(c, h.keys.Revoke(contextOf(c), name))
}

func (h *handlers) AdminListAudit(c echo.Context, params admin.AdminListAuditParams) error {
	limit, err := pageSize(params.Limit, adminPage)
	if err != nil {
		return err
	}
	page, err := h.audit.List(contextOf(c), audit.Query{
		Key: orZero(params.Key), Action: orZero(params.Action), Target: orZero(params.Target),
		Cursor: orZero(params.Cursor), Limit: limit,
	})
	return answer(c, http.StatusOK, page, err)
}
