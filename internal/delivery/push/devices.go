package push

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/delivery/push/gateway"
	"github.com/carteado/carteado/internal/kit/locale"
)

// MaxDevices is how many devices a player has. One more pushes out the one that registered longest ago: reinstalls
// leave dead entries behind, and those must not keep a new phone from working.
const MaxDevices = 20

var deviceID = regexp.MustCompile(`^[\w.:-]{1,128}$`)

// Registration is what an app says of its device.
type Registration struct {
	gateway.Address
	Locale string   `json:"locale"`
	Games  []string `json:"games"`
}

// Device is a registered device as its player sees it. It leaves out the token and the keys.
type Device struct {
	ID           string           `json:"id"`
	Provider     gateway.Provider `json:"provider"`
	App          string           `json:"app_id"`
	Environment  string           `json:"environment,omitzero"`
	TokenType    string           `json:"token_type,omitzero"`
	Locale       string           `json:"locale,omitzero"`
	Games        []string         `json:"games"`
	Status       string           `json:"status"`
	RegisteredAt time.Time        `json:"registered_at"`
}

const deviceColumns = `id, address, locale, games, disabled, registered_at`

// Register adds or replaces one of a player's devices, and ties it to the sign-in that asks. Its token stops serving
// whichever account or device had it before.
func (s *Service) Register(
	ctx context.Context, who accounts.Identity, id string, r Registration,
) (device Device, err error) {
	if err := s.tidy(id, &r); err != nil {
		return Device{}, err
	}
	token := sha256.Sum256([]byte(string(r.Provider) + " " + r.Token))
	var work pgx.Batch // one transaction
	work.Queue(`SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE`, who.Player)
	work.Queue(`SELECT FROM sessions WHERE id = $1 FOR KEY SHARE`, who.Session).
		QueryRow(func(row pgx.Row) error { return row.Scan() })
	work.Queue(`SELECT pg_advisory_xact_lock($1)`, int64(binary.BigEndian.Uint64(token[:])))
	// In order, or two players who swap phones could deadlock.
	work.Queue(`SELECT FROM devices WHERE player_id = $1 OR token_hash = $2 ORDER BY serial FOR NO KEY UPDATE`,
		who.Player, token[:])
	work.Queue(`DELETE FROM devices WHERE token_hash = $1 AND (player_id, id) <> ($2, $3)`, token[:], who.Player, id)
	work.Queue(`
		INSERT INTO devices (player_id, id, session_id, address, token_hash, locale, games)
		VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (player_id, id) DO UPDATE
		SET session_id = $3, address = $4, token_hash = $5, locale = $6, games = $7,
		disabled = DEFAULT, registered_at = DEFAULT
		RETURNING `+deviceColumns, who.Player, id, who.Session, r.Address, token[:], r.Locale, r.Games,
	).Query(func(rows pgx.Rows) (err error) {
		device, err = pgx.CollectOneRow(rows, s.scanDevice)
		return err
	})
	work.Queue(`
		DELETE FROM devices WHERE serial = ANY(ARRAY(
		SELECT serial FROM devices WHERE player_id = $1 ORDER BY registered_at DESC OFFSET $2))`,
		who.Player, MaxDevices)
	if err := s.config.Pool.SendBatch(ctx, &work).Close(); errors.Is(err, pgx.ErrNoRows) {
		return Device{}, domain.Unauthenticated.Refuse("unauthenticated", "this sign-in has ended; sign in again")
	} else if err != nil {
		return Device{}, fmt.Errorf("register a device: %w", err)
	}
	return device, nil
}

func (s *Service) tidy(id string, r *Registration) (err error) {
	if err := checkID(id); err != nil {
		return err
	}
	r.Address, err = s.gateway.Check(r.Address)
	if err != nil {
		return err
	}
	for _, game := range r.Games {
		if _, known := s.gameNames[game]; !known {
			return domain.NotOneOf("games", game, slices.Sorted(maps.Keys(s.gameNames)))
		}
	}
	slices.Sort(r.Games)
	r.Games = append([]string{}, slices.Compact(r.Games)...) // nil would be stored as NULL
	r.Locale, err = locale.Canonical(r.Locale)
	return err
}

func checkID(id string) error {
	if !deviceID.MatchString(id) {
		return domain.Invalid("id",
			"must be 1 to 128 letters, digits, dots, colons, dashes or underscores, such as a UUID")
	}
	return nil
}

// Unregister removes one of a player's devices. It is no error if there is none, so that a retry succeeds.
func (s *Service) Unregister(ctx context.Context, player uuid.UUID, id string) error {
	if err := checkID(id); err != nil {
		return err
	}
	_, err := s.config.Pool.Exec(ctx, `DELETE FROM devices WHERE player_id = $1 AND id = $2`, player, id)
	if err != nil {
		return fmt.Errorf("remove a device: %w", err)
	}
	return nil
}

// Devices lists a player's devices, the latest first.
func (s *Service) Devices(ctx context.Context, player uuid.UUID) ([]Device, error) {
	rows, _ := s.config.Pool.Query(ctx,
		`SELECT `+deviceColumns+` FROM devices WHERE player_id = $1 ORDER BY registered_at DESC`, player)
	devices, err := pgx.CollectRows(rows, s.scanDevice)
	if err != nil {
		return nil, fmt.Errorf("list devices: %w", err)
	}
	return devices, nil
}

func (s *Service) scanDevice(row pgx.CollectableRow) (Device, error) {
	d := Device{Status: "active"}
	var address gateway.Address
	var disabled bool
	err := row.Scan(&d.ID, &address, &d.Locale, &d.Games, &disabled, &d.RegisteredAt)
	d.Provider = address.Provider
	d.App = address.App
	d.Environment = address.Environment
	d.TokenType = address.TokenType
	d.RegisteredAt = domain.ShownTime(d.RegisteredAt)
	if disabled {
		d.Status = "disabled"
	} else if !s.gateway.Live(address) {
		d.Status = "logged"
	}
	return d, err
}
