package leagues

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/kit/codes"
)

const (
	// maxLeagues is how many seasons that have not finished a player can be in.
	maxLeagues = 10
	// maxInvitations is how many can wait for one player's answer.
	maxInvitations = 50
	// maxMembers bounds a season's rows, with those who are invited or were removed.
	maxMembers = 100
)

var errNoLink = domain.Tell(domain.Text("No league has that link. Ask for a new one."), domain.Missing("league"))

// find returns the latest season that a link's code leads to.
func (s *Service) find(ctx context.Context, code string) (*season, error) {
	var id uuid.UUID
	err := s.config.Pool.QueryRow(ctx, `SELECT id FROM leagues WHERE code = $1 ORDER BY season DESC LIMIT 1`,
		codes.Read(code)).Scan(&id)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil, errNoLink
	} else if err != nil {
		return nil, fmt.Errorf("find a league: %w", err)
	}
	return load(ctx, s.config.Pool, id)
}

// Join puts a player in the season that a link leads to. One who is in it already stays, so a retry is safe.
func (s *Service) Join(ctx context.Context, code string, player uuid.UUID) (uuid.UUID, error) {
	l, err := s.find(ctx, code)
	if err != nil {
		return uuid.Nil, err
	} else if l.member(player).Status == playing {
		return l.ID, nil
	}
	if err := s.vet(ctx, player, l); err != nil {
		return uuid.Nil, err
	}
	return l.ID, pgx.BeginFunc(ctx, s.config.Pool, func(tx pgx.Tx) error {
		if err := accounts.Lock(ctx, tx, player); err != nil {
			return err
		}
		return changeIn(ctx, tx, l.ID, func(tx pgx.Tx, l *season) error { return s.admit(ctx, tx, l, player) })
	})
}

// admit needs the player's lock, which makes the count of their leagues exact.
func (s *Service) admit(ctx context.Context, tx pgx.Tx, l *season, player uuid.UUID) error {
	status, players := l.member(player).Status, l.playersWho(member.plays)
	if status == playing {
		return errUnchanged
	}
	if err := l.checkOpen(); err != nil {
		return err
	}
	var leagues int
	var blocked bool
	err := tx.QueryRow(ctx, `
		SELECT (SELECT count(*) FROM league_players WHERE player_id = $1 AND ended_at IS NULL AND status <> 'invited'),
		       EXISTS (SELECT FROM blocks
		               WHERE blocker = $1 AND blocked = ANY($2) OR blocked = $1 AND blocker = ANY($2))`,
		player, players).Scan(&leagues, &blocked)
	switch {
	case err != nil:
		return fmt.Errorf("join a league: %w", err)
	case blocked || status == removed: // one answer for both, so that it tells of no block
		return domain.Tell(domain.Text("You cannot join this league."),
			domain.Forbidden.Refuse("forbidden", "you cannot be in a league with someone in this one"))
	case len(players) >= maxPlayers || status == "" && len(l.members) >= maxMembers:
		return errFull
	case leagues >= maxLeagues:
		return domain.Tell(domain.Text("You are in too many leagues. Finish or leave one first."),
			domain.BrokenRule.Refuse("limit_reached",
				"a player can be in %d unfinished leagues; finish or leave one first", maxLeagues))
	}
	_, err = tx.Exec(ctx, `
		INSERT INTO league_players AS old (league_id, player_id, status, since) VALUES ($1, $2, 'playing', $3)
		ON CONFLICT (league_id, player_id) DO UPDATE SET status = 'playing', invited_by = NULL,
		since = CASE WHEN old.since < $4 THEN old.since ELSE $3 END`, l.ID, player, s.config.Now(), l.CreatedAt)
	if err != nil {
		return fmt.Errorf("join a league: %w", err)
	}
	return bus.TellLists(ctx, tx, player)
}

var errFull = domain.Tell(domain.Text("This league takes no more players."),
	domain.Conflict.Refuse("league_full",
		"a league has at most %d players, and %d with those who are invited or removed",
		maxPlayers, maxMembers))

