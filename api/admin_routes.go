package api

import (
	"context"
	"errors"
	"net"
	"net/http"
	"path"
	"strings"

	"github.com/labstack/echo/v4"
	"github.com/swaggest/swgui/v5emb"

	"github.com/carteado/carteado/api/internal/admin"
	"github.com/carteado/carteado/api/internal/routes"
)

// addAdminRoutes adds the operator's API and its description.
func (h *handlers) addAdminRoutes(e *echo.Echo) {
	guards := map[string][]echo.MiddlewareFunc{}
	for _, policy := range routes.AdminPolicies() {
		guards[policy.ID] = []echo.MiddlewareFunc{h.guardFor(policy), h.accountable(policy)}
	}
	admin.RegisterHandlersWithOptions(e, h, admin.RegisterHandlersOptions{OperationMiddlewares: guards})

	e.GET("/admin/openapi.yaml", func(c echo.Context) error {
		return send(c, http.StatusOK, echo.MIMETextPlainCharsetUTF8, []byte(admin.Spec))
	})
	docs := echo.WrapHandler(v5emb.New(h.flags.Product(), "/admin/openapi.yaml", "/admin/docs/"))
	e.GET("/admin/docs", docs)
	e.GET("/admin/docs/*", docs)
	if h.config.AdminListener != nil {
		e.Use(onlyInPrivate)
	}
}

// cameInPrivate marks the context of a connection to --admin-listen.
type cameInPrivate struct{}

// onlyInPrivate hides all that is the operator's from the public address. The private one serves the rest too, since
// the console is made of the page's parts.
func onlyInPrivate(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := c.Request()
		// The route is looked at too, since a parameter may hold dots that lead the address elsewhere.
		isOperators := isOperatorsPath(r.URL.Path) || isOperatorsPath(c.Path())
		if isOperators && r.Context().Value(cameInPrivate{}) == nil {
			return noSuchRoute()
		}
		return next(c)
	}
}

func isOperatorsPath(address string) bool {
	return strings.HasPrefix(strings.TrimPrefix(path.Clean(address), "/v1")+"/", "/admin/")
}

// serveInPrivate serves --admin-listen, if that is given, until stop is called.
func (h *handlers) serveInPrivate(handler http.Handler) (stop func()) {
	if h.config.AdminListener == nil {
		return func() {}
	}
	server := newServer(handler, h.logger)
	server.BaseContext = func(net.Listener) context.Context {
		return context.WithValue(context.Background(), cameInPrivate{}, true)
	}
	go func() {
		err := server.Serve(h.config.AdminListener)
		if !errors.Is(err, http.ErrServerClosed) && !errors.Is(err, net.ErrClosed) {
			h.logger.Error("--admin-listen is no longer served", "error", err)
		}
	}()
	return func() { _ = shutDown(server) } // only closing the listener can fail
}
