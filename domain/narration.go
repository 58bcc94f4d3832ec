package domain

import "strings"

var (
	saysCreated = Phrase{"The table is open.", "A mesa está aberta.", "De tafel is open."}
	saysJoined  = Phrase{"Seat %d is taken.", "O lugar %d foi ocupado.", "Plaats %d is bezet."}
	saysLeft    = Phrase{"Seat %d is free again.", "O lugar %d ficou livre.", "Plaats %d is weer vrij."}
	saysHost    = Phrase{
		"Seat %d now hosts the match.", "O lugar %d agora comanda a partida.", "Plaats %d leidt nu het potje.",
	}
	saysStarted   = Phrase{"The match begins.", "A partida começou.", "Het potje begint."}
	saysCancelled = Phrase{"The match was cancelled.", "A partida foi cancelada.", "Het potje is afgeblazen."}
	saysResigned  = Phrase{"%s left the match.", "%s saiu da partida.", "%s heeft opgegeven."}
	saysReacted   = Phrase{"%s: %s", "%s: %s", "%s: %s"}
	saysNudged    = Phrase{"%s nudged %s.", "%s cutucou %s.", "%s heeft %s aangestoten."}
	saysTimedOut  = Phrase{"%s ran out of time.", "O tempo de %s acabou.", "De tijd van %s is om."}
	saysWentAway  = Phrase{"A bot plays for %s.", "Um robô joga por %s.", "Een bot speelt voor %s."}
	saysReturned  = Phrase{"%s is back.", "%s voltou.", "%s is terug."}
	saysForked    = Phrase{"%s plays on from here.", "%s continua daqui.", "%s speelt vanaf hier verder."}
	saysWinner    = Phrase{"%s wins!", "%s venceu!", "%s wint!"}
	saysWinners   = Phrase{"%s share the win!", "%s dividem a vitória!", "%s delen de winst!"}
	saysNoWinner  = Phrase{
		"The match is over, and no player wins.",
		"A partida acabou sem vitória para ninguém da mesa.",
		"Het potje is voorbij; geen speler wint.",
	}
	saysAbandoned = Phrase{
		"Everyone has left, so the match is over.",
		"Todo mundo saiu, então a partida acabou.",
		"Iedereen is weg, dus het potje is voorbij.",
	}
	saysAnd = Phrase{" and ", " e ", " en "}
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
	return strings.Join(words[:len(words)-1], ", ") + saysAnd.In(lang) + words[len(words)-1]
}

// Lobby events name no one: their seat may since have gone to somebody else.

func (*Created) Narrate(v Viewer, _ int) string        { return v.Say(saysCreated) }
func (*Joined) Narrate(v Viewer, seat int) string      { return v.Say(saysJoined, seat+1) }
func (*Left) Narrate(v Viewer, seat int) string        { return v.Say(saysLeft, seat+1) }
func (*HostChanged) Narrate(v Viewer, seat int) string { return v.Say(saysHost, seat+1) }
func (*Started) Narrate(v Viewer, _ int) string        { return v.Say(saysStarted) }
func (*Cancelled) Narrate(v Viewer, _ int) string      { return v.Say(saysCancelled) }

func (*Resigned) Narrate(v Viewer, seat int) string { return v.Say(saysResigned, v.Name(seat)) }
func (*TimedOut) Narrate(v Viewer, seat int) string { return v.Say(saysTimedOut, v.Name(seat)) }
func (*WentAway) Narrate(v Viewer, seat int) string { return v.Say(saysWentAway, v.Name(seat)) }
func (*Returned) Narrate(v Viewer, seat int) string { return v.Say(saysReturned, v.Name(seat)) }
func (*Forked) Narrate(v Viewer, seat int) string   { return v.Say(saysForked, v.Name(seat)) }

func (e *Reacted) Narrate(v Viewer, seat int) string {
	return v.Say(saysReacted, v.Name(seat), e.Emoji)
}

func (e *Nudged) Narrate(v Viewer, seat int) string {
	return v.Say(saysNudged, v.Name(seat), v.Names(e.Seats))
}

func (e *Finished) Narrate(v Viewer, _ int) string {
	if e.Reason == endAbandoned {
		return v.Say(saysAbandoned)
	}
	switch len(e.Winners) {
	case 0:
		return v.Say(saysNoWinner)
	case 1:
		return v.Say(saysWinner, v.Names(e.Winners))
	}
	return v.Say(saysWinners, v.Names(e.Winners))
}
