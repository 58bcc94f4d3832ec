package gametest

import (
	"reflect"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/playtest"
)

// watcher checks what viewers are told of a match's moves.
type watcher struct {
	*playtest.Play
	met map[string]bool // types of event
}

// newWatcher begins with the move that started the match.
func newWatcher(p *playtest.Play) *watcher {
	w := &watcher{Play: p, met: map[string]bool{}}
	w.watch()
	return w
}

func (w *watcher) lastMove() domain.Move { return w.Log[len(w.Log)-1] }

func (w *watcher) meetsNewEvent() bool {
	known := len(w.met)
	for _, event := range w.lastMove().Events {
		w.met[event.Payload.EventType()] = true
	}
	return len(w.met) > known
}

func (w *watcher) watch() {
	w.Helper()
	w.checkNarration()
	w.checkViews()
}

func (w *watcher) checkNarration() {
	w.Helper()
	for _, event := range w.lastMove().Events {
		name := event.Payload.EventType()
		_, err := domain.WritePayload(w.Match.Game, event.Payload)
		w.NoError(err)
		if w.Match.Game.NewEvent(name) == nil {
			continue
		}
		narrator, ok := event.Payload.(domain.Narrator)
		if !ok {
			w.Fatalf("give the event %s a Narrate method, or embed domain.Untold", name)
		}
		for _, seat := range []int{domain.NoSeat, domain.AllSeats, event.Seat} {
			if narrator.Narrate(w.Viewer(seat), event.Seat) == "" {
				continue // it only keeps the books, or is none of this viewer's business
			}
			checkReadable(w, "the sentence of "+name, func(lang domain.Lang) string {
				return narrator.Narrate(w.ViewerIn(seat, lang), event.Seat)
			})
		}
	}
}

// shownTo returns the state, and the data of the last move's events, as a client decodes them.
func (w *watcher) shownTo(v domain.Viewer) (state map[string]any, events []map[string]any) {
	for _, event := range w.lastMove().View(v) {
		events = append(events, w.decoded(event.Data))
	}
	return w.decoded(w.Match.State(v)), events
}

func (w *watcher) decoded(value any) (object map[string]any) {
	w.NoError(json.Unmarshal([]byte(w.JSON(value)), &object))
	return object
}

// checkViews fails if a spectator knows anything that some seat does not, or a member changes its type when shown.
func (w *watcher) checkViews() {
	w.Helper()
	publicState, publicEvents := w.shownTo(w.Viewer(domain.NoSeat))
	delete(publicState, "hint")
	for seat := domain.AllSeats; seat < len(w.Match.Seats); seat++ {
		state, events := w.shownTo(w.Viewer(seat))
		if state["game"] != w.Match.Game.ID() {
			w.Fatalf(`the view needs a member "game" with the id %s, and has %v`, w.Match.Game.ID(), state["game"])
		}
		if !within(publicState, state) {
			w.Fatalf("version %d: a spectator sees more than %s:\n%v\n%v",
				w.Match.Version, viewerName(seat), publicState, state)
		}
		for i, event := range w.lastMove().Events {
			if !within(publicEvents[i], events[i]) {
				w.Fatalf("event %d shows a spectator more than %s:\n%v\n%v",
					event.Version, viewerName(seat), publicEvents[i], events[i])
			}
			for member, stored := range w.decoded(event.Payload) {
				if shown, ok := events[i][member]; ok && reflect.TypeOf(shown) != reflect.TypeOf(stored) {
					w.Fatalf("%s of %s is stored as %v and shown as %v",
						member, event.Payload.EventType(), stored, shown)
				}
			}
		}
		checkReadable(w, "the hint of "+viewerName(seat), func(lang domain.Lang) string {
			hint, _ := w.decoded(w.Match.State(w.ViewerIn(seat, lang)))["hint"].(string)
			return hint
		})
	}
}

// within reports whether a JSON value says nothing that another does not.
func within(part, whole any) bool {
	switch part := part.(type) {
	case map[string]any:
		members, _ := whole.(map[string]any)
		for name, value := range part {
			if !within(value, members[name]) {
				return false
			}
		}
		return true
	case []any:
		elements, _ := whole.([]any)
		return len(part) == 0 || slices.EqualFunc(part, elements, within)
	}
	// These stand for nothing, as in a spectator's "your_turn" or "seat".
	return part == whole || slices.Contains([]any{nil, false, "", 0.0, float64(domain.NoSeat)}, part)
}
