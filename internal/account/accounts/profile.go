package accounts

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/rivo/uniseg"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/locale"
)

const (
	maxNameLength = 32
	maxNameBytes  = 1024 // enough for 32 family emoji
)

var saysGuest = domain.Text("Guest %04d")

// Player is what others may know of a player.
type Player struct {
	ID          uuid.UUID `json:"id"`
	DisplayName string    `json:"display_name"`
	// Metadata is the studio's. It shows where the name does, but not of a blocked player or in a list of blocks.
	Metadata jsontext.Value `json:"metadata,omitzero"`
}

// Profile is a player as they see themselves.
type Profile struct {
	ID uuid.UUID `json:"id"`
	Editable
	Metadata  jsontext.Value `json:"metadata,omitzero"`
	CreatedAt time.Time      `json:"created_at"`
}

// Editable is the part of a profile that its player can change.
type Editable struct {
	DisplayName string   `json:"display_name"`
	Locale      string   `json:"locale,omitempty"`
	Settings    Settings `json:"settings"`
}

// Newcomer is what a new player may say of themselves.
type Newcomer struct {
	DisplayName *string `json:"display_name"`
	Locale      string  `json:"locale"`
}

// Register creates a player.
func (s *Service) Register(ctx context.Context, tx pgx.Tx, n Newcomer) (uuid.UUID, error) {
	e := Editable{DisplayName: GuestName(n.Locale), Locale: n.Locale, Settings: DefaultSettings()}
	if n.DisplayName != nil && *n.DisplayName != "" {
		e.DisplayName = *n.DisplayName
	}
	if err := s.tidy(&e, ""); err != nil {
		return uuid.Nil, err
	}
	id := uuid.Must(uuid.NewV7())
	const insert = `INSERT INTO players (id, display_name, locale) VALUES ($1, $2, $3)`
	if _, err := tx.Exec(ctx, insert, id, e.DisplayName, e.Locale); err != nil {
		return uuid.Nil, fmt.Errorf("register: %w", err)
	}
	return id, nil
}

// GuestName makes up a name for a player who has none.
func GuestName(tag string) string { return saysGuest.Format(locale.Of(tag), rand.IntN(10000)) }

const selectProfile = `
	SELECT id, display_name, locale, settings, metadata, created_at FROM players WHERE id = $1 AND deleted_at IS NULL`

// Profile returns a player's profile.
func (s *Service) Profile(ctx context.Context, player uuid.UUID) (Profile, error) {
	return scanProfile(s.config.Pool.QueryRow(ctx, selectProfile, player))
}

// UpdateProfile lets edit change a profile, then checks and stores it.
func (s *Service) UpdateProfile(
	ctx context.Context, player uuid.UUID, edit func(*Editable) error,
) (p Profile, err error) {
	err = pgx.BeginFunc(ctx, s.config.Pool, func(tx pgx.Tx) error {
		p, err = scanProfile(tx.QueryRow(ctx, selectProfile+` FOR NO KEY UPDATE`, player))
		if err != nil {
			return err
		}
		old := p.Editable
		if err := edit(&p.Editable); err != nil {
			return err
		}
		if err := s.tidy(&p.Editable, old.DisplayName); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, `
			UPDATE players SET display_name = $2, locale = $3, settings = $4,
				hours_changed_at = CASE WHEN $5 THEN hours_changed_at ELSE $6 END
			WHERE id = $1`,
			player, p.DisplayName, p.Locale, p.Settings, p.Settings.hasSameNights(old.Settings), s.config.Now())
		return err
	})
	return p, err
}

func scanProfile(row pgx.Row) (Profile, error) {
	var p Profile
	var settings []byte
	err := row.Scan(&p.ID, &p.DisplayName, &p.Locale, &settings, (*[]byte)(&p.Metadata), &p.CreatedAt)
	if errors.Is(err, pgx.ErrNoRows) {
		return Profile{}, deleted()
	} else if err != nil {
		return Profile{}, fmt.Errorf("read a profile: %w", err)
	}
	p.CreatedAt = domain.ShownTime(p.CreatedAt)
	p.Settings = DefaultSettings()
	err = json.Unmarshal(settings, &p.Settings)
	return p, err
}

func (s *Service) tidy(e *Editable, oldName string) (err error) {
	e.Locale, err = locale.Canonical(e.Locale)
	if err != nil {
		return err
	}
	e.DisplayName = strings.TrimSpace(domain.DropDirectionMarks(e.DisplayName))
	if e.DisplayName != oldName || oldName == "" {
		if err := s.checkName(e.DisplayName); err != nil {
			return err
		}
	}
	return e.Settings.check()
}

func (s *Service) checkName(name string) error {
	switch {
	case domain.IsBlank(name):
		return domain.Tell(domain.Text("Type a name."),
			domain.Invalid("display_name", "must show at least one character"))
	case len(name) > maxNameBytes || uniseg.GraphemeClusterCount(name) > maxNameLength:
		return domain.Tell(domain.TooLong(maxNameLength),
			domain.Invalid("display_name", "may have at most %d characters, in %d bytes",
				maxNameLength, maxNameBytes))
	case !domain.IsOneLine(name):
		return domain.Tell(domain.Text("Write the name on one line."),
			domain.Invalid("display_name", "may not hold line breaks or control characters"))
	}
	return s.config.Filter.Check("display_name", name)
}
