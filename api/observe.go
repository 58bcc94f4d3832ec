package api

import (
	"log/slog"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/internal/kit/panics"
)

// observe gives a request its id, answers its error, and logs and measures it. The log has the operation
// and never the URL, which may hold a ticket, an invite code or a link's token.
func (h *handlers) observe(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		began, r := time.Now(), &request{id: requestID(c.Request()), origin: h.link(c, "")}
		c.Set(requestKey, r)
		header := c.Response().Header()
		header.Set(echo.HeaderXRequestID, r.id)
		header.Set(echo.HeaderXContentTypeOptions, "nosniff")
		header.Set(headerServerTime, h.serverTime().Format(time.RFC3339))
		if h.draining.Load() {
			// Closing idle connections instead would race with the requests that a balancer still sends on them.
			header.Set(echo.HeaderConnection, "close")
		}

		// What went well is counted. A line for each would cost a twentieth of the server's time, and bury the rest.
		level, attributes := slog.LevelDebug, []slog.Attr(nil)
		if err := panics.Catch(func() error { return next(c) }); err != nil {
			problem := problemOf(err)
			r.code = problem.Code
			level, attributes = slog.LevelInfo, append(attributes, slog.String("code", problem.Code))
			if problem.Status >= http.StatusInternalServerError {
				level, attributes = slog.LevelError, append(attributes, slog.Any("error", err))
			}
			if !c.Response().Committed {
				problem.write(c, r.id, h.langOfRefusal(c, problem.Status))
			}
		}

		took, status := time.Since(began), c.Response().Status
		if r.policy.ID != "" && !r.policy.Stream {
			h.metrics.Requests.WithLabelValues(r.policy.ID, strconv.Itoa(status)).Observe(took.Seconds())
		}
		if ctx := c.Request().Context(); h.logger.Enabled(ctx, level) {
			attributes = append(attributes, slog.String("operation", r.policy.ID), slog.Int("status", status),
				slog.Duration("took", took.Round(time.Microsecond)), slog.String("request_id", r.id))
			if r.caller.Player != uuid.Nil {
				attributes = append(attributes, slog.String("player_id", r.caller.Player.String()))
			}
			if r.key.Name != "" {
				attributes = append(attributes, slog.String("key", r.key.Name))
			}
			h.logger.LogAttrs(ctx, level, "request", attributes...)
		}
		return nil
	}
}

// requestID keeps a caller's or a proxy's id if it is plain and short.
func requestID(r *http.Request) string {
	id := r.Header.Get(echo.HeaderXRequestID)
	if id == "" || len(id) > 64 || strings.Trim(strings.ToLower(id), "abcdefghijklmnopqrstuvwxyz0123456789-_.") != "" {
		return strconv.FormatUint(rand.Uint64(), 36)
	}
	return id
}
