package perrengue

import "github.com/carteado/carteado/domain"

// Legal lists first what moves the match on, and cards before ready: a client that always takes the first
// entry gets rid of its cards and finishes the match.
func (t *table) Legal(seat int) []domain.Command {
	legal := t.legalTells(nil, seat, false)
	for _, kind := range t.kinds {
		for teller := range t.candidates(seat, kind).all() {
			legal = append(legal, &vote{Head: head("vote"), pick: pickOf(teller), Kind: kind})
		}
	}
	for to := range t.recipients(seat).all() {
		legal = append(legal, &gift{Head: head("gift"), Seat: &to})
	}
	legal = t.legalPlays(legal, seat)
	if t.checkReady(seat) == nil {
		legal = append(legal, &ready{head("ready")})
	}
	if t.mayAdd(seat) && t.story(seat).room() > 0 {
		legal = append(legal, &add{head("add"), domain.Performance{Speech: blank()}})
	}
	legal = t.legalTells(legal, seat, true)
	if t.floor.has(seat) {
		legal = append(legal, &skip{head("skip")})
	}
	if t.checkShow(seat) == nil {
		for _, card := range t.cardsToName(seat) {
			legal = append(legal, &showCard{head("show_card"), card})
		}
	}
	for to := range t.floor.all() {
		if t.checkSuggest(seat, to) == nil {
			legal = append(legal, &suggest{head("suggest"), blank(), new(to)})
		}
	}
	if t.checkBringBack(seat) == nil {
		legal = append(legal, &bringBack{head("bring_back")})
	}
	return legal
}

func (t *table) legalTells(legal []domain.Command, seat int, more bool) []domain.Command {
	if t.checkTell(seat, more) != nil || t.tellNeedsWords(more) && t.story(seat).room() == 0 {
		return legal
	}
	for _, card := range t.cardsToName(seat) {
		entry := &tell{Head: head("tell"), Card: card, More: more}
		if t.tellNeedsWords(more) {
			entry.Speech = blank()
		}
		legal = append(legal, entry)
	}
	return legal
}

func (t *table) legalPlays(legal []domain.Command, seat int) []domain.Command {
	for _, id := range t.players[seat].hand {
		offer := func(target *int) {
			if t.checkPlay(seat, t.deck.effects[id], target) == nil {
				legal = append(legal, &playCard{Head: head("play_card"), Card: id, Target: target})
			}
		}
		if t.deck.effects[id] != fakeNews {
			offer(nil)
			continue
		}
		for target := range t.playing.all() {
			offer(&target)
		}
	}
	return legal
}

// cardsToName returns the values that "card" can take, which is only "" where hands have one card.
func (t *table) cardsToName(seat int) []string {
	if t.rules.has(multipleChoice) {
		return t.choices(seat)
	}
	return []string{""}
}

func head(commandType string) domain.Head { return domain.Head{Type: commandType} }

// blank asks for the player's words.
func blank() domain.Speech { return domain.Speech{Text: new("")} }
