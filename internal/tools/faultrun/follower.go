package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/go-json-experiment/json"
	"github.com/google/uuid"

	"github.com/carteado/carteado/internal/kit/loop"
	"github.com/carteado/carteado/internal/tools/client"
	"github.com/carteado/carteado/openapi"
)

// follower holds a stream of one match, and resumes it wherever it breaks. It writes down every event as it
// comes, repeated or not.
type follower struct {
	match  uuid.UUID
	url    string
	header http.Header
	client *http.Client
	heard  loop.Signal
	stop   func() []mark

	mu    sync.Mutex
	marks []mark
}

func follow(ctx context.Context, p client.Player, match uuid.UUID, bySocket bool) *follower {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	f := &follower{
		match: match, url: p.URL, header: http.Header{"Authorization": {"Bearer " + p.AccessToken}},
		client: &http.Client{Transport: p.HTTP.Transport}, heard: loop.NewSignal(),
	}
	f.stop = func() []mark { cancel(); running.Wait(); return f.marks }
	listen := f.listenBySSE
	if bySocket {
		listen = f.listenBySocket
	}
	running.Go(func() {
		for open := true; open; open = sleep(ctx, 200*time.Millisecond) {
			listen(ctx)
		}
	})
	return f
}

func (f *follower) listenBySSE(ctx context.Context) {
	url := fmt.Sprintf("%s/v1/matches/%s/stream", f.url, f.match)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return
	}
	request.Header = f.header.Clone()
	request.Header.Set("Last-Event-ID", strconv.Itoa(f.version()))
	response, err := f.client.Do(request)
	if err != nil {
		return
	}
	defer response.Body.Close()
	for lines := bufio.NewScanner(response.Body); lines.Scan(); {
		var m mark
		// A line that a cut left incomplete is no JSON. A reset is, and the checker finds it as a stray event.
		if data, ok := bytes.CutPrefix(lines.Bytes(), []byte("data: ")); ok && json.Unmarshal(data, &m) == nil {
			f.hear(m)
		}
	}
}

func (f *follower) listenBySocket(ctx context.Context) {
	options := &websocket.DialOptions{HTTPClient: f.client, HTTPHeader: f.header}
	url := f.url + "/v1/me/socket?resume=true"
	conn, _, err := websocket.Dial(ctx, url, options) //nolint:bodyclose // the socket owns it
	if err != nil {
		return
	}
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(-1)
	data, err := json.Marshal(openapi.SocketResume{Versions: map[string]int{f.match.String(): f.version()}})
	if err != nil || conn.Write(ctx, websocket.MessageText, data) != nil {
		return
	}
	for {
		var message struct {
			Events []mark `json:"events"`
		}
		_, data, err = conn.Read(ctx)
		if err != nil || json.Unmarshal(data, &message) != nil {
			return
		}
		f.hear(message.Events...)
	}
}

func (f *follower) hear(marks ...mark) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.marks = append(f.marks, marks...)
	f.heard.Wake()
}

func (f *follower) version() int {
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(f.marks) == 0 {
		return 0
	}
	return f.marks[len(f.marks)-1].Version
}

func (f *follower) await(ctx context.Context, version int) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for f.version() < version {
		select {
		case <-f.heard:
		case <-ctx.Done():
			return fmt.Errorf("stalled: its stream stays at version %d", f.version())
		}
	}
	return nil
}
