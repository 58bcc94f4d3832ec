package main

import (
	"slices"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/domain/gamekit"
)

type rules struct {
	HandSize int `json:"hand_size"`
}

var game = gamekit.New(gamekit.Spec[rules]{
	ID:       "tricks",
	Name:     domain.Text("Tricks"),
	Summary:  domain.Text("Follow suit if you can. Spades are trumps, and the most tricks win."),
	MinSeats: 2,
	MaxSeats: 4,
	Defaults: rules{HandSize: 7},
	Settings: []gamekit.Setting{{
		Key: "hand_size", Min: 1, Max: 13,
		Label: domain.Text("Hand size"), Help: domain.Text("How many tricks are played."),
	}},
	Events:   []domain.Payload{&gamekit.Dealt{}, &played{}, &taken{}},
	Commands: map[string]domain.Command{"play": &play{}},
	Open: func(o gamekit.Opening[rules]) domain.Table {
		hands, tricks := make(gamekit.Hands, o.Seats), make([]int, o.Seats)
		return &table{Turns: gamekit.NewTurns(o.Seats), rules: o.Rules, hands: hands, tricks: tricks}
	},
	Bot: bot,
})

type play struct {
	domain.Head
	Card string `json:"card"`
}

type played struct {
	domain.Public
	Card string `json:"card"`
}

func (*played) EventType() string { return "played" }

func (e *played) Narrate(v domain.Viewer, seat int) string {
	return v.Say(domain.Text("%s plays %s."), v.Name(seat), gamekit.Symbol(e.Card))
}

type taken struct{ domain.Public }

func (*taken) EventType() string { return "taken" }

func (*taken) Narrate(v domain.Viewer, seat int) string {
	return v.Say(domain.Text("%s takes the trick."), v.Name(seat))
}

type laid struct {
	Seat int    `json:"seat"`
	Card string `json:"card"`
}

// strength orders cards in a trick: trumps, then the suit that was led, then the rest.
func strength(card string, trick []laid) int {
	switch suit := gamekit.Suit(card); {
	case suit == "S":
		return 100 + gamekit.Rank(card)
	case len(trick) == 0 || suit == gamekit.Suit(trick[0].Card):
		return gamekit.Rank(card)
	}
	return 0
}

func best(trick []laid) laid {
	return slices.MaxFunc(trick, func(a, b laid) int { return strength(a.Card, trick) - strength(b.Card, trick) })
}

type table struct {
	gamekit.Turns
	rules       rules
	hands       gamekit.Hands
	trick, last []laid
	tricks      []int // by seat
}

func (t *table) Clone() domain.Table {
	clone := *t
	clone.trick, clone.tricks = slices.Clone(t.trick), slices.Clone(t.tricks)
	return &clone
}

// Apply is the only method that changes the table.
func (t *table) Apply(event domain.Event) {
	switch e := event.Payload.(type) {
	case *gamekit.Dealt:
		t.hands.Add(event.Seat, e.Cards...)
		t.GiveTurn(0)
	case *played:
		t.hands.Remove(event.Seat, e.Card)
		t.trick = append(t.trick, laid{event.Seat, e.Card})
		t.PassTurn()
	case *taken:
		t.trick, t.last = nil, t.trick
		t.tricks[event.Seat]++
		t.GiveTurn(event.Seat)
	case *domain.Resigned:
		t.Drop(event.Seat)
	case *domain.Finished:
		t.GiveTurn(domain.NoSeat)
	}
}

func (t *table) Start(s *domain.Scribe, _ domain.Opening) error {
	stock, size := s.Shuffle("stock", gamekit.Pack(gamekit.Ranks)), t.rules.HandSize
	for seat := range t.hands {
		s.Record(seat, &gamekit.Dealt{Cards: stock[seat*size:][:size]})
	}
	return nil
}

// playable is shared by Legal and Decide, so that they cannot disagree.
func (t *table) playable(seat int) []string {
	following := slices.DeleteFunc(slices.Clone(t.hands[seat]), func(card string) bool {
		return len(t.trick) > 0 && gamekit.Suit(card) != gamekit.Suit(t.trick[0].Card)
	})
	if len(following) == 0 {
		return t.hands[seat]
	}
	return following
}

func (t *table) Legal(seat int) (legal []domain.Command) {
	if seat != t.Current() {
		return nil
	}
	for _, card := range t.playable(seat) {
		legal = append(legal, &play{Head: domain.Head{Type: "play"}, Card: card})
	}
	return legal
}

func (t *table) Decide(s *domain.Scribe, seat int, command domain.Command) error {
	if err := t.CheckTurn(seat); err != nil {
		return err
	}
	card := command.(*play).Card
	if !slices.Contains(t.playable(seat), card) {
		refusal := domain.BrokenRule.Refuse("cannot_play", "%s is not in the legal list", domain.Quote(card))
		return domain.Tell(domain.Text("Play a card from your hand, and follow suit if you can."), refusal)
	}
	s.Record(seat, &played{Card: card})
	t.playOn(s)
	return nil
}

func (t *table) Expire(s *domain.Scribe, seat int) { gamekit.PlayFirst(s, t, seat) }

func (t *table) Leave(s *domain.Scribe, _ int) { t.playOn(s) }

// playOn ends a trick once the turn has come round to a seat that is in it, and the match after the last.
func (t *table) playOn(s *domain.Scribe) {
	if slices.ContainsFunc(t.trick, func(l laid) bool { return l.Seat == t.Current() }) {
		s.Record(best(t.trick).Seat, &taken{})
	}
	if len(t.Playing()) == 1 || len(t.hands[t.Current()]) == 0 {
		s.Finish(t.Highest(t.tricks), "most_tricks")
	}
}

type view struct {
	gamekit.HandsView
	Game      string `json:"game"`
	Hint      string `json:"hint"`
	Trick     []laid `json:"trick"`
	LastTrick []laid `json:"last_trick,omitempty"`
	Tricks    []int  `json:"tricks"`
}

func (t *table) View(v domain.Viewer) any {
	hint := v.Say(domain.Text("Play a card, and follow suit if you can. Spades are trumps."))
	if t.Current() == domain.NoSeat {
		hint = v.Say(domain.Text("The match is over."))
	} else if t.Current() != v.Seat {
		hint = v.Say(domain.Text("Waiting for %s."), v.Name(t.Current()))
	}
	return view{t.hands.SeenBy(v), "tricks", hint, t.trick, t.last, t.tricks}
}

// bot plays its weakest card that would win the trick so far, or else its weakest.
func bot(turn domain.BotTurn) domain.Command {
	trick := turn.View.(view).Trick
	power := func(c domain.Command) int { return strength(c.(*play).Card, trick) }
	slices.SortStableFunc(turn.Legal, func(a, b domain.Command) int { return power(a) - power(b) })
	wins := func(c domain.Command) bool { return len(trick) > 0 && power(c) > strength(best(trick).Card, trick) }
	return turn.Legal[max(slices.IndexFunc(turn.Legal, wins), 0)]
}
