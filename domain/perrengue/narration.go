package perrengue

import (
	"cmp"
	"strconv"

	"github.com/carteado/carteado/domain"
)

var (
	saysTableSet    = says("The cards are on the table.")
	saysExcluded    = says("This table plays without: %s.")
	saysRound       = says("Round %d: %s starts.")
	saysRevealed    = says("On the table: %s.")
	saysTelling     = says("Time for stories.")
	saysClosing     = says("The stories are in; last call for %s.")
	saysReady       = says("%s is ready.")
	saysBroughtBack = says("%s brings the Perrengue cards back, from the next round.")

	saysDrew      = domain.Plural("%[2]s draws a story card.", "%[2]s draws %[1]d story cards.")
	saysFloor     = says("Over to %s.")
	saysToldPart  = says("%s is telling a story…")
	saysTold      = says("%s told a story with “%s”")
	saysSkipped   = says("%s tells no story this time.")
	saysAdded     = says("%s adds to their story.")
	saysShown     = says("%s is stuck with “%s”")
	saysSuggested = says("%s suggests a story to %s.")
	saysCatTold   = says("The Cat's story: “%s”")

	saysPlayed      = says("%s plays “%s”.")
	saysPlayedOn    = says("%s plays “%s” on %s.")
	saysTurnedUp    = says("The pile turns up “%s”.")
	saysSwapped     = says("%s gets a new story card.")
	saysItemAdded   = says("Another item joins in: %s.")
	saysSecretAdded = says("Another item joins in, face down.")
	saysReplaced    = says("It was not %s, but %s.")

	saysVoting       = says("Time to vote.")
	saysVotedBest    = says("%s has voted.")
	saysVotedDullest = says("%s has voted for the dullest.")
	saysAbstained    = says("%s abstains.")
	saysVotes        = says("The votes: %s.")
	saysNoVotes      = says("No story got a vote.")
	saysRetelling    = says("A tie! The stories are told again.")

	saysTheCat    = says("the Cat")
	saysTakes     = says("The round goes to %s, who takes %s.")
	saysWins      = says("The round goes to %s.")
	saysTieToCat  = says("A tie: the Cat takes %s.")
	saysMeowToCat = says("Meow! The Cat takes %s.")
	saysCarried   = says("A tie: the next round is also for %s.")
	saysNoWinner  = says("A tie: nobody wins this round.")
	saysVoid      = says("Meow! The round is void.")
	saysUnfit     = says("A tie, and no story can be told again under the card that turned up: nobody scores.")
	saysGiftOwed  = says("%s picks who draws a Perrengue card.")
	saysGiven     = says("%s gives %s a Perrengue card.")
	saysJudged    = says("%s told the dullest story and draws a Perrengue card.")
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
	return saysDrew.Format(v.Lang, len(e.CardIDs), v.Name(seat))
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
	case e.Cause == byNoRetelling:
		return v.Say(saysUnfit)
	case e.Winner == nil && e.Cause == byMeow:
		return v.Say(saysVoid)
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
