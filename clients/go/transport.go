package client

import (
	"bytes"
	"context"
	"crypto/rand"
	"io"
	"maps"
	"net/http"
	"regexp"
	"strings"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"

	"github.com/carteado/carteado/openapi"
)

const (
	keyHeader = "Idempotency-Key"
	retries   = 5
	// longestWait is the most that a request waits for its next try. A longer wait is for the app to show.
	longestWait = time.Minute
	// patience is for one try, and a file also gets the time that it takes on a bad network.
	patience, patiencePerByte = 15 * time.Second, 50 * time.Microsecond
)

// transport gets requests to the server: with a fresh token, and as often as is safe.
type transport struct {
	Config
	session     session
	clockOffset atomic.Int64
}

// call is a request that can be sent again.
type call struct {
	*http.Request
	body   []byte
	player uuid.UUID
}

type playerKey struct{}

// as ties the requests of a context to a player, where others go out as whoever is signed in.
func as(ctx context.Context, player uuid.UUID) context.Context {
	return context.WithValue(ctx, playerKey{}, player)
}

// Do implements openapi.HttpRequestDoer.
func (t *transport) Do(request *http.Request) (response *http.Response, err error) {
	c, err := t.newCall(request)
	if err != nil {
		return nil, err
	}
	route := request.URL.Path[max(strings.Index(request.URL.Path, "/v1/"), 0):] // a server may be behind a prefix
	isPost := request.Method == http.MethodPost
	isKeyed := isPost && keyedRoutes.MatchString(route)
	if isKeyed && request.Header.Get(keyHeader) == "" {
		request.Header.Set(keyHeader, rand.Text())
	}
	isRepeatable := !isPost || isKeyed || repeatableRoutes.MatchString(route)
	var answer []byte
	err = retry(request.Context(), func() (err error) {
		response, answer, err = t.signed(c) //nolint:bodyclose // it is the caller's
		return err
	}, func(failures int, last *Refusal) bool {
		isSafe := isRepeatable || last.Status == http.StatusTooManyRequests
		return isSafe && failures < retries && last.RetryAfter <= longestWait
	})
	if err != nil {
		return nil, err
	}
	return response, t.noteSignIn(c.player, request.Method+" "+route, answer)
}

func (t *transport) newCall(request *http.Request) (call, error) {
	signIn, err := t.session.load()
	c := call{Request: request, player: signIn.Player.ID}
	if player, isTied := request.Context().Value(playerKey{}).(uuid.UUID); isTied {
		c.player = player
	}
	if err == nil && request.Body != nil {
		defer request.Body.Close()
		c.body, err = io.ReadAll(request.Body)
	}
	return c, err
}

var keyedRoutes, repeatableRoutes = anyOf(keyedPaths), anyOf(repeatablePaths)

func anyOf(paths []string) *regexp.Regexp {
	parameter := regexp.MustCompile(`\{\w+\}`)
	return regexp.MustCompile("^(" + parameter.ReplaceAllString(strings.Join(paths, "|"), "[^/]+") + ")$")
}

func (t *transport) noteSignIn(sender uuid.UUID, route string, answer []byte) error {
	var signIn openapi.SignIn
	switch {
	case route == "POST /v1/auth/logout", route == "DELETE /v1/me":
		return t.session.end(sender)
	case strings.HasPrefix(route, "POST /v1/auth/") && json.Unmarshal(answer, &signIn) == nil:
		if signIn.RefreshToken != "" {
			return t.session.save(signIn)
		}
	}
	return nil
}

// signed tries once more with a new token if the old one is refused.
func (t *transport) signed(c call) (*http.Response, []byte, error) {
	signIn, err := t.session.of(c.player)
	if err != nil {
		return nil, nil, err
	}
	response, answer, err := t.exchange(c, signIn.AccessToken)
	if signIn.RefreshToken == "" || !refusesToken(err) {
		return response, answer, err
	}
	err = t.session.renew(signIn, func() (openapi.SignIn, error) { return t.refresh(c.Context(), signIn) })
	if err == nil {
		signIn, err = t.session.of(c.player)
	}
	if err != nil {
		return nil, nil, err
	}
	return t.exchange(c, signIn.AccessToken)
}

func (t *transport) refresh(ctx context.Context, stale openapi.SignIn) (fresh openapi.SignIn, err error) {
	request, err := openapi.NewRefreshRequest(t.Server+"/", openapi.RefreshRequest{RefreshToken: stale.RefreshToken})
	if err != nil {
		return fresh, err
	}
	c, err := t.newCall(request.WithContext(ctx))
	if err != nil {
		return fresh, err
	}
	_, answer, err := t.exchange(c, "") //nolint:bodyclose // it is in memory
	if err == nil && json.Unmarshal(answer, &fresh) != nil {
		err = offline(errUnreadable)
	}
	return fresh, err
}

// exchange reads the whole answer, so that one which breaks off counts as lost. Only a stream is left open.
func (t *transport) exchange(c call, token string) (*http.Response, []byte, error) {
	ctx, hangUp := context.WithCancel(c.Context())
	timer := time.AfterFunc(patience+time.Duration(len(c.body))*patiencePerByte, hangUp)
	request := c.Clone(ctx)
	request.Body, request.ContentLength = io.NopCloser(bytes.NewReader(c.body)), int64(len(c.body))
	if len(c.body) == 0 {
		request.Body = nil
	}
	maps.Copy(request.Header, t.Header)
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := t.HTTP.Do(request)
	if err != nil {
		hangUp()
		return nil, nil, offline(err)
	}
	if now, err := time.Parse(time.RFC3339, response.Header.Get("Server-Time")); err == nil {
		t.clockOffset.Store(int64(time.Until(now)))
	}
	response.Body = &line{response.Body, timer, hangUp}
	if strings.HasPrefix(response.Header.Get("Content-Type"), "text/event-stream") {
		return response, nil, nil
	}
	answer, err := io.ReadAll(response.Body)
	_ = response.Body.Close()
	switch {
	case err != nil:
		return nil, nil, offline(err)
	case response.StatusCode >= http.StatusBadRequest:
		return nil, nil, refusalOf(response, answer)
	}
	response.Body = io.NopCloser(bytes.NewReader(answer))
	return response, answer, nil
}

// line is a body that hangs up when it stays silent, since a machine that changed networks is never told that its
// connection is dead. A stream speaks every 15 seconds.
type line struct {
	io.ReadCloser
	silence *time.Timer
	hangUp  func()
}

func (l *line) Read(into []byte) (int, error) {
	const longestSilence = 40 * time.Second
	l.silence.Reset(longestSilence)
	defer l.silence.Stop()
	return l.ReadCloser.Read(into)
}

func (l *line) Close() error {
	defer l.hangUp()
	l.silence.Stop()
	return l.ReadCloser.Close()
}
