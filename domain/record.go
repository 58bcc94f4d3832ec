package domain

import (
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Record is an accepted act as the log keeps it, with its words by reference.
type Record struct {
	By      Actor          `json:"by"`
	Seat    *int           `json:"seat,omitzero"`
	Command jsontext.Value `json:"command"`
	Words   *Words         `json:"words,omitzero"`
}

// Record returns what to keep of an act that was just decided, and the words to keep apart from it.
func (a Act) Record() (record Record, words string, err error) {
	record = Record{By: a.By, Seat: SeatOrNil(a.Seat)}
	if speech := SpeechOf(a.Command); speech != nil {
		text := speech.Text
		record.Words = speech.Words
		if text != nil && speech.Words != nil && speech.Words.Bytes > 0 {
			words = *text
		}
		speech.Text = nil
		defer func() { speech.Text = text }()
	}
	if performance := PerformanceOf(a.Command); performance != nil {
		id := performance.RecordingID
		performance.RecordingID = ""
		defer func() { performance.RecordingID = id }()
	}
	record.Command, err = json.Marshal(a.Command)
	return record, words, err
}

// Act rebuilds the act behind a move, so that it can be decided again. What no command holds (the terms,
// a seed, what was taken out) comes from the move's own events.
func (r Record) Act(game Game, move Move) (Act, error) {
	act := Act{By: r.By, Seat: NoSeat, At: move.At}
	if r.Seat != nil {
		act.Seat = *r.Seat
	}
	for _, event := range move.Events {
		if started, ok := event.Payload.(*Started); ok {
			act.Excluded = started.Excluded
		}
	}
	var err error
	switch r.By {
	case ByServer:
		act.Command, err = parseServerCommand(game, r.Command, move.Events[0].Payload)
	case ByPlayer, ByBot:
		act.Command, err = ParseCommand(game, r.Command)
	default:
		err = fmt.Errorf("%s gives no commands", Quote(string(r.By)))
	}
	if err != nil {
		return Act{}, err
	}
	if speech := SpeechOf(act.Command); speech != nil {
		speech.Words = r.Words
	}
	return act, nil
}

// serverCommands are those that no player can post, and whose record holds all that they need.
var serverCommands = map[string]func() Command{
	"join":         func() Command { return &join{} },
	"add_entropy":  func() Command { return &addEntropy{} },
	"expire":       func() Command { return &expire{} },
	"remind":       func() Command { return &remind{} },
	"close_lobby":  func() Command { return &closeLobby{} },
	"set_vacation": func() Command { return &setVacation{} },
	"spare_night":  func() Command { return &spareNight{} },
	"open_watch":   func() Command { return &openWatch{} },
	"close_watch":  func() Command { return &closeWatch{} },

	"add_time":    func() Command { return &addTime{} },
	"resign_seat": func() Command { return &resignSeat{} },
	"end_match":   func() Command { return &endMatch{} },
	"void_result": func() Command { return &voidResult{} },
}

func parseServerCommand(game Game, data []byte, first Payload) (Command, error) {
	var head Head
	if err := json.Unmarshal(data, &head); err != nil {
		return nil, explainJSON(err, "command")
	}
	var command Command
	switch head.Type {
	case "create":
		created, ok := first.(*Created)
		if !ok {
			return nil, errors.New("create must lead to a created event")
		}
		if err := checkPinned(game, created.Terms); err != nil {
			return nil, err
		}
		command = Create(created.Terms, created.Seed, 0, "").Command
	case "fork":
		forked, ok := first.(*Forked)
		if !ok {
			return nil, errors.New("fork must lead to a forked event")
		}
		command = &fork{seed: forked.Seed, revision: forked.MatchRevision}
	default:
		blank, known := serverCommands[head.Type]
		if !known {
			return nil, fmt.Errorf("%s is no command of the server", Quote(head.Type))
		}
		command = blank()
	}
	return command, DecodeAt("command", data, command)
}

// checkPinned refuses terms that Agree cannot have made.
func checkPinned(game Game, terms Terms) error {
	about := game.Describe(English)
	if terms.Game != game.ID() || terms.SeatCount < about.MinSeats || terms.SeatCount > about.MaxSeats {
		return fmt.Errorf("%s is not played with %d seats", game.ID(), terms.SeatCount)
	}
	if _, err := game.Open(terms.Setup, terms.SeatCount); err != nil {
		return err
	}
	return terms.checkClock()
}
