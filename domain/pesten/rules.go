package pesten

import (
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// rules is a complete set of house rules, as a match pins it. The list settings describes each key.
type rules struct {
	Deck              string            `json:"deck"`
	Packs             int               `json:"packs"`
	Jokers            int               `json:"jokers"`
	HandSize          int               `json:"hand_size"`
	Effects           map[string]effect `json:"effects"`
	Stacking          string            `json:"stacking"`
	AfterPenalty      string            `json:"after_penalty"`
	DrawLimit         int               `json:"draw_limit"`
	VoluntaryDraw     bool              `json:"voluntary_draw"`
	AfterDraw         string            `json:"after_draw"`
	StartCard         string            `json:"start_card"`
	WildOnWild        bool              `json:"wild_on_wild"`
	FinishOnSpecial   bool              `json:"finish_on_special"`
	FinalPenalty      bool              `json:"final_penalty"`
	ReverseSkips      bool              `json:"reverse_skips"`
	Call              string            `json:"call"`
	MissedCallPenalty int               `json:"missed_call_penalty"`
	FalseCallPenalty  int               `json:"false_call_penalty"`
	EmptyStock        string            `json:"empty_stock"`
	SkipStacking      string            `json:"skip_stacking"`
	Challenge         bool              `json:"challenge"`
	Several           string            `json:"several"`
	JumpIn            bool              `json:"jump_in"`
	KeepDrawn         bool              `json:"keep_drawn"`
	Lead              string            `json:"lead"`
	NextDealer        string            `json:"next_dealer"`
	FinishPenalty     int               `json:"finish_penalty"`
	RoundEnd          string            `json:"round_end"`
	Teams             int               `json:"teams"`
	Scoring           scoring           `json:"scoring"`
}

// effect is what a card does. A card with any effect is special.
type effect struct {
	Draw        int  `json:"draw,omitzero"`
	Wild        bool `json:"wild,omitzero"`
	NameSuit    bool `json:"name_suit,omitzero"`
	Skip        bool `json:"skip,omitzero"`
	Reverse     bool `json:"reverse,omitzero"`
	Again       bool `json:"again,omitzero"`
	Cover       bool `json:"cover,omitzero"`
	PassLeft    bool `json:"pass_left,omitzero"`
	LastResort  bool `json:"last_resort,omitzero"`
	NeverStarts bool `json:"never_starts,omitzero"`

	NeverFinishes bool `json:"never_finishes,omitzero"`
	MustMatch     bool `json:"must_match,omitzero"`
	NameRank      bool `json:"name_rank,omitzero"`
	ShedSuit      bool `json:"shed_suit,omitzero"`

	Hits      string `json:"hits,omitempty"`
	Counter   string `json:"counter,omitempty"`
	Follow    string `json:"follow,omitempty"`
	MoveHands string `json:"move_hands,omitempty"`
	Reveal    string `json:"reveal,omitempty"`
}

func (e *effect) special() bool { return *e != effect{} }

// goesOnAnything is true of a card that names a suit too, unless that must match.
func (e *effect) goesOnAnything() bool {
	if e.NameSuit {
		return !e.MustMatch
	}
	return e.Wild
}

// drawsNext is true of the draw cards that can answer and be answered.
func (e *effect) drawsNext() bool { return e.Draw > 0 && e.Hits == "" }

// onlySkips is true of the skips that can answer and be answered.
func (e *effect) onlySkips() bool { return e.Skip && e.Draw == 0 }

type scoring struct {
	To            string         `json:"to"`
	Target        int            `json:"target"`
	Values        map[string]int `json:"values"`
	GoingOut      map[string]int `json:"going_out"`
	ResetOnTarget bool           `json:"reset_on_target"`
	MaxRounds     int            `json:"max_rounds"`
	Multipliers   map[string]int `json:"multipliers"`
	Ends          string         `json:"ends"`
}

func (s scoring) kept() bool { return s.To != scoreNone }

func (s scoring) eliminates() bool { return s.To == scoreHolders && s.Ends == endsLastLeft }

// MarshalJSON leaves out the keys that mean nothing without a score.
func (s scoring) MarshalJSON() ([]byte, error) {
	if !s.kept() {
		return []byte(`{"to":"none"}`), nil
	}
	type fields scoring
	return json.Marshal(fields(s), json.Deterministic(true))
}

// The values of the rules that offer a choice.
const (
	stackSame     = "same"
	stackNone     = "none"
	stackUpward   = "upward"
	stackAny      = "any"
	stackMatching = "matching"

	payerLosesTurn = "lose_turn"
	payerPlaysOn   = "play_on"

	thenDrawnCard = "drawn_card"
	thenAnyCard   = "any_card"
	thenEndTurn   = "end_turn"

	startApply  = "apply"
	startIgnore = "ignore"
	startRedraw = "redraw"

	callBeforeLast     = "before_last"
	callWithSecondLast = "with_second_last"
	callNone           = "none"

	emptyReshuffle = "reshuffle"
	emptyPass      = "pass"

	scoreNone    = "none"
	scoreWinner  = "winner"
	scoreHolders = "holders"
	scoreWins    = "wins"

	endsLastLeft  = "last_left"
	endsFirstOver = "first_over"

	noDrawLimit = 0
)

// pinned writes the rules as a match keeps and shows them.
func (r rules) pinned() jsontext.Value {
	data, err := json.Marshal(r, json.Deterministic(true))
	if err != nil {
		panic(err) // plain fields, and keys that were checked
	}
	return data
}

// entryFor looks up a card or a rank. A card's own entry comes before its rank's.
func entryFor[V any](entries map[string]V, key string) V {
	if entry, ok := entries[key]; ok {
		return entry
	}
	return entries[cardsByCode[key].rank()]
}

// rulebook is a set of rules that was checked and made quick to consult. Tables share it, so it never changes.
type rulebook struct {
	rules
	deck       *deck
	effects    [distinctCards]effect
	plainRanks []string // that can be named, if any card names one
}

func (r rules) compile() *rulebook {
	book := &rulebook{rules: r, deck: decks[r.Deck]}
	for c, f := range faces {
		book.effects[c] = r.Effects[f.rank]
	}
	namesRanks := false
	for key, e := range r.Effects {
		namesRanks = namesRanks || e.NameRank
		if c, exact := cardsByCode[key]; exact {
			book.effects[c] = e
		}
	}
	if namesRanks && book.deck != nil {
		book.plainRanks = book.findPlainRanks()
	}
	return book
}

// wild is true of a card without a suit whatever its effect, as it would fit nothing otherwise.
func (b *rulebook) wild(c card) bool {
	return b.effects[c].goesOnAnything() || c.suit() == noSuit
}

// suitsToName lists the ways to lay a card: once for each suit that it can name, or else once with none.
func (b *rulebook) suitsToName(c card) []suit {
	if b.effects[c].NameSuit {
		return b.deck.suits
	}
	return []suit{noSuit}
}

func (b *rulebook) size() int { return b.Packs * (len(b.deck.pack) + b.Jokers) }

// cards returns every card in play.
func (b *rulebook) cards() []card {
	jokers := slices.Repeat([]card{cardsByCode[jokerCode]}, b.Jokers)
	return slices.Repeat(slices.Concat(b.deck.pack, jokers), b.Packs)
}
