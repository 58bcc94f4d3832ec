package perrengue

import (
	"cmp"
	"strconv"

	"github.com/carteado/carteado/domain"
)

var (
	saysTableSet = says("The cards are on the table.", "As cartas estão na mesa.", "De kaarten liggen op tafel.")
	saysExcluded = says("This table plays without: %s.", "Esta mesa joga sem: %s.", "Deze tafel speelt zonder: %s.")
	saysRound    = says("Round %d: %s starts.", "Rodada %d: %s começa.", "Ronde %d: %s begint.")
	saysRevealed = says("On the table: %s.", "Na mesa: %s.", "Op tafel: %s.")
	saysTelling  = says("Time for stories.", "Hora das histórias.", "Tijd voor verhalen.")
	saysClosing  = says("The stories are in; last call for %s.", "As histórias acabaram; última chamada para %s.",
		"De verhalen zijn verteld; laatste kans voor %s.")
	saysReady       = says("%s is ready.", "Por %s, pode seguir.", "%s is klaar.")
	saysBroughtBack = says(
		"%s brings the Perrengue cards back, from the next round.",
		"%s traz as cartas de Perrengue de volta, a partir da próxima rodada.",
		"%s haalt de Perrenguekaarten terug, vanaf de volgende ronde.",
	)

	saysDrewOne  = says("%s draws a story card.", "%s compra uma carta de história.", "%s trekt een verhaalkaart.")
	saysDrewMany = says("%s draws %d story cards.", "%s compra %d cartas de história.", "%s trekt %d verhaalkaarten.")
	saysFloor    = says("Over to %s.", "É a vez de %s.", "Het woord is aan %s.")
	saysToldPart = says("%s is telling a story…", "%s está contando uma história…", "%s is aan het vertellen…")
	saysTold     = says(
		"%s told a story with “%s”",
		"%s contou uma história com “%s”",
		"%s vertelde een verhaal bij “%s”",
	)
	saysSkipped = says(
		"%s tells no story this time.",
		"%s não conta história desta vez.",
		"%s vertelt deze keer niets.",
	)
	saysAdded     = says("%s adds to their story.", "%s completa sua história.", "%s vult het verhaal aan.")
	saysShown     = says("%s is stuck with “%s”", "%s travou com “%s”", "%s loopt vast op “%s”")
	saysSuggested = says(
		"%s suggests a story to %s.",
		"%s sugere uma história para %s.",
		"%s stelt %s een verhaal voor.",
	)
	saysCatTold = says("The Cat's story: “%s”", "A história do Gato: “%s”", "Het verhaal van de Kat: “%s”")

	saysPlayed   = says("%s plays “%s”.", "%s joga “%s”.", "%s speelt “%s”.")
	saysPlayedOn = says("%s plays “%s” on %s.", "%s joga “%s” contra %s.", "%s speelt “%s” op %s.")
	saysTurnedUp = says("The pile turns up “%s”.", "Sai do monte “%s”.", "Van de stapel komt “%s”.")
	saysSwapped  = says(
		"%s gets a new story card.",
		"%s recebe uma nova carta de história.",
		"%s krijgt een nieuwe verhaalkaart.",
	)
	saysItemAdded   = says("Another item joins in: %s.", "Entra mais um item: %s.", "Er komt een voorwerp bij: %s.")
	saysSecretAdded = says(
		"Another item joins in, face down.",
		"Entra mais um item, virado para baixo.",
		"Er komt een dicht voorwerp bij.",
	)
	saysReplaced = says("It was not %s, but %s.", "Não era %s, e sim %s.", "Het was niet %s, maar %s.")

	saysVoting       = says("Time to vote.", "Hora de votar.", "Tijd om te stemmen.")
	saysVotedBest    = says("%s has voted.", "%s votou.", "%s heeft gestemd.")
	saysVotedDullest = says(
		"%s has voted for the dullest.",
		"%s votou na mais sem graça.",
		"%s heeft op het saaiste gestemd.",
	)
	saysAbstained = says("%s abstains.", "%s se abstém.", "%s stemt blanco.")
	saysVotes     = says("The votes: %s.", "Os votos: %s.", "De stemmen: %s.")
	saysNoVotes   = says(
		"No story got a vote.",
		"Nenhuma história recebeu votos.",
		"Geen enkel verhaal kreeg een stem.",
	)
	saysRetelling = says("A tie! The stories are told again.", "Empate! As histórias serão recontadas.",
		"Gelijkspel! De verhalen worden opnieuw verteld.")

	saysTheCat = says("the Cat", "o Gato", "de Kat")
	saysTakes  = says(
		"The round goes to %s, who takes %s.",
		"Quem vence a rodada é %s, que leva %s.",
		"De ronde is voor %s, die %s krijgt.",
	)
	saysWins      = says("The round goes to %s.", "Quem vence a rodada é %s.", "De ronde is voor %s.")
	saysTieToCat  = says("A tie: the Cat takes %s.", "Empate: o Gato leva %s.", "Gelijkspel: de Kat pakt %s.")
	saysMeowToCat = says("Meow! The Cat takes %s.", "Miau! O Gato leva %s.", "Miauw! De Kat pakt %s.")
	saysCarried   = says("A tie: the next round is also for %s.", "Empate: a próxima rodada vale também %s.",
		"Gelijkspel: de volgende ronde gaat ook om %s.")
	saysNoWinner = says("Nobody wins this round.", "Ninguém vence esta rodada.", "Niemand wint deze ronde.")
	saysGiftOwed = says("%s picks who draws a Perrengue card.", "%s escolhe quem compra uma carta de Perrengue.",
		"%s kiest wie een Perrenguekaart trekt.")
	saysGiven = says(
		"%s gives %s a Perrengue card.",
		"%s dá uma carta de Perrengue para %s.",
		"%s geeft %s een Perrenguekaart.",
	)
	saysJudged = says(
		"%s told the dullest story and draws a Perrengue card.",
		"%s contou a história mais sem graça e compra uma carta de Perrengue.",
		"%s vertelde het saaiste verhaal en trekt een Perrenguekaart.",
	)
)

