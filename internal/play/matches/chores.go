package matches

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
)

// LongestGrace is the most that deadlines are held back after downtime.
const LongestGrace = 10 * time.Minute

// farAhead is more than nodes' clocks differ. A log that is further ahead was written before a clock stepped back.
const farAhead = time.Minute

// DoChore does a match's chore if one is due, and otherwise sets its alarm for the next. Nobody should lose
// a turn to our downtime, so deadlines wait until this node has been up for a turn's length, or ten minutes.
func (s *Service) DoChore(ctx context.Context, id uuid.UUID, upSince time.Time) error {
	leave, err := s.awaitChoreTurn(ctx, id)
	if err != nil {
		return err
	}
	defer leave()
	var pending *thought
	plan := func(r *Reading, d *draft) error {
		// First, so that nobody loses a turn to a vacation that the match has yet to hear of.
		if err := s.honourTimeOff(ctx, d); err != nil || len(d.events) > 0 {
			return err
		}
		chore, ok := nextChore(d.match, d.now, upSince)
		switch {
		case !ok || chore.At.After(d.now):
			return s.config.Store.SetAlarm(ctx, eventstore.Alarm{MatchID: id, Head: r.Position().Head, At: chore.At})
		case chore.Kind != domain.ChoreBot:
			return d.decide(d.match.Act(chore))
		case pending == nil && wantsToThink(d.match, chore.Seat):
			pending = &thought{reading: r, seat: chore.Seat, spare: patience - d.now.Sub(chore.At)}
			return errMustThink
		}
		return s.moveBot(ctx, r, d, chore.Seat, pending.actFor(d.match, chore.Seat))
	}
	_, err = s.change(ctx, id, Reader{}, nil, plan)
	if errors.Is(err, errMustThink) {
		s.think(ctx, pending)
		_, err = s.change(ctx, id, Reader{}, nil, plan)
	}
	return err
}

// awaitChoreTurn counts a chore as the work of the match's first member. So all the bots that one player can seat take
// no more of a node than one person does, and no person's move waits for them.
func (s *Service) awaitChoreTurn(ctx context.Context, id uuid.UUID) (leave func(), err error) {
	roster, err := s.rosters.Do(ctx, id)
	if err != nil {
		return nil, err
	}
	var first member
	if roster != nil && len(roster.members) > 0 {
		first = slices.MinFunc(roster.members, func(a, b member) int { return cmp.Compare(a.ticket, b.ticket) })
	}
	return s.choreLines.Enter(ctx, first.player)
}

// nextChore puts a deadline that is due before all else, so that not even a bot that fails can stall a match.
func nextChore(m *domain.Match, now, upSince time.Time) (domain.Chore, bool) {
	other, hasOther := m.NextChore(domain.ChoreBot, domain.ChoreRemind, domain.ChoreCloseLobby, domain.ChoreEndVacation)
	if bot, ok := m.NextChore(domain.ChoreBot); ok && waitsOnlyForTheClock(m, bot, now) {
		other = bot
		other.At = now
	}
	expiry, hasExpiry := m.NextChore(domain.ChoreExpire)
	if graceEnds := upSince.Add(min(m.Terms.TurnLength(), LongestGrace)); expiry.At.Before(graceEnds) {
		expiry.At = graceEnds
	}
	if hasExpiry && (!hasOther || !expiry.At.After(now) || expiry.At.Before(other.At)) {
		return expiry, true
	}
	return other, hasOther
}

// waitsOnlyForTheClock reports whether a bot's time lies ahead just because the log's does.
func waitsOnlyForTheClock(m *domain.Match, bot domain.Chore, now time.Time) bool {
	return bot.At.After(now) && (!bot.At.After(m.UpdatedAt) || m.UpdatedAt.Sub(now) > farAhead)
}
