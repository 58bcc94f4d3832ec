package api

import (
	"time"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/matches"
)

// headerServerTime gives clients the clock that deadlines go by. In the body it would spoil ETags and repeated
// answers, and proxies write their own Date.
const headerServerTime = "Server-Time"

func (h *handlers) serverTime() time.Time { return domain.ShownTime(h.now()) }

// timedSummary is a summary on a stream, where a message has no headers.
type timedSummary struct {
	matches.Summary
	ServerTime time.Time `json:"server_time"`
}

func (h *handlers) timed(summary matches.Summary) timedSummary {
	return timedSummary{summary, h.serverTime()}
}
