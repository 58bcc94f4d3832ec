package pesten

import "github.com/carteado/carteado/domain"

var (
	saysLastCard   = says("%s played the last card, %s.")
	saysLastPlayer = says("Everyone else has left.")
	saysTarget     = says("The target was %d points, and the top score is %d.")
	saysLastIn     = says("Whoever passes %d points is out, and nobody is left to play against.")
	saysLastRound  = says("Round %d was the last, and the best score wins.")
)

var _ domain.ResultTeller = (*table)(nil)

func (t *table) TellResult(v domain.Viewer, result domain.Result) string {
	switch result.Reason {
	case endEmptyHand:
		return v.Say(saysLastCard, v.Names(result.Winners), t.top().name(v.Lang))
	case endLastPlayer:
		return v.Say(saysLastPlayer)
	case endTarget:
		return v.Say(saysTarget, t.rules.Scoring.Target, t.players[result.Winners[0]].score)
	case endElimination:
		return v.Say(saysLastIn, t.rules.Scoring.Target)
	case endRoundLimit:
		return v.Say(saysLastRound, t.number)
	}
	return v.Say(saysWhyEnded[result.Reason], v.Names(result.Winners))
}
