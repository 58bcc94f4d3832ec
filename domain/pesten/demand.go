package pesten

import (
	"slices"
)

// demand is a rank that was named. Its zero value is none.
type demand struct {
	Rank  string `json:"rank"`
	Until int    `json:"until"` // the seat whose turn is the last that it holds for
}

var (
	notTheRank = &bar{
		"card_does_not_match", says("A rank was asked for. Play that rank or a card that names another, or draw."),
		"{card} is not of the rank {rank}; play that rank or a card that names another, or draw",
	}
	namesNoRank = &bar{
		"rank_not_allowed", says("That card names no rank."),
		"{card} names no rank; leave rank out",
	}
	rankNotPlain = &bar{
		"unknown_rank", says("Name a rank that has no special cards."),
		"only a plain rank of this deck can be named; name one that the legal list offers for {card}",
	}
)

// after returns what is left of a demand once a seat's turn is over.
func (d demand) after(seat int) demand {
	if d.Until == seat {
		return demand{}
	}
	return d
}

// demandAfter says what is asked for after a play. A namer who has gone out gets no next turn, so the demand goes
// round the others once.
func (t *table) demandAfter(seat, direction int, i *impact) demand {
	switch {
	case !i.NameRank:
		return t.Demand.after(seat)
	case i.rank == "":
		return demand{}
	case !t.players[seat].playing():
		return demand{i.rank, t.after(seat, -direction)}
	}
	return demand{i.rank, seat}
}

func (b *rulebook) barToMeet(c card, d demand) *bar {
	if c.rank() != d.Rank && !b.effects[c].NameRank {
		return notTheRank
	}
	return nil
}

func (b *rulebook) barToNameRank(c card, rank string) *bar {
	switch {
	case rank == "":
		return nil
	case !b.effects[c].NameRank:
		return namesNoRank
	case !slices.Contains(b.plainRanks, rank):
		return rankNotPlain
	}
	return nil
}

// findPlainRanks lists the ranks of which no card is special or wild.
func (b *rulebook) findPlainRanks() []string {
	ranks := slices.Clone(b.deck.ranks)
	for _, c := range append([]card{cardsByCode[jokerCode]}, b.deck.pack...) {
		if b.effects[c].special() || b.wild(c) {
			ranks = slices.DeleteFunc(ranks, func(rank string) bool { return rank == c.rank() })
		}
	}
	return ranks
}
