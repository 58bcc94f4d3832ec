package deckfile

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/carteado/carteado/internal/play/deckfile/xlsx"
)

const zipSignature = "PK\x03\x04"

// parseWorkbook takes the cards of every sheet that has some, and lists the other sheets as ignored.
func parseWorkbook(data []byte, kinds kinds) (file File, rows []row, err error) {
	book, err := xlsx.Open(data)
	if err != nil {
		return File{}, nil, explainWorkbook(err)
	}
	var sheets []sheet
	for _, tab := range book.Sheets {
		s := sheet{name: clean(tab.Name), kinds: kinds}
		s.rows, s.isCut, err = book.Rows(tab, mostRows+maxTitleLines)
		if err != nil {
			return File{}, nil, explainWorkbook(err)
		}
		if len(s.rows) > 0 {
			sheets = append(sheets, s)
		}
	}
	if len(sheets) == 0 {
		return File{}, nil, fault(0, "", emptyFile)
	}
	var found bool
	for _, s := range sheets {
		head, below, ok := s.findHeader(len(sheets) == 1)
		if !ok {
			file.Ignored = append(file.Ignored, shorten(s.name)+"!")
			continue
		}
		if len(sheets) > 1 {
			head.sheet = s.name
		}
		ignored, err := head.check()
		if err != nil {
			return File{}, nil, err
		}
		if head.doubtedTitle != "" {
			ignored = append(ignored, head.inSheet(head.doubtedTitle))
		}
		cards, err := s.read(head, below)
		if err != nil {
			return File{}, nil, err
		}
		found, rows = true, append(rows, cards...)
		file.Name, file.Ignored = file.Name.Or(s.title(head)), append(file.Ignored, ignored...)
	}
	if !found {
		return File{}, nil, fault(1, "", noSheetOfCards(kinds.ids))
	}
	return file, rows, nil
}

func explainWorkbook(err error) error {
	switch {
	case errors.Is(err, xlsx.ErrOtherFormat):
		return fault(0, "", packedFile)
	case errors.Is(err, xlsx.ErrTooLarge):
		return workbookTooLarge()
	}
	return fault(0, "", damagedWorkbook)
}

type sheet struct {
	name  string
	kinds kinds
	rows  []xlsx.Row
	isCut bool
}

func textsOf(r xlsx.Row) []string {
	texts := make([]string, len(r.Cells))
	for i, cell := range r.Cells {
		texts[i] = cell.Text
	}
	return texts
}

// findHeader returns the sheet's header and the rows below it. A sheet needs none if its cards' kind is known: from
// its name, or from the request if it is the only sheet. Beside others, it may well hold notes.
func (s sheet) findHeader(alone bool) (head header, below []xlsx.Row, found bool) {
	named := s.kinds.namedBy(s.name)
	lines := s.lines()
	titles := s.kinds.countTitles(lines, cmp.Or(named, s.kinds.given))
	for i, r := range s.rows[:min(len(s.rows), maxTitleLines)] {
		head := headerOf(textsOf(r))
		if head.namesKinds() || i == titles && cmp.Or(named, s.kinds.given) != "" && head.namesWords() {
			head.row, head.kind = r.Number, named
			return head, s.rows[i+1:], true
		}
	}
	kind := named
	if alone {
		kind = cmp.Or(s.kinds.given, named)
	}
	var doubtedTitle string
	if titles == 0 && s.kinds.namedBy(lines[0].text) == "" && standsAlone(lines) {
		titles, doubtedTitle = 1, columnLetters(firstColumn(s.rows[0]))+strconv.Itoa(lines[0].number)
	}
	head, below = listHeader(firstColumn(s.rows[titles])), s.rows[titles:]
	head.row, head.kind, head.doubtedTitle = below[0].Number, kind, doubtedTitle
	if s.kinds.namedBy(lines[titles].text) == kind {
		below = below[1:]
	}
	return head, below, kind != ""
}

func (s sheet) lines() []line {
	lines := make([]line, len(s.rows))
	for i, r := range s.rows {
		lines[i] = line{r.Number, clean(strings.Join(textsOf(r), "\t"))}
	}
	return lines
}

func firstColumn(r xlsx.Row) int {
	return max(slices.IndexFunc(r.Cells, func(cell xlsx.Cell) bool { return cell.Text != "" }), 0)
}

// standsAlone reports whether a sheet's only empty rows are those below its first, as they are below a title.
func standsAlone(lines []line) bool {
	if len(lines) < 3 || lines[1].number == lines[0].number+1 {
		return false
	}
	rest := lines[1:]
	return rest[len(rest)-1].number-rest[0].number == len(rest)-1
}

// title returns the first cell above the header that can serve as a name.
func (s sheet) title(head header) Texts {
	for _, r := range s.rows {
		for _, cell := range r.Cells {
			if name, err := Name(strings.TrimLeft(cell.Text, "# ")); r.Number < head.row && err == nil && name != nil {
				return name
			}
		}
	}
	return nil
}

func (s sheet) read(head header, below []xlsx.Row) (rows []row, _ error) {
	if s.isCut {
		return nil, tooManyCards(s.rows[len(s.rows)-1].Number)
	}
	var wrong faults
	for _, r := range below {
		for i, cell := range r.Cells[:min(len(r.Cells), len(head.columns))] {
			wrong.add(r.Number, head.label(i), doubtAbout(cell, head.columns[i].field))
		}
		if next := head.readRow(r.Number, textsOf(r)); !next.isEmpty() {
			rows = append(rows, next)
		}
	}
	return rows, wrong.err()
}

func doubtAbout(cell xlsx.Cell, field string) *cause {
	switch {
	case field == "" || field == noteField:
		return nil
	case cell.Doubt == xlsx.Failed && cell.Text == "":
		return unworkedFormula
	case cell.Doubt == xlsx.Failed:
		return failedFormula(shorten(cell.Text))
	case cell.Doubt == xlsx.Reshaped && field != copiesField:
		return reshapedNumber
	}
	return nil
}
