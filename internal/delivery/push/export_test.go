package push

// Wake spares a test that has moved the clock the wait for the next poll.
func (s *Service) Wake() { s.due.Wake() }

// LaneWidth is how many attempts fill a provider's lane.
const LaneWidth = laneWidth
