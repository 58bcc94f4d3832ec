package api

import (
	"cmp"
	"context"
	"strings"

	"github.com/labstack/echo/v4"
	"github.com/maypok86/otter/v2"

	"github.com/carteado/carteado/api/internal/routes"
	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/operator/audit"
	"github.com/carteado/carteado/internal/operator/keys"
)

// keyOf returns the key of a request to the operator's API.
func keyOf(c echo.Context) keys.Key { return requestOf(c).key }

// auditOf returns the request's entry in the audit log, for a handler that knows more of its target or details.
func auditOf(c echo.Context) *audit.Entry { return &requestOf(c).audit }

// newProvenKeys remembers the hashes of the keys that have worked on this node.
func newProvenKeys() *otter.Cache[string, bool] {
	return otter.Must(&otter.Options[string, bool]{MaximumSize: 10_000})
}

// authenticateKey counts each key that is new to this node against its address, before the database is asked. So
// guessing is slow, and yet whoever guesses from an operator's address does not lock them out.
func (h *handlers) authenticateKey(c echo.Context) (keys.Key, error) {
	secret, _ := bearerOf(c)
	hash := string(keys.Hash(secret))
	_, proven := h.provenKeys.GetIfPresent(hash)
	if !proven {
		if err := h.limitBy(c, "new-key", 1); err != nil {
			return keys.Key{}, err
		}
	}
	ctx, cancel := context.WithTimeout(contextOf(c), requestTimeout)
	defer cancel()
	key, err := h.keys.Verify(ctx, secret)
	switch {
	case err == nil:
		h.provenKeys.Set(hash, true)
	case domain.CodeOf(err) == "unauthenticated":
		h.provenKeys.Invalidate(hash)
	}
	return key, err
}

// accountable comes after the guard of an operator's operation. It writes the audit log, and then checks the role, so
// that the log shows an attempt too.
func (h *handlers) accountable(policy routes.Policy) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if policy.Audit != audit.None {
				if err := h.beginAudit(c, policy.Audit); err != nil {
					return err
				}
			}
			if !keyOf(c).May(policy.Roles) {
				return domain.Forbidden.Refuse("role_forbids", "this key has the role %s, and this needs %s",
					keyOf(c).Role, strings.Join(policy.Roles, " or "))
			}
			return next(c)
		}
	}
}

// beginAudit has the entry completed before the answer leaves, so that its caller finds it whole.
func (h *handlers) beginAudit(c echo.Context, action string) error {
	r := requestOf(c)
	r.audit = audit.Entry{Key: r.key.Name, Action: action, RequestID: r.id}
	if len(c.ParamValues()) > 0 {
		r.audit.Target = c.ParamValues()[0]
	}
	if err := h.audit.Begin(r.ctx, &r.audit); err != nil {
		return err
	}
	c.Response().Before(func() {
		if err := h.audit.End(r.ctx, &r.audit, cmp.Or(r.code, audit.OK)); err != nil {
			h.logger.Error("the audit log lacks an outcome", "request_id", r.id, "error", err)
		}
	})
	return nil
}
