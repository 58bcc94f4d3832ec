package client

import (
	"bytes"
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

// Send stores a command with its key, and returns once the server has answered. It counts once, whatever becomes of
// the network or the app: if the context ends first, the match's next Send or a Resume delivers it.
// The command is an entry of Update.Legal, an openapi.Command, or one of the typed ones.
func (c *Client) Send(ctx context.Context, match uuid.UUID, command any) (*openapi.Outcome, error) {
	signIn, err := c.transport.session.load()
	if err != nil {
		return nil, err
	}
	move := queuedMove{Match: match, Key: rand.Text()}
	if move.Command, err = json.Marshal(command); err != nil {
		return nil, err
	}
	defer c.takeTurn(match)()
	moves, err := c.changeQueue(signIn.Player.ID, func(moves []queuedMove) []queuedMove { return append(moves, move) })
	if err != nil {
		return nil, err
	}
	for _, earlier := range moves[:len(moves)-1] {
		if earlier.Match != match {
			continue
		}
		if _, err := c.deliver(ctx, signIn.Player.ID, earlier); !isAnswer(err) {
			return nil, err
		}
	}
	return c.deliver(ctx, signIn.Player.ID, move)
}

// Resume sends what an earlier run of the app has left, and returns the refusals. Call it at the start.
func (c *Client) Resume(ctx context.Context) (refusals []*Refusal, err error) {
	player, err := c.Player()
	if err != nil || player == nil {
		return nil, err
	}
	moves, err := load[[]queuedMove](c.transport.Store, queueKey(player.ID))
	if err != nil {
		return nil, err
	}
	for _, move := range moves {
		endTurn := c.takeTurn(move.Match)
		_, err := c.deliver(ctx, player.ID, move)
		endTurn()
		if !isAnswer(err) {
			return refusals, err
		}
		if refusal, isRefusal := errors.AsType[*Refusal](err); isRefusal {
			refusals = append(refusals, refusal)
		}
	}
	return refusals, nil
}

func (c *Client) takeTurn(match uuid.UUID) (end func()) {
	kept, _ := c.sending.LoadOrStore(match, new(sync.Mutex))
	turn := kept.(*sync.Mutex)
	turn.Lock()
	return turn.Unlock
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
	_, storeErr := c.changeQueue(player, func(moves []queuedMove) []queuedMove {
		return slices.DeleteFunc(moves, func(queued queuedMove) bool { return queued.Key == move.Key })
	})
	return outcome, errors.Join(err, storeErr)
}

// errUnreadable is for an answer such as a hotel's log-in page, which counts as none.
var errUnreadable = errors.New("the answer cannot be read")

func queueKey(player uuid.UUID) string { return "moves-" + player.String() }

func (c *Client) changeQueue(player uuid.UUID, change func([]queuedMove) []queuedMove) ([]queuedMove, error) {
	c.storing.Lock()
	defer c.storing.Unlock()
	moves, err := load[[]queuedMove](c.transport.Store, queueKey(player))
	if err != nil {
		return nil, err
	}
	moves = change(moves)
	return moves, save(c.transport.Store, queueKey(player), moves)
}
