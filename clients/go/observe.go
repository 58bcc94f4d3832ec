package client

import (
	"bufio"
	"context"
	"errors"
	"io"
	"iter"
	"net/http"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"

	"github.com/carteado/carteado/openapi"
)

// Update is a match as it is now.
type Update struct {
	Match openapi.Match
	// Legal is Match.Legal with the fields that this client does not know, so that an entry goes back whole.
	Legal []map[string]any
	// Events are those since the last update, each once and in order. The match may be ahead of them.
	Events []openapi.Event
	// IsReset says that the server's database has gone back in time: drop what you hold of this match.
	IsReset bool
}

// ObserveMatch gives a match now and after every change, through any number of lost connections, until it is over.
// An error is the last that it gives.
func (c *Client) ObserveMatch(ctx context.Context, id uuid.UUID) iter.Seq2[Update, error] {
	return func(yield func(Update, error) bool) {
		o := observer{client: c, id: id, yield: yield}
		signIn, err := c.transport.session.load()
		ctx := as(ctx, signIn.Player.ID)
		if err == nil {
			err = persist(ctx, func() error { return o.begin(ctx, false) })
		}
		for err == nil {
			err = persist(ctx, func() error { return o.listen(ctx) })
		}
		if !errors.Is(err, errDone) {
			yield(Update{}, err)
		}
	}
}

var errDone = errors.New("the match is over, or no longer wanted")

type observer struct {
	client   *Client
	id       uuid.UUID
	yield    func(Update, error) bool
	latest   Update
	position string
}

func (o *observer) begin(ctx context.Context, isReset bool) error {
	if err := o.read(ctx); err != nil {
		return err
	}
	o.position = strconv.Itoa(o.latest.Match.Version)
	if position := o.latest.Match.Position; position != nil {
		o.position = *position
	}
	return o.tell(nil, isReset)
}

func (o *observer) read(ctx context.Context) error {
	answer, err := o.client.GetMatchWithResponse(ctx, o.id, nil)
	if err != nil {
		return err
	}
	var whole struct {
		Legal []map[string]any `json:"legal"`
	}
	if answer.JSON200 == nil || json.Unmarshal(answer.Body, &whole) != nil {
		return offline(errUnreadable)
	}
	o.latest = Update{Match: *answer.JSON200, Legal: whole.Legal}
	return nil
}

func (o *observer) tell(events []openapi.Event, isReset bool) error {
	o.latest.Events, o.latest.IsReset = events, isReset
	if !o.yield(o.latest, nil) {
		return errDone
	}
	return nil
}

// listen follows one connection. Its end is a failure only if it brought nothing, so that the pauses grow only then.
func (o *observer) listen(ctx context.Context) error {
	response, err := o.client.StreamMatch(ctx, o.id, &openapi.StreamMatchParams{Position: &o.position})
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusNoContent {
		return errDone
	}
	from := o.position
	var events []openapi.Event
	for sent := range messagesIn(response.Body) {
		switch {
		case sent["event"] == "reset":
			return o.begin(ctx, true)
		case sent["event"] != "":
		case sent["data"] != "":
			events = append(events, openapi.Event{})
			err = json.Unmarshal([]byte(sent["data"]), &events[len(events)-1])
		case sent["id"] != "" && len(events) > 0:
			err = o.advance(ctx, events, sent["id"])
			events = nil
		}
		if err != nil {
			return err
		}
	}
	if o.position == from {
		return offline(io.ErrUnexpectedEOF)
	}
	return nil
}

func (o *observer) advance(ctx context.Context, events []openapi.Event, position string) error {
	if o.latest.Match.Version < events[len(events)-1].Version {
		if err := o.read(ctx); err != nil {
			return err
		}
	}
	o.position = position
	return o.tell(events, false)
}

// messagesIn gives each whole server-sent message, by its fields.
func messagesIn(stream io.Reader) iter.Seq[map[string]string] {
	return func(yield func(map[string]string) bool) {
		lines, sent := bufio.NewReader(stream), map[string]string{}
		for {
			text, err := lines.ReadString('\n')
			if err != nil {
				return
			}
			if field, value, found := strings.Cut(strings.TrimRight(text, "\r\n"), ": "); found {
				sent[field] = value
			} else if field == "" {
				if !yield(sent) {
					return
				}
				sent = map[string]string{}
			}
		}
	}
}
