package apitest

import (
	"bytes"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

var httpClient = &http.Client{
	Transport: &http.Transport{MaxIdleConnsPerHost: 64, ResponseHeaderTimeout: testenv.Patience},
}

// Client is a caller of one server.
type Client struct {
	openapi.SignIn
	server *Server
}

// Nobody returns a caller who is not signed in.
func (s *Server) Nobody() *Client { return &Client{server: s} }

// Guest signs a new player in.
func (s *Server) Guest(name string) *Client {
	s.t.Helper()
	c := s.Nobody()
	c.Post("/v1/auth/guest", openapi.GuestRequest{DisplayName: &name}).Want(http.StatusCreated).Into(&c.SignIn)
	return c
}

// On returns the same player as a caller of another server.
func (c *Client) On(s *Server) *Client { return &Client{SignIn: c.SignIn, server: s} }

// Server returns the server that the client calls.
func (c *Client) Server() *Server { return c.server }

// Get is Do without a body.
func (c *Client) Get(path string, headers ...string) *Response {
	c.server.t.Helper()
	return c.Do(http.MethodGet, path, nil, headers...)
}

// Post is Do with POST.
func (c *Client) Post(path string, body any, headers ...string) *Response {
	c.server.t.Helper()
	return c.Do(http.MethodPost, path, body, headers...)
}

// Do sends a request and checks its answer against the description. A string or bytes go as they are, and
// another body as JSON. Headers are pairs of name and value. An expired token is refreshed, as an app does.
func (c *Client) Do(method, path string, body any, headers ...string) *Response {
	t := c.server.t
	t.Helper()
	raw := c.send(method, path, body, headers)
	defer raw.Body.Close()
	data, err := io.ReadAll(raw.Body)
	if err != nil {
		t.Fatalf("%s %s: %v", method, path, err)
	}
	r := &Response{Status: raw.StatusCode, Header: raw.Header, Body: data, t: t, request: method + " " + path}
	hasOwnGames := c.server.config.Node.Extension.Games != nil // which the description does not know
	if err := checkAnswer(raw.Request, r); err != nil && !hasOwnGames {
		t.Errorf("%s: the answer %d departs from the description: %v\n%.2000s", r.request, r.Status, err, data)
	}
	if r.Code() == "token_expired" && c.RefreshToken != "" {
		c.Post("/v1/auth/refresh", openapi.RefreshRequest{RefreshToken: c.RefreshToken}).Want(http.StatusOK).
			Into(&c.SignIn)
		return c.Do(method, path, body, headers...)
	}
	return r
}

// Status sends a request and reads no more than its status, so it may open a stream.
func (c *Client) Status(method, path string, body any) int {
	c.server.t.Helper()
	response := c.send(method, path, body, nil)
	defer response.Body.Close()
	return response.StatusCode
}

func (c *Client) send(method, path string, body any, headers []string) *http.Response {
	t := c.server.t
	t.Helper()
	testenv.Progress()
	var data []byte
	var err error
	switch body := body.(type) {
	case nil:
	case string:
		data = []byte(body)
	case []byte:
		data = body
	default:
		data, err = json.Marshal(body)
		if err != nil {
			t.Fatal(err)
		}
	}
	request, err := http.NewRequest(method, c.server.URL+path, bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	if c.AccessToken != "" {
		request.Header.Set("Authorization", "Bearer "+c.AccessToken)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := httpClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	return response
}

// Response is an answer that has been read whole.
type Response struct {
	Status  int
	Header  http.Header
	Body    []byte
	t       testing.TB
	request string
}

// Want fails the test unless the answer has a status.
func (r *Response) Want(status int) *Response {
	r.t.Helper()
	if r.Status != status {
		r.t.Fatalf("%s: got %d, want %d: %s", r.request, r.Status, status, r.Body)
	}
	return r
}

// WantProblem fails the test unless the answer is a refusal with a code, whose body mentions some texts.
func (r *Response) WantProblem(status int, code string, mentions ...string) {
	r.t.Helper()
	r.Want(status)
	if r.Code() != code {
		r.t.Fatalf("%s: got the code %q, want %q: %s", r.request, r.Code(), code, r.Body)
	}
	for _, text := range mentions {
		if !strings.Contains(string(r.Body), text) {
			r.t.Errorf("%s: the refusal does not mention %q: %s", r.request, text, r.Body)
		}
	}
}

// Code returns a refusal's code, or "".
func (r *Response) Code() string {
	var problem openapi.Problem
	if r.Status >= http.StatusBadRequest && json.Unmarshal(r.Body, &problem) == nil {
		return problem.Code
	}
	return ""
}

// Into decodes the answer.
func (r *Response) Into(value any) {
	r.t.Helper()
	if err := json.Unmarshal(r.Body, value); err != nil {
		r.t.Fatalf("%s: %v: %s", r.request, err, r.Body)
	}
}

// As decodes an answer that must have a status.
func As[T any](r *Response, status int) (value T) {
	r.t.Helper()
	r.Want(status).Into(&value)
	return value
}
