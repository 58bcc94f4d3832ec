package gametest

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/playtest"
)

// watcher checks what viewers are told of a match's moves.
type watcher struct {
	*playtest.Play
	met map[string]bool // types of event

	// copies counts each card of the first piles until it is in a legal list. The next shuffle empties it,
	// since a card that all have seen may then be drawn again.
	copies    map[string]int
	overheard strings.Builder // by a spectator
}

// newWatcher begins with the move that started the match.
func newWatcher(p *playtest.Play) *watcher {
	w := &watcher{Play: p, met: map[string]bool{}, copies: map[string]int{}}
	for _, card := range w.shuffledCards() {
		w.copies[card]++
	}
	w.checkPileOrder()
	w.watch()
	return w
}

func (w *watcher) shuffledCards() (cards []string) {
	for _, event := range w.lastMove().Events {
		if shuffled, ok := event.Payload.(*domain.Shuffled); ok {
			cards = append(cards, shuffled.Cards...)
		}
	}
	return cards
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
	if len(w.Log) < watchedMoves {
		w.checkHandsAreUnseen()
	}
}

func (w *watcher) checkNarration() {
	w.Helper()
	for _, event := range w.lastMove().Events {
		name := event.Payload.EventType()
		_, err := domain.WritePayload(w.Match.Game, event.Payload)
		w.NoError(err)
		_, untold := reflect.TypeOf(event.Payload).Elem().FieldByName("Untold")
		if untold || w.Match.Game.NewEvent(name) == nil {
			continue
		}
		narrator, ok := event.Payload.(domain.Narrator)
		if !ok {
			w.Fatalf("the event %s is no Narrator", name)
		}
		for _, seat := range []int{domain.NoSeat, domain.AllSeats, event.Seat} {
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
			w.Fatalf("the state names its game as %v", state["game"])
		}
		if !within(publicState, state) {
			w.Fatalf("version %d: a spectator sees more than seat %d:\n%v\n%v",
				w.Match.Version, seat, publicState, state)
		}
		for i, event := range w.lastMove().Events {
			if !within(publicEvents[i], events[i]) {
				w.Fatalf("event %d shows a spectator more than seat %d:\n%v\n%v",
					event.Version, seat, publicEvents[i], events[i])
			}
			for member, stored := range w.decoded(event.Payload) {
				if shown, ok := events[i][member]; ok && reflect.TypeOf(shown) != reflect.TypeOf(stored) {
					w.Fatalf("%s of %s is stored as %v and shown as %v",
						member, event.Payload.EventType(), stored, shown)
				}
			}
		}
		checkReadable(w, fmt.Sprint("the hint of seat ", seat), func(lang domain.Lang) string {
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
	return part == whole
}

// checkHandsAreUnseen fails if a spectator already knew of a card when a seat could first play it.
func (w *watcher) checkHandsAreUnseen() {
	w.Helper()
	if w.overheard.Len() > 0 && len(w.shuffledCards()) > 0 {
		clear(w.copies)
	}
	w.overheard.WriteString(w.Seen(domain.NoSeat))
	for seat := range w.Match.Seats {
		for _, entry := range w.Match.Legal(seat) {
			card, _ := w.decoded(entry)["card"].(string)
			if w.copies[card] == 1 && strings.Contains(w.overheard.String(), w.JSON(card)) {
				w.Fatalf("version %d: a spectator was shown %s, which seat %d holds", w.Match.Version, card, seat)
			}
			delete(w.copies, card)
		}
	}
}

// checkPileOrder replays the start with the bottom of each pile reversed, which no seat may notice.
func (w *watcher) checkPileOrder() {
	w.Helper()
	twin := *w.Play
	twin.Match, twin.Log = domain.NewMatch(w.Match.Game), nil
	for _, move := range w.Log {
		move = w.ThroughJSON(move)
		for _, event := range move.Events {
			if shuffled, ok := event.Payload.(*domain.Shuffled); ok {
				slices.Reverse(shuffled.Cards[len(shuffled.Cards)*3/4:])
			}
		}
		w.NoError(twin.Match.Apply(move))
		twin.Log = append(twin.Log, move)
	}
	for seat := domain.NoSeat; seat < len(w.Match.Seats); seat++ {
		if twin.Seen(seat) != w.Seen(seat) {
			w.Fatalf("seat %d can tell the order of a pile:\n%s\n%s", seat, w.Seen(seat), twin.Seen(seat))
		}
	}
}
