package perrengue

import "github.com/carteado/carteado/domain"

// effectTexts holds each effect's name, and a hint that gives its timing and its rule whatever a deck's card says.
var effectTexts = map[effect]struct{ name, hint domain.Phrase }{
	twist: {says("Twist"), says("Any time before the vote: this happens in every story. You may say how.")},
	sing:  {says("Singing"), says("Before any story: every story is sung or rhymed.")},
	mime: {says("Mime"), says(
		"Before any story: every story is mimed for about a minute, or written in emoji only.")},
	language: {says("Other language"), says(
		"Before any story: each player tells in a different language, real or invented, and may name it.")},
	secretItem: {says("Secret item"), says(
		"Before the item is turned up: it stays hidden until the stories are told.")},
	redraw: {says("Redraw"), says(
		"Before the vote, while you have a story card: swap it, and tell your story anew.")},
	mirage: {says("Mirage"), says(
		"After all stories: a new item replaces the old one, and the stories may be adapted.")},
	secondItem: {says("Second item"), says(
		"Any time before the vote: another item joins in, and the winner takes it too.")},
	fakeNews: {says("Fake news"), says(
		"Before the vote, on another player with a story card: they draw a new one and tell a different story.")},
	meow: {says("Meow"), says(
		"After the opening and before the vote: the round is void, and any points go to the Cat.")},
}

// hintEndlessMeow is for a match without points.
var hintEndlessMeow = says("After the opening and before the vote: the round is void, and nobody gets a laugh.")
