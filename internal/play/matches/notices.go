package matches

import (
	"slices"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/delivery/bus"
)

// change says what the world may know of a draft, and whom it is worth a notification to.
func (d *draft) change() bus.Change {
	change := bus.Change{
		MatchID: d.id, Game: d.roster.game, Version: d.match.Version,
		Status: string(d.match.Status), WaitingFor: d.match.WaitingFor(),
	}
	for _, m := range d.roster.members {
		if m.deleted {
			continue
		}
		change.PlayerIDs = append(change.PlayerIDs, m.player)
		seat := d.match.SeatOf(m.ticket)
		if seat == domain.NoSeat || m.player == d.actor {
			continue
		}
		turn, _ := d.match.Turn(seat)
		for _, kind := range d.newsFor(seat) {
			change.Notices = append(change.Notices, bus.Notice{Kind: kind, PlayerID: m.player, Seat: seat, Turn: turn})
		}
	}
	return change
}

func (d *draft) newsFor(seat int) (kinds []bus.Kind) {
	switch {
	case d.base.match.Status.Over():
		return []bus.Kind{bus.ResultVoided}
	case d.sendsOff(seat):
		return []bus.Kind{bus.SentOff}
	case d.takesSeat(seat):
		return []bus.Kind{bus.SeatLost}
	case d.match.Seats[seat].Status == domain.SeatResigned:
		return nil
	}
	for _, m := range d.moves {
		for _, event := range m.Events {
			switch payload := event.Payload.(type) {
			case *domain.Started:
				kinds = append(kinds, bus.MatchStarted)
			case *domain.Finished:
				kinds = append(kinds, bus.MatchFinished)
			case *domain.Cancelled:
				if payload.Lapsed() {
					kinds = append(kinds, bus.LobbyLapsed)
				}
			case *domain.Reminded:
				if event.Seat == seat {
					kinds = append(kinds, bus.Reminder)
				}
			case *domain.Nudged:
				if slices.Contains(payload.Seats, seat) {
					kinds = append(kinds, bus.Nudge)
				}
			}
		}
	}
	if d.opensTurnOf(seat) {
		kinds = append(kinds, bus.YourTurn)
	}
	return kinds
}

func (d *draft) sendsOff(seat int) bool {
	before := d.base.match
	return before.Status == domain.StatusActive &&
		d.match.Seats[seat].ResignedByReferee() && !before.Seats[seat].ResignedByReferee()
}

// takesSeat reports whether the clock has just resigned a seat, or handed it to a bot.
func (d *draft) takesSeat(seat int) bool {
	now, before := d.match.Seats[seat].Status, d.base.match
	if now == domain.SeatPlaying || before.Status != domain.StatusActive || before.Seats[seat].Status == now {
		return false
	}
	_, missesLeft := d.match.Misses(seat)
	return missesLeft == 0 && before.Seats[seat].Status == domain.SeatPlaying
}

// opensTurnOf leaves out a player whom a bot stands in for: they would get a push for every turn that it plays.
func (d *draft) opensTurnOf(seat int) bool {
	turn, awaited := d.match.Turn(seat)
	if !awaited || d.match.Seats[seat].Status != domain.SeatPlaying {
		return false
	}
	if d.base.match.Status != domain.StatusActive {
		return true
	}
	turnBefore, awaitedBefore := d.base.match.Turn(seat)
	return !awaitedBefore || turn != turnBefore
}
