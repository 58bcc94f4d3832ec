package domain

import "strings"

var (
	saysCreated   = Text("The table is open.")
	saysJoined    = Text("Seat %d is taken.")
	saysLeft      = Text("Seat %d is free again.")
	saysHost      = Text("Seat %d now hosts the match.")
	saysStarted   = Text("The match begins.")
	saysCancelled = Text("The match was cancelled.")
	saysResigned  = Text("%s left the match.")
	saysAbsent    = Text("%s missed too many turns in a row, and is out of the match.")
	saysReacted   = TextAs("a player reacts", "%s: %s")
	saysNudged    = Text("%s nudged %s.")
	saysTimedOut  = Text("%s ran out of time.")
	saysWentAway  = Text("A bot plays for %s.")
	saysReturned  = Text("%s is back.")
	saysForked    = Text("%s plays on from here.")
	saysWinner    = Text("%s wins!")
	saysWinners   = Text("%s share the win!")
	saysNoWinner  = Text("The match is over, and no player wins.")
	saysAbandoned = Text("Everyone has left, so the match is over.")
	saysAnd       = TextAs("the last two of a list", "%s and %s")
)

// Names lists seats' names as a sentence does: Ana, Bram and Cas.
func (v Viewer) Names(seats []int) string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = v.Name(seat)
	}
	return List(v.Lang, names)
}

// List joins words as a sentence does.
func List(lang Lang, words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return saysAnd.Format(lang, strings.Join(words[:len(words)-1], ", "), words[len(words)-1])
}

// Lobby events name no one: their seat may since have gone to somebody else.

func (*Created) Narrate(v Viewer, _ int) string        { return v.Say(saysCreated) }
func (*Joined) Narrate(v Viewer, seat int) string      { return v.Say(saysJoined, seat+1) }
func (*Left) Narrate(v Viewer, seat int) string        { return v.Say(saysLeft, seat+1) }
func (*HostChanged) Narrate(v Viewer, seat int) string { return v.Say(saysHost, seat+1) }
func (*Started) Narrate(v Viewer, _ int) string        { return v.Say(saysStarted) }

func (e *Cancelled) Narrate(v Viewer, _ int) string {
	if e.ByReferee() {
		return v.Say(saysCancelledByReferee)
	}
	return v.Say(saysCancelled)
}

func (*TimedOut) Narrate(v Viewer, seat int) string { return v.Say(saysTimedOut, v.Name(seat)) }
func (*WentAway) Narrate(v Viewer, seat int) string { return v.Say(saysWentAway, v.Name(seat)) }
func (*Returned) Narrate(v Viewer, seat int) string { return v.Say(saysReturned, v.Name(seat)) }
func (*Forked) Narrate(v Viewer, seat int) string   { return v.Say(saysForked, v.Name(seat)) }

func (e *Resigned) Narrate(v Viewer, seat int) string {
	switch {
	case e.Absent:
		return v.Say(saysAbsent, v.Name(seat))
	case e.ByReferee:
		return v.Say(saysSentOff, v.Name(seat))
	}
	return v.Say(saysResigned, v.Name(seat))
}

func (e *Reacted) Narrate(v Viewer, seat int) string {
	return v.Say(saysReacted, v.Name(seat), e.Emoji)
}

func (e *Nudged) Narrate(v Viewer, seat int) string {
	return v.Say(saysNudged, v.Name(seat), v.Names(e.Seats))
}

func (e *Finished) Narrate(v Viewer, _ int) string {
	switch e.Reason {
	case endAbandoned:
		return v.Say(saysAbandoned)
	case endByReferee:
		return v.Say(saysEndedByReferee)
	}
	switch len(e.Winners) {
	case 0:
		return v.Say(saysNoWinner)
	case 1:
		return v.Say(saysWinner, v.Names(e.Winners))
	}
	return v.Say(saysWinners, v.Names(e.Winners))
}
