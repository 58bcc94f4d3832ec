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
}

func (e effect) special() bool { return e != effect{} }

type scoring struct {
	To            string         `json:"to"`
	Target        int            `json:"target"`
	Values        map[string]int `json:"values"`
	GoingOut      map[string]int `json:"going_out"`
	ResetOnTarget bool           `json:"reset_on_target"`
	MaxRounds     int            `json:"max_rounds"`
}

func (s scoring) kept() bool { return s.To != scoreNone }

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
	stackSame   = "same"
	stackNone   = "none"
	stackUpward = "upward"
	stackAny    = "any"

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
	deck    *deck
	effects [distinctCards]effect
}

func (r rules) compile() *rulebook {
	book := &rulebook{rules: r, deck: decks[r.Deck]}
	for c, f := range faces {
		book.effects[c] = r.Effects[f.rank]
	}
	for key, e := range r.Effects {
		if c, exact := cardsByCode[key]; exact {
			book.effects[c] = e
		}
	}
	return book
}

// wild is true of a card without a suit whatever its effect, as it would fit nothing otherwise.
func (b *rulebook) wild(c card) bool {
	return b.effects[c].Wild || b.effects[c].NameSuit || c.suit() == noSuit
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
