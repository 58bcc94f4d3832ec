package api_test

import (
	"net"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/api/internal/admin"
	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/api/internal/routes"
)

func auditLog(owner *apitest.Client, query string) []admin.AuditEntry {
	return apitest.As[admin.AuditList](owner.Get("/v1/admin/audit?"+query), http.StatusOK).Items
}

func withMadeUpIDs(path string) string {
	return regexp.MustCompile(`\{\w+\}`).ReplaceAllString(path, uuid.NewString())
}

func TestEveryAdminRouteWantsAKeyOfItsRoleAndIsAudited(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	strangers := []*apitest.Client{s.Nobody(), s.Guest("Player"), s.WithKey("carteado_key_WRONG")}
	for _, route := range routes.AdminPolicies() { // while there is no key at all
		for _, stranger := range strangers {
			stranger.Do(route.Method, withMadeUpIDs(route.Path), nil).WantProblem(401, "unauthenticated")
		}
	}
	owner := s.Operator("admin")
	for _, role := range []string{"admin", "moderator", "service"} {
		caller := s.Operator(role)
		name := apitest.As[admin.Key](caller.Get("/v1/admin/me"), http.StatusOK).Name
		for _, route := range routes.AdminPolicies() {
			answer := caller.Do(route.Method, withMadeUpIDs(route.Path), nil)
			allowed := role == "admin" || slices.Contains(route.Roles, role)
			same(t, role+" may "+route.ID, answer.Code() != "role_forbids", allowed)
			if answer.Status == http.StatusUnauthorized || answer.Status >= http.StatusInternalServerError {
				t.Errorf("%s: %s", route.ID, answer.Body)
			}
			latest := auditLog(owner, "limit=1&key="+name)
			logged := len(latest) == 1 && *latest[0].RequestID == answer.Header.Get("X-Request-Id")
			same(t, route.ID+" is logged", logged, route.Audit != "none")
			if logged {
				same(t, "its action", latest[0].Action, route.Audit)
				same(t, "its outcome", strings.TrimPrefix(latest[0].Outcome, "ok"), answer.Code())
			}
		}
	}
	owner.Get("/v1/me").WantProblem(http.StatusUnauthorized, "unauthenticated")
}

func TestAKeyIsShownOnceStoredHashedAndRevokedOnEveryNodeAtOnce(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	other, owner := s.Another(), s.Operator("admin")
	request := admin.KeyRequest{Name: "maria@cards.example", Role: "moderator"}
	issued := apitest.As[admin.IssuedKey](owner.Post("/v1/admin/keys", request), http.StatusCreated)
	owner.Post("/v1/admin/keys", request).WantProblem(http.StatusConflict, "name_taken")
	owner.Post("/v1/admin/keys", `{"name": "command line", "role": "admin"}`).
		WantProblem(400, "invalid_request", "name")
	owner.Post("/v1/admin/keys", `{"name": "x", "role": "root"}`).WantProblem(400, "invalid_request", "moderator")

	maria := other.WithKey(issued.Key)
	same(t, "her role", apitest.As[admin.Key](maria.Get("/v1/admin/me"), http.StatusOK).Role, "moderator")
	maria.Post("/v1/admin/keys", `{"name": "up", "role": "admin"}`).WantProblem(403, "role_forbids")
	listed := apitest.As[admin.KeyList](owner.Get("/v1/admin/keys"), http.StatusOK).Items
	same(t, "her key", []any{len(listed), listed[1].Name, listed[1].UsedAt != nil}, []any{2, request.Name, true})
	same(t, "copies of the secret", s.Count(`
		SELECT count(*) FROM (SELECT k::text FROM operator_keys k UNION SELECT a::text FROM audit_log a) kept (line)
		WHERE strpos(line, $1) > 0`, issued.Key), 0)

	owner.Do(http.MethodDelete, "/v1/admin/keys/maria%40cards.example", nil).Want(http.StatusNoContent)
	maria.Get("/v1/admin/me").WantProblem(http.StatusUnauthorized, "unauthenticated", "revoked")
	owner.Do(http.MethodDelete, "/v1/admin/keys/%00%ff", nil).WantProblem(http.StatusNotFound, "not_found")
	same(t, "entries about it", len(auditLog(owner, "target=maria@cards.example")), 3)
}

