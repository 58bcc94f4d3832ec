package xlsx

import (
	"regexp"
	"strconv"
	"strings"
)

// Row is a row that holds something.
type Row struct {
	Number int
	Cells  []Cell // by column, up to the last that holds something
}

// Cell is what a cell holds.
type Cell struct {
	Text  string
	Doubt Doubt
}

// Doubt is why a cell's text may not be what its maker saw.
type Doubt int

// The doubts about a cell.
const (
	NoDoubt  Doubt = iota
	Reshaped       // a number that is shown as a date, a percentage or the like
	Failed         // a formula that gave an error, or was never worked out
)

// Rows returns a sheet's first rows, and whether there are more than those.
func (w *Workbook) Rows(sheet Sheet, most int) (rows []Row, more bool, err error) {
	var (
		row  Row
		cell stored
	)
	err = w.archive.walk(sheet.part, func(t tag) error {
		switch {
		case t.opens("row"):
			row = Row{Number: numberOr(t.attr("r"), row.Number+1)}
			cell.column = -1
		case t.opens("c"):
			cell = stored{column: columnOr(t.attr("r"), cell.column+1), kind: t.attr("t"), style: t.attr("s")}
		case t.opens("f"):
			cell.isFormula = true
		case t.closes("v"):
			cell.value = t.text
		case t.closes("c"):
			return w.put(&row, &cell)
		case t.closes("row") && len(row.Cells) > 0 && len(rows) == most:
			more = true
		case t.closes("row") && len(row.Cells) > 0:
			rows = append(rows, row)
			row.Cells = nil
		default:
			cell.inline.add(t)
		}
		return nil
	})
	return rows, more, err
}

// stored is a cell as its sheet has it.
type stored struct {
	column      int
	kind, style string
	value       string
	inline      richText
	isFormula   bool
}

func (w *Workbook) put(row *Row, from *stored) error {
	cell, err := w.resolve(from)
	switch {
	case err != nil || cell == Cell{}:
		return err
	case from.column < len(row.Cells):
		return ErrDamaged
	case from.column >= MaxColumns:
		return ErrTooLarge
	}
	gap := from.column - len(row.Cells)
	row.Cells = append(append(row.Cells, make([]Cell, gap)...), cell)
	return w.archive.spend(len(cell.Text) + gap)
}

func (w *Workbook) resolve(c *stored) (Cell, error) {
	switch {
	case c.kind == "inlineStr":
		return Cell{Text: c.inline.take()}, nil
	case c.kind == "str":
		return Cell{Text: unescape(c.value)}, nil
	case c.kind == "e", c.value == "" && c.isFormula:
		return Cell{c.value, Failed}, nil
	case c.value == "":
		return Cell{}, nil
	case c.kind == "s":
		index := numberOr(c.value, -1)
		if index < 0 || index >= len(w.texts) {
			return Cell{}, ErrDamaged
		}
		return Cell{Text: w.texts[index]}, nil
	case c.kind == "b":
		return Cell{Text: strings.ToUpper(strconv.FormatBool(c.value == "1"))}, nil
	}
	number, err := strconv.ParseFloat(c.value, 64)
	if err != nil { // a date, spelled out
		return Cell{c.value, Reshaped}, nil //nolint:nilerr // it is the cell's fault, and not the file's
	}
	cell := Cell{Text: strconv.FormatFloat(number, 'g', 15, 64)} // the digits that a spreadsheet keeps
	if style := numberOr(c.style, 0); style < len(w.reshapes) && w.reshapes[style] {
		cell.Doubt = Reshaped
	}
	return cell, nil
}

func numberOr(text string, otherwise int) int {
	number, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return otherwise
	}
	return int(number)
}

// columnOr reads the column of a reference such as AB7, from 0.
func columnOr(reference string, otherwise int) int {
	letters := strings.TrimRight(reference, "0123456789")
	if letters == "" || len(letters) > 3 || strings.Trim(letters, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") != "" {
		return otherwise
	}
	column := 0
	for _, letter := range letters {
		column = column*26 + int(letter-'A') + 1
	}
	return column - 1
}

// richText joins the runs of a text, without the reading aids that Japanese has beside them.
type richText struct {
	runs  []byte
	inAid bool
}

func (r *richText) add(t tag) {
	switch {
	case t.name == "rPh":
		r.inAid = !t.ends
	case t.closes("t") && !r.inAid:
		r.runs = append(r.runs, t.text...)
	}
}

func (r *richText) take() string {
	text := unescape(string(r.runs))
	r.runs = r.runs[:0]
	return text
}

// escaped is how a workbook spells what XML cannot hold, such as _x000D_ for a carriage return.
var escaped = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

func unescape(text string) string {
	return escaped.ReplaceAllStringFunc(text, func(code string) string {
		character, _ := strconv.ParseUint(code[2:6], 16, 16) // the pattern allows nothing else
		return string(rune(character))
	})
}
