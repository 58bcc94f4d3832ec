package pesten

import (
	"fmt"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/domain"
)

// script is a first round that the host laid out.
type script struct {
	Hands [][]card `json:"hands"`
	Top   card     `json:"top"`
	Stock []card   `json:"stock"`
}

// readScript returns nil if there is none.
func readScript(data jsontext.Value, book *rulebook, seats int) (*script, error) {
	var deal *script
	if err := domain.DecodeAt("deal", data, &deal); err != nil || deal == nil {
		return nil, err
	}
	if len(deal.Hands) != seats {
		return nil, domain.Invalid("deal.hands", "has %d hands for %d seats; give each seat one",
			len(deal.Hands), seats)
	}
	if deal.Top == noCard {
		return nil, domain.Invalid("deal.top", "is required: the card that starts the pile")
	}
	_, err := deal.unnamed(book)
	return deal, err
}

// cards lists the script in the order of a deal.
func (s *script) cards() []card {
	return slices.Concat(slices.Concat(s.Hands...), []card{s.Top}, s.Stock)
}

// unnamed returns the cards that the script leaves over, or refuses it for using more than there are.
func (s *script) unnamed(book *rulebook) ([]card, error) {
	all := book.cards()
	rest := all
	take := func(field string, cards ...card) error {
		for _, c := range cards {
			switch {
			case c == noCard:
				return domain.Invalid(field, "holds a null; list only cards")
			case !slices.Contains(all, c):
				return domain.Invalid(field,
					"%s is not among the cards of these rules; check rules.deck and rules.jokers", c)
			case !slices.Contains(rest, c):
				return domain.Invalid(field,
					"the deal has more of %s than the packs do; take one out or raise rules.packs", c)
			}
			rest = without(rest, c)
		}
		return nil
	}
	for seat, hand := range s.Hands {
		field := fmt.Sprintf("deal.hands.%d", seat)
		if len(hand) == 0 {
			return nil, domain.Invalid(field, "is empty; a hand needs a card")
		}
		if err := take(field, hand...); err != nil {
			return nil, err
		}
	}
	if err := take("deal.top", s.Top); err != nil {
		return nil, err
	}
	err := take("deal.stock", s.Stock...)
	return rest, err
}
