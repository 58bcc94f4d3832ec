package deckfile

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/carteado/carteado/domain"
)

var (
	lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

	// notWindows1252 matches what other encodings look like when they are read as Windows-1252: UTF-8's
	// accents, punctuation and emoji, the accents of Mac Roman and DOS inside a word, and whole words of
	// Cyrillic, Greek or another script in a code page of its own.
	notWindows1252 = regexp.MustCompile(`Ã[¡-¿]|â€|ðŸ|\p{Ll}[‡‹›Ž‰ˆ†‚ƒÆ¢¡]\p{Ll}|[À-ÿ]{4}`)
)

// decode returns a file's text with "\n" for every line end. Bytes that make no character become U+FFFD,
// which is refused later, where the cell is known.
func decode(data []byte) (string, error) {
	for _, signature := range []string{"\xd0\xcf\x11\xe0", "%PDF-", "\x1f\x8b"} {
		if bytes.HasPrefix(data, []byte(signature)) {
			return "", fault(0, "", packedFile)
		}
	}
	guess := guessEncoding(data)
	text, err := guess.NewDecoder().String(string(data))
	if err != nil {
		return "", fault(0, "", notText)
	}
	if guess == charmap.Windows1252 && notWindows1252.MatchString(text) {
		text = strings.ToValidUTF8(string(data), "\ufffd")
	}
	// DOS tools end a file with Ctrl-Z.
	text = strings.TrimRight(strings.TrimLeft(text, "\ufeff"), "\x1a\x00")
	if domain.IsBlank(text) {
		return "", fault(0, "", emptyFile)
	}
	return unfence(lineEnds.Replace(text)), nil
}

// unfence drops the Markdown fence around a deck that was copied from a chat.
func unfence(text string) string {
	const fence = "```"
	first, rest, _ := strings.Cut(text, "\n")
	inside, closed := strings.CutSuffix(strings.TrimRight(rest, " \n"), "\n"+fence)
	if closed && strings.HasPrefix(first, fence) {
		return "\n" + inside // the rows keep their numbers
	}
	return text
}

func guessEncoding(data []byte) encoding.Encoding {
	marked := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	// Without a mark, UTF-16 shows by the zero half of each Latin letter, and every header has those.
	var zeros [2]int
	for i := 0; i+1 < len(data); i++ {
		if data[i] == 0 && data[i+1] != 0 {
			zeros[i%2]++
		}
	}
	const header = len("kind,text")
	switch {
	case marked("\xff\xfe\x00\x00"), marked("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case marked("\xff\xfe"), marked("\xfe\xff"):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case zeros[0] >= header && zeros[0] > zeros[1]:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case zeros[1] >= header:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case marked("\ufeff"), utf8.Valid(data):
		return unicode.UTF8
	}
	return charmap.Windows1252
}
