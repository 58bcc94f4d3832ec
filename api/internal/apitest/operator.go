package apitest

import (
	"context"
	"crypto/rand"
)

// Operator returns a caller of the operator's API with a new key, whose name begins with its role.
func (s *Server) Operator(role string) *Client {
	s.t.Helper()
	issued, err := s.Keys.Create(context.Background(), role+"-"+rand.Text()[:6], role)
	if err != nil {
		s.t.Fatal(err)
	}
	return s.WithKey(issued.Secret)
}

// WithKey returns a caller who has a given key.
func (s *Server) WithKey(secret string) *Client {
	c := s.Nobody()
	c.AccessToken = secret
	return c
}
