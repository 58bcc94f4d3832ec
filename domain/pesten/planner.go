package pesten

import (
	"math"
	"slices"

	"github.com/carteado/carteado/domain"
)

// mostPositions bounds the search for one move, whatever the hand and the rules.
const mostPositions = 400

// What a move is worth to the strong bot, beside the hand that it leaves.
const (
	worthOfWinning   = 1000
	worthOfAttack    = 25
	worthOfRescue    = 100 // of an attack on a last card
	worthOfSwapping  = 25
	worthOfDudGift   = 75 // one that a last card is swapped for, and that does not fit
	costOfGoodGift   = 50
	costOfBrokenRun  = 80
	chanceOfNoAnswer = 0.7
)

// unopposed is a turn with nothing to answer.
var unopposed = &prompt{}

// planner is the strong bot. It tries the runs of cards that it could lay before anyone else gets a say,
// and judges the hand that each would leave.
type planner struct {
	*view
	seat   int
	rivals []int // everyone else in the round, the next player first
	duel   bool
	danger float64 // 1 if the next player holds one card, and falling fast with more
	budget int
}

func newPlanner(seen *view, seat int) *planner {
	var rivals []int
	for step, seats := 1, len(seen.Out); step < seats; step++ {
		if rival := (seat + seats + step*seen.Direction) % seats; seen.HandSizes[rival] > 0 && !seen.Out[rival] {
			rivals = append(rivals, rival)
		}
	}
	cards := float64(seen.HandSizes[rivals[0]])
	p := &planner{view: seen, seat: seat, rivals: rivals, duel: len(rivals) == 1}
	if !p.partner(rivals[0]) {
		p.danger = 1 / (cards * cards)
	}
	return p
}

func (p *planner) best(choices []domain.Command) (best domain.Command) {
	most := math.Inf(-1)
	for _, choice := range choices {
		p.budget = mostPositions / len(choices)
		var worth float64
		switch c := choice.(type) {
		case *play:
			worth = p.weighWhole(c)
		case *give:
			worth = p.weighGift(c.Card)
		}
		if worth > most {
			best, most = choice, worth
		}
	}
	return best
}

func (p *planner) weighGift(c card) float64 {
	worth := p.weighHand(without(p.Hand, c), p.Suit)
	if p.rules.barToFit(c, pile{p.Top, p.Suit, unopposed}) != nil {
		worth += worthOfDudGift * p.danger
	}
	if p.rules.effects[c].special() {
		worth -= costOfGoodGift
	}
	return worth
}

func (p *planner) weighPlay(hand []card, c card, named suit) float64 {
	p.budget--
	hand = without(hand, c)
	if len(hand) == 0 {
		return worthOfWinning
	}
	e, on := &p.rules.effects[c], pile{c, c.suit(), unopposed}
	if named != noSuit {
		on.suit = named
	}
	now := p.weighHand(hand, on.suit)
	if e.PassLeft {
		now += worthOfSwapping * (1 + p.danger)
	}
	later := now
	if p.keepsTurn(e) && p.budget > 0 {
		later = max(now-costOfBrokenRun, p.weighRun(hand, on))
	}
	if !e.drawsNext() {
		return later + p.weighBlow(e)
	}
	return now + chanceOfNoAnswer*(later-now) + worthOfAttack + worthOfRescue*p.danger
}

// weighRun returns the worth of the best card to go on with.
func (p *planner) weighRun(hand []card, on pile) float64 {
	most := math.Inf(-1)
	for i, c := range hand {
		if p.budget <= 0 || slices.Contains(hand[:i], c) || p.rules.barToLay(c, hand, on) != nil ||
			p.rules.risky(c, hand, on.suit) {
			continue
		}
		for _, named := range p.rules.suitsToName(c) {
			most = max(most, p.weighPlay(hand, c, named))
		}
	}
	return most
}

func (p *planner) keepsTurn(e *effect) bool {
	costsTurn := e.Skip || e.Reverse && p.rules.ReverseSkips || e.drawsNext() && p.rules.AfterPenalty == payerLosesTurn
	return e.Again || e.Cover || p.duel && costsTurn
}

// What the cards of a hand are worth. The weights come from trials against the easy bot.
const (
	costOfCard        = 100
	costOfSuit        = 12 // each one held: a hand in few suits runs out sooner
	costOfSwapCard    = 25
	worthOfWild       = 85
	worthOfDrawCard   = 90
	worthOfRunCard    = 60 // one that keeps the turn, with another of its suit to follow
	worthOfLoneRunner = 35
	worthOfPair       = 5
	worthOfFollowing  = 30 // holding the suit in force
	worthOfLength     = 4  // each card of that suit
)

func (p *planner) weighHand(hand []card, inForce suit) float64 {
	var inSuit ['Z']int16
	for _, c := range hand {
		if !p.rules.wild(c) {
			inSuit[c.suit()]++
		}
	}
	worth := 0
	for i, c := range hand {
		worth += p.weighCard(c, inSuit[c.suit()] > 1) - costOfCard
		if slices.ContainsFunc(hand[:i], func(other card) bool { return other.rank() == c.rank() }) {
			worth += worthOfPair
		}
	}
	for _, s := range p.rules.deck.suits {
		if inSuit[s] > 0 {
			worth -= costOfSuit
		}
	}
	if length := int(inSuit[inForce]); length > 0 {
		worth += worthOfFollowing + worthOfLength*length
	}
	return float64(worth)
}

func (p *planner) weighCard(c card, hasFollower bool) (worth int) {
	if p.rules.wild(c) {
		worth = worthOfWild
	}
	switch e := &p.rules.effects[c]; {
	case e.Draw > 0 && e.Hits != hitsSelf, e.Counter != "":
		worth += worthOfDrawCard
	case p.keepsTurn(e) && hasFollower:
		worth += worthOfRunCard
	case p.keepsTurn(e):
		worth += worthOfLoneRunner
	case e.PassLeft:
		worth -= costOfSwapCard
	}
	return worth
}
