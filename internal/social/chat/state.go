package chat

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// State is how a chat stands for one player.
type State struct {
	MatchID  uuid.UUID `json:"match_id"`
	LastID   int       `json:"last_id"`
	Unread   int       `json:"unread"`
	Muted    bool      `json:"muted"`
	FreeText bool      `json:"free_text"`
	// Withheld counts the typed messages that the player would see if they opted in.
	Withheld int `json:"withheld"`
	// PhrasesOnly is the other members who do not see what is typed.
	PhrasesOnly []uuid.UUID `json:"phrases_only"`
}

// Overview is a state with the set phrases.
type Overview struct {
	State
	Phrases []Phrase `json:"phrases"`
}

// Choices are a player's settings for one chat. A nil one stays as it is.
type Choices struct {
	Muted    *bool `json:"muted"`
	FreeText *bool `json:"free_text"`
}

// Overview returns what an app needs to open the chat.
func (r *Room) Overview(ctx context.Context) (Overview, error) {
	state, err := r.state(ctx)
	return Overview{state, phrasesIn(r.match.Lang())}, err
}

// otherMembers is the other members of match $1 than player $2.
const otherMembers = `
	SELECT match_id, player_id FROM members WHERE match_id = $1 AND player_id <> $2
	AND (SELECT deleted_at IS NULL FROM players WHERE id = player_id) ORDER BY ticket`

func (r *Room) state(ctx context.Context) (State, error) {
	s := State{MatchID: r.match.ID()}
	err := r.Pool.QueryRow(ctx, `
		SELECT me.last_id, `+countUnread+`, me.muted, me.free_text, `+countWithheld+`,
		       ARRAY(SELECT me.player_id FROM (`+otherMembers+`) asked, `+listener+` WHERE NOT me.free_text)
		FROM `+oneListener, s.MatchID, r.player).
		Scan(&s.LastID, &s.Unread, &s.Muted, &s.FreeText, &s.Withheld, &s.PhrasesOnly)
	if errors.Is(err, pgx.ErrNoRows) { // nothing has been said or set
		err = r.Pool.QueryRow(ctx, `
			SELECT NOT strangers, ARRAY(SELECT player_id FROM (`+otherMembers+`) others WHERE strangers)
			FROM (SELECT `+amongStrangers+` OFFSET 0) chat (strangers)`, s.MatchID, r.player).
			Scan(&s.FreeText, &s.PhrasesOnly)
	}
	if err != nil {
		return s, fmt.Errorf("read a chat: %w", err)
	}
	return s, nil
}

// Choose changes the player's settings.
func (r *Room) Choose(ctx context.Context, choices Choices) (Overview, error) {
	err := r.change(ctx, func(tx pgx.Tx) ([]uuid.UUID, error) {
		_, err := tx.Exec(ctx, `
			INSERT INTO chat_members AS own (match_id, player_id, muted, free_text)
			VALUES ($1, $2, coalesce($3, false), $4)
			ON CONFLICT (match_id, player_id) DO UPDATE
			SET muted = coalesce($3, own.muted), free_text = coalesce($4, own.free_text)`,
			r.match.ID(), r.player, choices.Muted, choices.FreeText)
		if err != nil {
			return nil, fmt.Errorf("store a chat's settings: %w", err)
		}
		return r.tellAll(ctx, tx, 0)
	})
	if err != nil {
		return Overview{}, err
	}
	return r.Overview(ctx)
}
