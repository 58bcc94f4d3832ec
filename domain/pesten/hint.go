package pesten

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

var (
	hintOver       = says("The match is over.")
	hintOut        = says("You are out.")
	hintWait       = says("Waiting for %s.")
	hintCall       = says("Call “last card” before you play it.")
	hintCallNow    = says("Call “last card” as you play.")
	hintGive       = says("Pick a card for the player on your left.")
	hintAgain      = says("You go again.")
	hintCover      = says("You must cover your card.")
	hintDrew       = says("You drew %s.")
	hintPay        = says("Draw %s.")
	hintAnswer     = says("Pass the penalty on with a draw card, or draw %s.")
	hintPlay       = says("Play a card that fits.")
	hintOrDraw     = says("Play a card that fits, or draw.")
	hintOrPass     = says("Play a card that fits, or pass.")
	hintKeep       = says("Play it, or pass to keep it.")
	hintDraw       = says("You have nothing to play: draw a card.")
	hintWentOut    = says("You have gone out. The others play on for places.")
	hintJump       = says("You hold the same card: you may jump in.")
	hintSitOut     = domain.Plural("You miss %d more turn.", "You miss %d more turns.")
	hintLead       = says("Open with any card.")
	hintCounter    = says("Answer the penalty with a card, or draw %s.")
	hintChallenge  = says("You may challenge %s if you think it was a bluff.")
	hintSkipped    = domain.Plural("You are skipped: pass.", "You are skipped for %d turns: pass.")
	hintAnswerSkip = domain.Plural("Pass the skip on with the same rank, or pass and miss your turn.",
		"Pass the skip on with the same rank, or pass and miss %d turns.")
	hintPass = says("You have nothing to play: pass.")
)

// hint says what the viewer can do now.
func (t *table) hint(v domain.Viewer) string {
	if t.over {
		return v.Say(hintOver)
	}
	seated, hint := v.Seat >= 0, prose{lang: v.Lang}
	if seated {
		t.hintAtSeat(&hint, v.Seat)
	}
	switch {
	case !seated || !t.awaits(v.Seat):
		hint.add(hintWait, t.nameAwaited(v))
	case t.giving:
		hint.add(hintGive)
	default:
		t.hintAtDuty(&hint)
		t.hintAtTurn(&hint)
		if t.suspect != nil {
			hint.add(hintChallenge, v.Name(t.suspect.seat))
		}
	}
	return hint.text
}

func (t *table) nameAwaited(v domain.Viewer) string {
	if !t.giving {
		return v.Name(t.Seat)
	}
	return v.Names(slices.DeleteFunc(t.playing(), func(seat int) bool { return !t.awaits(seat) }))
}

// hintAtSeat says what holds for a seat whoever is to move.
func (t *table) hintAtSeat(hint *prose, seat int) {
	switch p := &t.players[seat]; {
	case p.out:
		hint.add(hintOut)
	case p.place > 0:
		hint.add(hintWentOut)
	case p.sitsOut > 0:
		hint.count(hintSitOut, p.sitsOut)
	case !t.awaits(seat) && t.mayJump(seat):
		hint.add(hintJump)
	}
	if t.callDue(seat) {
		hint.add(hintCall)
	}
}

func (t *table) hintAtDuty(hint *prose) {
	switch {
	case t.draws > 0:
		hint.add(hintDrew, t.drawn.name(hint.lang))
	case t.Duty == dutyAgain:
		hint.add(hintAgain)
	case t.Duty == dutyCover:
		hint.add(hintCover)
	}
	switch {
	case t.Penalty > 0 || t.Skips > 0:
	case t.Demand.Rank != "":
		hint.add(saysAskedRank, rankName(hint.lang, t.Demand.Rank))
	case t.Follow == followLower:
		hint.add(tooHigh.message)
	case t.Follow == followHigher:
		hint.add(tooLow.message)
	}
}

func (t *table) hintAtTurn(hint *prose) {
	hand := t.players[t.Seat].hand
	first := slices.IndexFunc(hand, func(c card) bool { return t.barToPlay(c) == nil })
	fits, mayDraw, mayPass := first >= 0, t.barToDraw() == nil, t.barToPass() == nil
	switch owed := min(t.Penalty, t.drawable()); {
	case t.Skips > 0 && fits:
		hint.count(hintAnswerSkip, t.Skips)
	case t.Skips > 0:
		hint.count(hintSkipped, t.Skips)
	case t.leading() && fits:
		hint.add(hintLead)
	case owed > 0 && fits && t.rules.effects[hand[first]].Counter != "":
		hint.add(hintCounter, countCards(hint.lang, owed))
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
	if fits && t.rules.Call == callWithSecondLast && len(hand) == 2 {
		hint.add(hintCallNow)
	}
}
