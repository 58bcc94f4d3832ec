package perrengue

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

type view struct {
	Game  string `json:"game"`
	Phase phase  `json:"phase"`
	Hint  string `json:"hint"`
	roundView
	TextRule string `json:"text_rule,omitzero"`
	TextRoom *int   `json:"text_room,omitzero"`

	RecordingRule string `json:"recording_rule,omitzero"`
	RecordingRoom *int   `json:"recording_room,omitzero"`

	Voted        []int `json:"voted"`
	VotedDullest []int `json:"voted_dullest,omitzero"`

	Target    int   `json:"target,omitzero"`
	Points    []int `json:"points"`
	CatPoints int   `json:"cat_points"`
	Laughs    []int `json:"laughs,omitzero"`
	CatLaughs *int  `json:"cat_laughs,omitzero"`

	HandSizes  []int        `json:"hand_sizes"`
	Hand       []cardView   `json:"hand"`
	StoryCards []cardView   `json:"story_cards"`
	Hands      [][]cardView `json:"hands,omitzero"`
	StoryHands [][]cardView `json:"story_hands,omitzero"`

	Stock     stockView    `json:"stock"`
	Calm      bool         `json:"calm,omitzero"`
	Excluded  []effect     `json:"excluded,omitempty"`
	LastRound *outcomeView `json:"last_round,omitzero"`
}

type stockView struct {
	Items      int `json:"items"`
	Stories    int `json:"stories"`
	Perrengues int `json:"perrengues"`
}

type outcomeView struct {
	roundView
	Cause  cause `json:"cause"`
	Winner *pick `json:"winner,omitzero"`
	Points int   `json:"points"`
	CardTo *int  `json:"card_to,omitzero"`
}

func (t *table) View(v domain.Viewer) any {
	seats := len(t.players)
	shown := &view{
		Game: gameID, Phase: t.phase, Hint: t.hint(v), roundView: t.show(v, t.playing),
		Voted: t.votedBest.list(), Points: slices.Clone(t.points[:seats]), CatPoints: t.points[theCat],
		HandSizes: make([]int, seats),
		Stock:     stockView{len(t.itemPile.stock), len(t.storyPile.stock), len(t.perrenguePile.stock)},
		Calm:      t.calm, Excluded: t.excluded, LastRound: t.last.show(v), RecordingRule: t.recordingRule(),
	}
	for _, b := range t.ballots {
		if v.Sees(b.Voter) {
			shown.Ballots = append(shown.Ballots, b)
		}
	}
	if t.inForce(mime) {
		shown.TextRule = "emoji_only"
	}
	if slices.Contains(t.kinds, dullest) {
		shown.VotedDullest = t.votedDullest.list()
	}
	if t.rules.has(endless) {
		shown.Laughs, shown.CatLaughs = slices.Clone(t.laughs[:seats]), new(t.laughs[theCat])
	} else {
		shown.Target = pointsToWin
	}
	for seat, p := range t.players {
		shown.HandSizes[seat] = len(p.hand)
		switch {
		case seesAll(v):
			shown.Hands = append(shown.Hands, t.showHand(v, seat))
			shown.StoryHands = append(shown.StoryHands, showCards(v, p.storyCards))
		case v.Sees(seat):
			shown.Hand, shown.StoryCards = t.showHand(v, seat), showCards(v, p.storyCards)
			if t.awaited.has(seat) && (t.phase == telling || t.mayAdd(seat)) {
				shown.showRoom(t.story(seat))
			}
		}
	}
	if t.rules.has(endless) {
		shown.rewordMeows(v.Lang)
	}
	return shown
}

func (shown *view) showRoom(st *story) {
	shown.TextRoom = new(st.room())
	if shown.RecordingRule != "" {
		shown.RecordingRoom = new(maxStorySeconds - st.seconds)
	}
}

// rewordMeows keeps a match without points from promising the Cat any.
func (shown *view) rewordMeows(lang domain.Lang) {
	reword := func(card *cardView) {
		if card.Effect != meow {
			return
		}
		card.Hint = hintEndlessMeow.In(lang)
		if card.Text == builtInMeow.In(lang) {
			card.Text = builtInEndlessMeow.In(lang)
		}
	}
	for _, hand := range with(shown.Hands, shown.Hand) {
		for i := range hand {
			reword(&hand[i])
		}
	}
	if shown.LastRound != nil { // a meow ends its round
		for i := range shown.LastRound.Played {
			reword(&shown.LastRound.Played[i].Card)
		}
	}
}

func (t *table) showHand(v domain.Viewer, seat int) []cardView {
	cards := make([]cardView, len(t.players[seat].hand))
	for i, id := range t.players[seat].hand {
		cards[i] = face(v, id, t.deck.effects[id])
	}
	return cards
}

func (o *outcome) show(v domain.Viewer) *outcomeView {
	if o == nil {
		return nil
	}
	tellers := o.told
	for seat := range o.stories {
		if o.story(seat).skipped {
			tellers |= setOf(seat)
		}
	}
	shown := &outcomeView{
		roundView: o.round.show(v, tellers),
		Cause:     o.cause,
		Points:    o.points,
		CardTo:    domain.SeatOrNil(o.cardTo),
	}
	shown.Ballots = o.ballots
	if o.winner != domain.NoSeat {
		shown.Winner = new(pickOf(o.winner))
	}
	return shown
}
