package leagues

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/play/matches"
)

const (
	// stuckAfter is how long a match may stand still before its fixture is void. No clock runs that long.
	stuckAfter = 90 * day
	// maxSteps ends a job that keeps being overtaken. It is tried again later.
	maxSteps = 200
)

var errOvertaken = errors.New("the league changed after it was read")

type advanceArgs struct {
	League uuid.UUID `json:"league"`
}

func (advanceArgs) Kind() string { return "advance_league" }

// AdvanceLater has a season looked at, in the transaction that gives cause for it.
func (s *Service) AdvanceLater(ctx context.Context, tx pgx.Tx, id uuid.UUID) error {
	return s.config.Jobs.Add(ctx, tx, advanceArgs{id}, time.Time{})
}

// advance takes steps until a season has nothing left to do. Each write holds only if the season is still at the
// revision that it was planned on. So any number of nodes can be at this at once, and any can die at any point.
// A match is created in the transaction that marks its fixture, so each fixture is played once.
func (s *Service) advance(ctx context.Context, args advanceArgs) error {
	for range maxSteps {
		now, err := s.survey(ctx, args.League)
		if errors.Is(err, errNoLeague) || err == nil && now.Status != running {
			return nil
		} else if err != nil {
			return err
		}
		moved, err := s.step(ctx, now)
		switch {
		case errors.Is(err, errOvertaken), matches.IsUnseatable(err): // the next survey will see why
		case err != nil:
			return fmt.Errorf("advance league %s: %w", args.League, err)
		case !moved:
			return nil
		}
	}
	return errOvertaken
}

// survey reads the revision first, so whatever it reads afterwards is no older.
func (s *Service) survey(ctx context.Context, id uuid.UUID) (now situation, err error) {
	now.season, err = load(ctx, s.config.Pool, id)
	if err != nil {
		return now, err
	}
	now.fixtures, err = loadFixtures(ctx, s.config.Pool, id)
	if err != nil {
		return now, err
	}
	rows, _ := s.config.Pool.Query(ctx, `
		SELECT player, ARRAY(SELECT blocked FROM blocks WHERE blocker = player AND blocked = ANY($1)),
		       (SELECT count(*) FROM members WHERE player_id = player AND ended_at IS NULL) >= $2
		FROM unnest($1::uuid[]) player`, now.able(), matches.MaxUnfinished)
	now.blocks = map[uuid.UUID][]uuid.UUID{}
	var player uuid.UUID
	var blocked []uuid.UUID
	var full bool
	_, err = pgx.ForEachRow(rows, []any{&player, &blocked, &full}, func() error {
		now.blocks[player] = slices.Clone(blocked)
		if full {
			now.full = append(now.full, player)
		}
		return nil
	})
	return now, err
}

// step does the first thing that is to be done, and reports whether there was one.
func (s *Service) step(ctx context.Context, now situation) (moved bool, err error) {
	if err := s.resignLeavers(ctx, now); err != nil {
		return false, err
	}
	results, err := s.readResults(ctx, now)
	if err != nil {
		return false, err
	}
	sleepers, walkovers, starting := now.sleepers(), now.walkovers(s.config.Now()), now.toStart()
	switch {
	case len(results) > 0:
		return true, s.closeFixtures(ctx, now, results)
	case len(sleepers) > 0:
		return true, s.drop(ctx, now, sleepers)
	case len(walkovers) > 0:
		return true, s.closeFixtures(ctx, now, walkovers)
	case len(starting) > 0:
		return true, s.startMatches(ctx, now, starting)
	case now.isOver():
		return true, s.finish(ctx, now)
	}
	return false, nil
}

func (s *Service) resignLeavers(ctx context.Context, now situation) error {
	for _, f := range now.fixtures {
		for _, player := range f.Players {
			if f.Status != inPlay || now.member(player).Status != left {
				continue
			}
			if err := s.config.Matches.Quit(ctx, *f.MatchID, player); err != nil && !matches.IsDamaged(err) {
				return err
			}
		}
	}
	return nil
}

// needsClosing picks the fixtures f in play whose match is over, or has stood still since $1.
const needsClosing = `f.status = 'playing' AND (
	SELECT status <> 'active' OR updated_at < $1 FROM matches WHERE id = f.match_id)`