// Invite asks a friend into a season that has not started. It does nothing for one who is invited or in it.
func (s *Service) Invite(ctx context.Context, id, sender, friend uuid.UUID) error {
	return s.change(ctx, id, func(tx pgx.Tx, l *season) error {
		if err := cmp.Or(l.checkMember(sender), l.checkOpen()); err != nil {
			return err
		}
		if err := checkInvitation(ctx, tx, l, sender, friend); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, `
			INSERT INTO league_players (league_id, player_id, status, invited_by, since)
			VALUES ($1, $2, 'invited', $3, $4)
			ON CONFLICT (league_id, player_id) DO UPDATE SET status = 'invited', invited_by = $3, ended_at = NULL`,
			id, friend, sender, s.config.Now())
		if err != nil {
			return fmt.Errorf("invite to a league: %w", err)
		}
		l.members = append(l.members, member{Player: friend, Status: invited})
		return l.notify(ctx, tx, bus.LeagueInvited, sender, friend)
	})
}

// checkInvitation lets only the host ask back someone who was removed.
func checkInvitation(ctx context.Context, tx pgx.Tx, l *season, sender, friend uuid.UUID) error {
	var friends bool
	var waiting int
	err := tx.QueryRow(ctx, `
		SELECT EXISTS (SELECT FROM visible_friends WHERE player_id = $1 AND friend_id = $2 AND status = 'friend'),
		       (SELECT count(*) FROM league_players WHERE player_id = $2 AND ended_at IS NULL AND status = 'invited')`,
		sender, friend).Scan(&friends, &waiting)
	switch status := l.member(friend).Status; {
	case err != nil:
		return fmt.Errorf("invite to a league: %w", err)
	case friend == uuid.Nil:
		return domain.Invalid("player_id", "is required; GET /v1/me/friends lists whom you can invite")
	case !l.member(sender).plays():
		return domain.Forbidden.Refuse("forbidden", "join the league before you invite to it")
	case !friends:
		return domain.BrokenRule.Refuse("not_friends", "only a friend can be invited directly; share the link instead")
	case status == removed:
		return l.checkHost(sender)
	case status != "":
		return errUnchanged
	case len(l.members) >= maxMembers:
		return errFull
	case waiting >= maxInvitations:
		return domain.Tell(domain.Text("They have too many invitations. Send them the link instead."),
			domain.BrokenRule.Refuse("limit_reached",
				"%d invitations to leagues await this friend; share the link instead", maxInvitations))
	}
	return nil
}

// Remove takes a player out of a season: by their own wish, or by the host's before the start.
func (s *Service) Remove(ctx context.Context, id, caller, player uuid.UUID) error {
	return s.change(ctx, id, func(tx pgx.Tx, l *season) error {
		if caller == player {
			return s.leave(ctx, tx, l, player)
		}
		if err := cmp.Or(l.checkHost(caller), l.checkOpen()); err != nil {
			return err
		}
		if l.checkMember(player) != nil {
			return errUnchanged
		}
		return s.setGone(ctx, tx, l, player, removed)
	})
}

// leave forgets someone who goes before the start. Afterwards they stay in the table.
func (s *Service) leave(ctx context.Context, tx pgx.Tx, l *season, player uuid.UUID) error {
	if err := l.checkMember(player); err != nil {
		return err
	}
	remaining := l.playersWho(func(m member) bool { return m.plays() && m.Player != player })
	switch {
	case l.member(player).Status == left:
		return errUnchanged
	case l.Status == open && len(remaining) == 0:
		return l.delete(ctx, tx)
	case l.Status == open:
		_, err := tx.Exec(ctx, `DELETE FROM league_players WHERE league_id = $1 AND player_id = $2`, l.ID, player)
		return err
	}
	if err := s.setGone(ctx, tx, l, player, left); err != nil {
		return err
	}
	return s.AdvanceLater(ctx, tx, l.ID)
}

func (s *Service) setGone(ctx context.Context, tx pgx.Tx, l *season, player uuid.UUID, status string) error {
	_, err := tx.Exec(ctx, `
		UPDATE league_players SET status = $3, invited_by = NULL, ended_at = coalesce(ended_at, $4)
		WHERE league_id = $1 AND player_id = $2`, l.ID, player, status, s.config.Now())
	return err
}

// LeaveAll takes a player out of every season that has not finished, and declines their invitations.
func (s *Service) LeaveAll(ctx context.Context, player uuid.UUID) error {
	rows, _ := s.config.Pool.Query(ctx,
		`SELECT league_id FROM league_players WHERE player_id = $1 AND ended_at IS NULL`, player)
	ids, failures := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	for _, id := range ids {
		if err := s.Remove(ctx, id, player, player); !errors.Is(err, errNoLeague) {
			failures = errors.Join(failures, err)
		}
	}
	return failures
}
