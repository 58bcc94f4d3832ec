package domain

// State returns the game's state as a viewer may see it, or nil before the start.
func (m *Match) State(v Viewer) any {
	if m.table == nil {
		return nil
	}
	return m.table.View(v)
}

// Legal returns a seat's moves in the game, ready to post.
func (m *Match) Legal(seat int) []Command {
	if m.Status != StatusActive || seat < 0 || m.Seats[seat].Status == SeatResigned {
		return nil
	}
	legal, turn := m.table.Legal(seat), m.Seats[seat].turn
	for _, command := range legal {
		command.head().Turn = &turn
	}
	return legal
}

// WaitingFor returns the seats that must act, in rising order.
func (m *Match) WaitingFor() []int {
	var seats []int
	for i, seat := range m.Seats {
		if seat.awaited {
			seats = append(seats, i)
		}
	}
	return seats
}

// Commitment returns the hash of the seed that the match's next shuffle would use.
func (m *Match) Commitment() Digest { return Commit(m.seed) }

// RevealedSeed returns the seed of a finished match, and nil before that.
func (m *Match) RevealedSeed() *Digest {
	if m.Status != StatusFinished {
		return nil
	}
	return new(m.seed)
}

// Table returns the game's own state, hidden cards and all, for that game's tests. It is nil in the lobby.
func (m *Match) Table() Table { return m.table }
