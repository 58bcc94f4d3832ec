package perrengue

import (
	"cmp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/carteado/carteado/domain"
)

// The match is played again with every card that the viewer has no right to know exchanged for another, and
// with the others' sealed ballots changed. All that the viewer is told must stay the same, move by move.
func TestNoViewerLearnsAHandASecretItemOrASealedBallot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyParty(t)
		for moves := p.Rand.IntN(300); moves > 0 && p.Match.Status == domain.StatusActive; moves-- {
			p.step()
			if p.state().HiddenItems > 1 {
				break // rare, and soon revealed
			}
		}
		v := p.Viewer(p.Rand.IntN(len(p.Match.Seats)+1) - 1)
		other := otherWorld{swap: p.exchangeSecrets(v.Seat), shuffles: map[int][]string{}}
		for _, event := range p.events() {
			if shuffled, ok := event.Payload.(*domain.Shuffled); ok {
				other.shuffles[shuffled.Number] = shuffled.Cards
			}
		}
		actual, twin := domain.NewMatch(Game{}), domain.NewMatch(other)
		for i, move := range p.Log {
			act, err := p.Records[i].Act(Game{}, move)
			p.want("reading a record", err == nil && actual.Apply(move) == nil, true)
			other.change(p, twin, act, v.Seat)
			var twinMove domain.Move
			twin, twinMove, err = twin.Decide(act)
			if err != nil {
				t.Fatalf("version %d is refused in the other world: %v", move.Version(), err)
			}
			p.want("what the viewer is told", toldTo(v, twin, twinMove), toldTo(v, actual, move))
		}
	})
}

func toldTo(v domain.Viewer, m *domain.Match, move domain.Move) []any {
	all := []any{move.View(v), m.State(v), m.Legal(v.Seat)}
	for seat := range m.Seats {
		turn, awaited := m.Turn(seat)
		all = append(all, turn, awaited)
	}
	return all
}

func (p party) events() (all []domain.Event) {
	for _, move := range p.Log {
		all = append(all, move.Events...)
	}
	return all
}

// exchangeSecrets maps each card that the rules have never shown a seat to another such card of its kind.
func (p party) exchangeSecrets(seat int) map[string]string {
	var known []string
	learn := func(may bool, ids ...string) {
		if may {
			known = append(known, ids...)
		}
	}
	for _, event := range p.events() {
		switch e := event.Payload.(type) {
		case *itemsRevealed:
			learn(true, e.CardIDs...)
		case *itemAdded:
			learn(!e.FaceDown, e.CardID)
		case *itemReplaced:
			learn(true, e.CardID)
		case *storyCardsDrawn:
			learn(event.Seat == seat, e.CardIDs...)
		case *storyCardSwapped:
			learn(event.Seat == seat, e.CardID)
		case *told:
			learn(!e.More, e.CardID)
		case *cardShown:
			learn(true, e.CardID)
		case *catTold:
			learn(true, e.CardID)
		case *cardGiven:
			learn(e.To == seat, e.CardID)
		case *cardPlayed:
			learn(true, e.CardID)
		case *cardTurnedUp:
			learn(true, e.CardID)
		}
	}
	t, swap := p.table(), map[string]string{}
	for _, ids := range [][]string{t.itemPile.all, t.storyPile.all, t.perrenguePile.all} {
		secret := without(ids, known...)
		for i, id := range secret {
			swap[id] = secret[(i+1)%len(secret)]
		}
	}
	return swap
}

// otherWorld is the game with the shuffles of a played match, but for the cards exchanged.
type otherWorld struct {
	Game
	swap     map[string]string
	shuffles map[int][]string
}

type otherTable struct {
	*table
	world otherWorld
}

func (w otherWorld) card(id string) string { return cmp.Or(w.swap[id], id) }

func (w otherWorld) Open(setup domain.Setup, seats int) (domain.Table, error) {
	opened, err := w.Game.Open(setup, seats)
	if err != nil {
		return nil, err
	}
	return otherTable{opened.(*table), w}, nil
}

func (t otherTable) Clone() domain.Table { return otherTable{t.table.Clone().(*table), t.world} }

func (t otherTable) Apply(e domain.Event) {
	if shuffled, ok := e.Payload.(*domain.Shuffled); ok {
		order := slices.Clone(t.world.shuffles[shuffled.Number])
		for i, id := range order {
			order[i] = t.world.card(id)
		}
		e.Payload = &domain.Shuffled{Pile: shuffled.Pile, Cards: order}
	}
	t.table.Apply(e)
}

// change makes a command name the exchanged card, or another story if its vote is still sealed at the end.
func (w otherWorld) change(p party, twin *domain.Match, act domain.Act, viewer int) {
	switch c := act.Command.(type) {
	case *tell:
		c.Card = w.card(c.Card)
	case *vote:
		now, end := twin.Table().(otherTable), p.table()
		if act.Seat != viewer && end.phase == voting && now.number == end.number && now.retelling == end.retelling {
			c.pick = pickOf(now.candidates(act.Seat, c.Kind).from(c.teller() + 1))
		}
	}
}
