// Package wenglin estimates skill from the rankings of any number of players. It is the Plackett–Luce update of
// Weng and Lin, "A Bayesian Approximation Method for Online Ranking" (JMLR 12, 2011), for teams of one.
package wenglin

import "math"

const (
	initialMu    = 25.0
	initialSigma = initialMu / 3
	beta         = initialSigma / 2 // how far one performance strays from the skill
	kappa        = 0.0001           // keeps a variance positive
	// tau is added to the uncertainty before each match, so that a veteran's estimate can still follow their skill.
	tau = initialSigma / 100
)

// Skill is a normal belief about a player's strength.
type Skill struct {
	Mu    float64 `json:"mu"`
	Sigma float64 `json:"sigma"`
}

// Newcomer is the belief before any match.
func Newcomer() Skill { return Skill{Mu: initialMu, Sigma: initialSigma} }

// Update returns the skills after a match. A lower rank is better, and equal ranks are a tie.
func Update(skills []Skill, ranks []int) []Skill {
	variances := make([]float64, len(skills))
	var spread float64
	for i, skill := range skills {
		variances[i] = skill.Sigma*skill.Sigma + tau*tau
		spread += variances[i] + beta*beta
	}
	c := math.Sqrt(spread)

	// For each player: how many share their rank, and the joint strength of all who did no better.
	tied, field := make([]float64, len(skills)), make([]float64, len(skills))
	for q := range skills {
		for i, skill := range skills {
			if ranks[i] >= ranks[q] {
				field[q] += math.Exp(skill.Mu / c)
			}
			if ranks[i] == ranks[q] {
				tied[q]++
			}
		}
	}

	updated := make([]Skill, len(skills))
	for i, skill := range skills {
		surprise, information := 1/tied[i], 0.0
		for q := range skills {
			if ranks[q] <= ranks[i] {
				chance := math.Exp(skill.Mu/c) / field[q] // that i would have taken q's place
				surprise -= chance / tied[q]
				information += chance * (1 - chance) / tied[q]
			}
		}
		gamma := math.Sqrt(variances[i]) / c
		updated[i] = Skill{
			Mu:    skill.Mu + variances[i]/c*surprise,
			Sigma: math.Sqrt(variances[i] * max(1-gamma*variances[i]/spread*information, kappa)),
		}
	}
	return updated
}
