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

// faults gathers what is wrong with a file, so that one upload shows all there is to mend.
type faults struct {
	flaws []flaw // in the order of their first rows
	rows  map[flaw][]int
}

// flaw is a fault apart from its row, so that one that many rows share is told once.
type flaw struct{ column, detail string }

func (f *faults) add(row int, column, format string, args ...any) {
	if f.rows == nil {
		f.rows = map[flaw][]int{}
	}
	c := flaw{shorten(column), fmt.Sprintf(format, args...)}
	rows := f.rows[c]
	if len(rows) == 0 {
		f.flaws = append(f.flaws, c)
	}
	if len(rows) == 0 || rows[len(rows)-1] != row {
		f.rows[c] = append(rows, row)
	}
}

func (f *faults) err() error {
	if len(f.flaws) == 0 {
		return nil
	}
	var listed []domain.FieldError
	for _, c := range f.flaws[:min(len(f.flaws), mostFaultsListed)] {
		rows := f.rows[c]
		listed = append(listed, domain.FieldError{
			Field: "file", Row: rows[0], Column: c.column, Detail: c.detail + describeRepeats(rows),
		})
	}
	if len(f.flaws) > mostFaultsListed {
		const cut = "has %d different faults, and only the first %d are listed; mend these to see the rest"
		detail := fmt.Sprintf(cut, len(f.flaws), mostFaultsListed)
		listed = append(listed, domain.FieldError{Field: "file", Detail: detail})
	}
	detail := Describe(listed[0])
	if len(f.flaws) > 1 {
		detail += fmt.Sprintf(" (and %d more)", len(f.flaws)-1)
	}
	return &domain.Refusal{Kind: domain.BadRequest, Code: "invalid_request", Detail: detail, Fields: listed}
}

func describeRepeats(rows []int) string {
	if len(rows) == 1 {
		return ""
	}
	var numbers []string
	for _, row := range rows[:min(len(rows), mostRowsListed)] {
		numbers = append(numbers, strconv.Itoa(row))
	}
	if len(rows) > mostRowsListed {
		numbers = append(numbers, "…")
	}
	return fmt.Sprintf(" (in %d rows: %s)", len(rows), strings.Join(numbers, ", "))
}

// fault refuses a file for one cause that stops the reading.
func fault(row int, column, format string, args ...any) error {
	var f faults
	f.add(row, column, format, args...)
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
