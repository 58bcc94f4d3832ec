package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/carteado/carteado/internal/tools/client"
)

const (
	probeInterval = 200 * time.Millisecond
	// attemptTimeout is shorter than a node's own, so that a retry can overtake the request that it repeats.
	attemptTimeout = 4 * time.Second
)

// balancer sends each attempt to a random node among those whose /readyz last answered, so that no match
// stays with one node's cache.
type balancer struct {
	hosts     [size]string
	down      [size]atomic.Bool
	transport *http.Transport
	history   *history
	probes    []func()
}

func newBalancer(c *cluster, h *history) *balancer {
	b := &balancer{transport: &http.Transport{MaxIdleConnsPerHost: 256}, history: h}
	for i, n := range c.nodes {
		url := n.fromClients.URL()
		b.hosts[i] = strings.TrimPrefix(url, "http://")
		b.probes = append(b.probes, every(probeInterval, func() {
			ctx, cancel := context.WithTimeout(context.Background(), time.Second)
			defer cancel()
			b.down[i].Store(client.CheckReady(ctx, url) != nil)
		}))
	}
	return b
}

func (b *balancer) close() {
	for _, stop := range b.probes {
		stop()
	}
	b.transport.CloseIdleConnections()
}

// server is the cluster as a player sees it. RoundTrip replaces its host.
func (b *balancer) server() client.Server {
	web := &http.Client{Transport: b, Timeout: attemptTimeout}
	return client.Server{URL: "http://" + b.hosts[0], HTTP: web, Patience: patience}
}

func (b *balancer) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	for _, i := range rand.Perm(size) {
		r.URL.Host = b.hosts[i]
		if !b.down[i].Load() {
			break
		}
	}
	response, err := b.transport.RoundTrip(r)
	switch {
	case errors.Is(r.Context().Err(), context.Canceled): // a follower whose match is over
	case err != nil:
		b.history.unanswered.Add(1)
	case response.StatusCode == http.StatusServiceUnavailable:
		b.history.unavailable.Add(1)
	}
	return response, err
}
