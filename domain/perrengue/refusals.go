package perrengue

import "github.com/carteado/carteado/domain"

// These are made once, because Legal meets many of them on every call.
var (
	errNotAwaited = domain.Tell(says("Nothing is asked of you right now."),
		domain.NotYourTurn("the table is not waiting for you"))
	errNoFloor = domain.Tell(says("Wait until you are asked for a story."),
		domain.NotYourTurn("you do not have the floor; wait until you are asked for a story"))
	errNothingToAdd = domain.Tell(says("You cannot add to your story now."),
		domain.NotYourTurn(
			"you can add to a story only in the closing, once, after the item changed or a twist came"))
	errNoBallot = domain.Tell(says("You have no vote to cast now."),
		domain.NotYourTurn("you have no vote to cast now; a vote is final"))
	errNoGift = domain.Tell(says("Only the round's winner picks who draws a card."),
		domain.NotYourTurn("only the round's winner picks who draws a Perrengue card, after the vote"))
	errNotHost = domain.Tell(says("Only the host can do that."),
		domain.Forbidden.Refuse("forbidden", "only the host may bring the Perrengue cards back"))

	errNotAWindow = broken("wrong_moment", says("There is nothing to be ready for now."),
		"ready passes the opening or the closing, or ends a story in parts; post an entry of legal")
	errNothingToBringBack = broken("nothing_to_bring_back", says("The Perrengue cards are in play already."),
		"no Perrengue cards are waiting to be brought back")

	errTextRequired = broken("text_required", says("Write something first."),
		"the text is empty; write something")
	errEmojiOnly = broken("emoji_only", says("This round's stories are in emoji only."),
		"stories are mimed this round; use only emoji and spaces")
	errSilentVideoOnly = broken("silent_video_only", says("This round's stories are mimed. Film it without sound."),
		"stories are mimed this round; a recording must be a video with no sound track")
	errRecordingNotAllowed = broken("recording_not_allowed", says("This match does not take that kind of recording."),
		"the match's rules.recordings does not allow this kind of recording")
	errTooManyParts = broken("limit_reached", says("Your story has all its parts. Finish it now."),
		"a story has at most %d parts before its last; finish it without more", maxParts)
	errCardRequired = broken("card_required", says("Pick one of your story cards first."),
		"you hold several story cards; name one in card")
	errCardAlreadyChosen = broken("card_already_chosen", says("This story has its card already."),
		"this story already has its card; leave card out")
	errCardNotHeld = broken("card_not_held", says("You do not hold that card."),
		"you hold no such card for this command; take an id from legal")

	errAlreadyShown = broken("already_shown", says("You have shown your story card already."),
		"you have shown your story card already")
	errNotStuck = broken("not_stuck", says("That player needs no suggestion now."),
		"suggestions are for another player who has shown their card and is still telling")
	errSeatRequired = broken("seat_required", says("Pick whom your suggestion is for."),
		"several players are stuck; name one in seat")
	errTooManySuggestions = broken("limit_reached", says("You have no suggestions left this round."),
		"a seat can make %d suggestions in a round", maxSuggestions)

	errAfterStories = broken("wrong_moment",
		says("The vote has begun. You keep the card for the next round."),
		"no card is played once the vote has begun; you keep it for the next round")
	errItemTurnedUp = broken("wrong_moment",
		says("The item is face up already. You keep the card for the next round."),
		"this card is played before the item is turned up; you keep it for the next opening")
	errStoriesBegun = broken("wrong_moment",
		says("The stories have begun. You keep the card for the next round."),
		"this card is played before any story; you keep it for the next opening")
	errStoriesUntold = broken("wrong_moment", says("Play this card once all stories are told."),
		"this card is played after all stories; you keep it for the closing")
	errNoItemYet = broken("wrong_moment", says("Play this card once the item is on the table."),
		"this card needs an item; play it once the opening is over")
	errNoItemLeft = broken("no_item_left", says("This card needs another item, and none is left."),
		"this card draws an item, and none is left")
	errNoStoryCard = broken("no_story_card", says("That player has no story card yet."),
		"that player has no story card yet; wait until they draw one")
	errTakesNoTarget = broken("invalid_target", says("This card is not played on anyone."),
		"only fake_news has a target; leave it out")
	errBadTarget = broken("invalid_target", says("Pick another player who is still in the match."),
		"name the seat of another player who is still in the match")

	errNoDullestVote = broken("no_dullest_vote", says("This round has no vote for the dullest story."),
		"this round has no vote for the dullest story; leave kind out")
	errAlreadyVoted = broken("already_voted", says("You have cast that vote already."),
		"that vote is cast and final; your vote of the other kind is still open")
	errOwnStory = broken("own_story", says("You cannot vote for your own story."),
		"you cannot vote for your own story; pick another")
	errNotACandidate = broken("not_a_candidate", says("That story is not in this vote."),
		"there is no such story in this vote; pick one from legal")
)

func broken(code string, message domain.Message, format string, args ...any) error {
	return domain.Tell(message, domain.BrokenRule.Refuse(code, format, args...))
}

func checkLength(what string, most, length, bytes int) error {
	switch {
	case length > most:
		return broken("text_too_long", domain.TooLong(most),
			"%s has at most %d characters, and this makes %d; shorten it", what, most, length)
	case bytes > most*bytesPerLetter:
		return broken("text_too_long", says("That is too long. Shorten it."),
			"%s has at most %d bytes, and this makes %d; shorten it", what, most*bytesPerLetter, bytes)
	}
	return nil
}
