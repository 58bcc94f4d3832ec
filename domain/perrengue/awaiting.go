package perrengue

import "github.com/carteado/carteado/domain"

// mustAct is the rule of who is awaited. A replay does not consult it, but for a match of the first revision.
func (t *table) mustAct() seatSet {
	switch t.phase {
	case opening, giving:
		return t.pending
	case telling:
		return t.floor
	case closing:
		return t.pending | t.behind
	case voting:
		return t.voters()
	}
	return 0
}

func (t *table) recordAwaited(s *domain.Scribe) {
	if due := t.mustAct(); due != t.awaited {
		s.Record(domain.NoSeat, &awaiting{Seats: due.list()})
	}
}

func (t *table) await(seats seatSet) {
	t.newTurn(seats ^ t.awaited)
	t.awaited = seats
}

// awaiting ends a move that changes who must act.
type awaiting struct {
	domain.Public
	domain.Untold
	Seats []int `json:"seats"`
}

func (*awaiting) EventType() string { return "awaiting" }

func (e *awaiting) applyTo(t *table, _ int) { t.await(setOf(e.Seats...)) }