func TestWrongKeysAreLimitedAndLockNoWorkingKeyOut(t *testing.T) {
	t.Parallel()
	now := time.Now()
	s := apitest.New(t, withRateLimits, func(c *apitest.Config) { c.Node.Now = func() time.Time { return now } })
	owner := s.Operator("admin")
	owner.Get("/v1/admin/me").Want(http.StatusOK)
	for range 19 {
		s.WithKey("carteado_key_" + uuid.NewString()).Get("/v1/admin/me").Want(http.StatusUnauthorized)
	}
	s.WithKey("carteado_key_X").Get("/v1/admin/me").WantProblem(http.StatusTooManyRequests, "rate_limited")
	owner.Get("/v1/admin/me").Want(http.StatusOK)
}

func TestNothingIsDoneThatTheAuditLogCannotRecord(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	owner := s.Operator("admin")
	s.Exec(`ALTER TABLE audit_log ADD CHECK (false)`)
	owner.Post("/v1/admin/keys", `{"name": "x", "role": "admin"}`).Want(http.StatusInternalServerError)
	same(t, "keys", s.Count(`SELECT count(*) FROM operator_keys`), 1)
}

func TestTheAuditLogIsPagedAndKeptForItsDays(t *testing.T) {
	t.Parallel()
	s := apitest.New(t, func(c *apitest.Config) { c.Node.AuditDays = 30 })
	owner := s.Operator("admin")
	for _, name := range []string{"a", "b", "c"} {
		s.Advance(20 * 24 * time.Hour)
		owner.Post("/v1/admin/keys", admin.KeyRequest{Name: name, Role: "service"}).Want(http.StatusCreated)
		if name == "b" {
			first := apitest.As[admin.AuditList](owner.Get("/v1/admin/audit?limit=1"), http.StatusOK)
			rest := auditLog(owner, "cursor="+*first.NextCursor)
			same(t, "pages", []any{*first.Items[0].Target, len(rest), *rest[0].Target}, []any{"b", 1, "a"})
		}
	}
	check(t, s.Audit.Sweep(t.Context()))
	kept := auditLog(owner, "action=key.create")
	same(t, "kept", len(kept), 2)
	same(t, "details", *kept[0].Details, map[string]any{"role": "service"})
	same(t, "an unfit filter", len(auditLog(owner, "target=%00")), 0)
	owner.Get("/v1/admin/audit?cursor=x").WantProblem(http.StatusBadRequest, "invalid_request", "cursor")
}

func TestAdminListenMovesAllThatIsTheOperators(t *testing.T) {
	t.Parallel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	s := apitest.New(t, func(c *apitest.Config) { c.API.AdminListener = listener })
	owner, private := s.Operator("admin"), apitest.At(t, "http://"+listener.Addr().String())
	for _, route := range routes.AdminPolicies() {
		owner.Do(route.Method, withMadeUpIDs(route.Path), nil).WantProblem(http.StatusNotFound, "not_found")
	}
	for _, path := range []string{"/admin", "/admin/", "/admin/docs/", "/admin/openapi.yaml", "/%61dmin/docs/"} {
		owner.Get(path).WantProblem(http.StatusNotFound, "not_found")
	}
	s.Nobody().Get("/v1/config").Want(http.StatusOK)
	for _, path := range []string{"/admin/docs/", "/admin/openapi.yaml", "/v1/config", "/"} {
		private.Nobody().Get(path).Want(http.StatusOK)
	}
	owner.On(private).Get("/v1/admin/me").Want(http.StatusOK)
	private.Nobody().Get("/v1/admin/me").Want(http.StatusUnauthorized)
}