// cardTexts lists what cards say. The text of a deck that was erased is a question mark.
func cardTexts(v domain.Viewer, ids ...string) string {
	texts := make([]string, len(ids))
	for i, id := range ids {
		texts[i] = cmp.Or(v.Face(id).Text, "?")
	}
	return domain.List(v.Lang, texts)
}

func cardName(v domain.Viewer, id string, e effect) string {
	return cmp.Or(v.Face(id).Name, effectTexts[e].name.In(v.Lang))
}

func tellerName(v domain.Viewer, teller int) string {
	if teller == theCat {
		return saysTheCat.In(v.Lang)
	}
	return v.Name(teller)
}

func (*tellingStarted) Narrate(v domain.Viewer, _ int) string   { return v.Say(saysTelling) }
func (*votingStarted) Narrate(v domain.Viewer, _ int) string    { return v.Say(saysVoting) }
func (*retellingStarted) Narrate(v domain.Viewer, _ int) string { return v.Say(saysRetelling) }

func (*readied) Narrate(v domain.Viewer, seat int) string { return v.Say(saysReady, v.Name(seat)) }
func (*skipped) Narrate(v domain.Viewer, seat int) string { return v.Say(saysSkipped, v.Name(seat)) }
func (*added) Narrate(v domain.Viewer, seat int) string   { return v.Say(saysAdded, v.Name(seat)) }
func (*abstained) Narrate(v domain.Viewer, seat int) string {
	return v.Say(saysAbstained, v.Name(seat))
}
func (*giftOwed) Narrate(v domain.Viewer, seat int) string { return v.Say(saysGiftOwed, v.Name(seat)) }

func (e *tableSet) Narrate(v domain.Viewer, _ int) string {
	if len(e.Excluded) == 0 {
		return v.Say(saysTableSet)
	}
	names := make([]string, len(e.Excluded))
	for i, out := range e.Excluded {
		names[i] = effectTexts[out].name.In(v.Lang)
	}
	return v.Say(saysExcluded, domain.List(v.Lang, names))
}

func (e *roundStarted) Narrate(v domain.Viewer, seat int) string {
	return v.Say(saysRound, e.Round, v.Name(seat))
}

func (e *itemsRevealed) Narrate(v domain.Viewer, _ int) string {
	return v.Say(saysRevealed, cardTexts(v, e.CardIDs...))
}

