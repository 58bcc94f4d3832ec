package push

import "context"

// Wake spares a test that has moved the clock the wait for the next poll.
func (s *Service) Wake() { s.due.Wake() }

// Sweep runs the hourly sweep now.
func (s *Service) Sweep(ctx context.Context) error { return s.sweep(ctx) }

// LaneWidth is how many attempts fill a provider's lane.
const LaneWidth = laneWidth
