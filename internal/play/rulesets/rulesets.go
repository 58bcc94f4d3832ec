// Package rulesets keeps the named sets of house rules that a player starts matches from.
package rulesets

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
)

const (
	maxSets = 100
	columns = `id, name, game, preset, rules::text, updated_at`
)

// Store holds rule sets in PostgreSQL.
type Store struct {
	pool  *pgxpool.Pool
	games domain.Games
}

// New returns a store for the rule sets of some games.
func New(pool *pgxpool.Pool, games domain.Games) *Store { return &Store{pool: pool, games: games} }

// Set is a saved draft.
type Set struct {
	ID uuid.UUID `json:"id"`
	Draft
	UpdatedAt time.Time `json:"updated_at"`
}

// Add saves a new set. If the player has the very same one, it returns that, so a retry adds nothing.
func (s *Store) Add(ctx context.Context, player uuid.UUID, draft Draft) (set Set, err error) {
	draft, err = draft.check(s.games)
	if err != nil {
		return Set{}, err
	}
	err = pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		if err := accounts.Lock(ctx, tx, player); err != nil {
			return err
		}
		rows, _ := tx.Query(ctx, `SELECT `+columns+` FROM rule_sets WHERE player_id = $1`, player)
		sets, err := pgx.CollectRows(rows, scanSet)
		if err != nil {
			return err
		}
		for _, set = range sets {
			if set.equal(draft) {
				return nil
			}
		}
		if len(sets) >= maxSets {
			return domain.Tell(domain.Text("You have saved as many rule sets as you can. Delete one first."),
				domain.BrokenRule.Refuse("limit_reached",
					"a player has at most %d rule sets; delete one first", maxSets))
		}
		set, err = one(tx.Query(ctx, `
			INSERT INTO rule_sets (id, player_id, name, game, preset, rules)
			VALUES ($1, $2, $3, $4, $5, $6) RETURNING `+columns,
			uuid.New(), player, draft.Name, draft.Game, draft.Preset, string(draft.Rules)))
		return err
	})
	return set, err
}

// Replace saves a draft over one of the player's sets. Matches that began with the set keep their rules.
func (s *Store) Replace(ctx context.Context, player, id uuid.UUID, draft Draft) (Set, error) {
	draft, err := draft.check(s.games)
	if err != nil {
		return Set{}, err
	}
	return one(s.pool.Query(ctx, `
		UPDATE rule_sets SET name = $3, game = $4, preset = $5, rules = $6, updated_at = now()
		WHERE id = $1 AND player_id = $2 RETURNING `+columns,
		id, player, draft.Name, draft.Game, draft.Preset, string(draft.Rules)))
}

// Get returns one of the player's sets.
func (s *Store) Get(ctx context.Context, player, id uuid.UUID) (Set, error) {
	return one(s.pool.Query(ctx, `SELECT `+columns+` FROM rule_sets WHERE id = $1 AND player_id = $2`, id, player))
}

// Delete deletes one of the player's sets.
func (s *Store) Delete(ctx context.Context, player, id uuid.UUID) error {
	_, err := one(s.pool.Query(ctx,
		`DELETE FROM rule_sets WHERE id = $1 AND player_id = $2 RETURNING `+columns, id, player))
	return err
}

// List returns the player's sets for a game, or for "" all of them, the oldest first.
func (s *Store) List(ctx context.Context, player uuid.UUID, game string) ([]Set, error) {
	if game != "" {
		if _, err := s.games.Find(game); err != nil {
			return nil, err
		}
	}
	rows, _ := s.pool.Query(ctx, `
		SELECT `+columns+` FROM rule_sets WHERE player_id = $1 AND $2 IN ('', game) ORDER BY created_at, id`,
		player, game)
	return pgx.CollectRows(rows, scanSet)
}

// Export returns all of a player's sets, for a download of their data.
func (s *Store) Export(ctx context.Context, player uuid.UUID) ([]Set, error) {
	return s.List(ctx, player, "")
}

// Erase deletes all of a player's sets.
func (s *Store) Erase(ctx context.Context, player uuid.UUID) error {
	if _, err := s.pool.Exec(ctx, `DELETE FROM rule_sets WHERE player_id = $1`, player); err != nil {
		return fmt.Errorf("erase rule sets: %w", err)
	}
	return nil
}

// Resolve returns the game, preset and rules of a match that starts from a set. The request's game, if any,
// must be the set's; its preset replaces the set's, and its rules override the set's key by key.
func (s *Store) Resolve(
	ctx context.Context, player, id uuid.UUID, game, preset string, overrides jsontext.Value,
) (string, string, jsontext.Value, error) {
	set, err := s.Get(ctx, player, id)
	switch {
	case domain.CodeOf(err) != "":
		return "", "", nil, domain.Tell(domain.Text("Those saved rules no longer exist. Pick others."),
			domain.Invalid("rule_set", "you have no such set; GET /v1/me/rule-sets lists yours"))
	case err != nil:
		return "", "", nil, err
	case game != "" && game != set.Game:
		return "", "", nil, domain.Invalid("rule_set", "is for %s, not %s", set.Game, domain.Quote(game))
	}
	rules, err := merge(set.Rules, overrides)
	return set.Game, cmp.Or(preset, set.Preset), rules, err
}

// merge returns one object, with sorted keys and no nulls, in which a later layer's key wins.
func merge(layers ...jsontext.Value) (jsontext.Value, error) {
	merged := map[string]jsontext.Value{}
	for _, layer := range layers {
		var rules map[string]jsontext.Value
		if err := domain.DecodeAt("rules", layer, &rules); err != nil {
			return nil, err
		}
		maps.Copy(merged, rules)
	}
	return json.Marshal(merged, json.Deterministic(true))
}

// one reads the set that a statement returns. Rows carry the error of their query.
func one(rows pgx.Rows, _ error) (Set, error) {
	set, err := pgx.CollectExactlyOneRow(rows, scanSet)
	if errors.Is(err, pgx.ErrNoRows) {
		return Set{}, domain.Missing("rule set")
	}
	if failed, ok := errors.AsType[*pgconn.PgError](err); ok && failed.ConstraintName == "rule_set_names" {
		return Set{}, domain.Conflict.Refuse("name_taken",
			"you have a rule set of that name for this game; pick another name, or replace that set")
	}
	return set, err
}

func scanSet(row pgx.CollectableRow) (set Set, err error) {
	var rules string
	err = row.Scan(&set.ID, &set.Name, &set.Game, &set.Preset, &rules, &set.UpdatedAt)
	set.Rules, set.UpdatedAt = jsontext.Value(rules), set.UpdatedAt.UTC().Truncate(time.Second)
	return set, err
}
