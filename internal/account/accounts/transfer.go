package accounts

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/codes"
)

const (
	transferLife = 10 * time.Minute
	// recoveryLife is for a code that the operator sends, perhaps by mail, to someone who has lost their device.
	recoveryLife = 24 * time.Hour
	// maxTransferCodes is how many of a player's latest codes work.
	maxTransferCodes = 5
	// A code is four groups of four of 32 letters, so 80 bits: too many to guess, or to find from their hash.
	transferLength, transferGroup = 16, 4
)

// TransferCode signs its player in once, on another device.
type TransferCode struct {
	Code      string    `json:"code"`
	ExpiresAt time.Time `json:"expires_at"`
}

// NewTransferCode makes a code, and stores only its hash.
func (s *Service) NewTransferCode(ctx context.Context, player uuid.UUID) (TransferCode, error) {
	return s.newTransferCode(ctx, player, transferLife)
}

// NewRecoveryCode is the operator's NewTransferCode.
func (s *Service) NewRecoveryCode(ctx context.Context, player uuid.UUID) (TransferCode, error) {
	if _, err := s.Find(ctx, player); err != nil {
		return TransferCode{}, err
	}
	return s.newTransferCode(ctx, player, recoveryLife)
}

func (s *Service) newTransferCode(ctx context.Context, player uuid.UUID, life time.Duration) (TransferCode, error) {
	letters := codes.Grouped(codes.New(transferLength), transferGroup)
	code := TransferCode{letters, domain.ShownTime(s.config.Now().Add(life))}
	err := pgx.BeginFunc(ctx, s.config.Pool, func(tx pgx.Tx) error {
		if err := Lock(ctx, tx, player); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, `
			WITH oldest AS (DELETE FROM transfer_codes WHERE hash = ANY(ARRAY(
				SELECT hash FROM transfer_codes WHERE player_id = $2 ORDER BY created_at DESC OFFSET $4)))
			INSERT INTO transfer_codes (hash, player_id, expires_at) VALUES ($1, $2, $3)`,
			hashTransferCode(code.Code), player, code.ExpiresAt, maxTransferCodes-1)
		return err
	})
	return code, err
}

func hashTransferCode(typed string) []byte {
	hash := sha256.Sum256([]byte(codes.Read(typed)))
	return hash[:]
}

// SignInByTransfer spends a code. The player's other sign-ins go on.
func (s *Service) SignInByTransfer(ctx context.Context, code, client string) (signIn SignIn, err error) {
	err = pgx.BeginFunc(ctx, s.config.Pool, func(tx pgx.Tx) error {
		var player uuid.UUID
		err := tx.QueryRow(ctx, `DELETE FROM transfer_codes WHERE hash = $1 AND expires_at > $2 RETURNING player_id`,
			hashTransferCode(code), s.config.Now()).Scan(&player)
		if errors.Is(err, pgx.ErrNoRows) {
			return domain.BrokenRule.Refuse("wrong_code",
				"the transfer code is wrong, used or expired; make a new one on the other device")
		} else if err != nil {
			return fmt.Errorf("spend a transfer code: %w", err)
		}
		signIn, err = s.OpenSession(ctx, tx, player, client)
		return err
	})
	return signIn, err
}

// dropTransferCodes comes with shutting another device out, which may have made one to get back in.
func (s *Service) dropTransferCodes(ctx context.Context, player uuid.UUID) error {
	_, err := s.config.Pool.Exec(ctx, `DELETE FROM transfer_codes WHERE player_id = $1`, player)
	return err
}
