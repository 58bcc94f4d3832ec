package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/carteado/carteado/api/internal/apitest"
)

// escaped writes a text as a JSON library does that keeps to ASCII, such as Python's.
func escaped(text string) string {
	var out strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		fmt.Fprintf(&out, `\u%04x`, unit)
	}
	return out.String()
}

func TestTheLongestStoryFitsInABodyHoweverItIsEscaped(t *testing.T) {
	t.Parallel()
	table := apitest.New(t).Table(storyGame)
	teller, match := table.Awaited()
	for match.Legal[0].Type != "tell" {
		table.Step()
		teller, match = table.Awaited()
	}
	tell := func(emoji string) *apitest.Response {
		return teller.Command(table.ID, `{"type": "tell", "text": "`+escaped(strings.Repeat(emoji, 2000))+`"}`)
	}
	tell("👨‍👩‍👧‍👦").WantProblem(http.StatusUnprocessableEntity, "text_too_long", "32000 bytes")
	tell("👩🏽‍🚀").Want(http.StatusOK)
}
