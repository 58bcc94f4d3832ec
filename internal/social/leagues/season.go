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
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/delivery/bus"
)

// season is a league's row with its members, the earliest first.
type season struct {
	ID             uuid.UUID
	Code           string
	Number         int
	Name           string
	NamedBy        *uuid.UUID
	Founder        uuid.UUID
	Game           string
	Terms          terms
	Status         string
	Revision       int
	CreatedAt      time.Time
	EndedAt        *time.Time
	Previous, Next *uuid.UUID

	members []member
}

// How a member stands in a season.
const (
	invited = "invited"
	playing = "playing"
	left    = "left"
	dropped = "dropped" // for letting the clock run out
	removed = "removed" // by the host, before the start
)

type member struct {
	Player  uuid.UUID
	Status  string
	Name    string
	Banned  bool
	Deleted bool
}

// plays reports whether a member has joined and not gone.
func (m member) plays() bool { return m.Status == playing && !m.Deleted }

// stays reports whether a member is still told of the league.
func (m member) stays() bool { return !m.Deleted && (m.Status == playing || m.Status == dropped) }

var errNoLeague = domain.Missing("league")

func load(ctx context.Context, db eventstore.DB, id uuid.UUID) (*season, error) {
	rows, _ := db.Query(ctx, `
		SELECT id, code, season, name, named_by, founder, game, terms, status, revision, created_at, ended_at,
		       (SELECT id FROM leagues WHERE code = l.code AND season = l.season - 1),
		       (SELECT id FROM leagues WHERE code = l.code AND season = l.season + 1)
		FROM leagues l WHERE id = $1`, id)
	l, err := pgx.CollectOneRow(rows, pgx.RowToAddrOfStructByPos[season])
	if errors.Is(err, pgx.ErrNoRows) {
		return nil, errNoLeague
	} else if err != nil {
		return nil, fmt.Errorf("read a league: %w", err)
	}
	rows, _ = db.Query(ctx, `
		SELECT p.id, status, display_name, banned_at IS NOT NULL, deleted_at IS NOT NULL
		FROM league_players JOIN players p ON p.id = player_id WHERE league_id = $1 ORDER BY since, p.id`, id)
	l.members, err = pgx.CollectRows(rows, pgx.RowToStructByPos[member])
	if err != nil {
		return nil, fmt.Errorf("read a league's players: %w", err)
	}
	return l, nil
}

// member returns the zero member for a stranger.
func (l *season) member(player uuid.UUID) member {
	if at := slices.IndexFunc(l.members, func(m member) bool { return m.Player == player }); at >= 0 {
		return l.members[at]
	}
	return member{}
}

func (l *season) playersWho(is func(member) bool) (players []uuid.UUID) {
	for _, m := range l.members {
		if is(m) {
			players = append(players, m.Player)
		}
	}
	return players
}

// able returns those who could be given a match.
func (l *season) able() []uuid.UUID {
	return l.playersWho(func(m member) bool { return m.plays() && !m.Banned })
}

// host is derived, so that no league waits for one who has gone or is banned.
func (l *season) host() uuid.UUID {
	if able := l.able(); len(able) > 0 {
		return able[0]
	}
	return uuid.Nil
}

func (l *season) fewestPlayers() int { return max(minPlayers, l.Terms.Seats) }

// checkMember refuses a stranger, to whom a league does not exist.
func (l *season) checkMember(player uuid.UUID) error {
	if status := l.member(player).Status; status == "" || status == removed {
		return errNoLeague
	}
	return nil
}

func (l *season) checkHost(player uuid.UUID) error {
	if err := l.checkMember(player); err != nil || player == l.host() {
		return err
	}
	return domain.Tell(domain.Text("Only the host can do that."),
		domain.Forbidden.Refuse("forbidden", "only the league's host may do that"))
}

func (l *season) checkOpen() error {
	if l.Status == open {
		return nil
	}
	return domain.Tell(domain.Text("This season has begun. The same link works for the next one."),
		domain.Conflict.Refuse("league_started", "this season has started; its link works again for the next"))
}

// errUnchanged is how an edit says that there was nothing to do.
var errUnchanged = errors.New("the league is as it was")

// change edits a season in a transaction of its own.
func (s *Service) change(ctx context.Context, id uuid.UUID, edit func(pgx.Tx, *season) error) error {
	return pgx.BeginFunc(ctx, s.config.Pool, func(tx pgx.Tx) error { return changeIn(ctx, tx, id, edit) })
}

// changeIn edits a season under its lock, and tells its members. Whoever locks a player too does that first.
func changeIn(ctx context.Context, tx pgx.Tx, id uuid.UUID, edit func(pgx.Tx, *season) error) error {
	if _, err := tx.Exec(ctx, `SELECT FROM leagues WHERE id = $1 FOR UPDATE`, id); err != nil {
		return fmt.Errorf("lock a league: %w", err)
	}
	l, err := load(ctx, tx, id)
	if err != nil {
		return err
	}
	if err := edit(tx, l); errors.Is(err, errUnchanged) {
		return nil
	} else if err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, `UPDATE leagues SET revision = revision + 1 WHERE id = $1`, id); err != nil {
		return fmt.Errorf("change a league: %w", err)
	}
	return l.tell(ctx, tx)
}

// tell has the members' streams read their lists again.
func (l *season) tell(ctx context.Context, tx pgx.Tx) error {
	return bus.TellLists(ctx, tx, l.playersWho(func(m member) bool { return m.stays() || m.Status == invited })...)
}

// notify sends some players a push about the league. It is from nobody if the sender is zero.
func (l *season) notify(ctx context.Context, tx pgx.Tx, kind bus.Kind, from uuid.UUID, players ...uuid.UUID) error {
	for _, player := range players {
		news := bus.PlayerNews{Kind: kind, PlayerID: player, From: from, LeagueID: l.ID, Game: l.Game}
		if err := bus.Tell(ctx, tx, news); err != nil {
			return err
		}
	}
	return nil
}
