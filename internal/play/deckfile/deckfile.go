// Package deckfile reads decks from workbooks, CSV, JSON and plain lists, for any game's format, and writes them. It
// takes a file however a spreadsheet saved it, and refuses one that is wrong or ambiguous whole, naming each cell.
package deckfile

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/domain"
)

// The limits of a file.
const (
	MaxBytes = 1 << 20
	MaxCards = 2000
)

// File is what a deck file says. Its cards have no ids: those are the store's to give.
type File struct {
	// Game is empty unless a JSON file names it.
	Game string
	// Deck takes its name from a JSON file's "name", or from the title above a CSV file's header.
	Deck
	// Ignored lists the columns, sheets or JSON members that mean nothing to a deck.
	Ignored []string

	rows []row
}

// FormatOf returns the format of the game that a file names, which may be "".
type FormatOf func(game string) (domain.DeckFormat, error)

// Read reads a file of any form, told apart by content. A kind is for the cards that name none, and lets the file be a
// plain list. Every error of its own is a domain.Refusal.
func Read(data []byte, kind string, formatOf FormatOf) (File, error) {
	if len(data) > MaxBytes {
		return File{}, tooLarge(saysOverMiB, "the file is over 1 MiB")
	}
	game, parse, err := recognise(data, kind != "")
	if err != nil {
		return File{}, err
	}
	format, err := formatOf(game)
	if err != nil {
		return File{}, err
	}
	kinds, err := kindsOf(format, kind)
	if err != nil {
		return File{}, err
	}
	file, rows, err := parse(kinds)
	if err != nil {
		return File{}, err
	}
	file.Cards, err = readCards(rows, format, kinds)
	if err != nil {
		return File{}, err
	}
	file.rows = rows
	if !exportsFit(file.Deck) {
		return File{}, tooLarge(saysOverMiB, "the deck's export would be over 1 MiB")
	}
	return file, nil
}

// parser reads a file's rows, once its game's kinds of card are known.
type parser func(kinds) (File, []row, error)

// recognise returns the game that a file names, which only JSON can.
func recognise(data []byte, mayBeList bool) (game string, _ parser, _ error) {
	if bytes.HasPrefix(data, []byte(zipSignature)) {
		return "", func(k kinds) (File, []row, error) { return parseWorkbook(data, k) }, nil
	}
	text, err := decode(data)
	if err != nil || !isJSON(text, mayBeList) {
		return "", func(k kinds) (File, []row, error) { return parseText(text, k) }, err
	}
	file, rows, err := parseJSON(text)
	return file.Game, func(kinds) (File, []row, error) { return file, rows, nil }, err
}

// jsonStart tells broken JSON from a list that begins with "[draft]".
var jsonStart = regexp.MustCompile(`^(\[\s*["{]|\{\s*")`)

// isJSON lets a CSV file have a title such as "[draft] Holiday", and still explains broken JSON as JSON.
func isJSON(text string, mayBeList bool) bool {
	start := strings.TrimSpace(text)
	if strings.IndexAny(start, "{[/") != 0 { // a slash starts a comment, which JSON lacks
		return false
	}
	if jsontext.Value(start).IsValid() {
		return true
	}
	_, found := findHeader(text, delimiters)
	return !found && (!mayBeList || jsonStart.MatchString(start))
}

// exportsFit makes sure that an export can be uploaded again, with room for a name given apart from the file.
func exportsFit(deck Deck) bool {
	const room = 4 << 10
	deck.Name = nil
	return max(len(CSV(deck)), len(JSON("", deck))) <= MaxBytes-room
}

func tooLarge(message domain.Message, cause string) error {
	return domain.Tell(message,
		domain.TooLarge.Refuse("too_large", "%s; split it into several decks, which a match can mix", cause))
}
