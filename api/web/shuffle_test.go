package web_test

import (
	"crypto/sha256"
	"slices"
	"strconv"
	"testing"

	"github.com/carteado/carteado/domain"
)

type event struct {
	Version int            `json:"version"`
	Type    string         `json:"type"`
	Seat    int            `json:"seat"`
	Data    map[string]any `json:"data"`
}

// shuffledMatch returns the events that matter to the shuffles of a match in which a seat was given up, and
// which was forked. Its seats make the hashed messages cross SHA-256's block boundaries.
func shuffledMatch(seats int) (events []event) {
	add := func(eventType string, seat int, data map[string]any) {
		events = append(events, event{Version: len(events) + 1, Type: eventType, Seat: seat, Data: data})
	}
	seed, forkSeed := domain.Digest(sha256.Sum256([]byte("first"))), domain.Digest(sha256.Sum256([]byte("second")))
	add("created", 0, map[string]any{"seed": seed, "commitment": domain.Commit(seed)})
	var entropy []domain.Digest
	for seat := range seats + 1 {
		entropy = append(entropy, domain.HashEntropy(strconv.Itoa(seat)))
		add("joined", seat, map[string]any{"entropy_hash": entropy[seat]})
	}
	add("left", 1, map[string]any{})
	entropy = slices.Delete(entropy, 1, 2)

	var cards []string
	for card := range 120 {
		cards = append(cards, "c"+strconv.Itoa(card/2))
	}
	add("shuffled", 0, map[string]any{"number": 1, "cards": domain.Shuffle(seed, entropy, 1, cards)})
	add("forked", 0, map[string]any{"seed": forkSeed, "commitment": domain.Commit(forkSeed)})
	add("shuffled", 0, map[string]any{"number": 2, "cards": domain.Shuffle(forkSeed, entropy, 2, cards)})
	add("finished", 0, map[string]any{"seed": forkSeed})
	return events
}

func TestTheBrowserRepeatsTheServersShufflesAndFindsAnyChange(t *testing.T) {
	room := newRoom(t)
	page := room.visit(lan(room.URL))
	if run[bool](page, `() => isSecureContext`) {
		t.Fatal("the page has WebCrypto, so this proves nothing about a plain-http address")
	}
	wrongAt := func(events []event) int {
		return run[int](page,
			`async (events) => (await import("/js/replay/shuffle.js")).checkShuffles({ events }).wrongAt ?? 0`, events)
	}

	for seats := 2; seats <= 10; seats++ {
		if version := wrongAt(shuffledMatch(seats)); version != 0 {
			t.Errorf("with %d seats a fair match is wrong at event %d", seats, version)
		}
	}

	const created, joined, shuffled, forked, finished = 0, 1, 5, 6, 8
	other := domain.HashEntropy("other")
	for name, change := range map[string]struct {
		apply func([]event)
		want  int
	}{
		"another seed":  {func(e []event) { e[created].Data["seed"] = other }, created},
		"other entropy": {func(e []event) { e[joined].Data["entropy_hash"] = other }, shuffled},
		"another order": {func(e []event) { slices.Reverse(e[shuffled].Data["cards"].([]string)[:3]) },
			shuffled},
		"a skipped shuffle":    {func(e []event) { e[shuffled].Data["number"] = 2 }, shuffled},
		"another fork seed":    {func(e []event) { e[forked].Data["seed"] = other }, forked},
		"another seed at last": {func(e []event) { e[finished].Data["seed"] = other }, finished},
		"no end":               {func(e []event) { e[finished].Type = "reacted" }, finished + 1},
	} {
		events := shuffledMatch(2)
		change.apply(events)
		if version := wrongAt(events); version != change.want+1 {
			t.Errorf("%s: wrong at event %d, want %d", name, version, change.want+1)
		}
	}
}
