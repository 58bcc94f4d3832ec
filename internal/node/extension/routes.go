package extension

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"

	"github.com/carteado/carteado/domain"
)

// Route is carteado.Route.
type Route func(*http.Request, Player) (any, error)

// Player is what carteado.Player is converted from.
type Player struct {
	ID   string
	Name string
	Lang domain.Lang
}

var (
	routePattern = regexp.MustCompile(`^(GET|POST|PUT|PATCH|DELETE) /v1/ext(/([\w-][\w.-]*|\{\w+\}))+$`)
	// Wildcard finds a pattern's {name}.
	Wildcard = regexp.MustCompile(`\{(\w+)\}`)
)

func checkRoutes(routes map[string]Route) error {
	byShape := map[string]string{}
	for _, pattern := range slices.Sorted(maps.Keys(routes)) {
		shape := Wildcard.ReplaceAllString(pattern, "{}")
		var err error
		switch {
		case !routePattern.MatchString(pattern):
			err = errors.New(`write a method and a path under /v1/ext/, such as "GET /v1/ext/prizes/{id}"`)
		case routes[pattern] == nil:
			err = errors.New("its function is nil")
		case byShape[shape] != "":
			err = fmt.Errorf("it takes the same requests as %q", byShape[shape])
		}
		if err != nil {
			return fmt.Errorf("the route %q: %w", pattern, err)
		}
		byShape[shape] = pattern
	}
	return nil
}
