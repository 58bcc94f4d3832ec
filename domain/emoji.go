package domain

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

const (
	keycap        = '\u20e3'
	zeroWidthJoin = "\u200d"
	maxEmojiBytes = 64 // the longest sequence in Unicode 16 has 35
)

// IsOneEmoji reports whether a text is exactly one emoji, joined sequences and flags included.
func IsOneEmoji(text string) bool {
	return uniseg.GraphemeClusterCount(text) == 1 && isEmoji(text)
}

func isEmoji(character string) bool {
	first, _ := utf8.DecodeRuneInString(character)
	switch {
	case len(character) > maxEmojiBytes:
		return false
	case strings.ContainsRune("0123456789#*", first):
		return strings.ContainsRune(character, keycap)
	case unicode.Is(unicode.Regional_Indicator, first):
		return utf8.RuneCountInString(character) == 2
	}
	// Go has no table of pictographs, but segmentation does: only a pictograph joins another across a ZWJ.
	return uniseg.GraphemeClusterCount("😀"+zeroWidthJoin+string(first)) == 1 &&
		!unicode.In(first, unicode.M, unicode.Cf)
}
