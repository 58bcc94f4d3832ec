package deckfile

import (
	"fmt"
	"strings"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/deckfile/xlsx"
)

// cause is what can be wrong with a file or a cell: in English for a developer, and as a message for a player.
type cause struct {
	detail  string // reads on from the name of the cell
	message domain.Message
}

func because(message domain.Message, format string, args ...any) *cause {
	return &cause{fmt.Sprintf(format, args...), message}
}

const saveAsUTF8 = `save the file as "CSV UTF-8"`

var says = domain.Text

// Of a whole file.
var (
	notText = because(says("This file is no table of cards. Save it as “CSV UTF-8”."),
		"is not text; %s", saveAsUTF8)
	packedFile = because(says("This kind of file cannot be read. Save it as .xlsx, without a password, or as CSV."),
		"is a document, an archive, or a workbook in another format; save it as .xlsx without a password, or as CSV")
	damagedWorkbook = because(says("This workbook is damaged. Open it, and save it again."),
		"is a workbook that is damaged or cut short; save it again")
	emptyFile = because(says("This file is empty."), "is empty; send a workbook, CSV, JSON or a list")
	noCards   = because(says("This file has no cards. Add at least one."), "has no cards; add at least one")
	noHeader  = because(says("The headings are missing. Start with a row that names the columns “kind” and “text”."),
		`there is no header; start with a row that names the columns "kind" and "text", `+
			"or give the kind of a plain list, as in ?kind=item")
	noCardList = because(says("This JSON file needs a list named “cards”."),
		`has no member "cards"; put the list of cards there`)
	givenTwice = because(says("This is given twice. Remove one."), "is given twice; remove one")

	saysWrongShape = says("This JSON file is no deck. Export a deck to see what one looks like.")
	saysOverMiB    = says("This deck is over 1 MB. Split it into several decks, which a match can mix.")
	saysTooMany    = says("Row %d takes the deck past %d cards, with all copies. Split it into several decks.")
)

func workbookTooLarge() error {
	return domain.Tell(says("This workbook is too large. Copy the cards into a new one."),
		domain.TooLarge.Refuse("too_large",
			"a workbook may inflate to %d MiB, with %d sheets of %d columns; copy the cards into a new one",
			xlsx.MaxInflated>>20, xlsx.MaxSheets, xlsx.MaxColumns))
}

func noSheetOfCards(kinds []string) *cause {
	list := strings.Join(kinds, ", ")
	message := says("Name each sheet after its kind of card (%s), or give it the headings “kind” and “text”.")
	return because(message.With(list), `there is no header; name each sheet after its kind of card (%s), `+
		`or start it with a row that names the columns "kind" and "text"; ?kind= serves a workbook of one sheet`, list)
}

func brokenJSON(line int, err error) *cause {
	return because(says("This JSON file is broken at line %d.").With(line),
		"is not valid JSON at line %d: %v", line, err)
}

func sameColumn(letters, heading string) *cause {
	message := says("This means the same as column %s. Remove one, or name each one's language, as in text_de.")
	return because(message.With(letters),
		"means the same as column %s, %s; remove one, or name each one's language, as in text_nl",
		letters, domain.Quote(heading))
}

func sameMember(first string) *cause {
	return because(givenTwice.message, "means the same as %s; remove one", domain.Quote(first))
}

// Of a cell.
var (
	openQuote = because(says("A quotation mark opens here and never closes."),
		`opens a quote (") that never closes; close it`)
	afterQuote = because(
		says("The text goes on after its closing quotation mark. Put all of it in quotes, and double those inside."),
		`goes on after its closing quote; put the whole cell in quotes, and write each " inside it as ""`)
	noHeading = because(
		says("This column has no heading. Name it, or put quotes around a text that has a comma or semicolon."),
		"has a value but no heading; name the column, or put quotes around a text that holds the delimiter")
	noText = because(says("Write the card's text, or remove the row."),
		"is empty; write the card's text, or remove the row")
	garbled = because(says("A character is garbled. Retype it, and save the file as “CSV UTF-8”."),
		"has a character that its encoding lost or garbled; retype it, and %s", saveAsUTF8)
	controlCharacter = because(garbled.message, "has a control character; retype it, and %s", saveAsUTF8)
	lostEmoji        = because(garbled.message,
		"has question marks where the file's encoding lost an emoji; %s", saveAsUTF8)
	columnsInList = because(says("This line has several columns. Start with a row that names them."),
		`has several columns; start with a row that names them, such as "text" and "emoji"`)
	reshapedNumber = because(says("The spreadsheet made a date or a number of this. Type an apostrophe before it."),
		"is a number that the spreadsheet shows as a date or in another format; type an apostrophe before it")
	unworkedFormula = because(says("This formula has no result yet. Open the workbook, and save it again."),
		"is a formula without a stored result; open the workbook in a spreadsheet, and save it again")
	notAnObject = because(says("This is no card. A card has a “kind” and a “text”."),
		`must be an object, such as {"kind": "...", "text": "..."}`)
	notAString = because(says("This must be a text."), "must be a string")
)

func notOneOf(word string, ids []string) *cause {
	list := strings.Join(ids, ", ")
	if word == "" {
		return because(says("This is empty. Use one of: %s.").With(list), "is empty; use one of %s", list)
	}
	return because(says("“%s” is unknown. Use one of: %s.").With(shorten(word), list),
		"%s is unknown; use one of %s", domain.Quote(word), list)
}

func needlessEffect(kind, effect string) *cause {
	return because(says("This kind of card has no effect. Empty the cell."),
		"%s cards have no effect, but this has %s; empty the cell", kind, domain.Quote(effect))
}

func notOneEmoji(value string) *cause {
	return because(says("Give one emoji, or leave the cell empty."),
		"%s is not one emoji; give one, or leave the cell empty", domain.Quote(value))
}

func notCopies(value string) *cause {
	return because(says("Write the copies as a whole number from 0 to %d.").With(MaxCards),
		"%s is not a number of copies; write a whole number from 0 to %d", domain.Quote(value), MaxCards)
}

func tooLong(most limit) *cause {
	return because(domain.TooLong(int(most)), "is too long; keep to %d characters and %d bytes", most, 4*most)
}

func failedFormula(text string) *cause {
	message := says("%s is the spreadsheet's error. Type an apostrophe before a text that starts with =, + or -.")
	return because(message.With(text),
		"is the spreadsheet's error %s; type an apostrophe before a text that starts with =, + or -", text)
}
