package perrengue

import "github.com/carteado/carteado/domain"

var (
	saysReached    = says("It takes %d points to win, and no Perrengue card in hand.")
	saysHeldBack   = says("A Perrengue card in hand kept the win from %s.")
	saysCatReached = says("The Cat has %d points.")
	saysTooFew     = says("Too few players are left, so whoever leads wins.")
	saysNoStories  = says("The story cards have run out, so the most laughs win.")
	saysNoItems    = says("The items have run out, so whoever leads wins.")
	saysRoundLimit = says("That was the last round, so whoever leads wins.")
	saysVoteCutOff = says("The vote did not close, so its ballots do not count.")
)

var _ domain.ResultTeller = (*table)(nil)

// TellResult reads the table, since a result's reason is only "cat" whichever way the Cat won.
func (t *table) TellResult(v domain.Viewer, result domain.Result) string {
	switch {
	case t.playing.count() < minSeats && len(t.ballots) > 0:
		return v.Say(saysTooFew) + " " + v.Say(saysVoteCutOff)
	case t.playing.count() < minSeats:
		return v.Say(saysTooFew)
	case result.Reason == "points":
		return v.Say(saysReached, pointsToWin) + t.tellHeldBack(v)
	case t.points[theCat] >= pointsToWin:
		return v.Say(saysCatReached, t.points[theCat]) + t.tellHeldBack(v)
	case t.storiesRanOut():
		return v.Say(saysNoStories)
	case len(t.itemPile.stock) == 0:
		return v.Say(saysNoItems)
	}
	return v.Say(saysRoundLimit)
}

// tellHeldBack names those who had the points to win.
func (t *table) tellHeldBack(v domain.Viewer) string {
	var heldBack []int
	for seat := range t.holders().all() {
		if t.points[seat] >= pointsToWin {
			heldBack = append(heldBack, seat)
		}
	}
	if len(heldBack) == 0 {
		return ""
	}
	return " " + v.Say(saysHeldBack, v.Names(heldBack))
}
