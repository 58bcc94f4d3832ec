package decks

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/play/deckfile"
)

// What one player may store. Revisions and bytes include what is kept only for matches.
const (
	maxDecks     = 50
	maxRevisions = 1000
	maxBytes     = 32 << 20
)

var saysNotYours = domain.Text("This deck is not yours to change. Download it, and upload a copy.")

// Saved is a deck as an upload left it.
type Saved struct {
	Summary
	// Ignored lists the file's columns that mean nothing to a deck.
	Ignored []string
}

// Add stores a new deck. If the owner has the very same one, it returns that, so a retry adds nothing.
func (s *Store) Add(ctx context.Context, owner uuid.UUID, upload Upload) (Saved, error) {
	file, err := upload.Read(s.games)
	if err != nil {
		return Saved{}, err
	}
	file.Name = file.Name.Or(upload.fallbackName())
	return s.save(ctx, owner, upload, file, func(tx pgx.Tx, next revision) (id string, err error) {
		err = tx.QueryRow(ctx, `
			SELECT d.id::text FROM decks d JOIN deck_revisions r ON r.deck_id = d.id AND r.revision = d.revision
			WHERE d.owner = $1 AND d.deleted_at IS NULL AND r.digest = $2`, owner, next.fingerprint).Scan(&id)
		if !errors.Is(err, pgx.ErrNoRows) {
			return id, err
		}
		id = uuid.NewString()
		if _, err := tx.Exec(ctx, `INSERT INTO decks (id, owner, game, name, revision) VALUES ($1, $2, $3, $4, 1)`,
			id, owner, file.Game, file.Name); err != nil {
			return "", err
		}
		return id, next.insert(ctx, tx, id, 1)
	})
}

// Revise gives a deck a new revision, unless nothing changed. It keeps its name if the upload has none.
func (s *Store) Revise(ctx context.Context, owner uuid.UUID, id string, upload Upload) (Saved, error) {
	var old Summary
	err := pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) (err error) {
		old, err = owned(ctx, tx, owner, id)
		return err
	})
	if err != nil {
		return Saved{}, err
	}
	upload.Game = cmp.Or(upload.Game, old.Game)
	if upload.Game != old.Game {
		return Saved{}, domain.Tell(domain.Text("That file is for another game."),
			domain.Invalid("game", "cannot change; this deck is for %s", old.Game))
	}
	file, err := upload.Read(s.games)
	if err != nil {
		return Saved{}, err
	}
	file.Name = file.Name.Or(old.Name)
	return s.save(ctx, owner, upload, file, func(tx pgx.Tx, next revision) (string, error) {
		deck, err := owned(ctx, tx, owner, id)
		if err != nil {
			return "", err
		}
		changed, err := tx.Exec(ctx, `
			UPDATE decks d SET name = $2, revision = d.revision + 1, updated_at = now() FROM deck_revisions r
			WHERE d.id = $1 AND r.deck_id = d.id AND r.revision = d.revision AND r.digest <> $3`,
			deck.ID, file.Name, next.fingerprint)
		if err != nil || changed.RowsAffected() == 0 {
			return deck.ID, err
		}
		if err := dropUnpinned(ctx, tx, deck.ID); err != nil {
			return "", err
		}
		return deck.ID, next.insert(ctx, tx, deck.ID, deck.Revision+1)
	})
}

// Delete takes a deck out of use. Only the revisions that matches have pinned stay.
func (s *Store) Delete(ctx context.Context, owner uuid.UUID, id string) error {
	return pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		deck, err := owned(ctx, tx, owner, id)
		if err != nil {
			return err
		}
		if err := dropUnpinned(ctx, tx, deck.ID); err != nil {
			return err
		}
		if _, err := tx.Exec(ctx, `UPDATE decks SET deleted_at = now() WHERE id = $1`, deck.ID); err != nil {
			return err
		}
		_, err = tx.Exec(ctx, `
			DELETE FROM decks WHERE id = $1 AND NOT EXISTS (SELECT FROM deck_revisions WHERE deck_id = $1)`,
			deck.ID)
		return err
	})
}

// save runs a write that returns its deck's id, and undoes it if it takes the owner past a cap.
func (s *Store) save(
	ctx context.Context, owner uuid.UUID, upload Upload, file deckfile.File,
	write func(pgx.Tx, revision) (string, error),
) (Saved, error) {
	if upload.Screen != nil {
		if err := file.Screen(upload.Screen); err != nil {
			return Saved{}, err
		}
	}
	saved, next := Saved{Ignored: file.Ignored}, newRevision(file)
	err := pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		if err := lockOwner(ctx, tx, owner); err != nil {
			return err
		}
		id, err := write(tx, next)
		if err != nil {
			return err
		}
		if err := checkCaps(ctx, tx, owner); err != nil {
			return err
		}
		saved.Summary, err = summary(ctx, tx, owner, id, "")
		return err
	})
	return saved, err
}

// lockOwner makes a player's uploads wait for each other, and keeps one from landing after their erasure.
func lockOwner(ctx context.Context, tx pgx.Tx, owner uuid.UUID) error {
	if owner == Operator {
		return nil
	}
	return accounts.Lock(ctx, tx, owner)
}

// owned locks a deck for a change by its owner.
func owned(ctx context.Context, tx pgx.Tx, owner uuid.UUID, id string) (Summary, error) {
	if id == BuiltIn {
		return Summary{}, domain.Tell(saysNotYours,
			domain.Forbidden.Refuse("forbidden",
				"the built-in deck cannot change; export it and upload your own copy"))
	}
	deck, err := summary(ctx, tx, owner, id, "FOR UPDATE")
	if err == nil && deck.Source == fromOperator && owner != Operator {
		return Summary{}, domain.Tell(saysNotYours,
			domain.Forbidden.Refuse("forbidden",
				"only the operator changes this deck; export it and upload your own copy"))
	}
	return deck, err
}

func checkCaps(ctx context.Context, tx pgx.Tx, owner uuid.UUID) error {
	if owner == Operator {
		return nil
	}
	var decks, revisions, bytes int
	err := tx.QueryRow(ctx, `
		SELECT count(DISTINCT d.id) FILTER (WHERE d.deleted_at IS NULL), count(*), coalesce(sum(r.bytes), 0)
		FROM decks d JOIN deck_revisions r ON r.deck_id = d.id WHERE d.owner = $1`,
		owner).Scan(&decks, &revisions, &bytes)
	switch {
	case err != nil:
		return fmt.Errorf("count a player's decks: %w", err)
	case decks > maxDecks:
		return domain.Tell(domain.Text("You have as many decks as you can. Delete one first."),
			domain.BrokenRule.Refuse("limit_reached", "a player has at most %d decks; delete one first", maxDecks))
	case revisions > maxRevisions || bytes > maxBytes:
		return domain.Tell(domain.Text("Your decks take up all your room. Delete one that was never played."),
			domain.BrokenRule.Refuse("limit_reached",
				"a player stores at most %d revisions and %d MiB of decks, with those that matches still show; "+
					"delete a deck that was never played",
				maxRevisions, maxBytes>>20))
	}
	return nil
}

func dropUnpinned(ctx context.Context, tx pgx.Tx, deckID string) error {
	_, err := tx.Exec(ctx, `DELETE FROM deck_revisions WHERE deck_id = $1 AND NOT pinned`, deckID)
	return err
}
