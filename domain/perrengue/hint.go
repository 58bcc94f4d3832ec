package perrengue

import "github.com/carteado/carteado/domain"

var (
	says = domain.Says

	hintOver    = says("The match is over.", "A partida acabou.", "Het potje is voorbij.")
	hintOpening = says(
		"The item is still face down: play a Perrengue card, or say that you are ready.",
		"O item ainda está virado para baixo: jogue uma carta de Perrengue ou avise que pode seguir.",
		"Het voorwerp ligt nog dicht: speel een Perrenguekaart of zeg dat je klaar bent.")
	hintClosing = says(
		"Last chance before the vote: play a Perrengue card, or say that you are ready.",
		"Última chance antes da votação: jogue uma carta de Perrengue ou avise que pode seguir.",
		"Laatste kans voor de stemming: speel een Perrenguekaart of zeg dat je klaar bent.")
	hintNoCardFits = says(
		"None of your cards can be played now: say that you are ready.",
		"Nenhuma carta sua pode ser jogada agora: avise que pode seguir.",
		"Geen van je kaarten kan nu gespeeld worden: zeg dat je klaar bent.")
	hintBehind = says(
		"Things have changed since you told your story: add a few words, or say that you are ready.",
		"As coisas mudaram depois da sua história: acrescente algumas palavras ou avise que pode seguir.",
		"Er is iets veranderd sinds je verhaal: voeg een paar woorden toe of zeg dat je klaar bent.")
	hintTell = says(
		"Tell a story about the item, built on your story card.",
		"Conte uma história sobre o item, a partir da sua carta de história.",
		"Vertel een verhaal over het voorwerp, met je verhaalkaart als begin.")
	hintChoose = says(
		"Pick one of your story cards, and tell a story about the item.",
		"Escolha uma das suas cartas de história e conte uma história sobre o item.",
		"Kies een van je verhaalkaarten en vertel een verhaal over het voorwerp.")
	hintRetell = says(
		"It was a tie: tell your story again, under the new Perrengue card.",
		"Deu empate: conte sua história de novo, seguindo a nova carta de Perrengue.",
		"Het was gelijkspel: vertel je verhaal opnieuw, volgens de nieuwe Perrenguekaart.")
	hintGoOn = says(
		"Go on with your story, or say that you are ready to end it here.",
		"Continue sua história ou avise que ela termina aqui.",
		"Ga verder met je verhaal, of zeg dat je klaar bent om het hierbij te laten.")
	hintSecret = says(
		" The item is a secret for now.",
		" Por enquanto o item é segredo.",
		" Het voorwerp is nog geheim.",
	)
	hintAloud = says(
		" Tell it aloud, then confirm here.",
		" Conte em voz alta e depois confirme aqui.",
		" Vertel het hardop en bevestig daarna hier.",
	)
	hintActOut = says(
		" Act it out, then confirm here.",
		" Faça mímica e depois confirme aqui.",
		" Beeld het uit en bevestig daarna hier.",
	)
	hintEmoji  = says(" Use only emoji.", " Use só emojis.", " Gebruik alleen emoji.")
	hintSing   = says(" Sing it or rhyme it.", " Tem que ser cantada ou rimada.", " Zing of rijm het.")
	hintAbroad = says(" Use a language of your own.", " Use uma língua só sua.", " Gebruik een eigen, andere taal.")

	hintBest    = says("Vote for the best story.", "Vote na melhor história.", "Stem op het beste verhaal.")
	hintDullest = says(
		"Vote for the dullest story.",
		"Vote na história mais sem graça.",
		"Stem op het saaiste verhaal.",
	)
	hintBoth = says("Vote for the best story, and for the dullest.", "Vote na melhor história e na mais sem graça.",
		"Stem op het beste verhaal en op het saaiste.")
	hintGift = says(
		"You won the round: pick who draws a Perrengue card.",
		"Você venceu a rodada: escolha quem compra uma carta de Perrengue.",
		"Je hebt de ronde gewonnen: kies wie een Perrenguekaart trekt.")

	hintWaiting = says("Waiting for %s.", "Esperando %s.", "Wachten op %s.")
	hintMayPlay = says(
		" You can play a Perrengue card.",
		" Você pode jogar uma carta de Perrengue.",
		" Je kunt een Perrenguekaart spelen.",
	)
	hintMaySuggest = says(
		" You can suggest a story.",
		" Você pode sugerir uma história.",
		" Je kunt een verhaal voorstellen.",
	)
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
		return hintBehind.In(v.Lang) + hintEmoji.In(v.Lang)
	}
	return t.task(v.Seat).In(v.Lang)
}

func (t *table) hintWhileWaiting(v domain.Viewer) string {
	hint := v.Say(hintWaiting, v.Names(t.awaited.list()))
	if !t.playing.has(v.Seat) {
		return hint
	}
	if len(t.legalPlays(nil, v.Seat)) > 0 {
		hint += hintMayPlay.In(v.Lang)
	}
	if t.checkSuggest(v.Seat, t.stuck().first()) == nil {
		hint += hintMaySuggest.In(v.Lang)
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
			manner += phrase.In(lang)
		}
	}
	mimed, aloud := t.inForce(mime), t.rules.Telling == spoken
	note(t.faceDown, hintSecret)
	note(!mimed && t.inForce(sing), hintSing)
	note(!mimed && t.inForce(language), hintAbroad)
	note(mimed && !aloud, hintEmoji)
	note(mimed && aloud, hintActOut)
	note(!mimed && aloud, hintAloud)
	return manner
}
