package perrengue

import (
	"cmp"
	"slices"

	"github.com/carteado/carteado/domain"
)

const (
	maxStoryLength = 2000 // of all its parts together
	maxNoteLength  = 500  // of a suggestion, or the words that go with a card
	bytesPerLetter = 16   // on average: one character can be any number of bytes
	maxParts       = 10   // before the last one
)

type story struct {
	card     string // the story card, once chosen
	shown    bool   // the table knows that card
	stuck    bool   // its teller asked for suggestions
	skipped  bool
	timedOut bool // the clock skipped it, or ended it

	parts         []part
	length, bytes int
	seconds       int    // of its recordings
	earlier       []part // the first telling, during a retelling
	suggestions   []suggestion
}

type part struct {
	ref   int
	added bool // in the closing
}

func (st *story) append(words *domain.Words, added bool) {
	if words != nil {
		st.parts = with(st.parts, part{words.Ref, added})
		st.length, st.bytes = st.length+words.Length, st.bytes+words.Bytes
		st.seconds += words.Recording.Seconds
	}
}

// room returns how many more characters the story can take, at most.
func (st *story) room() int {
	return min(maxStoryLength-st.length, maxStoryLength*bytesPerLetter-st.bytes)
}

var untold story

// story returns a seat's story, to be read only: copies of the table share it.
func (r *round) story(seat int) *story { return cmp.Or(r.stories[seat], &untold) }

// editStory gives a seat a copy of its story that may be changed.
func (r *round) editStory(seat int) *story {
	r.stories[seat] = new(*r.story(seat))
	return r.stories[seat]
}

func (r *round) dropStory(seat int) {
	r.stories[seat] = nil
	r.told, r.behind = r.told.but(seat), r.behind.but(seat)
}

// dueForFloor returns who should now be asked for a story. In turn, nobody is cut short for an earlier seat.
func (t *table) dueForFloor() seatSet {
	if t.rules.Order == together {
		return t.owing &^ t.floor
	}
	if t.floor != 0 || t.owing == 0 {
		return 0
	}
	return setOf(t.owing.from(t.starter))
}

func (t *table) giveFloor(s *domain.Scribe) {
	due := t.dueForFloor()
	for seat := range due.all() {
		t.fillHand(s, seat)
	}
	s.Record(domain.NoSeat, &floorGiven{Seats: due.list()})
}

func (t *table) fillHand(s *domain.Scribe, seat int) {
	for lacking := t.rules.handSize() - len(t.players[seat].storyCards); lacking > 0; {
		t.nextStoryCard(s)
		drawn := t.storyPile.stock[:min(lacking, len(t.storyPile.stock))]
		s.Record(seat, &storyCardsDrawn{CardIDs: drawn})
		lacking -= len(drawn)
	}
}

// choices returns the story cards that a seat can still tell its story with.
func (t *table) choices(seat int) []string {
	cards := t.players[seat].storyCards
	if i := slices.Index(cards, t.story(seat).card); i >= 0 {
		return cards[i : i+1]
	}
	return cards
}

// choose returns the story card that a command means, which it need not name if there is just one.
func (t *table) choose(seat int, named string) (string, error) {
	switch choices := t.choices(seat); {
	case slices.Contains(choices, named):
		return named, nil
	case named == "" && len(choices) == 1:
		return choices[0], nil
	case named == "":
		return "", errCardRequired
	case slices.Contains(t.players[seat].storyCards, named):
		return "", errCardAlreadyChosen
	}
	return "", errCardNotHeld
}

func (t *table) checkStoryWords(seat int, words *domain.Words) error {
	switch {
	case words == nil:
		return errTextRequired
	case t.inForce(mime) && words.Bytes > 0 && !words.EmojiOnly:
		return errEmojiOnly
	}
	if err := t.checkRecording(seat, words.Recording); err != nil {
		return err
	}
	st := t.story(seat)
	return checkLength("a story", maxStoryLength, st.length+words.Length, st.bytes+words.Bytes)
}

type tell struct {
	domain.Head
	domain.Performance
	Card string `json:"card,omitempty"`
	More bool   `json:"more,omitzero"`
}

func (t *table) checkTell(seat int, more bool) error {
	switch {
	case !t.floor.has(seat):
		return errNoFloor
	case more && len(t.story(seat).parts) >= maxParts:
		return errTooManyParts
	}
	return nil
}

func (t *table) tellNeedsWords(more bool) bool { return more || t.rules.Telling == written }

func (c *tell) decide(s *domain.Scribe, t *table, seat int) error {
	if err := t.checkTell(seat, c.More); err != nil {
		return err
	}
	card, err := t.choose(seat, c.Card)
	if err != nil {
		return err
	}
	if c.Words != nil || t.tellNeedsWords(c.More) {
		if err := t.checkStoryWords(seat, c.Words); err != nil {
			return err
		}
	}
	s.Record(seat, &told{CardID: card, Words: c.Words, More: c.More})
	return nil
}

// add fits a story to what changed after it was told.
type add struct {
	domain.Head
	domain.Performance
}

func (t *table) mayAdd(seat int) bool { return t.phase == closing && t.behind.has(seat) }

func (c *add) decide(s *domain.Scribe, t *table, seat int) error {
	if !t.mayAdd(seat) {
		return errNothingToAdd
	}
	if err := t.checkStoryWords(seat, c.Words); err != nil {
		return err
	}
	s.Record(seat, &added{Words: c.Words})
	return nil
}

type skip struct{ domain.Head }

func (*skip) decide(s *domain.Scribe, t *table, seat int) error {
	if !t.floor.has(seat) {
		return errNoFloor
	}
	s.Record(seat, &skipped{})
	return nil
}
