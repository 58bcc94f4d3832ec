package chat

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/play/matches"
)

const (
	maxLength = 500
	maxBytes  = 16 * maxLength
	// maxKept is per player and match, so that nobody can use up another's share.
	maxKept = 1000
)

// Draft is what a player wants to say: a text or a set phrase.
type Draft struct {
	Text   string `json:"text"`
	Phrase string `json:"phrase"`
}

// tidy checks a draft, and gives a phrase its English, which a node that lacks the phrase can show.
func (d *Draft) tidy() error {
	says, known := findPhrase(d.Phrase)
	switch {
	case d.Phrase != "" && d.Text != "":
		return domain.Invalid("phrase", "takes the place of text; send one of the two")
	case known:
		d.Text = says.In(domain.English)
	case d.Phrase != "":
		return unknownPhrase(d.Phrase)
	case domain.IsBlank(d.Text):
		return domain.Tell(domain.Text("Write something first."),
			domain.Invalid("text", "is required and must show something, or else send a phrase"))
	case len(d.Text) > maxBytes || domain.Measure(d.Text, 0).Length > maxLength:
		return domain.Tell(domain.TooLong(maxLength),
			domain.Invalid("text", "may have at most %d characters, in %d bytes", maxLength, maxBytes))
	}
	return nil
}

// Post stores a message, unless the idempotency key has already done so.
func (r *Room) Post(ctx context.Context, draft Draft, idempotencyKey string) (Message, error) {
	if err := matches.CheckKey(idempotencyKey); err != nil {
		return Message{}, err
	}
	if err := draft.tidy(); err != nil {
		return Message{}, err
	}
	var key []byte
	if idempotencyKey != "" {
		digest := sha256.Sum256([]byte(idempotencyKey))
		key = digest[:16]
	}
	var id int
	err := r.change(ctx, func(tx pgx.Tx) (told []uuid.UUID, err error) {
		id, err = r.recall(ctx, tx, draft, key)
		if err != nil || id != 0 {
			return nil, err
		}
		if err := r.admit(ctx, tx, draft); err != nil {
			return nil, err
		}
		err = tx.QueryRow(ctx, `
			WITH chat AS (UPDATE chats SET last_id = last_id + 1 WHERE match_id = $1 RETURNING last_id)
			INSERT INTO messages (match_id, id, author, text, phrase, key)
			SELECT $1, last_id, $2, $3, $4, $5 FROM chat RETURNING id`,
			r.match.ID(), r.player, draft.Text, draft.Phrase, key).Scan(&id)
		if err != nil {
			return nil, fmt.Errorf("store a message: %w", err)
		}
		return r.tellAll(ctx, tx, id)
	})
	if err != nil {
		return Message{}, err
	}
	stored, err := r.read(ctx, id-1, id, 1)
	if err != nil {
		return Message{}, err
	} else if len(stored) == 0 {
		return Message{}, domain.Missing("message") // it has just been removed
	}
	return stored[0], nil
}

// change runs a transaction that has the chat to itself, so that ids commit in their order. It holds the player too,
// which keeps their keys apart and lets nothing land after their erasure.
func (r *Room) change(ctx context.Context, work func(pgx.Tx) (told []uuid.UUID, err error)) error {
	var told []uuid.UUID
	err := pgx.BeginFunc(ctx, r.Pool, func(tx pgx.Tx) (err error) {
		if err := accounts.Lock(ctx, tx, r.player); err != nil {
			return err
		}
		if err := r.lock(ctx, tx); err != nil {
			return fmt.Errorf("lock a chat: %w", err)
		}
		told, err = work(tx)
		return err
	})
	if err == nil {
		r.OnChange(r.match.ID(), told)
	}
	return err
}

func (r *Room) lock(ctx context.Context, tx pgx.Tx) error {
	found, err := tx.Exec(ctx, `SELECT FROM chats WHERE match_id = $1 FOR NO KEY UPDATE`, r.match.ID())
	if err != nil || found.RowsAffected() > 0 {
		return err
	}
	_, err = tx.Exec(ctx, `
		INSERT INTO chats (match_id, strangers) VALUES ($1, `+amongStrangers+`)
		ON CONFLICT (match_id) DO UPDATE SET strangers = chats.strangers`, r.match.ID())
	return err
}

// recall returns the id of the message that came with a key, or 0.
func (r *Room) recall(ctx context.Context, tx pgx.Tx, draft Draft, key []byte) (id int, err error) {
	if key == nil {
		return 0, nil
	}
	var same bool
	err = tx.QueryRow(ctx, `
		SELECT id, match_id = $3 AND phrase = $4 AND (phrase <> '' OR text = $5)
		FROM messages WHERE author = $1 AND key = $2`,
		r.player, key, r.match.ID(), draft.Phrase, draft.Text).Scan(&id, &same)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return 0, nil
	case err != nil:
		return 0, fmt.Errorf("look up a message's key: %w", err)
	case !same:
		return 0, domain.BrokenRule.Refuse("idempotency_key_reused",
			"this Idempotency-Key came with another message before; use a new key for each")
	}
	return id, nil
}

func (r *Room) admit(ctx context.Context, tx pgx.Tx, draft Draft) error {
	var freeText bool
	var kept int
	err := tx.QueryRow(ctx, `
		SELECT me.free_text, (SELECT count(*) FROM messages WHERE author = $2 AND match_id = $1)
		FROM `+oneListener, r.match.ID(), r.player).Scan(&freeText, &kept)
	switch {
	case err != nil:
		return fmt.Errorf("count a player's messages: %w", err)
	case kept >= maxKept:
		return domain.Tell(domain.Text("You have sent as many messages as one match takes."),
			domain.BrokenRule.Refuse("limit_reached", "a player can have %d messages in one match", maxKept))
	case draft.Phrase != "":
		return nil
	case !freeText:
		return domain.Tell(domain.Text("Pick a set phrase, or turn on typed messages first."),
			domain.BrokenRule.Refuse("phrases_only",
				`send a phrase, or first opt in with {"free_text": true} to PATCH /v1/matches/{id}/chat`))
	}
	return r.Filter.Check("text", draft.Text)
}

// tellAll has every member's streams read the chat again. If that is for a new message, those who see it get a notice.
func (r *Room) tellAll(ctx context.Context, tx pgx.Tx, message int) ([]uuid.UUID, error) {
	news := bus.ChatNews{MatchID: r.match.ID(), Game: r.match.Game(), MessageID: message}
	rows, _ := tx.Query(ctx, `
		WITH told AS (
			INSERT INTO chat_members (match_id, player_id)
			SELECT match_id, player_id FROM members
			WHERE match_id = $1 AND (SELECT deleted_at IS NULL FROM players WHERE id = player_id)
			ON CONFLICT (match_id, player_id) DO UPDATE SET changed_at = clock_timestamp()
			RETURNING match_id, player_id
		)
		SELECT me.player_id, me.read_id,
		       EXISTS (SELECT FROM messages m WHERE m.id = $2 AND `+isUnread+`)
		FROM told asked, `+listener, r.match.ID(), message)
	var notice bus.ChatNotice
	var unread bool
	_, err := pgx.ForEachRow(rows, []any{&notice.PlayerID, &notice.ReadID, &unread}, func() error {
		news.PlayerIDs = append(news.PlayerIDs, notice.PlayerID)
		if unread {
			news.Notices = append(news.Notices, notice)
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("tell a chat's members: %w", err)
	}
	return news.PlayerIDs, bus.TellChat(ctx, tx, news)
}
