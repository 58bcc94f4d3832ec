package matches

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/account/accounts"
)

// roster is what PostgreSQL says of a match right now, beside its log: its head, its snapshot and its people.
// It is read for every request and never kept, so no answer is stale and no erased name lingers.
type roster struct {
	game       string
	head       eventstore.Head
	snapshot   []byte
	inviteCode string
	forkOf     uuid.UUID
	rematch    uuid.UUID
	league     uuid.UUID
	metadata   jsontext.Value
	members    []member
}

type member struct {
	ticket   int
	player   uuid.UUID
	name     string
	locale   string
	deleted  bool
	metadata jsontext.Value
	timeOff  []byte // an accounts.TimeOff, or nil
	// blocks is the tickets of those here whom they block. It is nil only if they block nobody anywhere.
	blocks []int
}

func (r *roster) byTicket(ticket int) (member, bool) {
	return r.find(func(m member) bool { return m.ticket == ticket })
}

func (r *roster) byPlayer(player uuid.UUID) (member, bool) {
	return r.find(func(m member) bool { return m.player == player })
}

func (r *roster) find(is func(member) bool) (member, bool) {
	if i := slices.IndexFunc(r.members, is); i >= 0 {
		return r.members[i], true
	}
	return member{}, false
}

// The subqueries keep every look-up on an index, whatever the tables' sizes were when the plan was made,
// and let one plan serve batches of every size. Someone who blocks nobody costs one more look-up, and no array.
// That one is ordered, or a few who block many would make a scan of all blocks look the quicker way.
const selectRosters = `
	SELECT wanted.position, m.game, m.head, m.snapshot, coalesce(m.invite_code, ''), m.fork_of, m.rematch, m.league_id,
	       m.metadata, coalesce(me.ticket, 0), me.player_id, coalesce(me.display_name, ''), coalesce(me.locale, ''),
	       me.deleted_at IS NOT NULL, me.metadata, me.time_off,
	       CASE WHEN (SELECT true FROM blocks WHERE blocker = me.player_id ORDER BY blocked LIMIT 1) THEN ARRAY(
	           SELECT ticket FROM members other WHERE match_id = wanted.id
	           AND (SELECT true FROM blocks WHERE blocker = me.player_id AND blocked = other.player_id)) END
	FROM unnest((SELECT $1::uuid[])) WITH ORDINALITY AS wanted (id, position)
	CROSS JOIN LATERAL (
		SELECT game, head, CASE WHEN (SELECT $2::boolean) THEN snapshot END AS snapshot,
			invite_code, fork_of, league_id, metadata, CASE WHEN status = 'finished' THEN
			(SELECT r.id FROM matches r WHERE r.rematch_of = wanted.id AND r.status <> 'cancelled') END AS rematch
		FROM matches WHERE id = wanted.id LIMIT 1
	) m
	LEFT JOIN LATERAL (
		SELECT ticket, player_id, p.* FROM members,
			LATERAL (SELECT display_name, locale, deleted_at, metadata, ` + accounts.TimeOffColumn + ` AS time_off
				FROM players WHERE id = player_id LIMIT 1) p
		WHERE match_id = wanted.id ORDER BY player_id OFFSET 0
	) me ON true`

// readRosters gives nil for a match that does not exist.
func (s *Service) readRosters(ctx context.Context, ids []uuid.UUID, withSnapshots bool) ([]*roster, error) {
	wanted := make(pgtype.FlatArray[pgtype.UUID], len(ids))
	for i, id := range ids {
		wanted[i] = pgtype.UUID{Bytes: id, Valid: true}
	}
	rows, _ := s.config.Pool.Query(ctx, selectRosters, wanted, withSnapshots)
	rosters := make([]*roster, len(ids))
	var position int
	var r roster
	var m member
	var snapshot pgtype.DriverBytes
	var forkOf, rematch, league, player pgtype.UUID
	columns := []any{
		&position, &r.game, (*int64)(&r.head), &snapshot, &r.inviteCode, &forkOf, &rematch, &league,
		(*[]byte)(&r.metadata),
		&m.ticket, &player, &m.name, &m.locale, &m.deleted, (*[]byte)(&m.metadata), &m.timeOff, &m.blocks,
	}
	_, err := pgx.ForEachRow(rows, columns, func() error {
		if rosters[position-1] == nil {
			r.snapshot, r.forkOf, r.rematch = bytes.Clone(snapshot), forkOf.Bytes, rematch.Bytes
			r.league = league.Bytes
			rosters[position-1] = new(r)
		}
		m.player = player.Bytes
		if player.Valid {
			rosters[position-1].members = append(rosters[position-1].members, m)
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("read rosters: %w", err)
	}
	return rosters, nil
}

// ShowsPlayer reports whether the reader finds a player's id in the match.
func (r *Reading) ShowsPlayer(player uuid.UUID) bool {
	m, seated := r.roster.byPlayer(player)
	return seated && !m.deleted && !r.outsider
}
