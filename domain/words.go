package domain

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Speech is embedded in a command that may carry a player's words.
//
// The match takes Text away before the game decides, and leaves Words in its place. So no rule can put the
// words in an event, and a replay can be decided again after they were erased.
type Speech struct {
	// Text is what the player typed. In Legal, it points to "" where words are needed.
	Text *string `json:"text,omitzero"`
	// Words is nil if the text was absent or blank.
	Words *Words `json:"-"`
}

func (s *Speech) speech() *Speech { return s }

// SpeechOf returns the part of a command that carries words, or nil if it has none.
func SpeechOf(c Command) *Speech {
	if speaker, ok := c.(interface{ speech() *Speech }); ok {
		return speaker.speech()
	}
	return nil
}

// Words is all that rules may know of a player's text.
type Words struct {
	Ref       int  `json:"ref"`    // for Glossary.Words: the version of the command's first event
	Length    int  `json:"length"` // in characters as people count them
	Bytes     int  `json:"bytes"`
	EmojiOnly bool `json:"emoji_only,omitzero"` // white space aside
	// Recording is set if the words were recorded. The rest then measures their caption, which may be empty.
	Recording Recording `json:"recording,omitzero"`
}

// Measure describes a text. It returns nil for a blank one.
func Measure(text string, ref int) *Words {
	if IsBlank(text) {
		return nil
	}
	words := &Words{Ref: ref, Bytes: len(text), EmojiOnly: true}
	for state := -1; text != ""; words.Length++ {
		var character string
		if len(text) > 1 && text[0] != '\r' && text[0]|text[1] < utf8.RuneSelf { // most text, at a fraction of the cost
			character, text, state = text[:1], text[1:], -1
		} else {
			character, text, _, state = uniseg.FirstGraphemeClusterInString(text, state)
		}
		words.EmojiOnly = words.EmojiOnly && (strings.TrimSpace(character) == "" || isEmoji(character))
	}
	return words
}

// emptyGlyphs are drawn as nothing, though Unicode counts them as symbols, letters or marks: the blank of braille,
// the stand-in for an object, Egyptian blanks, the Khitan filler and the null notehead.
const emptyGlyphs = "\u2800\ufffc\U00013441\U00013442\U00016fe4\U0001d159"

// IsBlank reports whether a text shows nothing.
func IsBlank(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		ignorable := unicode.In(r, unicode.White_Space, unicode.Cc, unicode.Cf, unicode.Variation_Selector,
			unicode.Other_Default_Ignorable_Code_Point)
		return !ignorable && !strings.ContainsRune(emptyGlyphs, r)
	})
}

// DropDirectionMarks takes out the invisible marks with which a text could reorder the sentence around it.
// Pasting right-to-left text brings them along unseen, so refusing them would leave a person nothing to mend.
func DropDirectionMarks(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, text)
}

// IsOneLine reports whether a text is UTF-8, and free of line breaks and control characters.
func IsOneLine(text string) bool {
	breaks := func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) }
	return utf8.ValidString(text) && !strings.ContainsFunc(text, breaks)
}
