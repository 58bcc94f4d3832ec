// Package faultproxy is a loopback proxy that breaks the network to PostgreSQL, NATS or an HTTP server on request.
package faultproxy

import (
	"cmp"
	"errors"
	"net"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

var defaultPorts = map[string]string{"postgres": "5432", "postgresql": "5432", "nats": "4222", "http": "80"}

// Proxy passes bytes both ways until it is told otherwise.
type Proxy struct {
	network, address string // the target's
	url              string
	listener         net.Listener
	delay            atomic.Int64
	trap             atomic.Pointer[trap]
	work             sync.WaitGroup

	mu    sync.Mutex
	cut   bool
	links map[*link]struct{}
}

// Start listens on a free loopback port in front of targetURL, which may name a PostgreSQL socket with ?host=/folder.
func Start(targetURL string) (*Proxy, error) {
	target, err := url.Parse(targetURL)
	if err != nil || defaultPorts[target.Scheme] == "" {
		return nil, errors.New("the proxy's target must be a postgres://, nats:// or http:// URL")
	}
	query := target.Query()
	host := cmp.Or(query.Get("host"), target.Hostname())
	port := cmp.Or(query.Get("port"), target.Port(), defaultPorts[target.Scheme])
	p := &Proxy{network: "tcp", address: net.JoinHostPort(host, port), links: map[*link]struct{}{}}
	if strings.HasPrefix(host, "/") {
		p.network, p.address = "unix", filepath.Join(host, ".s.PGSQL."+port)
	}
	p.listener, err = net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	query.Del("host")
	query.Del("port")
	target.Host, target.RawQuery = p.listener.Addr().String(), query.Encode()
	p.url = target.String()
	p.work.Go(p.accept)
	return p, nil
}

// URL is the target's URL with the proxy's address in it.
func (p *Proxy) URL() string { return p.url }

// Cut closes every connection, and each new one until Mend.
func (p *Proxy) Cut() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cut = true
	for l := range p.links {
		l.close()
	}
}

// Mend ends a Cut, a Delay and a DropAnswer that has not yet struck.
func (p *Proxy) Mend() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cut = false
	p.delay.Store(0)
	p.Disarm()
}

// Disarm ends a DropAnswer that has not yet struck.
func (p *Proxy) Disarm() { p.trap.Store(nil) }

// Delay holds back whatever a client sends by d.
func (p *Proxy) Delay(d time.Duration) { p.delay.Store(int64(d)) }

// DropAnswer passes on the next request that contains marker (any request, if it is empty), and closes that connection
// when the answer comes: the target has acted, and the client cannot know. The channel is closed once that has
// happened.
func (p *Proxy) DropAnswer(marker string) <-chan struct{} {
	t := &trap{marker: []byte(marker), sprung: make(chan struct{})}
	p.trap.Store(t)
	return t.sprung
}

// Close ends the proxy and its connections.
func (p *Proxy) Close() {
	p.listener.Close()
	p.Cut()
	p.work.Wait()
}

func (p *Proxy) accept() {
	for {
		client, err := p.listener.Accept()
		if err != nil {
			return
		}
		p.work.Go(func() { p.serve(client) })
	}
}

func (p *Proxy) serve(client net.Conn) {
	target, err := net.DialTimeout(p.network, p.address, 5*time.Second)
	if err != nil {
		client.Close()
		return
	}
	l := &link{client: client, target: target, closed: make(chan struct{})}
	if !p.admit(l) {
		l.close()
		return
	}
	p.work.Go(l.passAnswers)
	l.passRequests(p)
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.links, l)
}

func (p *Proxy) admit(l *link) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.cut {
		p.links[l] = struct{}{}
	}
	return !p.cut
}
