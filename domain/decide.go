package domain

import (
	"cmp"
	"fmt"
	"strings"
	"time"
)

// Actor is who gave a command.
type Actor string

// Those who give commands.
const (
	ByPlayer Actor = "player"
	ByBot    Actor = "bot"
	ByServer Actor = "server"
)

// Act is a command with all else that its outcome depends on.
type Act struct {
	By      Actor
	Seat    int // or NoSeat
	Command Command
	At      time.Time
	// Excluded is what the seated players took out, in case this act starts the match. It is not recorded.
	Excluded []string
}

// IsMove reports whether the act is one of the game's, and none of those that every match has.
func (a Act) IsMove() bool {
	_, ofMatch := a.Command.(matchCommand)
	return !ofMatch
}

// matchCommand is a command that the match itself decides, in every game.
type matchCommand interface {
	decide(s *Scribe, m *Match, act Act) error
}

// Decide returns the match after an act and the move that leads there, or a refusal.
func (m *Match) Decide(act Act) (*Match, Move, error) {
	if err := m.admit(act); err != nil {
		return nil, Move{}, err
	}
	next := m.Clone()
	s := &Scribe{match: next, move: Move{At: act.At}}
	if act.At.Before(m.UpdatedAt) {
		s.move.At = m.UpdatedAt // another node's clock ran ahead of ours
	}
	if speech := SpeechOf(act.Command); speech != nil && speech.Text != nil {
		if strings.ContainsRune(*speech.Text, 0) {
			return nil, Move{}, Tell(saysUnfitCharacter,
				Invalid("text", "holds a NUL character; remove it"))
		}
		text := speech.Text
		speech.Text, speech.Words = nil, Measure(*text, m.Version+1)
		defer func() { speech.Text = text }()
	}
	PerformanceOf(act.Command).addToWords(m.Version + 1)

	var err error
	if own, ok := act.Command.(matchCommand); ok {
		err = own.decide(s, next, act)
	} else {
		err = next.play(s, act)
	}
	if err != nil {
		return nil, Move{}, err
	}
	if len(s.move.Events) == 0 {
		return nil, Move{}, fmt.Errorf("command %s was accepted without an event", act.Command.head().Type)
	}
	next.enforceBounds(s)
	next.setClocks(s.move.At)
	return next, s.move, cmp.Or(next.broken, next.checkSound(s.move))
}

func (m *Match) admit(act Act) error {
	if _, voids := act.Command.(*voidResult); m.Status.Over() && !voids {
		return notActive("the match is %s and takes no more commands", m.Status)
	}
	if act.By != ByServer && (act.Seat < 0 || act.Seat >= len(m.Seats) || !m.Seats[act.Seat].Taken()) {
		return Missing("match")
	}
	if _, creates := act.Command.(*create); creates != (m.Version == 0) {
		return notActive("a match is created once, before anything else")
	}
	turn := act.Command.head().Turn
	if m.Status == StatusActive && act.By != ByServer && turn != nil && *turn != m.Seats[act.Seat].turn {
		return Conflict.Refuse("stale_turn", "turn %d is over; read the match and choose again", *turn)
	}
	return nil
}

// play hands a command to the game.
func (m *Match) play(s *Scribe, act Act) error {
	if err := m.checkPlaying(act.Seat); err != nil {
		return err
	}
	seat := m.Seats[act.Seat]
	if act.By != ByPlayer && !seat.botPlays() || act.By == ByPlayer && seat.BotLevel != "" {
		return NotYourTurn("seat %d is not played by a %s", act.Seat, act.By)
	}
	if act.By == ByPlayer && seat.misses > 0 {
		s.Record(act.Seat, &Returned{})
	}
	if act.By == ByPlayer && m.awaitsFirstMove(seat) {
		s.Record(act.Seat, &FirstMoveMade{})
	}
	return m.table.Decide(s, act.Seat, act.Command)
}

func (m *Match) checkPlaying(seat int) error {
	if m.Status != StatusActive {
		return notActive("the match is still in its lobby; wait for it to start, or leave")
	}
	if m.Seats[seat].Status == SeatResigned {
		return Tell(Text("You have left this match."),
			NotYourTurn("you have resigned from this match"))
	}
	return nil
}

func notActive(format string, args ...any) error {
	return Conflict.Refuse("match_not_active", format, args...)
}

// newMatchCommand returns a command that players may give in any game, or nil.
func newMatchCommand(commandType string) Command {
	if blank, ok := matchCommands[commandType]; ok {
		return blank()
	}
	return nil
}

var matchCommands = map[string]func() Command{
	"resign":  func() Command { return &resign{} },
	"react":   func() Command { return &react{} },
	"nudge":   func() Command { return &nudge{} },
	"resume":  func() Command { return &resume{} },
	"leave":   func() Command { return &leave{} },
	"start":   func() Command { return &start{} },
	"add_bot": func() Command { return &addBot{} },
	"cancel":  func() Command { return &cancel{} },

	"give_time": func() Command { return &giveTime{} },
	"take_seat": func() Command { return &takeSeat{} },
}
