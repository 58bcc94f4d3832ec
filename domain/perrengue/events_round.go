package perrengue

import "github.com/carteado/carteado/domain"

// tableSet hands the table what the lobby settled.
type tableSet struct {
	domain.Public
	Host     int      `json:"host"`
	Excluded []effect `json:"excluded"`
}

func (*tableSet) EventType() string { return "table_set" }

func (e *tableSet) applyTo(t *table, _ int) { t.host, t.excluded = e.Host, e.Excluded }

// roundStarted lays an item face down. Its seat is the starter.
type roundStarted struct {
	Round  int    `json:"round"`
	Calm   bool   `json:"calm,omitzero"`
	CardID string `json:"card_id,omitempty"`
}

func (*roundStarted) EventType() string { return "round_started" }

func (e *roundStarted) applyTo(t *table, seat int) {
	t.round = round{
		number:   e.Round,
		starter:  seat,
		items:    []string{e.CardID},
		faceDown: true,
		carried:  t.carried,
		pending:  t.holders(),
	}
	t.itemPile.take(1)
	t.calm = e.Calm
	t.enter(opening)
}

func (e *roundStarted) Redact(v domain.Viewer, _ int) any {
	return struct {
		Round int  `json:"round"`
		Calm  bool `json:"calm,omitzero"`
		revealed
	}{e.Round, e.Calm, revealIf(seesAll(v), v, e.CardID, "")}
}

type itemsRevealed struct {
	CardIDs []string `json:"card_ids"`
}

func (*itemsRevealed) EventType() string { return "items_revealed" }

func (*itemsRevealed) applyTo(t *table, _ int) {
	t.faceDown = false
	t.behind = t.told
}

func (e *itemsRevealed) Redact(v domain.Viewer, _ int) any {
	return struct {
		*itemsRevealed
		Cards []cardView `json:"cards"`
	}{e, showCards(v, e.CardIDs)}
}

// tellingStarted names the seats that owe a story: all of them, or one whose card was swapped in the closing.
type tellingStarted struct {
	domain.Public
	Seats []int `json:"seats"`
}

func (*tellingStarted) EventType() string { return "telling_started" }

func (e *tellingStarted) applyTo(t *table, _ int) {
	t.owing = setOf(e.Seats...)
	t.enter(telling)
}

type closingStarted struct {
	domain.Public
	Seats []int `json:"seats"`
}

func (*closingStarted) EventType() string { return "closing_started" }

func (*closingStarted) applyTo(t *table, _ int) {
	t.pending = t.holders()
	t.enter(closing)
}

type readied struct{ domain.Public }

func (*readied) EventType() string { return "readied" }

func (*readied) applyTo(t *table, seat int) {
	t.pending, t.behind = t.pending.but(seat), t.behind.but(seat)
}

// roundEnded awards the items at stake, or not, and clears the table.
type roundEnded struct {
	Round   int      `json:"round"`
	Cause   cause    `json:"cause"`
	Winner  *pick    `json:"winner,omitzero"`
	Points  int      `json:"points"`
	CardIDs []string `json:"card_ids"`
}

func (*roundEnded) EventType() string { return "round_ended" }

func (e *roundEnded) winner() int {
	if e.Winner == nil {
		return domain.NoSeat
	}
	return e.Winner.teller()
}

func (e *roundEnded) applyTo(t *table, _ int) {
	t.last = &outcome{round: t.round, winner: e.winner(), cause: e.Cause, points: e.Points, cardTo: domain.NoSeat}
	t.last.behind = 0
	if t.last.winner != domain.NoSeat {
		t.points[t.last.winner] += e.Points
	}
	for seat := range t.players {
		if p := &t.players[seat]; len(p.storyCards) > 1 {
			p.storyCards = without(p.storyCards, t.story(seat).card)
		} else {
			p.storyCards = nil
		}
	}
	t.round = round{number: t.number, starter: t.starter}
	if e.Cause == byCarryOver {
		t.carried = e.CardIDs
	}
}

func (e *roundEnded) Redact(v domain.Viewer, _ int) any {
	return struct {
		*roundEnded
		Cards []cardView `json:"cards"`
	}{e, showCards(v, e.CardIDs)}
}

// giftOwed asks its seat, the round's winner, who draws a Perrengue card.
type giftOwed struct{ domain.Public }

func (*giftOwed) EventType() string { return "gift_owed" }

func (*giftOwed) applyTo(t *table, seat int) {
	t.pending = setOf(seat)
	t.enter(giving)
}

// cardGiven has the giver as its seat, and none if the table's judgement gave the card.
type cardGiven struct {
	To     int    `json:"to"`
	CardID string `json:"card_id"`
	Effect effect `json:"effect"`
}

func (*cardGiven) EventType() string { return "card_given" }

func (e *cardGiven) applyTo(t *table, _ int) {
	t.perrenguePile.take(1)
	t.players[e.To].hand = with(t.players[e.To].hand, e.CardID)
	last := *t.last
	last.cardTo, t.last = e.To, &last
}

func (e *cardGiven) Redact(v domain.Viewer, _ int) any {
	return struct {
		To int `json:"to"`
		revealed
	}{e.To, revealIf(v.Sees(e.To), v, e.CardID, e.Effect)}
}

type cardsBroughtBack struct{ domain.Public }

func (*cardsBroughtBack) EventType() string { return "cards_brought_back" }

func (*cardsBroughtBack) applyTo(t *table, _ int) { t.broughtBack = true }
