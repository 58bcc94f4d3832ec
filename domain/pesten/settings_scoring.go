package pesten

import (
	"github.com/carteado/carteado/domain"
)

// settings returns those of scoringSettings that matter: without a score, only the first.
func (s scoring) settings() []setting {
	if !s.kept() {
		return scoringSettings[:1]
	}
	return scoringSettings
}

var scoringSettings = []setting{
	{
		key:   "to",
		value: func(r *rules) any { return r.Scoring.To },
		label: says("Who scores"),
		help:  says("Who gets the points for the cards left at the end of a round."),
		choices: []choice{
			{scoreNone, says("Nobody"), says("The match is one round, with no score.")},
			{scoreWinner, says("The winner"),
				says("A round's winner collects the others' card values, and reaching the target wins the match.")},
			{scoreHolders, says("The holders"),
				says("The cards left in your hand count against you, and past the target you are out.")},
			{scoreWins, says("A point a round"),
				says("Winning a round gives one point, and reaching the target wins the match.")},
		},
	},
	{
		key: "target", value: func(r *rules) any { return r.Scoring.Target }, min: 1, max: 100_000,
		label:    says("Target"),
		help:     says("The score that wins the match, or past which a holder is out."),
		sentence: domain.Plural("The target score is %d.", "The target score is %d."),
	},
	{
		key:   "ends",
		value: func(r *rules) any { return r.Scoring.Ends },
		label: says("Past the target"),
		help:  says("What happens when the cards counted against a holder pass the target."),
		choices: []choice{
			{endsLastLeft, says("The others play on"),
				says("Whoever passes the target is out, and the last one left wins.")},
			{endsFirstOver, says("The match ends"),
				says("The match ends once anyone passes the target, and the lowest score wins.")},
		},
	},
	{
		key:   "reset_on_target",
		value: func(r *rules) any { return r.Scoring.ResetOnTarget },
		label: says("Exact target resets"),
		help:  says("Whether a holder who lands exactly on the target goes back to zero."),
		choices: []choice{
			when("true", says("Landing exactly on the target wipes the points against you.")),
			when("false", says("Landing exactly on the target changes nothing.")),
		},
	},
	{
		key: "max_rounds", value: func(r *rules) any { return r.Scoring.MaxRounds }, min: 1, max: maxRounds,
		label:    says("Most rounds"),
		help:     says("After this many rounds the best score wins."),
		sentence: domain.Plural("The match lasts one round.", "The match lasts %d rounds at most."),
	},
}
