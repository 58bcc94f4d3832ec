package pesten

import "github.com/carteado/carteado/domain"

var (
	saysLastCard   = says("%s played the last card, %s.")
	saysFirstOut   = says("%s went out first.")
	saysTeamOut    = says("%s won as a team: one of them played their last card.")
	saysLastTeam   = says("The other teams have left.")
	saysFirstOver  = says("Someone passed %d points, so the lowest score wins.")
	saysLastPlayer = says("Everyone else has left.")
	saysTarget     = says("The target was %d points, and the top score is %d.")
	saysLastIn     = says("Whoever passes %d points is out, and nobody is left to play against.")
	saysLastRound  = says("Round %d was the last, and the best score wins.")
)

var _ domain.ResultTeller = (*table)(nil)

func (t *table) TellResult(v domain.Viewer, result domain.Result) string {
	why := t.tellWhy(v, result)
	if ended := t.lastRound; ended != nil && len(ended.Places) > 2 && !t.rules.Scoring.kept() {
		return why + " " + v.Say(saysPlaces, v.Names(ended.Places))
	}
	return why
}

func (t *table) tellWhy(v domain.Viewer, result domain.Result) string {
	switch result.Reason {
	case endEmptyHand:
		return t.tellGoingOut(v, result.Winners)
	case endLastPlayer:
		if t.rules.Teams > 0 {
			return v.Say(saysLastTeam)
		}
		return v.Say(saysLastPlayer)
	case endTarget:
		if t.rules.Scoring.To == scoreHolders {
			return v.Say(saysFirstOver, t.rules.Scoring.Target)
		}
		return v.Say(saysTarget, t.rules.Scoring.Target, t.players[result.Winners[0]].score)
	case endElimination:
		return v.Say(saysLastIn, t.rules.Scoring.Target)
	case endRoundLimit:
		return v.Say(saysLastRound, t.number)
	}
	return v.Say(saysWhyEnded[result.Reason], v.Names(result.Winners))
}

func (t *table) tellGoingOut(v domain.Viewer, winners []int) string {
	switch {
	case t.rules.RoundEnd == untilLastHolder:
		return v.Say(saysFirstOut, v.Names(winners))
	case len(winners) > 1:
		return v.Say(saysTeamOut, v.Names(winners))
	}
	return v.Say(saysLastCard, v.Names(winners), t.top().name(v.Lang))
}
