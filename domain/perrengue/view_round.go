package perrengue

import "github.com/carteado/carteado/domain"

// roundView is what the round in play and the last one have in common.
type roundView struct {
	Round       int          `json:"round"`
	Starter     int          `json:"starter"`
	Retelling   bool         `json:"retelling,omitzero"`
	Items       []cardView   `json:"items"`
	HiddenItems int          `json:"hidden_items,omitzero"`
	Carried     []cardView   `json:"carried_items,omitempty"`
	InForce     []playedView `json:"in_force"`
	Played      []playedView `json:"played,omitempty"`
	Stories     []storyView  `json:"stories"`
	CatStory    *cardView    `json:"cat_story,omitzero"`
	Ballots     []ballot     `json:"ballots"`
}

type playedView struct {
	Card      cardView `json:"card"`
	Seat      *int     `json:"seat,omitzero"`
	Target    *int     `json:"target,omitzero"`
	Outranked bool     `json:"outranked,omitzero"`
	*wordsView
}

type storyView struct {
	Seat        int              `json:"seat"`
	Status      string           `json:"status"`
	Card        *cardView        `json:"card,omitzero"`
	Parts       []partView       `json:"parts"`
	Earlier     []partView       `json:"earlier_parts,omitempty"`
	Behind      bool             `json:"behind,omitzero"`
	Stuck       bool             `json:"stuck,omitzero"`
	TimedOut    bool             `json:"timed_out,omitzero"`
	Suggestions []suggestionView `json:"suggestions,omitempty"`
}

type partView struct {
	wordsView
	Added bool `json:"added,omitzero"`
}

type suggestionView struct {
	Seat int `json:"seat"`
	wordsView
}

// show leaves the ballots to its caller, who knows whether they are sealed.
func (r *round) show(v domain.Viewer, tellers seatSet) roundView {
	shown := roundView{Round: r.number, Starter: r.starter, Retelling: r.retelling, Carried: showCards(v, r.carried)}
	if r.faceDown {
		shown.HiddenItems = len(r.items)
	}
	if !r.faceDown || seesAll(v) {
		shown.Items = showCards(v, r.items)
	}
	for _, card := range r.played {
		played := playedView{
			Card:      face(v, card.id, card.effect),
			Seat:      domain.SeatOrNil(card.seat),
			Target:    card.target,
			Outranked: (card.effect == sing || card.effect == language) && r.inForce(mime),
			wordsView: showWords(v, card.words),
		}
		if card.effect.lasts() {
			shown.InForce = append(shown.InForce, played)
		} else {
			shown.Played = append(shown.Played, played)
		}
	}
	if len(r.items) > 0 { // or else the table has been cleared
		shown.Stories = make([]storyView, 0, tellers.count())
		for seat := range tellers.all() {
			shown.Stories = append(shown.Stories, r.showStory(v, seat))
		}
	}
	if r.catCard != "" {
		shown.CatStory = new(face(v, r.catCard, ""))
	}
	return shown
}

func (r *round) showStory(v domain.Viewer, seat int) storyView {
	st := r.story(seat)
	shown := storyView{
		Seat: seat, Status: "waiting", Parts: showParts(v, st.parts), Earlier: showParts(v, st.earlier),
		Behind: r.behind.has(seat) && !r.retelling, Stuck: st.stuck && r.floor.has(seat), TimedOut: st.timedOut,
	}
	switch {
	case r.floor.has(seat):
		shown.Status = "telling"
	case r.told.has(seat):
		shown.Status = "told"
	case st.skipped:
		shown.Status = "skipped"
	}
	if st.card != "" && (st.shown || v.Sees(seat)) {
		shown.Card = new(face(v, st.card, ""))
	}
	for _, idea := range st.suggestions {
		shown.Suggestions = append(shown.Suggestions, suggestionView{idea.seat, lookUp(v, idea.ref)})
	}
	return shown
}

func showParts(v domain.Viewer, parts []part) []partView {
	shown := make([]partView, len(parts))
	for i, p := range parts {
		shown[i] = partView{lookUp(v, p.ref), p.added}
	}
	return shown
}
