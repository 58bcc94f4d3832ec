package pesten

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

var (
	hintOver = says("The match is over.", "A partida acabou.", "Het potje is voorbij.")
	hintOut  = says("You are out.", "Você está fora.", "Je doet niet meer mee.")
	hintWait = says("Waiting for %s.", "Esperando %s.", "Wachten op %s.")
	hintCall = says(
		"Call “last card” before you play it.",
		"Avise “última carta” antes de jogá-la.",
		"Roep ‘laatste kaart’ voordat je hem speelt.",
	)
	hintCallNow = says(
		"Call “last card” as you play.",
		"Avise “última carta” ao jogar.",
		"Roep ‘laatste kaart’ terwijl je speelt.",
	)
	hintGive = says(
		"Pick a card for the player on your left.",
		"Escolha uma carta para quem está à sua esquerda.",
		"Kies een kaart voor wie links van je zit.",
	)
	hintAgain  = says("You go again.", "Você joga de novo.", "Je moet nog een keer.")
	hintCover  = says("You must cover your card.", "Você tem de cobrir a sua carta.", "Je moet je kaart afdekken.")
	hintDrew   = says("You drew %s.", "Você comprou %s.", "Je pakte %s.")
	hintPay    = says("Draw %s.", "Compre %s.", "Pak %s.")
	hintAnswer = says(
		"Pass the penalty on with a draw card, or draw %s.",
		"Repasse a punição com uma carta de compra, ou compre %s.",
		"Geef de straf door met een pakkaart, of pak %s.",
	)
	hintPlay   = says("Play a card that fits.", "Jogue uma carta que sirva.", "Speel een kaart die past.")
	hintOrDraw = says(
		"Play a card that fits, or draw.",
		"Jogue uma carta que sirva, ou compre.",
		"Speel een kaart die past, of pak er een.",
	)
	hintOrPass = says(
		"Play a card that fits, or pass.",
		"Jogue uma carta que sirva, ou passe.",
		"Speel een kaart die past, of pas.",
	)
	hintKeep = says(
		"Play it, or pass to keep it.",
		"Jogue essa carta, ou passe para ficar com ela.",
		"Speel hem, of pas om hem te houden.",
	)
	hintDraw = says(
		"You have nothing to play: draw a card.",
		"Você não tem o que jogar: compre uma carta.",
		"Je kunt niets spelen: pak een kaart.",
	)
	hintPass = says("You have nothing to play: pass.", "Você não tem o que jogar: passe.", "Je kunt niets spelen: pas.")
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
