package gateway

import (
	"maps"
	"net/http"
	"sync"
	"time"
)

const (
	vapidLife = 12 * time.Hour
	// vapidReuse is over the hour that Apple asks for, and leaves half of a token's life for clocks that differ.
	vapidReuse = vapidLife / 2
)

// vapidClient keeps to one VAPID token per push service. The library signs a new one for every request.
type vapidClient struct {
	client *http.Client

	mu     sync.Mutex
	byHost map[string]vapidToken
}

type vapidToken struct {
	header string
	signed time.Time
}

func (t vapidToken) stale() bool { return time.Since(t.signed) >= vapidReuse }

func newVAPIDClient(client *http.Client) *vapidClient {
	return &vapidClient{client: client, byHost: map[string]vapidToken{}}
}

func (c *vapidClient) Do(request *http.Request) (*http.Response, error) {
	request.Header.Set("Authorization", c.current(request.URL.Host, request.Header.Get("Authorization")))
	return c.client.Do(request)
}

// current returns a host's token, and takes the fresh one if it has none that will do.
func (c *vapidClient) current(host, fresh string) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	if token, known := c.byHost[host]; known && !token.stale() {
		return token.header
	}
	maps.DeleteFunc(c.byHost, func(_ string, token vapidToken) bool { return token.stale() })
	// Round drops the monotonic clock, which stands still while a machine sleeps and the token runs out.
	c.byHost[host] = vapidToken{fresh, time.Now().Round(0)}
	return fresh
}
