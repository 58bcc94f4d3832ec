package perrengue

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

// choices are the values that a rule can take. Each help is a sentence that can stand alone, for Explain.
type choices []struct {
	value       string
	label, help domain.Phrase
}

func (c choices) values() []string {
	values := make([]string, len(c))
	for i, choice := range c {
		values[i] = choice.value
	}
	return values
}

// settle tidies a typed value in place, or refuses it.
func (c choices) settle(field string, value *string) error {
	if values := c.values(); !slices.Contains(values, tidy(*value)) {
		return domain.NotOneOf(field, *value, values)
	}
	*value = tidy(*value)
	return nil
}

func (c choices) options(lang domain.Lang) []domain.Option {
	options := make([]domain.Option, len(c))
	for i, choice := range c {
		options[i] = domain.Option{Value: choice.value, Label: choice.label.In(lang), Help: choice.help.In(lang)}
	}
	return options
}

func (c choices) explain(lang domain.Lang, values ...string) []string {
	var sentences []string
	for _, choice := range c {
		if slices.Contains(values, choice.value) {
			sentences = append(sentences, choice.help.In(lang))
		}
	}
	return sentences
}

var modeChoices = choices{
	{multipleChoice, says("Multiple choice", "Múltipla Escolha", "Meerkeuze"), says(
		"Everyone holds three story cards and picks one for each story.",
		"Cada pessoa tem três cartas de história e escolhe uma a cada história.",
		"Iedereen heeft drie verhaalkaarten en kiest er per verhaal één.")},
	{
		respectful,
		says("Respectful", "Respeitoso", "Respectvol"),
		says(
			"Before the start anyone may take out singing, mime or other languages, and nobody learns who did.",
			"Antes de começar, qualquer pessoa pode tirar cantoria, mímica ou outras línguas, "+
				"e ninguém fica sabendo quem foi.",
			"Vóór het begin mag iedereen zingen, uitbeelden of andere talen schrappen, zonder dat iemand hoort wie.",
		),
	},
	{
		endless,
		says("Endless", "Infinito", "Eindeloos"),
		says(
			"There are no points: play goes on until the story cards run out, every vote is a laugh, "+
				"and the most laughs win.",
			"Não há pontos: joga-se até acabarem as cartas de história, cada voto é uma risada, "+
				"e vence quem tiver mais risadas.",
			"Er zijn geen punten: je speelt tot de verhaalkaarten op zijn, elke stem is een lach, "+
				"en wie de meeste heeft wint.",
		),
	},
	{judgement, says("Judgement", "Julgatório", "Oordeel"), says(
		"A second vote picks the dullest story, and its teller gets the Perrengue card.",
		"Um segundo voto escolhe a história mais sem graça, e quem a contou leva a carta de Perrengue.",
		"Een tweede stem kiest het saaiste verhaal, en de verteller daarvan krijgt de Perrenguekaart.")},
	{constant, says("Constant", "Constante", "Constant"), says(
		"Every round is played under a Perrengue card from the pile, and nobody is given one.",
		"Toda rodada é jogada sob uma carta de Perrengue do monte, e ninguém recebe cartas.",
		"Elke ronde geldt een Perrenguekaart van de stapel, en niemand krijgt er een.")},
	{calm, says("Calm", "Tranquilo", "Rustig"), says(
		"There are no Perrengue cards until the host brings them back.",
		"Não há cartas de Perrengue até que quem comanda a partida as traga de volta.",
		"Er zijn geen Perrenguekaarten tot de spelleider ze terughaalt.")},
	{feline, says("Feline", "Felino", "Katachtig"), says(
		"The Cat tells a story too, with one story card, and it can win the vote.",
		"O Gato também conta uma história, com uma carta de história, e pode vencer a votação.",
		"De Kat vertelt ook een verhaal, met één verhaalkaart, en kan de stemming winnen.")},
}

var tieChoices = choices{
	{tieCarriesOver, says("Carry over", "Acumula", "Doorschuiven"), says(
		"After a tie the next round is for both rounds' items; after a second tie the Cat takes them.",
		"Depois de um empate, a próxima rodada vale os itens das duas; se empatar de novo, o Gato leva tudo.",
		"Na een gelijkspel gaat de volgende ronde om de voorwerpen van beide; na nog een gelijkspel pakt de Kat ze.")},
	{
		tieIsRetold,
		says("Retell", "Contar de novo", "Opnieuw vertellen"),
		says(
			"After a tie the stories are told again under a Perrengue card; after a second tie the Cat scores.",
			"Depois de um empate, as histórias são recontadas sob uma carta de Perrengue; "+
				"se empatar de novo, o Gato pontua.",
			"Na een gelijkspel worden de verhalen opnieuw verteld onder een Perrenguekaart; "+
				"na nog een gelijkspel scoort de Kat.",
		),
	},
	{tieGoesToCat, says("The Cat scores", "O Gato pontua", "De Kat scoort"), says(
		"The Cat scores on every tie.", "O Gato pontua em todo empate.", "De Kat scoort bij elk gelijkspel.")},
}

var orderChoices = choices{
	{inTurn, says("In turn", "Um de cada vez", "Om de beurt"), says(
		"Players tell their stories one after another.", "As histórias são contadas uma de cada vez.",
		"De spelers vertellen om de beurt.")},
	{together, says("Together", "Todos juntos", "Tegelijk"), says(
		"Everyone writes their story at the same time.", "Todo mundo escreve sua história ao mesmo tempo.",
		"Iedereen schrijft tegelijk een verhaal.")},
}

var tellingChoices = choices{
	{written, says("Written", "Por escrito", "Geschreven"), says(
		"Stories are typed.", "As histórias são digitadas.", "De verhalen worden getypt.")},
	{spoken, says("Spoken", "Em voz alta", "Hardop"), says(
		"Stories are told aloud, and need no typing.", "As histórias são contadas em voz alta, sem precisar digitar.",
		"De verhalen worden hardop verteld; typen hoeft niet.")},
}
