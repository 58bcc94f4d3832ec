package bench

import (
	"bytes"
	"fmt"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
)

// story is what a player writes where words are needed. It has only emoji, which every card allows.
const story = `"🐈🌧️🚌💨🏃🧳🛫⏰😱🔑🚪🐕🍕🎂🎉"`

// view is the little that a player needs of a match.
type view struct {
	over         bool
	you, awaited int
	move         []byte // the first legal one
}

func (v view) isMovers() bool { return !v.over && v.you == v.awaited && v.move != nil }

// skim finds a view in an answer without parsing the rest, which would cost a tenth of what the server spends. A quote
// in a string is escaped, so only a member can look like one, and the match's own come first.
func skim(answer []byte) (view, error) {
	status, legal := after(answer, `"status":`), after(answer, `"legal":[`)
	if status == nil || legal == nil {
		return view{}, fmt.Errorf("the answer holds no match: %.100s", answer)
	}
	v := view{
		over:    bytes.HasPrefix(status, []byte(`"finished"`)),
		you:     leadingNumber(after(answer, `"you":`)),
		awaited: leadingNumber(after(answer, `"waiting_for":[`)),
	}
	if v.you != v.awaited || !bytes.HasPrefix(legal, []byte("{")) {
		return v, nil
	}
	move, err := jsontext.NewDecoder(bytes.NewBuffer(legal)).ReadValue()
	v.move = bytes.Replace(move, []byte(`"text":""`), []byte(`"text":`+story), 1)
	return v, err
}

func after(text []byte, mark string) []byte {
	_, rest, _ := bytes.Cut(text, []byte(mark))
	return rest
}

// leadingNumber gives 0 if there is none.
func leadingNumber(text []byte) int {
	digits := len(text) - len(bytes.TrimLeft(text, "0123456789"))
	number, _ := strconv.Atoi(string(text[:digits]))
	return number
}
