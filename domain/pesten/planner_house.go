package pesten

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

// What the strong bot makes of house rules. These weights are reasoned, not tuned.
const (
	// A hand of this size nearly always holds the suit, and a challenge pays if one in five is a bluff.
	suspiciousHand = 4
	// bluffAtDanger is that of a next player with two cards.
	bluffAtDanger = 0.25

	worthOfOwnRank     = 40 // naming a rank that the hand holds
	worthOfUnknownCard = 15
)

// choose returns nil where it would rather draw or pass.
func (p *planner) choose(choices []domain.Command) domain.Command {
	choices = slices.DeleteFunc(choices, p.reckless)
	if len(choices) > 0 {
		return p.best(append(choices, p.otherNamings(choices)...))
	}
	if p.Suspect != nil && !p.partner(*p.Suspect) && p.HandSizes[*p.Suspect] >= suspiciousHand {
		return newChallenge()
	}
	return nil
}

// reckless is true of a forbidden last card, and of a bluff unless the next player is about to go out.
func (p *planner) reckless(choice domain.Command) bool {
	c, plays := choice.(*play)
	return plays && p.rules.risky(c.Card, p.Hand, p.Suit) && (len(p.Hand) == 1 || p.danger < bluffAtDanger)
}

// otherNamings gives the sets what legal lists only for single cards.
func (p *planner) otherNamings(choices []domain.Command) (others []domain.Command) {
	for _, choice := range choices {
		set, plays := choice.(*play)
		if !plays || len(set.Also) == 0 {
			continue
		}
		top := p.rules.topOf(set)
		for _, named := range p.rules.suitsToName(top) {
			if named != set.Suit {
				other := *set
				other.Suit = named
				others = append(others, &other)
			}
		}
		if p.rules.effects[top].NameRank {
			for _, rank := range p.rules.plainRanks {
				other := *set
				other.Rank = rank
				others = append(others, &other)
			}
		}
	}
	return others
}

// weighWhole judges a play with all that it lays and names.
func (p *planner) weighWhole(c *play) float64 {
	top := p.rules.topOf(c)
	hand := p.Hand
	if len(c.Also) > 0 {
		hand = append(withoutAll(without(hand, c.Card), c.Also), top)
	}
	if how := p.rules.effects[top].MoveHands; how != "" && len(hand) > 1 {
		return float64(p.HandSizes[p.giver(how, c.Seat)] * (worthOfUnknownCard - costOfCard))
	}
	worth := p.weighPlay(hand, top, c.Suit)
	if c.Rank != "" && slices.ContainsFunc(hand, func(held card) bool { return held.rank() == c.Rank }) {
		worth += worthOfOwnRank
	}
	return worth
}

// giver returns the seat whose hand the bot would get.
func (p *planner) giver(how string, named *int) int {
	switch {
	case how == handsRotate:
		return p.rivals[len(p.rivals)-1]
	case named != nil:
		return *named
	}
	return p.rivals[0]
}

// weighBlow judges a draw that is not the next player's.
func (p *planner) weighBlow(e *effect) float64 {
	switch {
	case e.Draw == 0:
		return 0
	case e.Hits == hitsSelf:
		return float64(-costOfCard * e.Draw)
	case e.Hits == hitsPrevious && p.partner(p.rivals[len(p.rivals)-1]):
		return -worthOfAttack
	}
	return worthOfAttack
}

func (p *planner) partner(seat int) bool { return p.rules.team(seat) == p.rules.team(p.seat) }
