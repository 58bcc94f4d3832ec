package deckfile

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/carteado/carteado/domain"
)

const (
	mostFaultsListed = 20
	mostRowsListed   = 5
)

var (
	saysInRow     = says("Row %d: %s")
	saysInColumn  = says("Column “%s”: %s")
	saysInCell    = says("Row %d, column “%s”: %s")
	saysRepeats   = says("%s (The same in rows: %s)")
	saysUnlisted  = says("There are more faults. Mend these to see the rest.")
	saysMoreFault = domain.Plural("%[2]s There is one more fault.", "%[2]s There are %[1]d more faults.")
)

// faults gathers what is wrong with a file, so that one upload shows all there is to mend.
type faults struct {
	flaws []*flaw // in the order of their first rows
	known map[[2]string]*flaw
}

// flaw is a fault with all its rows, so that one that many rows share is told once.
type flaw struct {
	*cause
	column string
	rows   []int
}

// add takes nil for a cell that is sound.
func (f *faults) add(row int, column string, why *cause) {
	if why == nil {
		return
	}
	if f.known == nil {
		f.known = map[[2]string]*flaw{}
	}
	key := [2]string{column, why.detail}
	found := f.known[key]
	if found == nil {
		found = &flaw{cause: why, column: shorten(column)}
		f.known[key], f.flaws = found, append(f.flaws, found)
	}
	if len(found.rows) == 0 || found.rows[len(found.rows)-1] != row {
		found.rows = append(found.rows, row)
	}
}

func (f *faults) err() error { return f.refuse(domain.BadRequest, "invalid_request") }

func (f *faults) refuse(kind domain.Kind, code string) error {
	if len(f.flaws) == 0 {
		return nil
	}
	var listed []domain.FieldError
	for _, one := range f.flaws[:min(len(f.flaws), mostFaultsListed)] {
		listed = append(listed, one.fieldError())
	}
	if len(f.flaws) > mostFaultsListed {
		const cut = "has %d different faults, and only the first %d are listed; mend these to see the rest"
		detail := fmt.Sprintf(cut, len(f.flaws), mostFaultsListed)
		listed = append(listed, domain.FieldError{Field: "file", Detail: detail, Message: saysUnlisted})
	}
	detail, message := Describe(listed[0]), listed[0].Message
	if more := len(f.flaws) - 1; more > 0 {
		detail += fmt.Sprintf(" (and %d more)", more)
		message = saysMoreFault.With(more, message)
	}
	return &domain.Refusal{Kind: kind, Code: code, Detail: detail, Message: message, Fields: listed}
}

func (f *flaw) fieldError() domain.FieldError {
	row, detail, message := f.rows[0], f.detail, f.message
	switch {
	case row > 0 && f.column != "":
		message = saysInCell.With(row, f.column, message)
	case row > 0:
		message = saysInRow.With(row, message)
	case f.column != "":
		message = saysInColumn.With(f.column, message)
	}
	if len(f.rows) > 1 {
		detail += fmt.Sprintf(" (in %d rows: %s)", len(f.rows), listRows(f.rows))
		message = saysRepeats.With(message, listRows(f.rows[1:]))
	}
	return domain.FieldError{Field: "file", Row: row, Column: f.column, Detail: detail, Message: message}
}

func listRows(rows []int) string {
	var numbers []string
	for _, row := range rows[:min(len(rows), mostRowsListed)] {
		numbers = append(numbers, strconv.Itoa(row))
	}
	if len(rows) > mostRowsListed {
		numbers = append(numbers, "…")
	}
	return strings.Join(numbers, ", ")
}

// fault refuses a file for one cause that stops the reading.
func fault(row int, column string, why *cause) error {
	var f faults
	f.add(row, column, why)
	return f.err()
}

// Describe puts a fault in one line, with its place.
func Describe(f domain.FieldError) string {
	place := f.Field
	if f.Row > 0 {
		place = fmt.Sprintf("row %d", f.Row)
	}
	if f.Column != "" {
		place += ", column " + f.Column
	}
	return place + ": " + f.Detail
}

// shorten makes a heading safe and short enough to repeat.
func shorten(heading string) string { return strings.Trim(domain.Quote(heading), `"`) }
