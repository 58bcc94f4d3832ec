package chat

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/matches"
)

// slack outlasts a transaction, whose rows show later than the time that they bear.
const slack = time.Minute

// Update is a chat's state, with the messages since a stream's last update of it.
type Update struct {
	State
	Messages []Message `json:"messages"`
	// Reset says that the database went back in time, so the messages start again from the first.
	Reset bool `json:"reset,omitzero"`
}

// Scope is which of a player's chats a stream follows. Its zero values pick all.
type Scope struct {
	Match uuid.UUID
	Game  string
	// After has the last id that the client holds of some chats. Of the others it gets what is said from now on.
	After map[uuid.UUID]int
}

// Feed is one stream's place in its player's chats. It reads PostgreSQL alone, so a lost signal leaves no gap.
type Feed struct {
	service *Service
	reader  matches.Reader
	scope   Scope

	began, lookedAt time.Time
	places          map[uuid.UUID]*place
	due             []uuid.UUID
}

type place struct {
	through   int
	changedAt time.Time
	told      State
}

// Follow returns a feed that starts now.
func (s *Service) Follow(ctx context.Context, reader matches.Reader, scope Scope) (*Feed, error) {
	f := &Feed{service: s, reader: reader, scope: scope, began: time.Now(), places: map[uuid.UUID]*place{}}
	f.lookedAt = f.began
	changes, err := f.readChanges(ctx)
	if err != nil {
		return nil, err
	}
	for _, c := range changes {
		f.places[c.Match] = &place{through: c.LastID, changedAt: c.At}
	}
	for match, id := range scope.After {
		f.places[match] = &place{through: max(id, 0)}
		f.due = append(f.due, match)
	}
	f.scope.After = nil
	return f, nil
}

type change struct {
	Match  uuid.UUID
	At     time.Time
	LastID int
	// OldID is the last message from well before the feed began. Had there been a later one, Follow would have met it.
	OldID int
}

func (f *Feed) readChanges(ctx context.Context) ([]change, error) {
	rows, _ := f.service.Pool.Query(ctx, `
		SELECT own.match_id, own.changed_at, coalesce((SELECT last_id FROM chats WHERE match_id = own.match_id), 0),
		       coalesce((SELECT id FROM messages WHERE match_id = own.match_id AND at < now() - $4::interval
		                 ORDER BY id DESC LIMIT 1), 0)
		FROM chat_members own
		WHERE player_id = $1 AND changed_at > now() - $2::interval AND $3::uuid IN ($5::uuid, match_id)`,
		f.reader.Player, time.Since(f.lookedAt)+slack, f.scope.Match, time.Since(f.began)+slack/2, uuid.Nil)
	changes, err := pgx.CollectRows(rows, pgx.RowToStructByPos[change])
	if err != nil {
		return nil, fmt.Errorf("find the chats that changed: %w", err)
	}
	return changes, nil
}

// Look finds the chats that have changed since it last did.
func (f *Feed) Look(ctx context.Context) error {
	began := time.Now()
	changes, err := f.readChanges(ctx)
	if err != nil {
		return err
	}
	f.lookedAt = began
	for _, c := range changes {
		if f.places[c.Match] == nil {
			f.places[c.Match] = &place{through: c.OldID}
		}
		at := f.places[c.Match]
		if !at.changedAt.Equal(c.At) && !slices.Contains(f.due, c.Match) {
			f.due = append(f.due, c.Match)
		}
		at.changedAt = c.At
	}
	return nil
}

// Behind reports whether Next has work.
func (f *Feed) Behind() bool { return len(f.due) > 0 }

// Next reads a page of one chat. It returns nil if that has nothing new for this player.
func (f *Feed) Next(ctx context.Context) (*Update, error) {
	match := f.due[0]
	room, err := f.service.Enter(ctx, match, f.reader)
	gone := domain.CodeOf(err) == "not_found" || matches.IsUnreadable(err)
	if gone || err == nil && f.scope.Game != "" && f.scope.Game != room.match.Game() {
		f.due = f.due[1:]
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	at := f.places[match]
	update, err := room.since(ctx, at.through)
	if err != nil {
		return nil, err
	}
	if len(update.Messages) == maxPage {
		at.through = update.Messages[maxPage-1].ID
	} else {
		at.through, f.due = update.LastID, f.due[1:]
	}
	if len(update.Messages) == 0 && !update.Reset && reflect.DeepEqual(update.State, at.told) {
		return nil, nil
	}
	at.told = update.State
	return update, nil
}

func (r *Room) since(ctx context.Context, after int) (*Update, error) {
	state, err := r.state(ctx)
	if err != nil {
		return nil, err
	}
	update := &Update{State: state, Reset: after > state.LastID}
	if update.Reset {
		after = 0
	}
	update.Messages, err = r.read(ctx, after, state.LastID, maxPage)
	return update, err
}
