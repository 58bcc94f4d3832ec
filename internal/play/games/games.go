// Package games is the one place where games are registered.
package games

import (
	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/domain/perrengue"
	"github.com/carteado/carteado/domain/pesten"
)

// All returns the games that the server offers.
func All() domain.Games {
	return domain.Games{
		pesten.Game{},
		perrengue.Game{},
	}
}
