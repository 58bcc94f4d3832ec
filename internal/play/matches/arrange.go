package matches

import (
	"context"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
)

// Arrangement is a match for players who have agreed to it beforehand, so that it needs no lobby.
type Arrangement struct {
	// Request says what is played. Its Bots do not count: bots take the seats that the players leave over.
	Request Request
	Players []uuid.UUID // by seat
	// Rated has no effect with bots or a scripted deal.
	Rated bool
	// Owner is whose decks and rule sets the request may name, besides the operator's.
	Owner    uuid.UUID
	League   uuid.UUID      // may be zero
	Metadata jsontext.Value // tidy; may be nil
}

// Arrange starts a match and returns its id. Within runs in the same transaction, which holds the players' locks, and
// its error undoes the match. No hook is asked: see Vet.
func (s *Service) Arrange(
	ctx context.Context, a Arrangement, within func(ctx context.Context, tx pgx.Tx, match uuid.UUID) error,
) (uuid.UUID, error) {
	d, err := s.draftArranged(ctx, a)
	if err != nil {
		return uuid.Nil, err
	}
	d.after = func(ctx context.Context, tx pgx.Tx) error { return within(ctx, tx, d.id) }
	if _, err := s.commitNew(ctx, d, Reader{}, nil); err != nil {
		return uuid.Nil, err
	}
	return d.id, nil
}

func (s *Service) draftArranged(ctx context.Context, a Arrangement) (*draft, error) {
	game, terms, err := s.Agree(ctx, a.Owner, a.Request)
	if err != nil {
		return nil, err
	}
	if err := domain.CheckExclude(game, terms, a.Request.Exclude); err != nil {
		return nil, err
	}
	bots := terms.SeatCount - len(a.Players)
	if len(a.Players) == 0 || bots < 0 {
		return nil, domain.Invalid("players", "must be from 1 to %d, one for each seat", terms.SeatCount)
	}
	terms.Rated = a.Rated && bots == 0 && !terms.Scripted()
	d := s.newMatch(game, eventstore.Match{League: a.League, Metadata: string(a.Metadata)})
	host := joiner{player: a.Players[0], exclude: a.Request.Exclude}
	if err := d.create(terms, host, bots, a.Request.BotLevel); err != nil {
		return nil, err
	}
	for _, player := range a.Players[1:] {
		if err := d.join(player, "", nil); err != nil {
			return nil, err
		}
	}
	return d, nil
}

// IsUnseatable reports whether Arrange failed for a player who is blocked at that table, is deleted, or has too many
// matches.
func IsUnseatable(err error) bool {
	code := domain.CodeOf(err)
	return code == "forbidden" || code == "limit_reached" || code == "unauthenticated"
}
