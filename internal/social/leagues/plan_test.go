package leagues

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
)

func situationOf(fixtures string) situation {
	s := situation{season: &season{Terms: terms{Teams: []int{0, 1}, MatchesAtOnce: 1}}, fixtures: duels(fixtures)}
	for _, player := range idsOf("abcd") {
		s.members = append(s.members, member{Player: player, Status: playing})
	}
	return s
}

func (s situation) next() string {
	var steps []string
	for _, player := range s.sleepers() {
		steps = append(steps, fmt.Sprintf("drop %c", player[0]))
	}
	for _, f := range s.walkovers(time.Time{}) {
		steps = append(steps, fmt.Sprint(f.Status, " ", f.Number, f.Outcomes))
	}
	for _, l := range s.toStart() {
		steps = append(steps, fmt.Sprint("start ", l.Number))
	}
	return strings.Join(steps, ", ")
}

func TestWhatASeasonDoesNext(t *testing.T) {
	t.Parallel()
	a, b := uuid.UUID{'a'}, uuid.UUID{'b'}
	asItIs := func(*situation) {}
	aLeft := func(s *situation) { s.members[0].Status = left }
	aBanned := func(s *situation) { s.members[0].Banned = true }
	aFull := func(s *situation) { s.full = []uuid.UUID{a} }
	aBlocksB := func(s *situation) { s.blocks = map[uuid.UUID][]uuid.UUID{a: {b}} }
	bothBlock := func(s *situation) { s.blocks = map[uuid.UUID][]uuid.UUID{a: {b}, b: {a}} }
	for name, c := range map[string]struct {
		fixtures string
		given    func(*situation)
		want     string
	}{
		"a few at a time":               {"a-b b-c c-d d-a", asItIs, "start 1, start 3"},
		"a slow match holds up its own": {"a~b b-c c-d", asItIs, "start 3"},
		"a leaver's need no room":       {"b~c a-b", aLeft, "walkover 2 [absent won]"},
		"a ban may be lifted":           {"a-b c~d", aBanned, ""},
		"but not for ever":              {"a-b c>d", aBanned, "walkover 1 [absent won]"},
		"too many matches":              {"a-b b-c", aFull, "start 2"},
		"a block waits":                 {"a-b a-c", aBlocksB, "start 2"},
		"and then costs the blocker":    {"a-b a>c", aBlocksB, "walkover 1 [absent won]"},
		"two blocks count for nobody":   {"a-b", bothBlock, "void 1 []"},
		"two timeouts in a row":         {"a!b c!b a!d c>d a!d", asItIs, "drop b"},
	} {
		s := situationOf(c.fixtures)
		c.given(&s)
		if got := s.next(); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestPartnersWhoseOpponentsAreGoneWinWithoutPlaying(t *testing.T) {
	t.Parallel()
	s := situationOf("")
	s.Terms.Teams, s.fixtures = []int{0, 1, 0, 1}, []fixture{{Number: 1, Players: idsOf("abcd"), Status: scheduled}}
	s.members[1].Status = dropped
	if got := s.next(); got != "start 1" {
		t.Errorf("with one opponent: %q", got)
	}
	s.members[3].Deleted = true
	if got := s.next(); got != "walkover 1 [won absent won absent]" {
		t.Errorf("with none: %q", got)
	}
}
