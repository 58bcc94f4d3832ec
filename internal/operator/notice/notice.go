// Package notice keeps the operator's word to all players, such as news of maintenance.
package notice

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/kit/loop"
)

const (
	maxLength = 500
	maxBytes  = 8000
)

// Notice is plain text for everyone. Its zero value is none.
type Notice struct {
	Text         string                 `json:"text"`
	Translations map[domain.Lang]string `json:"translations,omitempty"`
	Until        *time.Time             `json:"until,omitzero"`
}

// Board holds the notice. Each node keeps a copy, which it goes on showing while the database is away.
type Board struct {
	pool    *pgxpool.Pool
	now     func() time.Time
	copy    atomic.Pointer[Notice]
	loading sync.Mutex // one read at a time, so that an older one never lands on a newer
}

// New returns a board that shows nothing until it is read.
func New(pool *pgxpool.Pool, now func() time.Time) *Board {
	b := &Board{pool: pool, now: now}
	b.copy.Store(&Notice{})
	return b
}

// In returns this node's copy in a language, or "" if there is no notice.
func (b *Board) In(lang domain.Lang) string {
	notice := b.standing()
	return cmp.Or(notice.Translations[lang], notice.Text)
}

func (b *Board) standing() Notice {
	notice := *b.copy.Load()
	if notice.Until != nil && !b.now().Before(*notice.Until) {
		return Notice{}
	}
	return notice
}

// Read returns the notice as the database has it, and brings this node's copy up to date.
func (b *Board) Read(ctx context.Context) (Notice, error) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	b.loading.Lock()
	defer b.loading.Unlock()
	var notice Notice
	err := b.pool.QueryRow(ctx, `SELECT text, translations, until FROM notice`).
		Scan(&notice.Text, &notice.Translations, &notice.Until)
	if err != nil && !errors.Is(err, pgx.ErrNoRows) {
		return Notice{}, fmt.Errorf("read the notice: %w", err)
	}
	if notice.Until != nil {
		*notice.Until = domain.ShownTime(*notice.Until)
	}
	b.copy.Store(&notice)
	return b.standing(), nil
}

// Job keeps this node's copy within a second of the database.
func (b *Board) Job() loop.Job {
	return loop.Job{Name: "notice", Every: time.Second, Once: func(ctx context.Context) error {
		_, err := b.Read(ctx)
		return err
	}}
}

// Put replaces the notice. One without any text removes it.
func (b *Board) Put(ctx context.Context, notice Notice) (Notice, error) {
	if strings.TrimSpace(notice.Text) == "" && len(notice.Translations) == 0 {
		return Notice{}, b.Remove(ctx)
	}
	if err := notice.tidy(b.now()); err != nil {
		return Notice{}, err
	}
	_, err := b.pool.Exec(ctx, `
		INSERT INTO notice (text, translations, until) VALUES ($1, coalesce($2::jsonb, '{}'), $3) ON CONFLICT (only_row)
		DO UPDATE SET text = excluded.text, translations = excluded.translations, until = excluded.until`,
		notice.Text, notice.Translations, notice.Until)
	if err != nil {
		return Notice{}, fmt.Errorf("store the notice: %w", err)
	}
	return b.Read(ctx)
}

// Remove takes the notice down, if there is one.
func (b *Board) Remove(ctx context.Context) error {
	if _, err := b.pool.Exec(ctx, `DELETE FROM notice`); err != nil {
		return fmt.Errorf("remove the notice: %w", err)
	}
	_, err := b.Read(ctx)
	return err
}

func (n *Notice) tidy(now time.Time) (err error) {
	if err := accounts.CheckUntil(n.Until, now); err != nil {
		return err
	}
	n.Text, err = tidyText("text", n.Text)
	if err != nil {
		return err
	}
	for _, lang := range slices.Sorted(maps.Keys(n.Translations)) {
		if !slices.Contains(domain.Langs(), lang) {
			return domain.NotOneOf("translations", lang, domain.Langs())
		}
		n.Translations[lang], err = tidyText("translations."+string(lang), n.Translations[lang])
		if err != nil {
			return err
		}
	}
	return nil
}

func tidyText(field, text string) (string, error) {
	text = strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n"))
	switch {
	case domain.IsBlank(text):
		return "", domain.Invalid(field, "must show at least one character")
	case len(text) > maxBytes || domain.Measure(text, 0).Length > maxLength:
		return "", domain.Invalid(field, "may have at most %d characters, in %d bytes", maxLength, maxBytes)
	case !domain.IsOneLine(strings.ReplaceAll(text, "\n", "")):
		return "", domain.Invalid(field, "may hold no control characters but line breaks")
	}
	return text, nil
}
