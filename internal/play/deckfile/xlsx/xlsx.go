// Package xlsx reads the cells of an Excel workbook as texts, within fixed bounds on memory and time.
//
// Excelize would do it too, but every server would carry its formula engine and its tables of number formats.
// docs/decks.md has what those weigh.
package xlsx

import (
	"archive/zip"
	"bytes"
	"errors"
	"path"
	"slices"
	"strings"
)

// The limits of a workbook.
const (
	// MaxInflated counts the parts that are read, and a shared text once more for each cell that has it.
	MaxInflated = 8 << 20
	MaxSheets   = 32
	MaxColumns  = 128 // that hold a value
	maxTexts    = 100_000
)

// Why a file cannot be read.
var (
	ErrOtherFormat = errors.New("it is no workbook")
	ErrDamaged     = errors.New("the workbook is damaged")
	ErrTooLarge    = errors.New("the workbook is too large")
)

const bookPart = "xl/workbook.xml"

// Workbook is an open workbook.
type Workbook struct {
	// Sheets lists those that are not hidden, in their order.
	Sheets []Sheet

	archive *archive
	texts   []string
	// reshapes says of each style whether it shows a number as something else, such as a date.
	reshapes []bool
}

// Sheet is one of a workbook's tabs.
type Sheet struct {
	Name string
	part string
}

// Open reads all but the sheets' cells.
func Open(data []byte) (*Workbook, error) {
	zipped, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, ErrDamaged
	}
	w := &Workbook{archive: &archive{parts: map[string]*zip.File{}, room: MaxInflated}}
	for _, file := range zipped.File {
		w.archive.parts[strings.ToLower(strings.ReplaceAll(file.Name, `\`, "/"))] = file
	}
	if !w.archive.has(bookPart) {
		return nil, ErrOtherFormat
	}
	sheetParts := map[string]string{}
	err = w.archive.walk("xl/_rels/workbook.xml.rels", func(t tag) error {
		if !t.opens("Relationship") {
			return nil
		}
		part, absolute := strings.CutPrefix(t.attr("Target"), "/")
		if !absolute {
			part = path.Join("xl", part)
		}
		switch role := path.Base(t.attr("Type")); {
		case role == "worksheet":
			sheetParts[t.attr("Id")] = part
		case role == "sharedStrings" && w.archive.has(part):
			return w.readTexts(part)
		case role == "styles" && w.archive.has(part):
			return w.readStyles(part)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return w, w.listSheets(sheetParts)
}

func (w *Workbook) listSheets(parts map[string]string) error {
	return w.archive.walk(bookPart, func(t tag) error {
		if !t.opens("sheet") {
			return nil
		}
		part, hasCells := parts[t.attr("id")]
		if hasCells && (t.attr("state") == "" || t.attr("state") == "visible") {
			w.Sheets = append(w.Sheets, Sheet{t.attr("name"), part})
		}
		if len(w.Sheets) > MaxSheets {
			return ErrTooLarge
		}
		return nil
	})
}

func (w *Workbook) readTexts(part string) error {
	var text richText
	return w.archive.walk(part, func(t tag) error {
		text.add(t)
		if t.closes("si") {
			w.texts = append(w.texts, text.take())
		}
		if len(w.texts) > maxTexts {
			return ErrTooLarge
		}
		return nil
	})
}

func (w *Workbook) readStyles(part string) error {
	plain := map[string]bool{"": true, "0": true, "1": true, "49": true} // General, a whole number, and text
	var ofCells bool
	return w.archive.walk(part, func(t tag) error {
		switch {
		case t.name == "cellXfs":
			ofCells = !t.ends
		case t.opens("numFmt") && len(w.reshapes) == 0: // later ones are of conditional formats
			code := strings.ToLower(t.attr("formatCode"))
			plain[t.attr("numFmtId")] = slices.Contains([]string{"general", "0", "@"}, code)
		case t.opens("xf") && ofCells:
			w.reshapes = append(w.reshapes, !plain[t.attr("numFmtId")])
		}
		return nil
	})
}