func (e *closingStarted) Narrate(v domain.Viewer, _ int) string {
	return v.Say(saysClosing, v.Names(e.Seats))
}

func (*cardsBroughtBack) Narrate(v domain.Viewer, seat int) string {
	return v.Say(saysBroughtBack, v.Name(seat))
}

func (e *storyCardsDrawn) Narrate(v domain.Viewer, seat int) string {
	if len(e.CardIDs) == 1 {
		return v.Say(saysDrewOne, v.Name(seat))
	}
	return v.Say(saysDrewMany, v.Name(seat), len(e.CardIDs))
}

func (e *floorGiven) Narrate(v domain.Viewer, _ int) string {
	return v.Say(saysFloor, v.Names(e.Seats))
}

func (e *told) Narrate(v domain.Viewer, seat int) string {
	if e.More {
		return v.Say(saysToldPart, v.Name(seat))
	}
	return v.Say(saysTold, v.Name(seat), cardTexts(v, e.CardID))
}

func (e *cardShown) Narrate(v domain.Viewer, seat int) string {
	return v.Say(saysShown, v.Name(seat), cardTexts(v, e.CardID))
}

func (e *suggested) Narrate(v domain.Viewer, seat int) string {
	return v.Say(saysSuggested, v.Name(seat), v.Name(e.To))
}

func (e *catTold) Narrate(v domain.Viewer, _ int) string {
	return v.Say(saysCatTold, cardTexts(v, e.CardID))
}

func (e *cardPlayed) Narrate(v domain.Viewer, seat int) string {
	if e.Target != nil {
		return v.Say(saysPlayedOn, v.Name(seat), cardName(v, e.CardID, e.Effect), v.Name(*e.Target))
	}
	return v.Say(saysPlayed, v.Name(seat), cardName(v, e.CardID, e.Effect))
}

func (e *cardTurnedUp) Narrate(v domain.Viewer, _ int) string {
	return v.Say(saysTurnedUp, cardName(v, e.CardID, e.Effect))
}

func (*storyCardSwapped) Narrate(v domain.Viewer, seat int) string {
	return v.Say(saysSwapped, v.Name(seat))
}

func (e *itemAdded) Narrate(v domain.Viewer, _ int) string {
	if e.FaceDown {
		return v.Say(saysSecretAdded)
	}
	return v.Say(saysItemAdded, cardTexts(v, e.CardID))
}

func (e *itemReplaced) Narrate(v domain.Viewer, _ int) string {
	return v.Say(saysReplaced, cardTexts(v, e.OldCardID), cardTexts(v, e.CardID))
}

func (e *voted) Narrate(v domain.Viewer, seat int) string {
	if e.Kind == dullest {
		return v.Say(saysVotedDullest, v.Name(seat))
	}
	return v.Say(saysVotedBest, v.Name(seat))
}

func (e *voteClosed) Narrate(v domain.Viewer, _ int) string {
	var scores []string
	for teller, votes := range count(e.Ballots, best) {
		if votes > 0 {
			scores = append(scores, tellerName(v, teller)+" ("+strconv.Itoa(votes)+")")
		}
	}
	if len(scores) == 0 {
		return v.Say(saysNoVotes)
	}
	return v.Say(saysVotes, domain.List(v.Lang, scores))
}

func (e *roundEnded) Narrate(v domain.Viewer, _ int) string {
	switch items := cardTexts(v, e.CardIDs...); {
	case e.Cause == byCarryOver:
		return v.Say(saysCarried, items)
	case e.Winner == nil:
		return v.Say(saysNoWinner)
	case e.Cause == byTie:
		return v.Say(saysTieToCat, items)
	case e.Cause == byMeow:
		return v.Say(saysMeowToCat, items)
	case e.Points == 0:
		return v.Say(saysWins, tellerName(v, e.winner()))
	default:
		return v.Say(saysTakes, tellerName(v, e.winner()), items)
	}
}

func (e *cardGiven) Narrate(v domain.Viewer, seat int) string {
	if seat == domain.NoSeat {
		return v.Say(saysJudged, v.Name(e.To))
	}
	return v.Say(saysGiven, v.Name(seat), v.Name(e.To))
}
