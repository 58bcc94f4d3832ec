package domain_test

import (
	"strings"
	"testing"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/games"
	"github.com/carteado/carteado/internal/testing/gofish"
)

// usurper answers to one more name of an event or a command.
type usurper struct {
	gofish.Game
	event, command string
}

func (g usurper) NewEvent(name string) domain.Payload {
	if name == g.event {
		name = "asked"
	}
	return g.Game.NewEvent(name)
}

func (g usurper) NewCommand(name string) domain.Command {
	if name == g.command {
		name = "ask"
	}
	return g.Game.NewCommand(name)
}

type misdescribed struct {
	gofish.Game
	change func(*domain.Description)
}

func (g misdescribed) Describe(lang domain.Lang) domain.Description {
	about := g.Game.Describe(lang)
	g.change(&about)
	return about
}

func TestRegistrationNamesAMistake(t *testing.T) {
	described := func(change func(*domain.Description)) domain.Games {
		return domain.Games{misdescribed{change: change}}
	}
	for want, set := range map[string]domain.Games{
		"no games":                         nil,
		"game 3 of the list is nil":        append(games.All(), nil),
		`two games have the id "pesten"`:   append(games.All(), gofish.Game{Name: "pesten"}),
		`the event "finished" is reserved`: {usurper{event: "finished"}},
		`the event "left" is reserved`:     {usurper{event: "left"}},
		`the command "start" is reserved`:  {usurper{command: "start"}},
		`description has the id "other"`:   described(func(d *domain.Description) { d.ID = "other" }),
		"seats from 2 to 1":                described(func(d *domain.Description) { d.MaxSeats = 1 }),
		"needs a preset":                   described(func(d *domain.Description) { d.Presets = nil }),
		"needs a bot level":                described(func(d *domain.Description) { d.BotLevels = nil }),
	} {
		if err := set.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnIDMustFitASubjectAndAnAddress(t *testing.T) {
	for _, id := range []string{"go fish", "go.fish", "*", ">", "a/b", "F", "-a", "pôquer", strings.Repeat("a", 33)} {
		err := domain.Games{gofish.Game{Name: id}}.Check()
		if err == nil || !strings.Contains(err.Error(), "id must") {
			t.Errorf("%q: %v", id, err)
		}
	}
	if err := append(games.All(), gofish.Game{Name: "31"}, gofish.Game{Name: "go_fish-2"}).Check(); err != nil {
		t.Error(err)
	}
}
