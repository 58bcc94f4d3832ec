package matches

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/metadata"
)

// Order is a studio's request for a match between players whom it names.
type Order struct {
	Request
	Players  []uuid.UUID    `json:"players"` // by seat
	Rated    bool           `json:"rated"`
	Metadata jsontext.Value `json:"metadata,omitzero"`
}

// CreateFor starts the match of an order, and returns it as it is seen from no seat. Idempotency keys are the caller's.
func (s *Service) CreateFor(
	ctx context.Context, caller uuid.UUID, reader Reader, order Order, idempotencyKey string,
) (*View, error) {
	hashed := order
	hashed.Exclude = nil // as in Create
	body, err := json.Marshal(&hashed)
	if err != nil {
		return nil, err
	}
	key, err := newKey(caller, idempotencyKey, "order", uuid.Nil, body)
	if err != nil {
		return nil, err
	}
	view, err := s.found(ctx, reader, key, func() (*draft, error) { return s.draftOrder(ctx, order) })
	if !IsUnseatable(err) {
		return view, err
	}
	// Seating's refusals are worded for a player, and name nobody.
	if err := s.checkSeatable(ctx, order.Players); err != nil {
		return nil, err
	}
	return nil, tooBusy() // what stood in the way has gone since
}

func (s *Service) draftOrder(ctx context.Context, order Order) (d *draft, err error) {
	a := Arrangement{Request: order.Request, Players: order.Players, Rated: order.Rated}
	if a.Request.Seats == 0 {
		a.Request.Seats = len(order.Players) + order.Bots
	}
	if err := order.check(a.Request.Seats); err != nil {
		return nil, err
	}
	if order.Metadata != nil {
		a.Metadata, err = metadata.Tidy(order.Metadata)
		if err != nil {
			return nil, err
		}
	}
	d, err = s.draftArranged(ctx, a)
	if err != nil {
		return nil, err
	} else if order.Rated && !d.match.Terms.Rated {
		return nil, domain.Invalid("rated", "cannot go with bots or a scripted deal")
	}
	d.after = func(ctx context.Context, tx pgx.Tx) error { return refuseBanned(ctx, tx, order.Players) }
	return d, nil
}

func (o Order) check(seats int) error {
	switch {
	case len(o.Players) == 0:
		return domain.Invalid("players", "is required: the ids of those who play, by seat")
	case o.Bots < 0:
		return domain.Invalid("bots", "must be 0 or more")
	case len(o.Players)+o.Bots != seats:
		return domain.Invalid("players", "and bots must fill the %d seats, and are %d and %d",
			seats, len(o.Players), o.Bots)
	case o.RuleSet != nil:
		return domain.Invalid("rule_set", "is a player's own; give preset and rules")
	}
	for i, player := range o.Players {
		if slices.Contains(o.Players[:i], player) {
			return domain.Invalid(seatField(i), "is listed twice; a player has one seat")
		}
	}
	return nil
}

func seatField(seat int) string { return "players." + strconv.Itoa(seat) }

// refuseBanned runs with the players' locks held.
func refuseBanned(ctx context.Context, tx pgx.Tx, players []uuid.UUID) error {
	tag, err := tx.Exec(ctx, `SELECT FROM players WHERE id = ANY($1) AND banned_at IS NOT NULL`, players)
	if err == nil && tag.RowsAffected() > 0 {
		return domain.Forbidden.Refuse("forbidden", "a banned player cannot be seated")
	}
	return err
}

// checkSeatable names the first player who cannot sit at a table, and why.
func (s *Service) checkSeatable(ctx context.Context, players []uuid.UUID) error {
	rows, _ := s.config.Pool.Query(ctx, `
		SELECT seat - 1, p.id IS NULL, p.banned_at IS NOT NULL,
		       EXISTS (SELECT FROM blocks WHERE blocker = p.id AND blocked = ANY($1)),
		       (SELECT count(*) FROM members WHERE player_id = p.id AND ended_at IS NULL)
		FROM unnest($1::uuid[]) WITH ORDINALITY AS named (id, seat)
		LEFT JOIN players p ON p.id = named.id AND deleted_at IS NULL ORDER BY seat`, players)
	var seat, open int
	var missing, banned, blocks bool
	_, err := pgx.ForEachRow(rows, []any{&seat, &missing, &banned, &blocks, &open}, func() error {
		switch {
		case missing:
			return domain.Invalid(seatField(seat), "there is no player %s; the account may be deleted", players[seat])
		case banned:
			return unseatable(seat, "is banned")
		case blocks:
			return unseatable(seat, "blocks another of these players")
		case open >= MaxUnfinished:
			return unseatable(seat, fmt.Sprintf("has %d unfinished matches, the most allowed", open))
		}
		return nil
	})
	return err
}

func unseatable(seat int, why string) error {
	return &domain.Refusal{
		Kind: domain.BrokenRule, Code: "player_unavailable", Detail: seatField(seat) + ": " + why,
		Fields: []domain.FieldError{{Field: seatField(seat), Detail: why}},
	}
}
