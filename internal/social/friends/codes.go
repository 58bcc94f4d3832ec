package friends

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/kit/codes"
)

// A code is three groups of three letters, so 45 bits, and nobody takes it for an invite's eight.
const codeLength, codeGroup = 9, 3

// Code is what a player reads aloud to be found.
type Code struct {
	Code string `json:"code"`
}

// Code returns a player's code, which it makes when first asked.
func (s *Store) Code(ctx context.Context, player uuid.UUID) (Code, error) {
	code, err := s.ExportCode(ctx, player)
	if err != nil || code != "" {
		return Code{code}, err
	}
	return s.storeCode(ctx, player, false)
}

// RenewCode gives a player another code. The old one finds nobody from then on.
func (s *Store) RenewCode(ctx context.Context, player uuid.UUID) (Code, error) {
	return s.storeCode(ctx, player, true)
}

func (s *Store) storeCode(ctx context.Context, player uuid.UUID, replace bool) (Code, error) {
	var code string
	err := pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		if err := accounts.Lock(ctx, tx, player); err != nil {
			return err
		}
		for {
			err := tx.QueryRow(ctx, `
				INSERT INTO friend_codes AS own SELECT $1, $2
				WHERE NOT EXISTS (SELECT FROM friend_codes WHERE code = $2)
				ON CONFLICT (player_id) DO UPDATE SET code = CASE WHEN $3 THEN excluded.code ELSE own.code END
				RETURNING code`, player, codes.New(codeLength), replace).Scan(&code)
			if !errors.Is(err, pgx.ErrNoRows) { // or else another player has that code
				return err
			}
		}
	})
	return Code{codes.Grouped(code, codeGroup)}, err
}

// ExportCode returns a player's code, or "" if they have never asked for one.
func (s *Store) ExportCode(ctx context.Context, player uuid.UUID) (code string, err error) {
	err = s.pool.QueryRow(ctx, `SELECT code FROM friend_codes WHERE player_id = $1`, player).Scan(&code)
	if err != nil && !errors.Is(err, pgx.ErrNoRows) {
		return "", fmt.Errorf("read a friend code: %w", err)
	}
	return codes.Grouped(code, codeGroup), nil
}

// FindByCode returns whose code it is. A block gets the same refusal as an unknown code, so that it stays private.
func (s *Store) FindByCode(ctx context.Context, reader uuid.UUID, typed string) (found accounts.Player, err error) {
	err = s.pool.QueryRow(ctx, `
		SELECT id, display_name, metadata FROM friend_codes JOIN players ON id = player_id
		WHERE code = $2 AND deleted_at IS NULL AND banned_at IS NULL
		AND NOT EXISTS (SELECT FROM blocks WHERE (blocker, blocked) IN (($1, id), (id, $1)))`,
		reader, codes.Read(typed)).Scan(&found.ID, &found.DisplayName, &found.Metadata)
	if errors.Is(err, pgx.ErrNoRows) {
		return found, domain.Tell(domain.Text("Nobody has that friend code. Check it with your friend."),
			domain.Missing("friend code"))
	} else if err != nil {
		return found, fmt.Errorf("find a friend code: %w", err)
	}
	return found, nil
}

// OwnerOf is FindByCode for the operator, who finds banned players too.
func (s *Store) OwnerOf(ctx context.Context, typed string) (player uuid.UUID, err error) {
	err = s.pool.QueryRow(ctx, `SELECT player_id FROM friend_codes WHERE code = $1`, codes.Read(typed)).Scan(&player)
	if errors.Is(err, pgx.ErrNoRows) {
		return player, domain.Missing("friend code")
	}
	return player, err
}

// EraseCode removes a deleted player's code.
func (s *Store) EraseCode(ctx context.Context, player uuid.UUID) error {
	_, err := s.pool.Exec(ctx, `DELETE FROM friend_codes WHERE player_id = $1`, player)
	return err
}
