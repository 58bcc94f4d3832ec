package api

import (
	"context"
	"crypto/sha256"
	"net/http"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/internal/social/friends"
	"github.com/carteado/carteado/internal/social/invitations"
	"github.com/carteado/carteado/internal/social/leagues"
	"github.com/carteado/carteado/internal/social/matchmaking"
)

// lists is what concerns a player besides their matches. A stream sends it whole, whenever it has changed.
type lists struct {
	Invitations []invitations.Invitation `json:"invitations"`
	Invitees    []invitations.Invitee    `json:"invitees"`
	Friends     []friends.Friend         `json:"friends"`
	Queue       []matchmaking.Entry      `json:"queue"`
	Leagues     []leagues.Summary        `json:"leagues"`
}

func (h *handlers) GetLists(c echo.Context) error {
	l, err := h.readLists(contextOf(c), playerOf(c))
	return answer(c, http.StatusOK, l, err)
}

func (h *handlers) readLists(ctx context.Context, player uuid.UUID) (l *lists, err error) {
	l = &lists{}
	l.Invitations, err = h.invitations.List(ctx, player)
	if err != nil {
		return nil, err
	}
	l.Invitees, err = h.invitations.Invitees(ctx, player)
	if err != nil {
		return nil, err
	}
	l.Friends, err = h.friends.List(ctx, player)
	if err != nil {
		return nil, err
	}
	l.Leagues, err = h.leagues.List(ctx, player)
	if err != nil {
		return nil, err
	}
	l.Queue, err = h.matchmaking.List(ctx, player)
	return l, err
}

// keepTo leaves out what is about another game.
func (l *lists) keepTo(game string) {
	l.Invitations = slices.DeleteFunc(l.Invitations, func(i invitations.Invitation) bool { return i.Game != game })
	l.Queue = slices.DeleteFunc(l.Queue, func(e matchmaking.Entry) bool { return e.Game != game })
	l.Leagues = slices.DeleteFunc(l.Leagues, func(s leagues.Summary) bool { return s.Game != game })
}

func (l *lists) lobbies() (ids []uuid.UUID) {
	for _, invitation := range l.Invitations {
		ids = append(ids, invitation.MatchID)
	}
	for _, invitee := range l.Invitees {
		ids = append(ids, invitee.MatchID)
	}
	return ids
}

// digest lets an idle stream know its lists again without holding them.
func (l *lists) digest() [sha256.Size]byte {
	encoded, _ := json.Marshal(l) // what was read from the database can be written
	return sha256.Sum256(encoded)
}

// followLists returns what a stream does when its lists may have changed. It begins as if it had sent empty ones.
func (h *handlers) followLists(f *follower, send func(*lists) error) func(context.Context) error {
	sent := new(lists).digest()
	return func(ctx context.Context) error {
		var latest *lists
		err := f.inTurn(ctx, func(ctx context.Context) (err error) {
			latest, err = h.readLists(ctx, f.reader.Player)
			return err
		})
		if err != nil {
			return err
		}
		if f.game != "" {
			latest.keepTo(f.game)
		}
		f.watcher.FollowLobbies(latest.lobbies())
		digest := latest.digest()
		if digest == sent {
			return nil
		}
		sent = digest
		return tell(ctx, func() error { return send(latest) })
	}
}
