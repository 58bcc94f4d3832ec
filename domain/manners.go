package domain

// MaxReactions is how often one seat can react in a match.
const MaxReactions = 300

type resign struct{ Head }

func (*resign) decide(s *Scribe, m *Match, act Act) error {
	if err := m.checkPlaying(act.Seat); err != nil {
		return err
	}
	m.depart(s, act.Seat, &Resigned{})
	return nil
}

// Quit returns the act by which a seat's player goes, whether the match has started or not.
func (m *Match) Quit(seat int) Act {
	if m.Status == StatusLobby {
		return Act{By: ByPlayer, Seat: seat, Command: &leave{Head{Type: "leave"}}}
	}
	return Act{By: ByPlayer, Seat: seat, Command: &resign{Head{Type: "resign"}}}
}

func (m *Match) depart(s *Scribe, seat int, resigned *Resigned) {
	s.Record(seat, resigned)
	m.passHost(s, seat)
	m.table.Leave(s, seat)
}

type react struct {
	Head
	Emoji string `json:"emoji"`
}

func (c *react) Validate() error {
	if !IsOneEmoji(c.Emoji) {
		return Tell(Text("Pick exactly one emoji."),
			Invalid("emoji", "must be exactly one emoji"))
	}
	return nil
}

func (c *react) decide(s *Scribe, m *Match, act Act) error {
	if m.Status != StatusActive {
		return notActive("the match is still in its lobby; react once it has started")
	}
	if m.Seats[act.Seat].reactions >= MaxReactions {
		return Tell(Text("You have no reactions left in this match."),
			BrokenRule.Refuse("limit_reached", "a seat can react %d times in a match", MaxReactions))
	}
	s.Record(act.Seat, &Reacted{Emoji: c.Emoji})
	return nil
}

type nudge struct{ Head }

func (*nudge) decide(s *Scribe, m *Match, act Act) error {
	if err := m.checkPlaying(act.Seat); err != nil {
		return err
	}
	var sleepers, fresh []int
	for i, seat := range m.Seats {
		if i != act.Seat && seat.awaited && seat.Human() {
			sleepers = append(sleepers, i)
			if !seat.nudged {
				fresh = append(fresh, i)
			}
		}
	}
	if len(sleepers) == 0 {
		return BrokenRule.Refuse("nobody_to_nudge", "the match is not waiting for another person")
	}
	if len(fresh) == 0 {
		return BrokenRule.Refuse("already_nudged", "a player can be nudged once a turn")
	}
	s.Record(act.Seat, &Nudged{Seats: fresh})
	return nil
}

// Nudged asks awaited seats to move.
type Nudged struct {
	Public
	Seats []int `json:"seats"`
}

func (*Nudged) EventType() string { return "nudged" }

func (e *Nudged) applyTo(m *Match, _ Event) {
	for _, seat := range e.Seats {
		m.Seats[seat].nudged = true
	}
}
