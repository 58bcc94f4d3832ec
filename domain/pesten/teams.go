package pesten

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

const maxTeams = 5

var teamsSetting = setting{
	key:      "teams",
	value:    func(r *rules) any { return r.Teams },
	min:      0,
	max:      maxTeams,
	label:    says("Teams"),
	help:     says("How many teams play, with partners seated apart. 0 means everyone for themselves."),
	sentence: domain.Plural("There is %d team.", "There are %d teams, and one partner going out wins for all."),
	choices:  []choice{when("0", says("Everyone plays for themselves."))},
}

var _ domain.Teamer = (*table)(nil)

// Team is the seat itself where everyone plays alone.
func (t *table) Team(seat int) int { return t.rules.team(seat) }

func (b *rulebook) team(seat int) int {
	if b.Teams == 0 {
		return seat
	}
	return seat % b.Teams
}

// withPartners adds those who share the luck of some seats, unless they have left.
func (t *table) withPartners(seats []int) []int {
	teams := each(seats, t.Team)
	return slices.DeleteFunc(t.inMatch(), func(seat int) bool { return !slices.Contains(teams, t.Team(seat)) })
}

func (t *table) teamsAmong(seats []int) int {
	return len(slices.Compact(slices.Sorted(slices.Values(each(seats, t.Team)))))
}

// checkTeams blames the seats last, since saved rules are tried at every table and get the first one's refusal.
func (b *rulebook) checkTeams(seats int) error {
	switch {
	case b.Teams == 0:
		return nil
	case b.Teams == 1:
		return domain.Tell(says("One team has nobody to play against. Make two or more, or none."),
			domain.Invalid("rules.teams", "must be 0, or from 2 to %d", maxTeams))
	case b.Scoring.To == scoreHolders:
		return domain.Tell(says("Partners score together, so their own cards cannot count against them."),
			domain.Invalid("rules.teams", "cannot go with scoring.to holders, which charges each player alone"))
	case b.RoundEnd == untilLastHolder:
		return domain.Tell(says("Teams cannot play on for places: the first one out wins for their team."),
			domain.Invalid("rules.teams", "cannot go with round_end last_holder, as the first one out wins for all"))
	case seats%b.Teams != 0 || seats < 2*b.Teams:
		return domain.Tell(says("Teams must be equal, with two or more players each. Change the teams or the seats."),
			domain.Invalid("rules.teams", "%d seats do not make %d equal teams of two or more", seats, b.Teams))
	}
	return nil
}
