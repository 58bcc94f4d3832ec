package matches

import (
	"context"
	"strconv"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/delivery/bus"
)

// Rematch seats the reader in the one rematch of a finished match, which the first to ask creates. Nobody is
// seated unasked, and it has no invite code, so only the same people can join.
func (s *Service) Rematch(
	ctx context.Context, id uuid.UUID, reader Reader, entropy, idempotencyKey string,
) (*View, error) {
	if err := checkEntropy(entropy); err != nil {
		return nil, err
	}
	key, err := newKey(reader.Player, idempotencyKey, "rematch", id, strconv.AppendQuote(nil, entropy))
	if err != nil {
		return nil, err
	}
	return s.once(ctx, reader, key, func() (*changed, error) { return s.askRematch(ctx, id, reader, entropy, key) })
}

func (s *Service) askRematch(
	ctx context.Context, id uuid.UUID, reader Reader, entropy string, key *eventstore.Key,
) (*changed, error) {
	old, err := s.Open(ctx, id, reader)
	if err != nil {
		return nil, err
	}
	if err := old.CheckFinished(); err != nil {
		return nil, err
	}
	played := old.snap.match
	if old.roster.rematch != uuid.Nil {
		return s.enter(ctx, old.roster.rematch, reader, key, Acceptance{Entropy: entropy, Exclude: played.Excluded})
	}
	d := s.newMatch(played.Game, eventstore.Match{RematchOf: id})
	d.actor = reader.Player
	d.after = func(ctx context.Context, tx pgx.Tx) error { return old.inviteOthers(ctx, tx) }
	terms, err := domain.Renew(played.Game, played.Terms)
	if err != nil {
		return nil, err
	}
	bots, level := botsOf(played)
	if err := d.create(terms, joiner{player: reader.Player, exclude: played.Excluded}, bots, level); err != nil {
		return nil, err
	}
	if act, inTime := d.match.AddEntropy(0, entropy); inTime {
		if err := d.decide(act); err != nil {
			return nil, err
		}
	}
	return s.commitNew(ctx, d, reader, key)
}

func (r *Reading) inviteOthers(ctx context.Context, tx pgx.Tx) error {
	rows, _ := tx.Query(ctx, `
		SELECT player_id FROM members m WHERE match_id = $1 AND player_id <> $2
		AND NOT EXISTS (SELECT FROM blocks WHERE (blocker, blocked) IN ((m.player_id, $2), ($2, m.player_id)))`,
		r.id, r.reader.Player)
	others, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	for _, other := range others {
		if err == nil {
			err = bus.Tell(ctx, tx, bus.PlayerNews{
				Kind: bus.Invited, PlayerID: other, From: r.reader.Player, MatchID: r.id, Game: r.roster.game,
			})
		}
	}
	return err
}

func botsOf(m *domain.Match) (count int, level string) {
	for _, seat := range m.Seats {
		if seat.BotLevel != "" {
			count, level = count+1, seat.BotLevel
		}
	}
	return count, level
}