// readResults returns the fixtures that need closing, closed. One whose match has no result to read is void.
func (s *Service) readResults(ctx context.Context, now situation) (closed []fixture, err error) {
	rows, _ := s.config.Pool.Query(ctx, `SELECT number FROM league_fixtures f WHERE league_id = $2 AND `+needsClosing,
		s.config.Now().Add(-stuckAfter), now.ID)
	numbers, err := pgx.CollectRows(rows, pgx.RowTo[int])
	if err != nil {
		return nil, fmt.Errorf("find a league's results: %w", err)
	}
	for _, f := range now.fixtures {
		if f.Status != inPlay || !slices.Contains(numbers, f.Number) {
			continue
		}
		switch report, err := s.readReport(ctx, *f.MatchID); {
		case err == nil:
			closed = append(closed, f.playedAs(report))
		case matches.IsDamaged(err) || domain.CodeOf(err) == "match_not_finished":
			closed = append(closed, f.unplayed(nil, s.config.Now()))
		default:
			return nil, err
		}
	}
	return closed, nil
}

func (s *Service) readReport(ctx context.Context, match uuid.UUID) (matches.Report, error) {
	reading, err := s.config.Matches.Inspect(ctx, match)
	if err != nil {
		return matches.Report{}, err
	}
	return reading.Report()
}

// claim takes the season's lock and its next revision, unless it has moved on.
func (l *season) claim(ctx context.Context, tx pgx.Tx) error {
	tag, err := tx.Exec(ctx, `UPDATE leagues SET revision = revision + 1 WHERE id = $1 AND revision = $2`,
		l.ID, l.Revision)
	if err == nil && tag.RowsAffected() == 0 {
		return errOvertaken
	}
	return err
}

// write stores one step.
func (s *Service) write(ctx context.Context, l *season, store func(pgx.Tx) error) error {
	return pgx.BeginFunc(ctx, s.config.Pool, func(tx pgx.Tx) error {
		if err := l.claim(ctx, tx); err != nil {
			return err
		}
		if err := store(tx); err != nil {
			return err
		}
		return l.tell(ctx, tx)
	})
}

func (s *Service) closeFixtures(ctx context.Context, now situation, closed []fixture) error {
	var batch pgx.Batch
	for _, f := range closed {
		batch.Queue(`
			UPDATE league_fixtures SET status = $3, outcomes = $4, ended_at = $5 WHERE league_id = $1 AND number = $2`,
			now.ID, f.Number, f.Status, f.Outcomes, f.EndedAt)
	}
	return s.write(ctx, now.season, func(tx pgx.Tx) error { return tx.SendBatch(ctx, &batch).Close() })
}

func (s *Service) drop(ctx context.Context, now situation, players []uuid.UUID) error {
	return s.write(ctx, now.season, func(tx pgx.Tx) error {
		_, err := tx.Exec(ctx,
			`UPDATE league_players SET status = 'dropped' WHERE league_id = $1 AND player_id = ANY($2)`,
			now.ID, players)
		return err
	})
}

func (s *Service) finish(ctx context.Context, now situation) error {
	return s.write(ctx, now.season, func(tx pgx.Tx) error {
		_, err := tx.Exec(ctx, `
			WITH season AS (UPDATE leagues SET status = 'finished', ended_at = $2 WHERE id = $1)
			UPDATE league_players SET ended_at = $2 WHERE league_id = $1 AND ended_at IS NULL`, now.ID, s.config.Now())
		if err != nil {
			return err
		}
		return now.notify(ctx, tx, bus.LeagueFinished, uuid.Nil, now.playersWho(member.stays)...)
	})
}

// startMatches makes each match and marks its fixture in one transaction. The members are told with the last.
func (s *Service) startMatches(ctx context.Context, now situation, starting []lineUp) error {
	request := s.playable(ctx, now.season)
	for i, l := range starting {
		mark := func(ctx context.Context, tx pgx.Tx, match uuid.UUID) error {
			if err := now.claim(ctx, tx); err != nil {
				return err
			}
			_, err := tx.Exec(ctx, `
				UPDATE league_fixtures SET status = 'playing', match_id = $3 WHERE league_id = $1 AND number = $2`,
				now.ID, l.Number, match)
			if err != nil || i < len(starting)-1 {
				return err
			}
			return now.tell(ctx, tx)
		}
		arrangement := matches.Arrangement{Request: request, Players: l.present, Owner: now.Founder, League: now.ID}
		if _, err := s.config.Matches.Arrange(ctx, arrangement, mark); err != nil {
			return err
		}
		now.Revision++
	}
	return nil
}

// playable falls back on the built-in deck once the league's own are gone or unfit, or their owner has left.
func (s *Service) playable(ctx context.Context, l *season) matches.Request {
	request := l.forMatch()
	if len(request.Decks) == 0 {
		return request
	}
	_, _, err := s.config.Matches.Agree(ctx, l.Founder, request)
	if domain.CodeOf(err) != "" || !l.member(l.Founder).stays() {
		request.Decks = nil
	}
	return request
}
