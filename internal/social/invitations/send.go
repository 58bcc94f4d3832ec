package invitations

import (
	"context"
	"errors"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/delivery/bus"
)

// maxSent is how many invitations of one player can wait for an answer.
const maxSent = 100

// Send invites a friend to a lobby that the sender is in. It does nothing for a friend who is invited or seated.
func (s *Service) Send(ctx context.Context, match, sender, friend uuid.UUID) error {
	if friend == uuid.Nil {
		return domain.Invalid("player_id", "is required; GET /v1/me/friends lists whom you can invite")
	}
	return pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		// The lock comes first and alone, so that the count sees every invitation that was sent before it.
		if err := accounts.Lock(ctx, tx, sender); err != nil {
			return err
		}
		game, needed, err := check(ctx, tx, match, sender, friend)
		if err != nil || !needed {
			return err
		}
		_, err = tx.Exec(ctx, `
			INSERT INTO invitations (invitee, match_id, inviter, created_at) VALUES ($1, $2, $3, $4)`,
			friend, match, sender, s.now())
		if err != nil {
			return err
		}
		if err := bus.TellLists(ctx, tx, sender, friend); err != nil {
			return err
		}
		// A block between the friend and a third player silences it. A refusal would tell the sender of that block.
		var heard bool
		err = tx.QueryRow(ctx, `SELECT EXISTS (SELECT`+standing+` AND m.id = $2)`, friend, match).Scan(&heard)
		if err != nil || !heard {
			return err
		}
		return bus.Tell(ctx, tx, bus.PlayerNews{
			Kind: bus.Invited, PlayerID: friend, From: sender, MatchID: match, Game: game,
		})
	})
}

func check(ctx context.Context, tx pgx.Tx, match, sender, friend uuid.UUID) (game string, needed bool, err error) {
	var lobby, hasCode, friends, done bool
	var sent int
	err = tx.QueryRow(ctx, `
		SELECT m.game, m.status = 'lobby', m.invite_code IS NOT NULL,
		       EXISTS (SELECT FROM visible_friends WHERE player_id = $2 AND friend_id = $3 AND status = 'friend'),
		       EXISTS (SELECT FROM members WHERE match_id = $1 AND player_id = $3)
		           OR EXISTS (SELECT FROM invitations WHERE match_id = $1 AND inviter = $2 AND invitee = $3),
		       (SELECT count(*) FROM invitations JOIN matches o ON o.id = match_id
		               WHERE inviter = $2 AND o.status = 'lobby' AND o.rematch_of IS NULL)
		FROM matches m JOIN members ON match_id = m.id WHERE m.id = $1 AND player_id = $2`,
		match, sender, friend).Scan(&game, &lobby, &hasCode, &friends, &done, &sent)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		err = domain.Missing("match")
	case err != nil:
	case !friends:
		err = domain.BrokenRule.Refuse("not_friends",
			"only a friend can be invited directly; share the invite code instead")
	case done:
	case !lobby:
		err = domain.Tell(domain.Text("This match takes no more players."),
			domain.Conflict.Refuse("match_full", "this match is no longer a lobby; create a new one"))
	case !hasCode:
		err = domain.Tell(domain.Text("A rematch is for those who played the first match."),
			domain.Forbidden.Refuse("forbidden", "a rematch is for the players of the first match; create a new one"))
	case sent >= maxSent:
		err = domain.Tell(domain.Text("Too many of your invitations are unanswered. Start or cancel a match first."),
			domain.BrokenRule.Refuse("limit_reached",
				"a player can have %d unanswered invitations; start or cancel a lobby first", maxSent))
	}
	return game, !done, err
}
