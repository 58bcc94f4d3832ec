package matches

import (
	"context"
	"strconv"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/delivery/bus"
)

// Offer is a new rematch, with those who may join it.
type Offer struct {
	Rematch, Asker uuid.UUID
	Others         []uuid.UUID
	At             time.Time
}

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
	played := old.state.match
	if old.roster.rematch != uuid.Nil {
		brought := Acceptance{Entropy: entropy, Exclude: played.Excluded}
		done, err := s.enter(ctx, old.roster.rematch, reader, key, brought)
		if domain.CodeOf(err) == "forbidden" {
			return nil, noRematch()
		}
		return done, err
	}
	others, err := old.reachableOthers(ctx)
	if err != nil {
		return nil, err
	}
	if len(others) == 0 && len(old.roster.members) > 1 {
		return nil, noRematch()
	}
	d := s.newMatch(played.Game, eventstore.Match{RematchOf: id})
	d.actor = reader.Player
	d.after = func(ctx context.Context, tx pgx.Tx) error {
		offer := Offer{Rematch: d.id, Asker: reader.Player, Others: others, At: s.config.Now()}
		if err := s.config.OnRematch(ctx, tx, offer); err != nil {
			return err
		}
		return old.invite(ctx, tx, others)
	}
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

// noRematch is the same for a block, a ban and a deletion, so that it tells of none.
func noRematch() error {
	return domain.Conflict.Refuse("rematch_unavailable",
		"the other players are not available for a rematch; create a new match")
}

// offeredRematch returns the id of the match's rematch, unless a block keeps the reader out of it.
func (r *Reading) offeredRematch(ctx context.Context) (uuid.UUID, error) {
	if r.roster.rematch == uuid.Nil {
		return uuid.Nil, nil
	}
	var offered bool
	err := r.service.config.Pool.QueryRow(ctx, `
		SELECT EXISTS (SELECT FROM members WHERE match_id = $1 AND player_id = $2) OR NOT EXISTS (
			SELECT FROM members m JOIN blocks b ON (b.blocker, b.blocked) IN ((m.player_id, $2), ($2, m.player_id))
			WHERE m.match_id = $1)`, r.roster.rematch, r.reader.Player).Scan(&offered)
	if err != nil || !offered {
		return uuid.Nil, err
	}
	return r.roster.rematch, nil
}

// reachableOthers returns those of the match's people who could join the reader in another.
func (r *Reading) reachableOthers(ctx context.Context) ([]uuid.UUID, error) {
	rows, _ := r.service.config.Pool.Query(ctx, `
		SELECT p.id FROM members JOIN players p ON p.id = player_id
		WHERE match_id = $1 AND p.id <> $2 AND p.deleted_at IS NULL AND p.banned_at IS NULL
		AND NOT EXISTS (SELECT FROM blocks WHERE (blocker, blocked) IN ((p.id, $2), ($2, p.id)))`,
		r.id, r.reader.Player)
	return pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
}

func (r *Reading) invite(ctx context.Context, tx pgx.Tx, others []uuid.UUID) error {
	news := bus.PlayerNews{Kind: bus.Invited, From: r.reader.Player, MatchID: r.id, Game: r.roster.game}
	for _, other := range others {
		news.PlayerID = other
		if err := bus.Tell(ctx, tx, news); err != nil {
			return err
		}
	}
	return nil
}

func botsOf(m *domain.Match) (count int, level string) {
	for _, seat := range m.Seats {
		if seat.BotLevel != "" {
			count, level = count+1, seat.BotLevel
		}
	}
	return count, level
}
