// Package client is the generated client of package openapi, with what an app needs on a bad network: one shared
// refresh of its token, retries that double nothing, a durable queue of moves, and a match's stream that resumes.
package client

import (
	"cmp"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/carteado/carteado/openapi"
)

// Config says where a server is, and what the app keeps.
type Config struct {
	// Server is a URL such as https://cards.example.
	Server string
	// Store keeps the sign-in and the moves that are on their way. A guest who loses it loses the account.
	Store Store
	// Header goes with every request, as X-App-Version may.
	Header http.Header
	// HTTP is http.DefaultClient if nil. It must have no Timeout, which would end the streams.
	HTTP *http.Client
}

// Client is one player's connection to a server. Whatever is no success comes back as an error, and the server's
// refusal as a *Refusal. It is safe for concurrent use.
type Client struct {
	*openapi.ClientWithResponses

	transport *transport
	storing   sync.Mutex // guards the stored queue, and lines
	lines     lines
}

// New makes a client, and sends nothing yet.
func New(config Config) (*Client, error) {
	config.Server = strings.TrimRight(config.Server, "/")
	config.HTTP = cmp.Or(config.HTTP, http.DefaultClient)
	t := &transport{Config: config, session: session{store: config.Store}}
	routes, err := openapi.NewClientWithResponses(config.Server, openapi.WithHTTPClient(t))
	if err != nil {
		return nil, err
	}
	return &Client{ClientWithResponses: routes, transport: t, lines: lines{}}, nil
}

// Player returns who is signed in, or nil.
func (c *Client) Player() (*openapi.Player, error) {
	signIn, err := c.transport.session.load()
	if err != nil || signIn.RefreshToken == "" {
		return nil, err
	}
	return &signIn.Player, nil
}

// ServerTime is the clock that deadlines go by, whatever this machine's says.
func (c *Client) ServerTime() time.Time {
	return time.Now().Add(time.Duration(c.transport.clockOffset.Load()))
}
