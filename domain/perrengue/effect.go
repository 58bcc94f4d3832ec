package perrengue

import (
	"cmp"
	"slices"

	"github.com/carteado/carteado/domain"
)

// effect is what a Perrengue card does.
type effect string

const (
	twist      effect = "twist"
	sing       effect = "sing"
	mime       effect = "mime"
	language   effect = "language"
	secretItem effect = "secret_item"
	redraw     effect = "redraw"
	mirage     effect = "mirage"
	secondItem effect = "second_item"
	fakeNews   effect = "fake_news"
	meow       effect = "meow"
)

func (e effect) known() bool {
	_, ok := effectTexts[e]
	return ok
}

// lasts reports whether the card holds for the rest of the round, instead of doing one thing at once.
func (e effect) lasts() bool { return !e.swapsStoryCard() && e != mirage && e != meow }

func (e effect) swapsStoryCard() bool { return e == redraw || e == fakeNews }

// suitsRetelling reports whether stories that were heard once can be told again under the card.
func (e effect) suitsRetelling() bool { return e.lasts() && e != secretItem }

// playedCard is a Perrengue card that was played or turned up.
type playedCard struct {
	id     string
	effect effect
	seat   int // or NoSeat
	target *int
	words  *domain.Words
}

func (r *round) inForce(e effect) bool {
	return slices.ContainsFunc(r.played, func(card playedCard) bool { return card.effect == e })
}

type playCard struct {
	domain.Head
	domain.Speech
	Card   string `json:"card"`
	Target *int   `json:"target,omitzero"`
	// StoryCard is the one that a redraw swaps, if the player has a choice.
	StoryCard string `json:"story_card,omitempty"`
}

func (c *playCard) Validate() error {
	if c.Card == "" {
		return domain.Invalid("card", "is required; give the id of a card in your hand")
	}
	return nil
}

func (t *table) checkTiming(e effect) error {
	switch {
	case t.phase != opening && t.phase != telling && t.phase != closing:
		return errAfterStories
	case e == secretItem && t.phase != opening:
		return errItemTurnedUp
	case (e == sing || e == mime || e == language) && (t.begun || t.phase == closing):
		return errStoriesBegun
	case e == mirage && t.phase != closing:
		return errStoriesUntold
	case e == meow && t.phase == opening:
		return errNoItemYet
	case (e == mirage || e == secondItem) && len(t.itemPile.stock) == 0:
		return errNoItemLeft
	}
	return nil
}

func (t *table) checkPlay(seat int, e effect, target *int) error {
	if err := t.checkTiming(e); err != nil {
		return err
	}
	switch {
	case e != fakeNews && target != nil:
		return errTakesNoTarget
	case e == fakeNews && (target == nil || !t.playing.but(seat).has(*target)):
		return errBadTarget
	case e == fakeNews && len(t.players[*target].storyCards) == 0, e == redraw && len(t.players[seat].storyCards) == 0:
		return errNoStoryCard
	}
	return nil
}

func (c *playCard) decide(s *domain.Scribe, t *table, seat int) error {
	if !slices.Contains(t.players[seat].hand, c.Card) {
		return errCardNotHeld
	}
	e := t.deck.effects[c.Card]
	if err := t.checkPlay(seat, e, c.Target); err != nil {
		return err
	}
	if err := t.checkStoryCard(seat, e, c.StoryCard); err != nil {
		return err
	}
	if c.Words != nil {
		if err := checkLength("the text with a card", maxNoteLength, c.Words.Length, c.Words.Bytes); err != nil {
			return err
		}
	}
	s.Record(seat, &cardPlayed{CardID: c.Card, Effect: e, Target: c.Target, Words: c.Words})
	switch e {
	case redraw:
		t.swapStoryCard(s, seat, cmp.Or(c.StoryCard, t.choices(seat)[0]))
	case fakeNews:
		t.swapStoryCard(s, *c.Target, t.choices(*c.Target)[0])
	case mirage:
		s.Record(domain.NoSeat, &itemReplaced{OldCardID: t.items[0], CardID: t.itemPile.stock[0]})
	case secondItem:
		t.addItem(s)
	case meow:
		t.endRound(s, theCat, byMeow)
	}
	return nil
}

func (t *table) checkStoryCard(seat int, e effect, named string) error {
	switch {
	case named == "":
		return nil
	case e != redraw:
		return domain.Invalid("story_card", "goes only with a redraw card; leave it out")
	}
	_, err := t.choose(seat, named)
	return err
}

func (t *table) swapStoryCard(s *domain.Scribe, seat int, old string) {
	s.Record(seat, &storyCardSwapped{OldCardID: old, CardID: t.nextStoryCard(s)})
}

func (t *table) addItem(s *domain.Scribe) {
	s.Record(domain.NoSeat, &itemAdded{CardID: t.itemPile.stock[0], FaceDown: t.faceDown})
}

// turnUpCard puts the pile's top card on the table, for a constant round or a retelling.
func (t *table) turnUpCard(s *domain.Scribe) effect {
	id := t.nextPerrengue(s)
	e := t.deck.effects[id]
	s.Record(domain.NoSeat, &cardTurnedUp{CardID: id, Effect: e})
	if e == secondItem && len(t.itemPile.stock) > 0 {
		t.addItem(s)
	}
	return e
}
