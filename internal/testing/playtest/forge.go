package playtest

import (
	"bytes"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
)

// awkward are values that code tends not to expect.
var awkward = []string{
	"0", "1", "-1", "2", "3", "7", "51", "1999", "2147483647", "9223372036854775807", "-9223372036854775808",
	"true", "false", "null", `""`, "[]", "{}",
}

// Forge replaces values of a JSON document and leaves it valid, which a fuzzer's changes of single bytes seldom do.
// Every four bytes of edits pick a value, and an awkward one or another of the document's to put in its place.
func Forge(document, edits []byte) []byte {
	const mostEdits = 8
	for edit := range slices.Chunk(edits[:min(len(edits), 4*mostEdits)], 4) {
		values := valuesOf(document)
		if len(edit) < 4 || len(values) == 0 {
			break
		}
		old := values[(int(edit[0])<<8|int(edit[1]))%len(values)]
		pick := int(edit[2])<<7 | int(edit[3])>>1
		replacement := []byte(awkward[pick%len(awkward)])
		if edit[3]%2 == 1 {
			other := values[pick%len(values)]
			replacement = document[other.start:other.end]
		}
		document = slices.Concat(document[:old.start], replacement, document[old.end:])
	}
	return document
}

type span struct{ start, end int64 }

// valuesOf finds the strings, numbers and literals of a document, apart from the names of members.
func valuesOf(document []byte) (values []span) {
	in := jsontext.NewDecoder(bytes.NewReader(document))
	for {
		within, length := in.StackIndex(in.StackDepth())
		isName := within == '{' && length%2 == 0
		if isName || bytes.ContainsRune([]byte("{}[]"), rune(in.PeekKind())) {
			if _, err := in.ReadToken(); err != nil {
				return values
			}
			continue
		}
		value, err := in.ReadValue()
		if err != nil {
			return values
		}
		values = append(values, span{in.InputOffset() - int64(len(value)), in.InputOffset()})
	}
}
