package perrengue

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

// The kinds of card. Each has a pile of the same name.
const (
	itemKind      = "item"
	storyKind     = "story"
	perrengueKind = "perrengue"
)

// deck is a match's pinned cards. It never changes, so every copy of a table shares it.
type deck struct {
	items, stories, perrengues []string
	effects                    map[string]effect // of the Perrengue cards

	// ids is every card in order, and numbers counts them from 1.
	ids     []string
	numbers map[string]int
}

// newDeck sorts cards by kind.
func newDeck(cards []domain.Card) (*deck, error) {
	d := &deck{effects: map[string]effect{}, numbers: make(map[string]int, len(cards))}
	for _, card := range cards {
		if card.ID == "" || d.numbers[card.ID] > 0 {
			return nil, domain.Invalid("decks", "card %s has no id of its own; choose each deck once",
				domain.Quote(card.ID))
		}
		d.ids = append(d.ids, card.ID)
		d.numbers[card.ID] = len(d.ids)
		switch e := effect(card.Effect); {
		case card.Kind == itemKind:
			d.items = append(d.items, card.ID)
		case card.Kind == storyKind:
			d.stories = append(d.stories, card.ID)
		case card.Kind == perrengueKind && e.known():
			d.perrengues, d.effects[card.ID] = append(d.perrengues, card.ID), e
		default:
			return nil, domain.Invalid("decks", "card %s is no item, story card or Perrengue card with a known effect",
				domain.Quote(card.ID))
		}
	}
	return d, nil
}

var (
	saysFewItems = domain.Plural(
		"A match needs %d item. Add cards, or mix in the built-in deck.",
		"A match needs %d items. Add cards, or mix in the built-in deck.")
	saysFewStories = domain.Plural(
		"This table needs %d story card. Add cards, or mix in the built-in deck.",
		"This table needs %d story cards. Add cards, or mix in the built-in deck.")
	saysNoPerrengue = says("These decks need a Perrengue card. Add one, mix in the built-in deck, or play Calm.")
)

// checkSize refuses cards that would run out under some rules.
func (d *deck) checkSize(r rules, seats int) error {
	usable := d.perrenguesFor(&r, r.excludable())
	stories := seats * r.handSize()
	if r.has(feline) {
		stories++
	}
	if slices.ContainsFunc(usable, func(id string) bool { return d.effects[id].swapsStoryCard() }) {
		stories++
	}
	const mend = "add cards, or mix in the built-in deck"
	switch {
	case len(d.items) < pointsToWin:
		return domain.Tell(saysFewItems.With(pointsToWin),
			domain.Invalid("decks", "a match needs %d items and these cards have %d; %s",
				pointsToWin, len(d.items), mend))
	case len(d.stories) < stories:
		return domain.Tell(saysFewStories.With(stories),
			domain.Invalid("decks", "%d seats in these modes need %d story cards and these cards have %d; %s",
				seats, stories, len(d.stories), mend))
	case len(usable) == 0 && !r.has(calm):
		return domain.Tell(saysNoPerrengue,
			domain.Invalid("decks",
				"a match needs a Perrengue card that its modes cannot take out; %s, or play calm", mend))
	}
	return nil
}

func (d *deck) perrenguesFor(r *rules, excluded []effect) []string {
	return slices.DeleteFunc(slices.Clone(d.perrengues), func(id string) bool {
		return !r.playsWith(d.effects[id], excluded)
	})
}

// pile is the face-down cards of one kind. It keeps no discards: they are all that is neither here nor in use.
type pile struct {
	all     []string
	stock   []string // the top card first
	rebuilt bool
}

func (p *pile) fill(order []string) {
	p.rebuilt = p.all != nil
	if !p.rebuilt {
		p.all = order
	}
	p.stock = order
}

func (p *pile) take(count int) { p.stock = p.stock[min(count, len(p.stock)):] }

// top returns the next card, after rebuilding an empty pile from the discards. There must be one.
func (p *pile) top(s *domain.Scribe, name string, inUse func() []string) string {
	if len(p.stock) == 0 {
		s.Shuffle(name, without(p.all, inUse()...))
	}
	return p.stock[0]
}

func (t *table) nextStoryCard(s *domain.Scribe) string {
	return t.storyPile.top(s, storyKind, t.storyCardsInUse)
}

func (t *table) nextPerrengue(s *domain.Scribe) string {
	return t.perrenguePile.top(s, perrengueKind, t.perrenguesInUse)
}

func (t *table) canDrawPerrengue() bool {
	return !t.calm && (len(t.perrenguePile.stock) > 0 || len(t.perrenguesInUse()) < len(t.perrenguePile.all))
}

func (t *table) storyCardsInUse() []string {
	var ids []string
	for _, p := range t.players {
		ids = append(ids, p.storyCards...)
	}
	if t.catCard != "" {
		ids = append(ids, t.catCard)
	}
	return ids
}

func (t *table) perrenguesInUse() []string {
	var ids []string
	for _, p := range t.players {
		ids = append(ids, p.hand...)
	}
	for _, card := range t.played {
		if card.effect.lasts() {
			ids = append(ids, card.id)
		}
	}
	return ids
}
