package node

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/internal/kit/loop"
	"github.com/carteado/carteado/internal/social/friends"
	"github.com/carteado/carteado/internal/social/invitations"
	"github.com/carteado/carteado/internal/social/matchmaking"
	"github.com/carteado/carteado/internal/social/ratings"
)

type opponentServices struct {
	Friends     *friends.Store
	Invitations *invitations.Service
	Queue       *matchmaking.Service
	Ratings     *ratings.Store
}

func (n *Node) openOpponents(context.Context) error {
	n.Friends, n.Invitations = friends.New(n.Pool, n.Config.Now), invitations.New(n.Matches)
	n.Queue, n.Ratings = matchmaking.New(n.Matches), ratings.New(n.Pool, n.Games)
	sweep := loop.Job{Name: "old invitations and queue entries", Every: time.Hour, Once: func(ctx context.Context) error {
		return errors.Join(n.Invitations.Sweep(ctx), n.Queue.Sweep(ctx))
	}}
	for _, job := range []loop.Job{n.Queue.Job(), n.Ratings.Job(), sweep} {
		n.repeat(job)
	}
	return nil
}

// eraseOpponents removes a deleted player from friendships, invitations and the queue. Their standings stay,
// nameless and shown to nobody, since their opponents' ratings are computed from them.
func (n *Node) eraseOpponents(ctx context.Context, player uuid.UUID) error {
	return errors.Join(n.Friends.Erase(ctx, player), n.Invitations.Erase(ctx, player), n.Queue.Erase(ctx, player))
}

// exportOpponents returns those same things by name, for a player's download.
func (n *Node) exportOpponents(ctx context.Context, player uuid.UUID) (map[string]any, error) {
	var errs [4]error
	parts := map[string]any{}
	parts["friends"], errs[0] = n.Friends.List(ctx, player)
	parts["invitations"], errs[1] = n.Invitations.Export(ctx, player)
	parts["queue"], errs[2] = n.Queue.Export(ctx, player)
	parts["stats"], errs[3] = n.Ratings.Standings(ctx, player)
	return parts, errors.Join(errs[:]...)
}
