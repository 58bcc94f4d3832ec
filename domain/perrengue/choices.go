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
	{multipleChoice, says("Multiple choice"), says("Everyone holds three story cards and picks one for each story.")},
	{
		respectful,
		says("Respectful"),
		says("Before the start anyone may take out singing, mime or other languages, and nobody learns who did."),
	},
	{
		endless,
		says("Endless"),
		says(
			"There are no points: play goes on until the story cards run out, every vote is a laugh, and the " +
				"most laughs win."),
	},
	{judgement, says("Judgement"), says(
		"A second vote picks the dullest story, and its teller gets the Perrengue card.")},
	{constant, says("Constant"), says(
		"Every round is played under a Perrengue card from the pile, and nobody is given one.")},
	{calm, says("Calm"), says("There are no Perrengue cards until the host brings them back.")},
	{feline, says("Feline"), says("The Cat tells a story too, with one story card, and it can win the vote.")},
}

var tieChoices = choices{
	{tieCarriesOver, says("Carry over"), says(
		"After a tie the next round is for both rounds' items; after a second tie the Cat takes them.")},
	{
		tieIsRetold,
		says("Retell"),
		says("After a tie the stories are told again under a Perrengue card; after a second tie the Cat scores."),
	},
	{tieGoesToCat, says("The Cat scores"), says("The Cat scores on every tie.")},
}

var orderChoices = choices{
	{inTurn, says("In turn"), says("Players tell their stories one after another.")},
	{together, says("Together"), says("Everyone writes their story at the same time.")},
}

var tellingChoices = choices{
	{written, says("Written"), says("Stories are typed.")},
	{spoken, says("Spoken"), says("Stories are told aloud, and need no typing.")},
}

var recordingChoices = choices{
	{noRecordings, domain.TextAs("recordings", "None"), says("Stories cannot be recorded.")},
	{domain.VoiceRecording, says("Voice"), says("A story can be a voice note.")},
	{domain.VideoRecording, says("Voice and video"), says("A story can be a voice note or a short video.")},
}
