// Package friends keeps who is friends with whom, and who has asked to be.
package friends

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/delivery/bus"
)

const (
	maxFriends  = 500 // with the player's own requests, so that an acceptance never takes the asker past it
	maxIncoming = 200
)

// Store is the friendships. It reads them through the view visible_friends, which applies blocks and bans.
type Store struct {
	pool *pgxpool.Pool
	now  func() time.Time
}

// New returns the store.
func New(pool *pgxpool.Pool, now func() time.Time) *Store { return &Store{pool: pool, now: now} }

// Friend is how another player stands to the reader.
type Friend struct {
	Player accounts.Player `json:"player"`
	Status string          `json:"status"` // friend, incoming or outgoing
	Since  time.Time       `json:"since"`
}

const selectFriends = `
	SELECT friend_id, display_name, (SELECT metadata FROM players WHERE id = friend_id), status, changed_at
	FROM visible_friends WHERE player_id = $1`

func scanFriend(row pgx.CollectableRow) (f Friend, err error) {
	err = row.Scan(&f.Player.ID, &f.Player.DisplayName, &f.Player.Metadata, &f.Status, &f.Since)
	f.Since = domain.ShownTime(f.Since)
	return f, err
}

// List returns the requests to a player, their friends, then their own requests.
func (s *Store) List(ctx context.Context, player uuid.UUID) ([]Friend, error) {
	rows, _ := s.pool.Query(ctx,
		selectFriends+` ORDER BY status <> 'incoming', status, lower(display_name), friend_id`, player)
	friends, err := pgx.CollectRows(rows, scanFriend)
	if err != nil {
		return nil, fmt.Errorf("list friends: %w", err)
	}
	return friends, nil
}

// Add asks another player to be friends, or accepts if they asked first. Repeating it changes nothing.
func (s *Store) Add(ctx context.Context, player, other uuid.UUID) (Friend, error) {
	return s.befriend(ctx, player, other, true)
}

// Accept is Add that never asks: the request that it answers may just have been withdrawn.
func (s *Store) Accept(ctx context.Context, player, other uuid.UUID) (Friend, error) {
	return s.befriend(ctx, player, other, false)
}

func (s *Store) befriend(ctx context.Context, player, other uuid.UUID, mayAsk bool) (friend Friend, err error) {
	if player == other {
		return friend, domain.Tell(domain.Text("That is your own link. Send it to a friend."),
			domain.Invalid("id", "is your own; give another player's"))
	}
	err = pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		if err := lockPair(ctx, tx, player, other); err != nil {
			return err
		}
		if err := s.add(ctx, tx, player, other, mayAsk); err != nil {
			return err
		}
		rows, _ := tx.Query(ctx, selectFriends+` AND friend_id = $2`, player, other)
		found, err := pgx.CollectRows(rows, scanFriend)
		if err != nil {
			return err
		} else if len(found) == 0 {
			return domain.Missing("player") // a block has just come between them
		}
		friend = found[0]
		return nil
	})
	return friend, err
}

// lockPair keeps the caps exact, and makes two requests that cross one friendship. It locks in the order that
// seating does. A block gets the same refusal as an unknown id, so that it stays private.
func lockPair(ctx context.Context, tx pgx.Tx, player, other uuid.UUID) error {
	tag, err := tx.Exec(ctx, `
		SELECT FROM players WHERE id IN ($1, $2) AND deleted_at IS NULL AND banned_at IS NULL
		AND NOT EXISTS (SELECT FROM blocks WHERE (blocker, blocked) IN (($1, $2), ($2, $1)))
		ORDER BY id FOR NO KEY UPDATE`, player, other)
	if err == nil && tag.RowsAffected() < 2 {
		return domain.Missing("player")
	}
	return err
}

func (s *Store) add(ctx context.Context, tx pgx.Tx, player, other uuid.UUID, mayAsk bool) error {
	var status string
	var mine, theirRequests int
	err := tx.QueryRow(ctx, `
		SELECT coalesce((SELECT status FROM visible_friends WHERE player_id = $1 AND friend_id = $2), ''),
		       (SELECT count(*) FROM visible_friends WHERE player_id = $1 AND status <> 'incoming'),
		       (SELECT count(*) FROM visible_friends WHERE player_id = $2 AND status = 'incoming')`,
		player, other).Scan(&status, &mine, &theirRequests)
	switch {
	case err != nil, status == "friend":
		return err
	case status != "incoming" && !mayAsk:
		return domain.Tell(domain.Text("That request has been withdrawn."), domain.Missing("friend request"))
	case status == "outgoing":
		return nil
	case mine >= maxFriends:
		return domain.Tell(domain.Text("You have as many friends and requests as you can. Remove one first."),
			domain.BrokenRule.Refuse("limit_reached",
				"a player can have %d friends, their own requests included; remove one first", maxFriends))
	case status == "incoming":
		_, err = tx.Exec(ctx, `UPDATE friendships SET accepted = true, changed_at = $3 WHERE asker = $2 AND asked = $1`,
			player, other, s.now())
		if err != nil {
			return err
		}
		return bus.TellLists(ctx, tx, player, other)
	case theirRequests >= maxIncoming:
		return domain.Tell(domain.Text("This player has too many requests to answer. Let them ask you instead."),
			domain.BrokenRule.Refuse("limit_reached",
				"this player has %d requests to answer; let them ask you instead", maxIncoming))
	}
	_, err = tx.Exec(ctx,
		`INSERT INTO friendships (asker, asked, changed_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
		player, other, s.now())
	if err != nil {
		return err
	}
	if err := bus.TellLists(ctx, tx, player, other); err != nil {
		return err
	}
	return bus.Tell(ctx, tx, bus.PlayerNews{Kind: bus.FriendRequest, PlayerID: other, From: player})
}

// Remove declines a request, withdraws one, or ends a friendship, a hidden one too.
func (s *Store) Remove(ctx context.Context, player, other uuid.UUID) error {
	_, err := bus.ChangeLists(ctx, s.pool, `
		DELETE FROM friendships WHERE (asker, asked) IN (($1, $2), ($2, $1)) RETURNING ARRAY[asker, asked]`,
		player, other)
	return err
}

// Erase removes all of a deleted player's friendships and requests.
func (s *Store) Erase(ctx context.Context, player uuid.UUID) error {
	_, err := bus.ChangeLists(ctx, s.pool, `
		DELETE FROM friendships WHERE asker = $1 OR asked = $1 RETURNING array_remove(ARRAY[asker, asked], $1)`, player)
	return err
}
