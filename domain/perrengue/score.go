package perrengue

import "github.com/carteado/carteado/domain"

// cause is why a round ended as it did.
type cause string

const (
	byVote        cause = "vote"
	byTie         cause = "tie"
	byCarryOver   cause = "carry_over"
	byNoRetelling cause = "no_retelling"
	byMeow        cause = "meow"
)

// outcome is a round that has ended. It is shared between copies of a table.
type outcome struct {
	round
	winner int // a seat, theCat or NoSeat
	cause  cause
	points int
	cardTo int // who drew a Perrengue card, or NoSeat
}

func (t *table) endRound(s *domain.Scribe, winner int, why cause) {
	t.revealItems(s)
	if why == byMeow && t.rules.has(endless) {
		winner = domain.NoSeat
	}
	ended := &roundEnded{Round: t.number, Cause: why, CardIDs: t.stake()}
	if winner != domain.NoSeat {
		ended.Winner = new(pickOf(winner))
		if !t.rules.has(endless) {
			ended.Points = len(ended.CardIDs)
		}
	}
	s.Record(domain.NoSeat, ended)
	if t.finishIfOver(s) {
		return
	}
	switch {
	case !t.playing.has(winner) || t.rules.has(constant) || !t.canDrawPerrengue():
	case !t.rules.has(judgement):
		s.Record(winner, &giftOwed{})
		return
	default:
		if dull := chosen(t.last.ballots, dullest); dull != domain.NoSeat {
			t.giveCard(s, domain.NoSeat, dull)
		}
	}
	t.startNextRound(s)
}

func (t *table) finishIfOver(s *domain.Scribe) bool {
	var qualified seatSet
	for seat := range (t.playing&^t.holders() | setOf(theCat)).all() {
		if t.points[seat] >= pointsToWin {
			qualified |= setOf(seat)
		}
	}
	switch {
	case qualified != 0:
		finish(s, qualified.leaders(&t.points), "points")
	case t.storiesRanOut():
		t.finishOnScore(s, "no_stories")
	case len(t.itemPile.stock) == 0:
		t.finishOnScore(s, "no_items")
	case t.number >= maxRounds:
		t.finishOnScore(s, "round_limit")
	}
	return s.Finished()
}

func (t *table) storiesRanOut() bool {
	return t.rules.has(endless) && (len(t.storyPile.stock) == 0 || t.storyPile.rebuilt)
}

// finishOnScore ends a match that cannot go on. Held cards block nobody here.
func (t *table) finishOnScore(s *domain.Scribe, reason string) { finish(s, t.ahead(), reason) }

func (t *table) Leaders() []int { return t.ahead().but(theCat).list() }

func (t *table) ahead() seatSet {
	score := &t.points
	if t.rules.has(endless) {
		score = &t.laughs
	}
	return (t.playing | setOf(theCat)).leaders(score)
}

// finish lets the players among the leaders win, and the Cat only if it leads alone.
func finish(s *domain.Scribe, leaders seatSet, reason string) {
	if leaders == setOf(theCat) {
		reason = "cat"
	}
	s.Finish(leaders.but(theCat).list(), reason)
}

// gift is the winner's choice of who draws a Perrengue card.
type gift struct {
	domain.Head
	Seat *int `json:"seat"`
}

func (c *gift) Validate() error {
	if c.Seat == nil {
		return domain.Invalid("seat", "is required; name the seat that draws a Perrengue card")
	}
	return nil
}

// recipients returns who a seat can make draw a card.
func (t *table) recipients(seat int) seatSet {
	if t.phase != giving || !t.pending.has(seat) {
		return 0
	}
	return t.playing.but(seat)
}

func (c *gift) decide(s *domain.Scribe, t *table, seat int) error {
	switch recipients := t.recipients(seat); {
	case recipients == 0:
		return errNoGift
	case !recipients.has(*c.Seat):
		return errBadTarget
	}
	t.giveCard(s, seat, *c.Seat)
	t.startNextRound(s)
	return nil
}

func (t *table) giveToNext(s *domain.Scribe) {
	t.giveCard(s, t.last.winner, t.playing.from(t.last.winner+1))
	t.startNextRound(s)
}

func (t *table) giveCard(s *domain.Scribe, giver, to int) {
	id := t.nextPerrengue(s)
	s.Record(giver, &cardGiven{To: to, CardID: id, Effect: t.deck.effects[id]})
}
