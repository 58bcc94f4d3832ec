package pesten

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

var (
	hintOver    = says("The match is over.")
	hintOut     = says("You are out.")
	hintWait    = says("Waiting for %s.")
	hintCall    = says("Call “last card” before you play it.")
	hintCallNow = says("Call “last card” as you play.")
	hintGive    = says("Pick a card for the player on your left.")
	hintAgain   = says("You go again.")
	hintCover   = says("You must cover your card.")
	hintDrew    = says("You drew %s.")
	hintPay     = says("Draw %s.")
	hintAnswer  = says("Pass the penalty on with a draw card, or draw %s.")
	hintPlay    = says("Play a card that fits.")
	hintOrDraw  = says("Play a card that fits, or draw.")
	hintOrPass  = says("Play a card that fits, or pass.")
	hintKeep    = says("Play it, or pass to keep it.")
	hintDraw    = says("You have nothing to play: draw a card.")
	hintPass    = says("You have nothing to play: pass.")
)

// hint says what the viewer can do now.
func (t *table) hint(v domain.Viewer) string {
	if t.over {
		return v.Say(hintOver)
	}
	seated, hint := v.Seat >= 0, prose{lang: v.Lang}
	if seated && t.players[v.Seat].out {
		hint.add(hintOut)
	}
	if seated && t.callDue(v.Seat) {
		hint.add(hintCall)
	}
	switch {
	case !seated || !t.awaits(v.Seat):
		hint.add(hintWait, v.Names(slices.DeleteFunc(t.playing(), func(seat int) bool { return !t.awaits(seat) })))
	case t.giving:
		hint.add(hintGive)
	default:
		t.hintAtTurn(&hint)
	}
	return hint.text
}

func (t *table) hintAtTurn(hint *prose) {
	switch {
	case t.draws > 0:
		hint.add(hintDrew, t.drawn.name(hint.lang))
	case t.Duty == dutyAgain:
		hint.add(hintAgain)
	case t.Duty == dutyCover:
		hint.add(hintCover)
	}
	fits, mayDraw, mayPass := t.firstFit() != noCard, t.barToDraw() == nil, t.barToPass() == nil
	switch owed := min(t.Penalty, t.drawable()); {
	case owed > 0 && fits:
		hint.add(hintAnswer, countCards(hint.lang, owed))
	case owed > 0:
		hint.add(hintPay, countCards(hint.lang, owed))
	case fits && mayDraw:
		hint.add(hintOrDraw)
	case fits && mayPass && t.draws > 0 && t.rules.AfterDraw == thenDrawnCard:
		hint.add(hintKeep)
	case fits && mayPass:
		hint.add(hintOrPass)
	case fits:
		hint.add(hintPlay)
	case mayDraw:
		hint.add(hintDraw)
	default:
		hint.add(hintPass)
	}
	if fits && t.rules.Call == callWithSecondLast && len(t.players[t.Seat].hand) == 2 {
		hint.add(hintCallNow)
	}
}
