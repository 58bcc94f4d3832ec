package ratings

import (
	"math"

	"github.com/google/uuid"

	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/social/wenglin"
)

// The ranks. A result names only the winners, so all others who stayed tie.
const (
	won = iota
	stayed
	resigned
)

func rankOf(person matches.Finisher) int {
	switch {
	case person.Resigned:
		return resigned
	case person.Won:
		return won
	}
	return stayed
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
	var ranks []int
	for _, person := range ending.People {
		standing := t.of(person.Player, ending.Game)
		standing.count(rankOf(person))
		standings = append(standings, standing)
		ranks = append(ranks, rankOf(person))
	}
	if !ending.Rated {
		return
	}
	skills := make([]wenglin.Skill, len(standings))
	for i, standing := range standings {
		skills[i] = by.skillAfter(standing, standings, ranks, ending.At)
	}
	for i, skill := range skills {
		standings[i].setSkill(skill)
		standings[i].RatedPlayed++
		if ranks[i] == won {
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
