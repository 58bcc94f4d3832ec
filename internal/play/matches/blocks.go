package matches

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
)

// withheldReaction is the type of event that a blocker gets instead of a reaction, so that no version is missing.
const withheldReaction = "reaction_withheld"

// blocked is the seats of a match whose people the reader blocks, by ticket.
type blocked struct {
	seated []int
	// copied had a seat in a match that this one is a fork of. Its events before forkedAt are theirs.
	copied   []int
	forkedAt int
}

// findBlocked needs no query on the way of a move, since the roster knows whom its members block.
func (r *Reading) findBlocked(ctx context.Context) (blocked, error) {
	me, isMember := r.roster.byPlayer(r.reader.Player)
	mayHaveCopies := r.state.match.Forked && me.blocks != nil
	if r.reader.Player == uuid.Nil || isMember && !mayHaveCopies {
		return blocked{seated: me.blocks}, nil
	}
	var found blocked
	err := r.service.config.Pool.QueryRow(ctx, `
		WITH RECURSIVE origins (id) AS (
			SELECT $1::uuid
			UNION SELECT (SELECT fork_of FROM matches WHERE id = origins.id) FROM origins WHERE id IS NOT NULL
		)
		SELECT array_agg(ticket) FILTER (WHERE id = $1), array_agg(ticket) FILTER (WHERE id <> $1)
		FROM origins, LATERAL (SELECT ticket, player_id FROM members WHERE match_id = origins.id OFFSET 0) m
		WHERE (SELECT true FROM blocks WHERE blocker = $2 AND blocked = m.player_id)`,
		r.id, r.reader.Player).Scan(&found.seated, &found.copied)
	if err != nil {
		return found, fmt.Errorf("read blocks: %w", err)
	}
	if len(found.copied) > 0 {
		err = r.reach(ctx, 0)
		found.forkedAt = r.state.lastFork()
	}
	return found, err
}

func (s *state) lastFork() (version int) {
	for _, m := range slices.Backward(s.log) {
		if _, ok := m.Events[0].Payload.(*domain.Forked); ok {
			return m.Events[0].Version
		}
	}
	return 0
}

// withholds reports whether an event is a reaction by someone whom the reader blocks.
func (g *glossary) withholds(event domain.Event) bool {
	if _, ok := event.Payload.(*domain.Reacted); !ok {
		return false
	}
	ticket := g.reading.state.match.Seats[event.Seat].Ticket
	return slices.Contains(g.blocked.seated, ticket) ||
		event.Version < g.blocked.forkedAt && slices.Contains(g.blocked.copied, ticket)
}

// View hides domain.Move's own, so that no way of showing a move can forget the viewer's blocks.
func (m move) View(viewer domain.Viewer) []domain.EventView {
	views := m.Move.View(viewer)
	g := viewer.Glossary.(*glossary)
	for i, event := range m.Events {
		if g.withholds(event) {
			views[i].Type = withheldReaction
			views[i].Data = struct{}{}
			views[i].Text = ""
		}
	}
	return views
}

// Part ends the sharing of lobbies by two players, after one has blocked the other.
func (s *Service) Part(ctx context.Context, blocker, other uuid.UUID) error {
	rows, _ := s.config.Pool.Query(ctx, `
		SELECT match_id FROM members mine WHERE player_id = $1 AND ended_at IS NULL
		AND EXISTS (SELECT FROM members WHERE match_id = mine.match_id AND player_id = $2)
		AND (SELECT status = 'lobby' FROM matches WHERE id = mine.match_id)`, blocker, other)
	lobbies, failures := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	for _, id := range lobbies {
		if err := s.partIn(ctx, id, blocker, other); !IsDamaged(err) {
			failures = errors.Join(failures, err)
		}
	}
	return failures
}

// partIn lets only a host keep their seat, or any guest could clear a lobby by blocking. The log shows an ordinary
// leaving, which says nothing of a block.
func (s *Service) partIn(ctx context.Context, id, blocker, other uuid.UUID) error {
	_, err := s.change(ctx, id, Reader{Player: blocker}, nil, func(r *Reading, d *draft) error {
		leaver := r.seatIn(d.match)
		them, seated := r.roster.byPlayer(other)
		if d.match.Status != domain.StatusLobby || leaver == domain.NoSeat || !seated {
			return nil
		}
		if leaver == d.match.Host {
			leaver = d.match.SeatOf(them.ticket)
		}
		return d.decide(d.match.Quit(leaver))
	})
	return err
}

// IsDamaged reports whether an error is about one match that no node can replay, so that a retry is of no use.
func IsDamaged(err error) bool { return IsUnreadable(err) && !errors.Is(err, domain.ErrNewerRelease) }
