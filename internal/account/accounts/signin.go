package accounts

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// maxSessions bounds a player's sign-ins. One more ends the stalest, since reinstalls leave dead ones behind.
const maxSessions = 100

// SignIn is a player with fresh tokens.
type SignIn struct {
	Player       Player `json:"player"`
	AccessToken  string `json:"access_token"`
	RefreshToken string `json:"refresh_token"`
	ExpiresIn    int    `json:"expires_in"`
	NewPlayer    bool   `json:"new_player,omitzero"`
}

// Guest creates a player and signs them in. The client says which app or browser it is.
func (s *Service) Guest(ctx context.Context, newcomer Newcomer, client string) (signIn SignIn, err error) {
	err = pgx.BeginFunc(ctx, s.config.Pool, func(tx pgx.Tx) error {
		player, err := s.Register(ctx, tx, newcomer)
		if err != nil {
			return err
		}
		signIn, err = s.OpenSession(ctx, tx, player, client)
		signIn.NewPlayer = true
		return err
	})
	return signIn, err
}

// OpenSession signs in a player who has proved who they are.
func (s *Service) OpenSession(ctx context.Context, tx pgx.Tx, player uuid.UUID, client string) (SignIn, error) {
	const longestClient = 200
	who, secret := Identity{Player: player, Session: uuid.New()}, newSecret()
	client = strings.ToValidUTF8(client[:min(len(client), longestClient)], "")
	_, err := tx.Exec(ctx, `
		WITH opened AS (INSERT INTO sessions (id, player_id, client, secret) VALUES ($1, $2, $3, $6)),
		     ended AS (DELETE FROM sessions WHERE id = ANY(ARRAY(
		         SELECT id FROM sessions WHERE player_id = $2 ORDER BY refreshed_at DESC OFFSET $4)) RETURNING id)
		INSERT INTO revocations (subject, reason) SELECT id, $5 FROM ended`,
		who.Session, player, client, maxSessions-1, reasonEnded, secret)
	if err != nil {
		return SignIn{}, fmt.Errorf("open a session: %w", err)
	}
	return s.issue(ctx, tx, who, newRefreshToken(who.Session, time.Unix(0, 0), secret), nil)
}

func (s *Service) issue(
	ctx context.Context, tx pgx.Tx, who Identity, refresh refreshToken, parent []byte,
) (SignIn, error) {
	signIn := SignIn{
		Player:       Player{ID: who.Player},
		RefreshToken: refresh.String(),
		ExpiresIn:    int(AccessTokenLife.Seconds()),
	}
	var isBanned, isDeleted bool
	err := tx.QueryRow(ctx, `
		WITH token AS (INSERT INTO refresh_tokens (hash, session_id, parent) VALUES ($1, $2, $3))
		SELECT display_name, metadata, banned_at IS NOT NULL, deleted_at IS NOT NULL FROM players WHERE id = $4`,
		refresh.hash(), who.Session, parent, who.Player).
		Scan(&signIn.Player.DisplayName, &signIn.Player.Metadata, &isBanned, &isDeleted)
	switch {
	case err != nil:
		return SignIn{}, fmt.Errorf("issue tokens: %w", err)
	case isDeleted:
		return SignIn{}, deleted()
	case isBanned:
		return SignIn{}, banned()
	}
	signIn.AccessToken, err = s.sign(who, audienceAPI, AccessTokenLife)
	return signIn, err
}
