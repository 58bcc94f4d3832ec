package ratings

import (
	"math"

	"github.com/google/uuid"

	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/social/wenglin"
)

// The ranks. Unless a match was played for places, all who stayed and did not win tie.
const (
	won      = 0
	stayed   = 1
	resigned = math.MaxInt
)

func rankOf(person matches.Finisher) int {
	switch {
	case person.Resigned:
		return resigned
	case person.Won:
		return won
	}
	return max(person.Place, stayed)
}

// side is those who are rated as one: a player alone, or the partners who came out of a match alike.
type side struct {
	team, rank int
	players    []*Standing
}

func (s side) skills() []wenglin.Skill {
	skills := make([]wenglin.Skill, len(s.players))
	for i, player := range s.players {
		skills[i] = player.Skill
	}
	return skills
}

func join(sides []side, person matches.Finisher, standing *Standing) []side {
	rank := rankOf(person)
	for i, other := range sides {
		if person.Team != 0 && other.team == person.Team && other.rank == rank {
			sides[i].players = append(sides[i].players, standing)
			return sides
		}
	}
	return append(sides, side{person.Team, rank, []*Standing{standing}})
}

type standingKey struct {
	player uuid.UUID
	game   string
}

// tally is standings in memory, while matches are added to them.
type tally map[standingKey]*Standing

func (t tally) of(player uuid.UUID, game string) *Standing {
	key := standingKey{player, game}
	if t[key] == nil {
		t[key] = &Standing{Player: player, Game: game}
		t[key].setSkill(wenglin.Newcomer())
	}
	return t[key]
}

func (t tally) add(ending matches.Ending, by method) {
	var standings []*Standing
	var sides []side
	for _, person := range ending.People {
		standing := t.of(person.Player, ending.Game)
		standing.count(rankOf(person))
		standings = append(standings, standing)
		sides = join(sides, person, standing)
	}
	if !ending.Rated {
		return
	}
	skills := make([]wenglin.Skill, len(standings))
	for i, standing := range standings {
		skills[i] = by.skillAfter(standing, sides, ending.At)
	}
	for i, skill := range skills {
		standings[i].setSkill(skill)
		standings[i].RatedPlayed++
		if rankOf(ending.People[i]) == won {
			standings[i].RatedWon++
		}
	}
}

func (s *Standing) count(rank int) {
	s.Played++
	if rank == resigned {
		s.Resigned++
	}
	if rank == won {
		s.Won++
		s.Streak++
		s.BestStreak = max(s.BestStreak, s.Streak)
	} else {
		s.Streak = 0
	}
}

// setSkill derives the rating from a skill that the player very likely has, so that one lucky win tops no board.
func (s *Standing) setSkill(skill wenglin.Skill) {
	s.Skill = skill
	s.Rating = int(math.Round(1000 + 40*(skill.Mu-3*skill.Sigma)))
}
