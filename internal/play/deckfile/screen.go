package deckfile

import (
	"errors"
	"strings"

	"github.com/carteado/carteado/domain"
)

// Screen passes the deck's name and each of its cards' words through a check, and refuses the file with the cell
// of each that the check refuses.
func (f File) Screen(check func(text string) error) error {
	var title row
	for _, lang := range f.Name.Langs() {
		title.cells = append(title.cells, cell{column: column{field: nameField}, value: f.Name[lang]})
	}
	var wrong faults
	var last *domain.Refusal
	for _, r := range append([]row{title}, f.rows...) {
		for _, c := range r.cells {
			if c.field != nameField && c.field != textField {
				continue
			}
			err := check(c.value)
			refusal, refused := errors.AsType[*domain.Refusal](err)
			if refused {
				last = refusal
				detail := strings.TrimPrefix(refusal.Detail, "file: ") + " (in " + domain.Quote(c.value) + ")"
				wrong.add(r.number, c.heading, &cause{detail, refusal.Message})
			} else if err != nil {
				return err
			}
		}
	}
	if last == nil {
		return nil
	}
	return wrong.refuse(last.Kind, last.Code)
}
