package matches

import (
	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
)

// SeatOf returns where a player sits now, or NoSeat.
func (r *Reading) SeatOf(player uuid.UUID) int {
	m, seated := r.roster.byPlayer(player)
	if !seated {
		return domain.NoSeat
	}
	return r.state.match.SeatOf(m.ticket)
}

// Lang returns the language that the reader reads.
func (r *Reading) Lang() domain.Lang { return r.lang() }
