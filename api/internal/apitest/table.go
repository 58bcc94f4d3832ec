package apitest

import (
	"bytes"
	"fmt"
	"net/http"

	"github.com/google/uuid"

	"github.com/carteado/carteado/openapi"
)

// Story is what Step writes where a move needs words.
const Story = "🎈🐈"

// Create makes a match from a request in JSON.
func (c *Client) Create(request string) openapi.Match {
	c.server.t.Helper()
	return As[openapi.Match](c.Post("/v1/matches", request), http.StatusCreated)
}

// Accept takes a seat.
func (c *Client) Accept(match openapi.Match) openapi.Match {
	c.server.t.Helper()
	return As[openapi.Match](c.Post("/v1/invites/"+*match.InviteCode+"/accept", nil), http.StatusOK)
}

// Match reads a match.
func (c *Client) Match(id uuid.UUID) openapi.Match {
	c.server.t.Helper()
	return As[openapi.Match](c.Get("/v1/matches/"+id.String()), http.StatusOK)
}

// Command posts a command. Headers are pairs of name and value.
func (c *Client) Command(id uuid.UUID, command any, headers ...string) *Response {
	c.server.t.Helper()
	return c.Post("/v1/matches/"+id.String()+"/commands", command, headers...)
}

// Table is a match with its people, by seat.
type Table struct {
	ID      uuid.UUID
	Path    string
	Players []*Client
}

// Table creates a match and fills it: with the given players first, then with new guests.
func (s *Server) Table(request string, players ...*Client) *Table {
	s.t.Helper()
	table := &Table{Players: players}
	var match openapi.Match
	for seat := 0; seat == 0 || match.Status == "lobby"; seat++ {
		if seat == len(table.Players) {
			table.Players = append(table.Players, s.Guest(fmt.Sprintf("Guest%d", seat)))
		}
		if seat == 0 {
			match = table.Players[0].Create(request)
		} else {
			match = table.Players[seat].Accept(match)
		}
	}
	table.ID, table.Path = match.ID, "/v1/matches/"+match.ID.String()
	return table
}

// Awaited waits until a person must move, and returns them with their view. It returns nil once the match is over.
func (t *Table) Awaited() (*Client, openapi.Match) {
	host := t.Players[0]
	host.server.t.Helper()
	for {
		match := host.Match(t.ID)
		if match.Status != "active" {
			return nil, match
		}
		for _, seat := range match.WaitingFor {
			if seat == 0 {
				return host, match
			} else if seat < len(t.Players) {
				return t.Players[seat], t.Players[seat].Match(t.ID)
			}
		}
		stream := host.Stream(fmt.Sprintf("%s/stream?after=%d", t.Path, match.Version))
		stream.Next()
		stream.Close()
	}
}

// Step posts the first legal move of an awaited person, and reports whether there was one.
func (t *Table) Step() bool {
	t.Players[0].server.t.Helper()
	player, match := t.Awaited()
	if player == nil {
		return false
	} else if len(match.Legal) == 0 {
		return true // a bot's move came between the two reads
	}
	move := match.Legal[0]
	if move.Text != nil {
		move.Text = new(Story)
	}
	// A bot's move may overtake it.
	if r := player.Command(t.ID, move); r.Status != http.StatusConflict || len(t.Players) == match.SeatCount {
		r.Want(http.StatusOK)
	}
	return true
}

// StepUntilAllHaveMoved plays a rated match as far as it takes to count.
func (t *Table) StepUntilAllHaveMoved() {
	host := t.Players[0]
	host.server.t.Helper()
	for bytes.Count(host.Get(t.Path+"/events").Body, []byte(`"first_move_made"`)) < len(t.Players) {
		if !t.Step() {
			host.server.t.Fatal("the match ended before every seat had moved")
		}
	}
}

// Finish plays the match to its end, and returns it as the host sees it.
func (t *Table) Finish() openapi.Match {
	t.Players[0].server.t.Helper()
	for playing := true; playing; {
		playing = t.Step()
	}
	return t.Players[0].Match(t.ID)
}
