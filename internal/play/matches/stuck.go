package matches

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/delivery/bus"
)

// These work from a match's row alone, since its log may be what is wrong with it.

const (
	// stuckAfter is how far past its deadline a match is before no grace after downtime explains it.
	stuckAfter = LongestGrace + time.Minute
	// mostStuck bounds the rows that one look reads.
	mostStuck = 1000
)

const selectListed = `SELECT id, status, version, updated_at, summary FROM matches `

// Stuck returns the matches whose deadline the server has failed to act on, the longest idle first. A chore that fails
// is due again within seconds, so the index of alarms finds them.
func (s *Service) Stuck(ctx context.Context, reader Reader, most int) (stuck []Outline, err error) {
	now := s.config.Now()
	long := now.Add(-stuckAfter)
	rows, _ := s.config.Pool.Query(ctx,
		selectListed+`WHERE wake_at < $1 AND updated_at < $2 ORDER BY updated_at LIMIT $3`,
		now.Add(time.Minute), long, mostStuck)
	listed, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Listed])
	if err != nil {
		return nil, fmt.Errorf("find stuck matches: %w", err)
	}
	due, err := s.Summaries(ctx, reader, listed)
	for _, match := range due {
		if match.Deadline.Before(long) && len(stuck) < most {
			stuck = append(stuck, match.Outline)
		}
	}
	return stuck, err
}

// Find returns the match that has a text as its id or its invite code, if there is one.
func (s *Service) Find(ctx context.Context, reader Reader, text string) ([]Outline, error) {
	id, err := uuid.Parse(strings.TrimSpace(text))
	if err != nil {
		id, err = s.findInvite(ctx, text)
	}
	if errors.Is(err, errNoInvite) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	rows, _ := s.config.Pool.Query(ctx, selectListed+`WHERE id = $1`, id)
	listed, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Listed])
	if err != nil {
		return nil, fmt.Errorf("read a match's row: %w", err)
	}
	found, err := s.Summaries(ctx, reader, listed)
	return OutlinesOf(found), err
}

// OutlinesOf leaves out what only a match's own players have a use for.
func OutlinesOf(summaries []Summary) []Outline {
	outlines := make([]Outline, len(summaries))
	for i, summary := range summaries {
		outlines[i] = summary.Outline
	}
	return outlines
}

// Damaged is what is known of a match that cannot be replayed.
type Damaged struct {
	Outline
	Cause string `json:"damaged"`
}

// Salvage shows a match from its row, given the error that reading it gave.
func (s *Service) Salvage(ctx context.Context, id uuid.UUID, reader Reader, damage error) (*Damaged, error) {
	unreadable, _ := errors.AsType[*Unreadable](damage)
	summaries, err := s.Find(ctx, reader, id.String())
	if err != nil {
		return nil, err
	}
	if len(summaries) == 0 {
		return nil, damage
	}
	// The cause itself is for the server's log, as it may quote an event with a hidden card.
	cause := "its events cannot be replayed; `carteado rebuild --check` says why"
	if errors.Is(unreadable.Cause, errRowDisagrees) {
		cause = errRowDisagrees.Error()
	}
	return &Damaged{Outline: summaries[0], Cause: cause}, nil
}

// cancelDamaged appends the one event that needs no state, and frees the match's players. Should the log be mended, it
// leads to the same row.
func (s *Service) cancelDamaged(ctx context.Context, id uuid.UUID, damage error) error {
	if unreadable, _ := errors.AsType[*Unreadable](damage); errors.Is(unreadable.Cause, errRowDisagrees) {
		return damage // a rebuild mends that, and play goes on
	}
	roster, err := s.rosters.Do(ctx, id)
	if err != nil {
		return err
	}
	rows, _ := s.config.Pool.Query(ctx, selectListed+`WHERE id = $1`, id)
	row, err := pgx.CollectOneRow(rows, pgx.RowToStructByPos[Listed])
	if err != nil || row.Status == domain.StatusCancelled {
		return err
	}
	var summary StoredSummary
	if row.Status.Over() || json.Unmarshal(row.Summary, &summary) != nil {
		return damage
	}
	change := bus.Change{
		MatchID: id, Game: roster.game, Version: row.Version + 1, Status: string(domain.StatusCancelled),
	}
	for _, m := range roster.members {
		if !m.deleted {
			change.PlayerIDs = append(change.PlayerIDs, m.player)
		}
	}
	a, err := cancellation(change, summary.atRest(), s.config.Now())
	if err != nil {
		return err
	}
	a.Expected = roster.head
	err = pgx.BeginFunc(ctx, s.config.Pool, func(tx pgx.Tx) error {
		if err := eventstore.AppendIn(ctx, tx, a); err != nil {
			return err
		}
		return s.file(ctx, tx, id)
	})
	if errors.Is(err, eventstore.ErrConflict) {
		return tooBusy()
	}
	if err == nil {
		s.config.OnCommit(change, false)
	}
	return err
}

func cancellation(change bus.Change, summary StoredSummary, at time.Time) (*eventstore.Append, error) {
	payload := domain.CancelledByReferee()
	record, _, recordErr := domain.EndMatch().Record()
	command, commandErr := json.Marshal(&record)
	data, dataErr := json.Marshal(payload)
	stored, summaryErr := json.Marshal(&summary)
	event := eventstore.Event{
		Version: change.Version, Head: eventstore.NewHead(), At: at.Truncate(time.Microsecond), Seat: domain.NoSeat,
		Type: payload.EventType(), Data: data, Command: command,
	}
	return &eventstore.Append{
		MatchID: change.MatchID, Events: []eventstore.Event{event},
		Row:     eventstore.Row{Status: change.Status, Summary: stored},
		Message: change.Message(strconv.FormatInt(int64(event.Head), 36)),
	}, errors.Join(recordErr, commandErr, dataErr, summaryErr)
}

// atRest returns a summary with no clock running.
func (d StoredSummary) atRest() StoredSummary {
	d.Deadline = time.Time{}
	for i := range d.Seats {
		seat := &d.Seats[i]
		seat.Turn, seat.Deadline, seat.VacationUntil = 0, time.Time{}, time.Time{}
	}
	return d
}
