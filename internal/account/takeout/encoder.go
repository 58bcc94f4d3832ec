package takeout

import (
	"fmt"
	"io"
	"unicode"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

// NewEncoder returns an encoder of indented JSON that is safe to print: characters that could drive a terminal or
// reorder its text are escaped. The values stay the same.
func NewEncoder(w io.Writer) *jsontext.Encoder {
	return jsontext.NewEncoder(escaper{w},
		jsontext.WithIndent("  "), jsontext.EscapeForHTML(true), jsontext.AllowInvalidUTF8(true))
}

// escaper gets whole tokens from its encoder, so no character is split between two writes.
type escaper struct{ to io.Writer }

func (e escaper) Write(data []byte) (int, error) {
	escaped := make([]byte, 0, len(data))
	for _, r := range string(data) {
		// Of ASCII's controls, JSON has escaped all but DEL and its own line breaks.
		if r > '~' && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = utf8.AppendRune(escaped, r)
		}
	}
	if _, err := e.to.Write(escaped); err != nil {
		return 0, err
	}
	return len(data), nil
}
