package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"text/tabwriter"
	"time"
)

// report says how much the run did, so that a reader can tell what its verdict is worth.
func report(out io.Writer, o options, took time.Duration, h *history, e *evidence) {
	var repeated, refused, reads, streamed, events, moves, messages int
	var slowest time.Duration
	byGame := map[string]int{}
	for _, r := range h.Matches {
		keys := map[string]bool{}
		for _, a := range r.Answers {
			if keys[a.Key] {
				repeated++
			} else if a.Refusal != "" {
				refused++
			}
			keys[a.Key], slowest = true, max(slowest, a.took)
		}
		reads, streamed = reads+len(r.Reads), streamed+len(r.Streamed)
	}
	for _, log := range e.replays {
		byGame[log.Game]++
		events, moves = events+len(log.Events), moves+len(movesOf(log))
	}
	for _, count := range e.published {
		messages += count
	}

	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	row := func(name string, value any) { fmt.Fprintf(w, "  %s\t%v\n", name, value) }
	counts := func(prefix string, byName map[string]int) {
		for _, name := range slices.Sorted(maps.Keys(byName)) {
			row(prefix+name, byName[name])
		}
	}
	fmt.Fprintf(w, "Seed %d, %d tables, pace %s: played for %s\n", o.Seed, o.Tables, o.Pace, took.Round(time.Second))
	counts("finished matches of ", byGame)
	row("acknowledged moves", h.moves.Load())
	row("refused moves", refused)
	row("keys sent again on purpose", repeated)
	row("attempts without an answer", h.unanswered.Load())
	row("attempts answered with 503", h.unavailable.Load())
	row("longest wait for a move's answer", slowest.Round(time.Millisecond))
	row("reads", reads)
	row("stored moves, with the bots' and the server's", moves)
	row("stored events", events)
	row("streamed events", streamed)
	row("messages in JetStream", messages)
	if o.Calm {
		fmt.Fprintln(w, "Bytes per stored move, tables with their indexes")
		for _, size := range e.sizes {
			row(size.Name, size.Bytes/int64(max(moves, 1)))
		}
	} else {
		fmt.Fprintln(w, "Faults")
		counts("", h.strikesByFault())
	}
	_ = w.Flush()
}
