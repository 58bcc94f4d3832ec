package client

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"

	"github.com/carteado/carteado/openapi"
)

// queuedMove is a command that the server has yet to answer.
type queuedMove struct {
	Match   uuid.UUID      `json:"match_id"`
	Command jsontext.Value `json:"command"`
	Key     string         `json:"key"`
}

func (m queuedMove) is(other queuedMove) bool { return m.Key == other.Key }

// Send stores a command with its key, and returns once the server has answered. It counts once, whatever becomes of
// the network or the app: if the context ends first, the match's next Send or a Resume delivers it.
// The command is an entry of Update.Legal, an openapi.Command, or one of the typed ones.
func (c *Client) Send(ctx context.Context, match uuid.UUID, command any) (*openapi.Outcome, error) {
	player, err := c.Player()
	if err != nil || player == nil {
		return nil, cmp.Or(err, signInChanged())
	}
	move := queuedMove{Match: match, Key: rand.Text()}
	if move.Command, err = json.Marshal(command); err != nil {
		return nil, err
	}
	earlier, place, err := c.enqueue(player.ID, move)
	if err != nil {
		return nil, err
	}
	var outcome *openapi.Outcome
	err = c.inTurn(ctx, place, func() (err error) {
		if _, err = c.deliverLeft(ctx, player.ID, match, earlier); err == nil {
			outcome, err = c.deliver(ctx, player.ID, move)
		}
		return err
	})
	return outcome, err
}

// Resume sends what an earlier run of the app has left, and returns the refusals once the server has answered all of
// it. Call it at the start and after a sign-in.
func (c *Client) Resume(ctx context.Context) (refusals []*Refusal, err error) {
	player, err := c.Player()
	if err != nil || player == nil {
		return nil, err
	}
	moves, places, err := c.lineUp(player.ID)
	refused, failures := make([][]*Refusal, len(places)), make([]error, len(places))
	var matches sync.WaitGroup
	for i, place := range places {
		matches.Go(func() {
			failures[i] = c.inTurn(ctx, place, func() (err error) {
				refused[i], err = c.deliverLeft(ctx, player.ID, place.match, moves)
				return err
			})
		})
	}
	matches.Wait()
	return slices.Concat(refused...), cmp.Or(err, errors.Join(failures...))
}

// deliverLeft sends those of a match's moves that nobody has delivered meanwhile.
func (c *Client) deliverLeft(
	ctx context.Context, player, match uuid.UUID, moves []queuedMove,
) (refusals []*Refusal, err error) {
	left, err := c.stored(player)
	if err != nil {
		return nil, err
	}
	for _, move := range moves {
		if move.Match != match || !slices.ContainsFunc(left, move.is) {
			continue
		}
		_, err := c.deliver(ctx, player, move)
		if !isAnswer(err) {
			return refusals, err
		}
		if refusal, isRefusal := errors.AsType[*Refusal](err); isRefusal {
			refusals = append(refusals, refusal)
		}
	}
	return refusals, nil
}

// isAnswer is false of a refused token, whose move waits for its player's return.
func isAnswer(err error) bool {
	_, isRefusal := errors.AsType[*Refusal](err)
	return err == nil || isRefusal && !refusesToken(err)
}

func (c *Client) deliver(ctx context.Context, player uuid.UUID, move queuedMove) (*openapi.Outcome, error) {
	params := &openapi.PostCommandParams{IdempotencyKey: &move.Key}
	var outcome *openapi.Outcome
	err := persist(ctx, func() error {
		body := bytes.NewReader(move.Command)
		answer, err := c.PostCommandWithBodyWithResponse(as(ctx, player), move.Match, params, "application/json", body)
		if err != nil {
			return err
		}
		if outcome = answer.JSON200; outcome == nil {
			return offline(errUnreadable)
		}
		return nil
	})
	if !isAnswer(err) {
		return nil, err
	}
	return outcome, errors.Join(err, c.forget(player, move))
}

func queueKey(player uuid.UUID) string { return "moves-" + player.String() }

func (c *Client) stored(player uuid.UUID) ([]queuedMove, error) {
	return load[[]queuedMove](c.transport.Store, queueKey(player))
}

func (c *Client) enqueue(player uuid.UUID, move queuedMove) (earlier []queuedMove, place *turn, err error) {
	c.storing.Lock()
	defer c.storing.Unlock()
	if earlier, err = c.stored(player); err != nil {
		return nil, nil, err
	}
	if err := save(c.transport.Store, queueKey(player), append(earlier, move)); err != nil {
		return nil, nil, err
	}
	return earlier, c.lines.join(move.Match), nil
}

// lineUp takes a turn in each match that has a stored move.
func (c *Client) lineUp(player uuid.UUID) (moves []queuedMove, places []*turn, err error) {
	c.storing.Lock()
	defer c.storing.Unlock()
	moves, err = c.stored(player)
	for _, move := range moves {
		if !slices.ContainsFunc(places, func(place *turn) bool { return place.match == move.Match }) {
			places = append(places, c.lines.join(move.Match))
		}
	}
	return moves, places, err
}

func (c *Client) forget(player uuid.UUID, move queuedMove) error {
	c.storing.Lock()
	defer c.storing.Unlock()
	moves, err := c.stored(player)
	if err != nil {
		return err
	}
	return save(c.transport.Store, queueKey(player), slices.DeleteFunc(moves, move.is))
}
