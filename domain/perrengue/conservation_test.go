package perrengue

import (
	"fmt"
	"maps"

	"github.com/carteado/carteado/domain"
)

// cardPlaces is a second account of where every card is, kept from the events alone. A card that is spent
// (won or discarded) has no place.
type cardPlaces map[string]string

const inStock, onTable = "stock", "table"

func heldBy(seat int) string { return fmt.Sprint("seat ", seat) }

// follow books a move, and fails if a card comes from where it was not, or the table disagrees afterwards.
func (places cardPlaces) follow(p party, move domain.Move) {
	p.Helper()
	for _, e := range move.Events {
		places.book(p, e)
	}
	t, found := p.table(), cardPlaces{}
	put := func(place string, ids ...string) {
		for _, id := range ids {
			if found[id] != "" {
				p.Fatalf("%s is both in %s and in %s", id, found[id], place)
			}
			found[id] = place
		}
	}
	put(inStock, with(with(t.itemPile.stock, t.storyPile.stock...), t.perrenguePile.stock...)...)
	put(onTable, t.stake()...)
	for seat, player := range t.players {
		put(heldBy(seat), with(player.hand, player.storyCards...)...)
	}
	for _, card := range p.state().InForce {
		put(onTable, card.Card.ID)
	}
	if t.catCard != "" {
		put(onTable, t.catCard)
	}
	if !maps.Equal(places, found) {
		p.Fatalf("version %d: the events put the cards at\n%v\nand the table at\n%v", move.Version(), places, found)
	}
}

func (places cardPlaces) book(p party, event domain.Event) {
	move := func(from, to string, ids ...string) {
		for _, id := range ids {
			if places[id] != from {
				p.Fatalf("version %d takes %s from %q, but it is at %q", event.Version, id, from, places[id])
			}
			places[id] = to
			if to == "" {
				delete(places, id)
			}
		}
	}
	own := heldBy(event.Seat)
	destination := map[bool]string{true: onTable}
	switch e := event.Payload.(type) {
	case *domain.Shuffled:
		if e.Pile != "lot" {
			move("", inStock, e.Cards...)
			places.wantNoneSpent(p, e.Pile)
		}
	case *domain.Resigned:
		maps.DeleteFunc(places, func(_, place string) bool { return place == own })
	case *roundStarted:
		move(inStock, onTable, e.CardID)
	case *itemAdded:
		move(inStock, onTable, e.CardID)
	case *catTold:
		move(inStock, onTable, e.CardID)
	case *itemReplaced:
		move(onTable, "", e.OldCardID)
		move(inStock, onTable, e.CardID)
	case *storyCardsDrawn:
		move(inStock, own, e.CardIDs...)
	case *storyCardSwapped:
		move(own, "", e.OldCardID)
		move(inStock, own, e.CardID)
	case *cardGiven:
		move(inStock, heldBy(e.To), e.CardID)
	case *cardPlayed:
		move(own, destination[e.Effect.lasts()], e.CardID)
	case *cardTurnedUp:
		move(inStock, destination[e.Effect.lasts()], e.CardID)
	case *roundEnded:
		places.clearRound(p, event.Version, e)
	}
}

// wantNoneSpent fails if a rebuilt pile left a card out.
func (places cardPlaces) wantNoneSpent(p party, kind string) {
	t := p.table()
	ids := map[string][]string{
		itemKind:      t.deck.items,
		storyKind:     t.deck.stories,
		perrengueKind: t.deck.perrenguesFor(t.rules, t.excluded),
	}
	for _, id := range ids[kind] {
		if places[id] == "" {
			p.Fatalf("%s was left out of a shuffle", id)
		}
	}
}

// clearRound spends the table, and the story cards: from a hand of three, the one that was used.
func (places cardPlaces) clearRound(p party, version int, e *roundEnded) {
	maps.DeleteFunc(places, func(_, place string) bool { return place == onTable })
	if e.Cause == byCarryOver {
		for _, id := range e.CardIDs {
			places[id] = onTable
		}
	}
	spent := p.table().deck.stories
	if p.table().rules.has(multipleChoice) {
		spent = p.usedStoryCards(version)
	}
	for _, id := range spent {
		if places[id] != inStock {
			delete(places, id)
		}
	}
}

// usedStoryCards returns the cards that seats had chosen in the round that ends at a version.
func (p party) usedStoryCards(version int) []string {
	var chosen [maxSeats]string
	for _, move := range p.Log {
		for _, event := range move.Events {
			if event.Version == version {
				return chosen[:]
			}
			switch e := event.Payload.(type) {
			case *roundStarted:
				clear(chosen[:])
			case *told:
				chosen[event.Seat] = e.CardID
			case *cardShown:
				chosen[event.Seat] = e.CardID
			case *storyCardSwapped, *domain.Resigned:
				chosen[event.Seat] = ""
			}
		}
	}
	return nil
}
