package client

import (
	"sync"

	"github.com/google/uuid"

	"github.com/carteado/carteado/openapi"
)

const signInKey = "sign-in"

// session keeps the tokens. The zero SignIn stands for nobody.
type session struct {
	store    Store
	changing sync.Mutex
}

func (s *session) load() (openapi.SignIn, error) { return load[openapi.SignIn](s.store, signInKey) }

func (s *session) save(signIn openapi.SignIn) error {
	s.changing.Lock()
	defer s.changing.Unlock()
	return save(s.store, signInKey, signIn)
}

// end forgets a player's sign-in, and leaves alone one that has taken its place.
func (s *session) end(player uuid.UUID) error {
	s.changing.Lock()
	defer s.changing.Unlock()
	if kept, err := s.load(); err != nil || kept.Player.ID != player {
		return err
	}
	return save(s.store, signInKey, openapi.SignIn{})
}

// of fails once someone else has signed in, so that no retry goes out as them.
func (s *session) of(player uuid.UUID) (openapi.SignIn, error) {
	signIn, err := s.load()
	if err == nil && signIn.Player.ID != player {
		err = signInChanged()
	}
	return signIn, err
}

// renew refreshes once for all requests that met the same stale token. An outage signs nobody out.
func (s *session) renew(stale openapi.SignIn, refresh func() (openapi.SignIn, error)) error {
	s.changing.Lock()
	defer s.changing.Unlock()
	if kept, err := s.load(); err != nil || kept.RefreshToken != stale.RefreshToken {
		return err
	}
	fresh, err := refresh()
	if err != nil && !refusesToken(err) {
		return err
	}
	return save(s.store, signInKey, fresh)
}
