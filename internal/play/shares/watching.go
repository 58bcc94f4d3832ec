package shares

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/matches"
)

// afterlife is how long a watch link goes on showing how its match ended.
const afterlife = 7 * 24 * time.Hour

// Watching is the links to matches in play. A match's log says whether it is watched, so its seats learn of that as
// of any move. A row here only adds the token, and is void unless the log agrees.
type Watching struct {
	Pool    *pgxpool.Pool
	Matches *matches.Service
	Now     func() time.Time
}

// Link returns a match's one watch link to its host, and makes it if there is none.
func (w *Watching) Link(ctx context.Context, match, host uuid.UUID) (token string, err error) {
	since, err := w.Matches.AllowWatching(ctx, match, host)
	if err != nil {
		return "", err
	}
	err = w.Pool.QueryRow(ctx, `
		INSERT INTO watch_links AS old (match_id, token, since, player_id) VALUES ($1, $2, $3, $4)
		ON CONFLICT (match_id) DO UPDATE SET since = greatest(old.since, $3), player_id = $4,
			token = CASE WHEN old.since < $3 THEN $2 ELSE old.token END
		RETURNING token`, match, rand.Text(), since, host).Scan(&token)
	return token, wrap(err)
}

// Withdraw ends a match's watch link, for any of its members.
func (w *Watching) Withdraw(ctx context.Context, match, player uuid.UUID) error {
	version, err := w.Matches.EndWatching(ctx, match, player)
	if err != nil {
		return err
	}
	_, err = w.Pool.Exec(ctx, `DELETE FROM watch_links WHERE match_id = $1 AND since <= $2`, match, version)
	return wrap(err)
}

// Open returns what a link shows now. The link of a banned or deleted player opens nothing.
func (w *Watching) Open(ctx context.Context, token string, lang domain.Lang) (*matches.Reading, error) {
	if !isToken(token) {
		return nil, matches.ErrNoWatchLink
	}
	var match uuid.UUID
	var since int
	err := w.Pool.QueryRow(ctx, `
		SELECT match_id, since FROM watch_links JOIN players p ON p.id = player_id
		WHERE token = $1 AND p.deleted_at IS NULL AND p.banned_at IS NULL`, token).Scan(&match, &since)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return nil, matches.ErrNoWatchLink
	case err != nil:
		return nil, wrap(err)
	}
	return w.Matches.OpenWatched(ctx, match, since, lang)
}

// WatchLink is a link that a player has made, in a download of their data.
type WatchLink struct {
	MatchID uuid.UUID `json:"match_id"`
	Token   string    `json:"token"`
}

// Export returns the links that a player has made.
func (w *Watching) Export(ctx context.Context, player uuid.UUID) ([]WatchLink, error) {
	rows, _ := w.Pool.Query(ctx, `SELECT match_id, token FROM watch_links WHERE player_id = $1 ORDER BY 1`, player)
	links, err := pgx.CollectRows(rows, pgx.RowToStructByPos[WatchLink])
	return links, wrap(err)
}

// Erase withdraws a player's links, in the open where they still have their seat.
func (w *Watching) Erase(ctx context.Context, player uuid.UUID) error {
	links, err := w.Export(ctx, player)
	if err != nil {
		return err
	}
	for _, link := range links {
		_, err := w.Matches.EndWatching(ctx, link.MatchID, player)
		if err != nil && domain.CodeOf(err) != "not_found" && !matches.IsDamaged(err) {
			return err
		}
	}
	_, err = w.Pool.Exec(ctx, `DELETE FROM watch_links WHERE player_id = $1`, player)
	return wrap(err)
}

// Sweep removes the links of matches that ended a while ago.
func (w *Watching) Sweep(ctx context.Context) error {
	_, err := w.Pool.Exec(ctx, `
		DELETE FROM watch_links WHERE (
			SELECT status IN ('finished', 'cancelled') AND updated_at < $1 FROM matches WHERE id = match_id)`,
		w.Now().Add(-afterlife))
	return wrap(err)
}
