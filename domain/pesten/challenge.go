package pesten

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

// failedChallengeCost is added to the penalty of whoever challenges an honest card.
const failedChallengeCost = 2

var challengeSetting = setting{
	key:   "challenge",
	value: func(r *rules) any { return r.Challenge },
	label: says("Bluff and challenge"),
	help:  says("Whether a last-resort draw card, such as the +4, may be a bluff."),
	choices: []choice{
		when("true", says("A last-resort draw card may be a bluff, and its target may challenge it.")),
		when("false", says("A last-resort card cannot be a bluff.")),
	},
}

var nothingToChallenge = &bar{
	"nothing_to_challenge", says("There is no card that you can challenge now."),
	"only the target of a last-resort draw card can challenge it, under the rule challenge; play or draw",
}

// suspect is a play that its target may challenge, as it was made.
type suspect struct {
	seat int
	card card
	suit suit   // that was in force
	hand []card // without the card
}

// mayBluff is false of a card whose target gets no turn to challenge it in.
func (b *rulebook) mayBluff(c card) bool {
	e := &b.effects[c]
	return b.Challenge && e.LastResort && e.drawsNext() && !e.Again && !e.Cover
}

// hidesBluff reports whether a set begins with a bluff, and ends on a card that leaves no turn to challenge it in.
func (t *table) hidesBluff(set *play, hand []card) bool {
	top := &t.rules.effects[t.rules.topOf(set)]
	return len(set.Also) > 0 && (top.Again || top.Cover) && t.rules.bluffs(set.Card, hand, t.suit)
}

// bluffs reports whether a last-resort card would be laid although the hand could follow suit.
func (b *rulebook) bluffs(c card, hand []card, inForce suit) bool {
	return b.effects[c].LastResort && inForce != noSuit &&
		slices.ContainsFunc(hand, func(held card) bool { return held != c && held.suit() == inForce })
}

func (t *table) barToChallenge() *bar {
	switch {
	case t.giving:
		return mustGive
	case t.suspect == nil:
		return nothingToChallenge
	}
	return nil
}

func (*challenge) decide(t *table, s *domain.Scribe, seat int) error {
	if bar := t.barToChallenge(); bar != nil {
		return t.refuse(bar, noCard)
	}
	accused := t.suspect
	bluffed := t.rules.bluffs(accused.card, accused.hand, accused.suit)
	s.Record(seat, &challenged{Accused: accused.seat, Bluffed: bluffed, Hand: accused.hand})
	if bluffed {
		amount, next := t.rules.effects[accused.card].Draw, t.prompt
		next.Penalty -= amount
		t.deal(s, accused.seat, amount, forBluff, &next)
	} else {
		t.deal(s, seat, t.Penalty+failedChallengeCost, forFailedChallenge, t.turnAfter(seat))
	}
	t.endRoundIfStuck(s)
	return nil
}

// challenged shows the challenger, and nobody else, the hand that the card came from.
type challenged struct {
	Accused int    `json:"accused"`
	Bluffed bool   `json:"bluffed"`
	Hand    []card `json:"hand,omitempty"`
}

func (*challenged) EventType() string { return "challenged" }

func (e *challenged) Redact(v domain.Viewer, seat int) any {
	return challenged{e.Accused, e.Bluffed, ownCards(v, seat, e.Hand)}
}

var (
	saysBluffed = says("%s challenged %s, and it was a bluff.")
	saysHonest  = says("%s challenged %s, but it was no bluff.")
	saysHeld    = says("%s held %s.")
)

func (e *challenged) Narrate(v domain.Viewer, seat int) string {
	story, verdict := prose{lang: v.Lang}, saysHonest
	if e.Bluffed {
		verdict = saysBluffed
	}
	story.add(verdict, v.Name(seat), v.Name(e.Accused))
	if v.Sees(seat) {
		story.add(saysHeld, v.Name(e.Accused), nameCards(v.Lang, e.Hand))
	}
	return story.text
}
