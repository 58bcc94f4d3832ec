package perrengue

import "github.com/carteado/carteado/domain"

var (
	says = domain.Text

	hintOver       = says("The match is over.")
	hintOpening    = says("The item is still face down: play a Perrengue card, or say that you are ready.")
	hintClosing    = says("Last chance before the vote: play a Perrengue card, or say that you are ready.")
	hintNoCardFits = says("None of your cards can be played now: say that you are ready.")
	hintBehind     = says("Things have changed since you told your story: add a few words, or say that you are ready.")
	hintTell       = says("Tell a story about the item, built on your story card.")
	hintChoose     = says("Pick one of your story cards, and tell a story about the item.")
	hintRetell     = says("It was a tie: tell your story again, under the new Perrengue card.")
	hintGoOn       = says("Go on with your story, or say that you are ready to end it here.")
	hintSecret     = says("The item is a secret for now.")
	hintAloud      = says("Tell it aloud, then confirm here.")
	hintActOut     = says("Act it out, then confirm here.")
	hintEmoji      = says("Use only emoji.")
	hintFilm       = says("Mime it in a video without sound, or use only emoji.")
	hintSing       = says("Sing it or rhyme it.")
	hintAbroad     = says("Use a language of your own.")

	hintBest    = says("Vote for the best story.")
	hintDullest = says("Vote for the dullest story.")
	hintBoth    = says("Vote for the best story, and for the dullest.")
	hintGift    = says("You won the round: pick who draws a Perrengue card.")

	hintWaiting    = says("Waiting for %s.")
	hintMayPlay    = says("You can play a Perrengue card.")
	hintMaySuggest = says("You can suggest a story.")
)

// hint says what the viewer can do now.
func (t *table) hint(v domain.Viewer) string {
	switch {
	case t.phase == over:
		return hintOver.In(v.Lang)
	case !t.awaited.has(v.Seat):
		return t.hintWhileWaiting(v)
	case t.phase == telling:
		return t.task(v.Seat).In(v.Lang) + t.manner(v.Lang)
	case t.mayAdd(v.Seat) && t.inForce(mime) && t.rules.Telling == written:
		return hintBehind.In(v.Lang) + " " + t.howToMime().In(v.Lang)
	}
	return t.task(v.Seat).In(v.Lang)
}

func (t *table) hintWhileWaiting(v domain.Viewer) string {
	hint := v.Say(hintWaiting, v.Names(t.awaited.list()))
	if !t.playing.has(v.Seat) {
		return hint
	}
	if len(t.legalPlays(nil, v.Seat)) > 0 {
		hint += " " + hintMayPlay.In(v.Lang)
	}
	if t.checkSuggest(v.Seat, t.stuck().first()) == nil {
		hint += " " + hintMaySuggest.In(v.Lang)
	}
	return hint
}

func (t *table) task(seat int) domain.Phrase {
	switch st := t.story(seat); {
	case t.phase == giving:
		return hintGift
	case t.phase == voting && t.candidates(seat, dullest) == 0:
		return hintBest
	case t.phase == voting && t.candidates(seat, best) == 0:
		return hintDullest
	case t.phase == voting:
		return hintBoth
	case t.phase == telling && len(st.parts) > 0:
		return hintGoOn
	case t.phase == telling && t.retelling && st.shown:
		return hintRetell
	case t.phase == telling && len(t.choices(seat)) > 1:
		return hintChoose
	case t.phase == telling:
		return hintTell
	case t.mayAdd(seat):
		return hintBehind
	case len(t.legalPlays(nil, seat)) == 0:
		return hintNoCardFits
	case t.phase == opening:
		return hintOpening
	}
	return hintClosing
}

// manner says how stories are told under the cards in force.
func (t *table) manner(lang domain.Lang) string {
	var manner string
	note := func(applies bool, phrase domain.Phrase) {
		if applies {
			manner += " " + phrase.In(lang)
		}
	}
	mimed, aloud := t.inForce(mime), t.rules.Telling == spoken
	note(t.faceDown, hintSecret)
	note(!mimed && t.inForce(sing), hintSing)
	note(!mimed && t.inForce(language), hintAbroad)
	note(mimed && !aloud, t.howToMime())
	note(mimed && aloud, hintActOut)
	note(!mimed && aloud, hintAloud)
	return manner
}

func (t *table) howToMime() domain.Phrase {
	if t.recordingRule() == silentVideo {
		return hintFilm
	}
	return hintEmoji
}
