// Package api is the HTTP side of Carteado: handlers, guards, problem documents and streams. With the
// generated server, it is all that imports Echo.
package api

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
	"github.com/swaggest/swgui/v5emb"

	"github.com/carteado/carteado/api/internal/routes"
	"github.com/carteado/carteado/api/web"
	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/node/extension"
)

// Serve answers requests until the context ends. Then it ends the streams and lets running requests finish.
func Serve(ctx context.Context, listener net.Listener, n *node.Node, config Config) error {
	router, drain, err := Handler(n, config)
	if err != nil {
		return err
	}
	server := newServer(router, n.Logger)
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return fmt.Errorf("serve: %w", err)
	case <-ctx.Done():
	}

	drain()
	return shutDown(server)
}

func newServer(handler http.Handler, logger *slog.Logger) *http.Server {
	return &http.Server{
		Handler: handler, MaxHeaderBytes: 32 << 10, ErrorLog: slog.NewLogLogger(logger.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 15 * time.Second, ReadTimeout: time.Minute,
		WriteTimeout: 2 * time.Minute, IdleTimeout: 2 * time.Minute,
	}
}

func shutDown(server *http.Server) error {
	patience, cancel := context.WithTimeout(context.Background(), requestTimeout+time.Second)
	defer cancel()
	if err := server.Shutdown(patience); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

// Handler returns what Serve serves, for package carteado. Drain turns /readyz to 503, waits for a load balancer to
// notice, ends the streams, and closes the operator's own address.
func Handler(n *node.Node, config Config) (handler http.Handler, drain func(), err error) {
	h := newHandlers(n, config)
	h.spec, err = extension.Spec(n.Games)
	if err != nil {
		return nil, nil, err
	}
	handler, err = h.router(n.Config.Extension.Routes)
	if err != nil {
		return nil, nil, err
	}
	stopPrivate := h.serveInPrivate(handler)
	drain = func() {
		h.draining.Store(true)
		time.Sleep(config.DrainDelay)
		n.Hub.Close()
		stopPrivate()
	}
	return handler, drain, nil
}

func (h *handlers) router(extra map[string]extension.Route) (*echo.Echo, error) {
	e := echo.New()
	if err := h.config.Validate(); err != nil {
		return nil, err
	}
	e.IPExtractor = h.config.addressExtractor()
	e.HTTPErrorHandler = func(error, echo.Context) {} // observe has answered
	e.Use(h.observe, middleware.CORSWithConfig(middleware.CORSConfig{
		// Any origin is safe by default: no request is authorised by a cookie.
		AllowOrigins: h.config.CORSOrigins,
		ExposeHeaders: []string{
			"Content-Range", "ETag", "Location", "Retry-After", headerServerTime, echo.HeaderXRequestID,
		},
		MaxAge: int(time.Hour.Seconds()),
	}))

	guards := map[string][]echo.MiddlewareFunc{}
	for _, policy := range routes.Policies() {
		guards[policy.ID] = []echo.MiddlewareFunc{h.guardFor(policy)}
	}
	routes.RegisterHandlersWithOptions(e, h, routes.RegisterHandlersOptions{OperationMiddlewares: guards})
	h.addRoutes(e, extra)
	h.addAdminRoutes(e)

	docs := echo.WrapHandler(v5emb.New(h.flags.Product(), "/openapi.yaml", "/docs/"))
	e.GET("/docs", docs)
	e.GET("/docs/*", docs)
	gameFiles, err := extension.PageFiles(h.games)
	if err != nil {
		return nil, err
	}
	console := echo.WrapHandler(web.Console(h.flags.Product(), gameFiles))
	e.GET(web.ConsolePath, console)
	e.GET(web.ConsolePath+"/*", console)
	e.Use(orPage(web.Named(h.flags.Product(), gameFiles)))
	return e, nil
}

// orPage hands the web page what no route claims. A catch-all route would turn every 405 into a 404.
func orPage(page http.Handler) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			err, r := next(c), c.Request()
			if !errors.Is(err, echo.ErrNotFound) {
				return err
			}
			if strings.HasPrefix(r.URL.Path, "/v1") || r.Method != http.MethodGet && r.Method != http.MethodHead {
				return noSuchRoute()
			}
			page.ServeHTTP(c.Response(), r)
			return nil
		}
	}
}

func noSuchRoute() error {
	return domain.NotFound.Refuse("not_found", "there is no such route; /docs lists them")
}
