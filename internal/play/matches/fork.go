package matches

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
)

// Fork starts a match of the reader's own from a move of this finished one, with bots in the other seats.
func (r *Reading) Fork(ctx context.Context, version, seat int, idempotencyKey string) (*View, error) {
	s, reader := r.service, r.reader
	if err := r.CheckFinished(); err != nil {
		return nil, err
	}
	key, err := newKey(reader.Player, idempotencyKey, "fork", r.id, fmt.Appendf(nil, "[%d,%d]", version, seat))
	if err != nil {
		return nil, err
	}
	return s.found(ctx, reader, key, func() (*draft, error) {
		d, err := r.copyThrough(ctx, version)
		if err != nil {
			return nil, err
		}
		if err := d.decide(domain.Fork(seat, newSeed())); err != nil {
			return nil, err
		}
		d.seat(joiner{player: reader.Player, ticket: d.match.Seats[seat].Ticket})
		return d, nil
	})
}

// copyThrough drafts a new match with this one's moves up to a version, and the words that the reader may see.
func (r *Reading) copyThrough(ctx context.Context, version int) (d *draft, err error) {
	if err := r.reach(ctx, 0); err != nil {
		return nil, err
	}
	log := r.state.log
	first := r.state.match.StartVersion
	// An old match can be longer than a new one may.
	last := min(log[slices.IndexFunc(log, move.finishes)].Events[0].Version, domain.MaxEvents) - 1
	if version < first || version > last {
		return nil, domain.Tell(domain.Text("Pick a move from while the match was being played."),
			domain.Invalid("version", "must be from %d to %d, while the match was being played", first, last))
	}
	moves := r.state.moveAt(version) + 1
	d = r.service.newMatch(r.state.match.Game, eventstore.Match{ForkOf: r.id})
	d.actor, d.moves = r.reader.Player, slices.Clone(log[:moves])
	d.match, err = r.state.replay(moves)
	if err != nil {
		return nil, err
	}
	through := d.match.Version
	refs, err := r.readableRefs(ctx, through)
	if err != nil {
		return nil, err
	}
	d.after = func(ctx context.Context, tx pgx.Tx) error { return eventstore.CopyWordsIn(ctx, tx, r.id, d.id, refs) }
	return d, r.service.config.Store.ReadAll(ctx, r.id, func(e eventstore.Event) error {
		if e.Version <= through {
			e.Data, e.Command = bytes.Clone(e.Data), bytes.Clone(e.Command)
			d.events = append(d.events, e)
		}
		return nil
	})
}
