package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/games"
	"github.com/carteado/carteado/internal/play/replay"
)

// check compares what the clients were told with what the cluster holds. It takes the product's word for
// nothing, and so never reads its table of keys.
func check(h *history, e *evidence) (findings []string) {
	findings = slices.Clone(h.Failures)
	for _, name := range e.dead {
		findings = append(findings, name+" ended by itself")
	}
	if e.outbox > 0 {
		findings = append(findings, fmt.Sprintf("the outbox did not drain: it holds %d messages", e.outbox))
	}
	if e.rebuild != nil {
		findings = append(findings, fmt.Sprintf("the match rows do not follow from the events: %v", e.rebuild))
	}
	unasked := maps.Clone(e.statuses)
	for _, r := range h.Matches {
		delete(unasked, r.ID)
		m := &matchCheck{record: r, evidence: e, log: e.replays[r.ID]}
		m.run()
		findings = append(findings, m.findings...)
	}
	for id := range unasked {
		findings = append(findings, fmt.Sprintf("match %s: doubled: nobody was told that it was created", id))
	}
	return findings
}

func asError(findings []string) error {
	const shown = 20
	if len(findings) == 0 {
		return nil
	}
	return fmt.Errorf("the history does not hold; findings: %d\n  %s",
		len(findings), strings.Join(findings[:min(len(findings), shown)], "\n  "))
}

type matchCheck struct {
	*record
	*evidence
	log      *replay.Document
	findings []string
}

func (m *matchCheck) find(format string, args ...any) {
	m.findings = append(m.findings, fmt.Sprintf("match %s: ", m.ID)+fmt.Sprintf(format, args...))
}

func (m *matchCheck) run() {
	switch status, stored := m.statuses[m.ID]; {
	case !stored:
		m.find("lost: it was created, and the database lacks it")
		return
	case m.log == nil:
		m.find("stalled: its status is %s", status)
		return
	}
	// This finds a gap in the log too, and a move that the rules would not have allowed.
	if _, err := replay.Verify(m.log, games.All()); err != nil {
		m.find("its replay does not verify: %v", err)
	}
	m.checkMoves()
	m.checkStream()
	for _, r := range m.Reads {
		if r.Got < r.Known {
			m.find("stale: a read gave version %d after %d was known", r.Got, r.Known)
		}
	}
}

// checkMoves pairs acknowledged keys with the players' moves in the log, one to one. Clients retry until they
// have an answer, so a move that is left over was stored twice, or stored and refused.
func (m *matchCheck) checkMoves() {
	moves := movesOf(m.log)
	claimed := map[int]string{} // keys, by their move's first version
	first := map[string]answer{}
	for _, a := range m.Answers {
		if earlier, repeated := first[a.Key]; repeated {
			if !slices.EqualFunc(earlier.Events, a.Events, mark.equal) {
				m.find("doubled or lost: the key %s was answered with %v%s, and with %v%s",
					a.Key, earlier.Events, earlier.Refusal, a.Events, a.Refusal)
			}
			continue
		}
		first[a.Key] = a
		if a.Refusal != "" {
			continue
		}
		if len(a.Events) == 0 || claimed[a.Events[0].Version] != "" || !m.stores(moves[a.Events[0].Version], a) {
			m.find("lost: seat %d's %s was acknowledged as %v, and the log lacks it", a.Seat, a.Command, a.Events)
			continue
		}
		claimed[a.Events[0].Version] = a.Key
	}
	for version, events := range moves {
		if events[0].Cause.By == domain.ByPlayer && claimed[version] == "" {
			m.find("doubled: no answer told of the move at version %d, %s", version, events[0].Cause.Command)
		}
		if last := events[len(events)-1].Version; m.published[position{m.ID, last}] == 0 {
			m.find("unpublished: JetStream has no message for version %d", last)
		}
	}
}

// stores reports whether a move of the log is the one that an answer told of.
func (m *matchCheck) stores(events []replay.Event, a answer) bool {
	if !slices.EqualFunc(events, a.Events, func(e replay.Event, told mark) bool { return markOf(e).equal(told) }) {
		return false
	}
	cause := events[0].Cause
	var command domain.Head
	if json.Unmarshal(cause.Command, &command) != nil || cause.By != domain.ByPlayer || cause.Seat == nil {
		return false
	}
	return *cause.Seat == a.Seat && command.Type == a.Command && m.log.Words[events[0].Version] == a.Text
}

func (m *matchCheck) checkStream() {
	for i, event := range m.log.Events {
		if i == len(m.Streamed) || !m.Streamed[i].equal(markOf(event)) {
			m.find("gap: where the log has %v, the stream had %v",
				markOf(event), m.Streamed[i:min(i+1, len(m.Streamed))])
			return
		}
	}
	if extra := m.Streamed[len(m.log.Events):]; len(extra) > 0 {
		m.find("gap: the stream went on past the log with %v", extra[0])
	}
}

// movesOf groups a log's events by the version of their move's first.
func movesOf(log *replay.Document) map[int][]replay.Event {
	moves, start := map[int][]replay.Event{}, 0
	for _, event := range log.Events {
		if event.Cause != nil {
			start = event.Version
		}
		if start > 0 {
			moves[start] = append(moves[start], event)
		}
	}
	return moves
}

func markOf(e replay.Event) mark { return mark{Version: e.Version, Type: e.Type, At: e.At} }
