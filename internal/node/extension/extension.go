// Package extension holds what a program adds to the server through package carteado, and refuses its mistakes
// before anything starts.
package extension

import (
	"context"
	"io/fs"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/panics"
	"github.com/carteado/carteado/internal/play/matches"
)

// Set is a carteado.Config in the server's own types.
type Set struct {
	Games       domain.Games
	Locales     fs.FS // may be nil
	Hooks       matches.Hooks
	AfterFinish func(context.Context, matches.Report) error // may be nil
	Routes      map[string]Route                            // by pattern
}

// Check names the first mistake.
func (s Set) Check() error {
	return panics.Catch(func() error {
		if err := s.Games.Check(); err != nil {
			return err
		}
		if _, err := Spec(s.Games); err != nil {
			return err
		}
		if _, err := PageFiles(s.Games); err != nil {
			return err
		}
		return checkRoutes(s.Routes)
	})
}
