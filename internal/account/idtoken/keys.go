package idtoken

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/MicahParks/keyfunc/v3"
	"github.com/golang-jwt/jwt/v5"
)

const (
	// keysLife is how long a key that its provider has withdrawn may still be believed, while the provider is up.
	keysLife = time.Hour
	// fetchPause keeps made-up key ids from turning into requests to the provider.
	fetchPause   = 10 * time.Second
	fetchTimeout = 4 * time.Second
	maxKeysBytes = 1 << 20
)

var errKeysUnreachable = errors.New("the provider's keys cannot be fetched")

// keySet is a provider's public keys. Unlike keyfunc's own client, it fetches only on demand, and tells a key
// that does not exist from a provider that is down.
type keySet struct {
	url string
	now func() time.Time

	mu               sync.Mutex
	keys             keyfunc.Keyfunc
	fetched, triedAt time.Time
	failure          error // of the last try
}

func (s *keySet) keyFor(ctx context.Context, token *jwt.Token) (any, error) {
	if id, _ := token.Header["kid"].(string); id == "" {
		return nil, errors.New("it names no key")
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	key, err := s.find(token)
	if now := s.now(); (err != nil || now.Sub(s.fetched) > keysLife) && now.Sub(s.triedAt) > fetchPause {
		var keys keyfunc.Keyfunc
		keys, s.failure = s.fetch(ctx)
		if s.failure == nil {
			s.keys, s.fetched = keys, now
		}
		s.triedAt = s.now()
		key, err = s.find(token)
	}
	if err != nil && s.failure != nil {
		return nil, fmt.Errorf("%w: %w", errKeysUnreachable, s.failure)
	}
	return key, err
}

func (s *keySet) find(token *jwt.Token) (any, error) {
	if s.keys == nil {
		return nil, errKeysUnreachable
	}
	return s.keys.Keyfunc(token)
}

func (s *keySet) fetch(ctx context.Context) (keyfunc.Keyfunc, error) {
	ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.url, nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s answered %s", s.url, response.Status)
	}
	document, err := io.ReadAll(io.LimitReader(response.Body, maxKeysBytes))
	if err != nil {
		return nil, err
	}
	return keyfunc.NewJWKSetJSON(document)
}
