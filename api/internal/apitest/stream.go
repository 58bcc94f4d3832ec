package apitest

import (
	"bufio"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

// Stream is an open SSE stream.
type Stream struct {
	// LastID is what a browser would resume with.
	LastID string

	t        testing.TB
	response *http.Response
	lines    *bufio.Scanner
	schema   string
}

// Message is one message of a stream.
type Message struct{ ID, Event, Data string }

// Stream opens an SSE stream. Headers are pairs of name and value.
func (c *Client) Stream(path string, headers ...string) *Stream {
	t := c.server.t
	t.Helper()
	if c.RefreshToken != "" {
		c.Get("/v1/me") // refreshes the token if the clock was moved
	}
	response := c.send(http.MethodGet, path, nil, headers) //nolint:bodyclose // by Close
	s := &Stream{t: t, response: response, lines: bufio.NewScanner(response.Body), schema: "Event"}
	t.Cleanup(s.Close)
	if response.StatusCode != http.StatusOK {
		t.Fatalf("GET %s: got %d, want a stream", path, response.StatusCode)
	}
	if strings.HasPrefix(path, "/v1/me/") {
		s.schema = "Summary"
	}
	return s
}

// Close ends the stream.
func (s *Stream) Close() { _ = s.response.Body.Close() }

// Next waits for a message, and returns false if the server ends the stream instead.
func (s *Stream) Next() (m Message, ok bool) {
	s.t.Helper()
	testenv.Progress()
	timeout := time.AfterFunc(testenv.Patience, s.Close)
	defer func() {
		if !timeout.Stop() {
			s.t.Fatal("waited in vain for a message")
		}
	}()
	for s.lines.Scan() {
		switch field, value, _ := strings.Cut(s.lines.Text(), ": "); field {
		case "id":
			m.ID = value
			s.LastID = value
		case "event":
			m.Event = value
		case "data":
			m.Data = value
			if m.Event == "" {
				if err := CheckSchema(s.schema, []byte(value)); err != nil {
					s.t.Errorf("a message departs from the description: %v\n%s", err, value)
				}
			}
			return m, true
		}
	}
	return m, false
}

// Event waits for a match stream's next event.
func (s *Stream) Event() (event openapi.Event) {
	s.t.Helper()
	s.Into(&event)
	return event
}

// Until skips events up to one of a type, and returns that.
func (s *Stream) Until(eventType string) openapi.Event {
	s.t.Helper()
	for {
		if event := s.Event(); event.Type == eventType {
			return event
		}
	}
}

// Into waits for a message and decodes it.
func (s *Stream) Into(value any) {
	s.t.Helper()
	m, ok := s.Next()
	if !ok {
		s.t.Fatal("the stream ended")
	}
	if err := json.Unmarshal([]byte(m.Data), value); err != nil {
		s.t.Fatal(err)
	}
}
