package bench

import (
	"fmt"
	"math"
	"slices"
	"time"
)

// Result counts acknowledged moves only. A move's time runs from its request to its answer.
type Result struct {
	MovesPerSecond float64   `json:"moves_per_second"`
	P50            float64   `json:"p50_ms"`
	P99            float64   `json:"p99_ms"`
	Errors         int       `json:"errors"`
	ErrorP50       float64   `json:"error_p50_ms"` // how quickly the server refused
	Moves          int       `json:"moves"`
	Finished       int       `json:"matches_finished"`
	Updates        int       `json:"socket_updates,omitzero"`
	Rates          []float64 `json:"runs"` // the moves a second of each, in order

	Beside *Result `json:"beside,omitzero"`
	Ratio  float64 `json:"ratio,omitzero"` // of this rate to that one
}

func (r Result) String() string {
	text := fmt.Sprintf("%.0f moves a second, p50 %.1f ms, p99 %.1f ms; %d moves, %d matches finished, %d errors",
		r.MovesPerSecond, r.P50, r.P99, r.Moves, r.Finished, r.Errors)
	if r.Updates > 0 {
		text += fmt.Sprintf("; %d updates on sockets", r.Updates)
	}
	if r.Beside != nil {
		text += fmt.Sprintf("\n%.2f times the other server: %s", r.Ratio, r.Beside)
	}
	return text
}

func (r *Result) setBeside(other Result) {
	r.Beside = &other
	if other.MovesPerSecond > 0 {
		r.Ratio = math.Round(100*r.MovesPerSecond/other.MovesPerSecond) / 100
	}
}

// tally is what one client saw in one run.
type tally struct {
	moves, failures []time.Duration
	finished        int
}

func sum(tallies []tally, took time.Duration) Result {
	var all tally
	for _, t := range tallies {
		all.moves = append(all.moves, t.moves...)
		all.failures = append(all.failures, t.failures...)
		all.finished += t.finished
	}
	return Result{
		MovesPerSecond: math.Round(float64(len(all.moves)) / took.Seconds()),
		P50:            percentile(all.moves, 50),
		P99:            percentile(all.moves, 99),
		Errors:         len(all.failures),
		ErrorP50:       percentile(all.failures, 50),
		Moves:          len(all.moves),
		Finished:       all.finished,
	}
}

// percentile is in milliseconds.
func percentile(times []time.Duration, percent int) float64 {
	if len(times) == 0 {
		return 0
	}
	slices.Sort(times)
	return float64(times[(len(times)-1)*percent/100].Microseconds()) / 1000
}
