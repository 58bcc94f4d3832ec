package domain

import "errors"

// Message is what a refusal tells the player, once their language is known. A Phrase is one.
type Message interface {
	In(Lang) string
}

// With returns the phrase as a message, with the arguments of its verbs. An argument may be a Message itself.
func (p Phrase) With(args ...any) Message {
	return &filled{args, func(lang Lang, args []any) string { return p.Format(lang, args...) }}
}

// With returns the text as a message, with its count and other arguments.
func (c Counted) With(count int, args ...any) Message {
	return &filled{args, func(lang Lang, args []any) string { return c.Format(lang, count, args...) }}
}

type filled struct {
	args   []any
	format func(Lang, []any) string
}

func (f *filled) In(lang Lang) string {
	args := make([]any, len(f.args))
	for i, arg := range f.args {
		args[i] = arg
		if message, ok := arg.(Message); ok {
			args[i] = message.In(lang)
		}
	}
	return f.format(lang, args)
}

// Tell gives a refusal its message for the player: a whole sentence, with the mend and without the names of fields.
// A refusal without one gets a general message by its code. Any other error is returned as it is.
func Tell(message Message, err error) error {
	refusal, ok := errors.AsType[*Refusal](err)
	if !ok {
		return err
	}
	told := *refusal
	told.Message = message
	return &told
}

var saysTooLong = Plural("That is too long. Keep to %d character.", "That is too long. Keep to %d characters.")

// TooLong is the message for a player's text that has too many characters.
func TooLong(most int) Message { return saysTooLong.With(most) }
