package perrengue

import "github.com/carteado/carteado/domain"

// These are made once, because Legal meets many of them on every call.
var (
	errNotAwaited   = domain.NotYourTurn("the table is not waiting for you")
	errNoFloor      = domain.NotYourTurn("you do not have the floor; wait until you are asked for a story")
	errNothingToAdd = domain.NotYourTurn(
		"you can add to a story only in the closing, once, after the item changed or a twist came")
	errNoBallot = domain.NotYourTurn("you have no vote to cast now; a vote is final")
	errNoGift   = domain.NotYourTurn("only the round's winner picks who draws a Perrengue card, after the vote")
	errNotHost  = domain.Forbidden.Refuse("forbidden", "only the host may bring the Perrengue cards back")

	errNotAWindow = broken("wrong_moment",
		"ready passes the opening or the closing, or ends a story in parts; post an entry of legal")
	errNothingToBringBack = broken("nothing_to_bring_back", "no Perrengue cards are waiting to be brought back")

	errTextRequired = broken("text_required", "the text is empty; write something")
	errEmojiOnly    = broken("emoji_only", "stories are mimed this round; use only emoji and spaces")
	errTooManyParts = broken("limit_reached",
		"a story has at most %d parts before its last; finish it without more", maxParts)
	errCardRequired      = broken("card_required", "you hold several story cards; name one in card")
	errCardAlreadyChosen = broken("card_already_chosen", "this story already has its card; leave card out")
	errCardNotHeld       = broken("card_not_held", "you hold no such card for this command; take an id from legal")

	errAlreadyShown = broken("already_shown", "you have shown your story card already")
	errNotStuck     = broken("not_stuck",
		"suggestions are for another player who has shown their card and is still telling")
	errSeatRequired       = broken("seat_required", "several players are stuck; name one in seat")
	errTooManySuggestions = broken("limit_reached", "a seat can make %d suggestions in a round", maxSuggestions)

	errAfterStories = broken("wrong_moment",
		"no card is played once the vote has begun; you keep it for the next round")
	errItemTurnedUp = broken("wrong_moment",
		"this card is played before the item is turned up; you keep it for the next opening")
	errStoriesBegun  = broken("wrong_moment", "this card is played before any story; you keep it for the next opening")
	errStoriesUntold = broken("wrong_moment", "this card is played after all stories; you keep it for the closing")
	errNoItemYet     = broken("wrong_moment", "this card needs an item; play it once the opening is over")
	errNoItemLeft    = broken("no_item_left", "this card draws an item, and none is left")
	errNoStoryCard   = broken("no_story_card", "that player has no story card yet; wait until they draw one")
	errTakesNoTarget = broken("invalid_target", "only fake_news has a target; leave it out")
	errBadTarget     = broken("invalid_target", "name the seat of another player who is still in the match")

	errNoDullestVote = broken("no_dullest_vote", "this round has no vote for the dullest story; leave kind out")
	errAlreadyVoted  = broken("already_voted", "that vote is cast and final; your vote of the other kind is still open")
	errOwnStory      = broken("own_story", "you cannot vote for your own story; pick another")
	errNotACandidate = broken("not_a_candidate", "there is no such story in this vote; pick one from legal")
)

func broken(code, format string, args ...any) error {
	return domain.BrokenRule.Refuse(code, format, args...)
}

func checkLength(what string, most, length, bytes int) error {
	switch {
	case length > most:
		return broken("text_too_long", "%s has at most %d characters, and this makes %d; shorten it",
			what, most, length)
	case bytes > most*bytesPerLetter:
		return broken("text_too_long", "%s has at most %d bytes, and this makes %d; shorten it",
			what, most*bytesPerLetter, bytes)
	}
	return nil
}
