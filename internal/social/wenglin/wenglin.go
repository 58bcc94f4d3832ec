// Package wenglin estimates skill from the rankings of any number of players. It is the Plackett–Luce update of
// Weng and Lin, "A Bayesian Approximation Method for Online Ranking" (JMLR 12, 2011).
package wenglin

import (
	"math"
)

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

func (s Skill) variance() float64 { return s.Sigma*s.Sigma + tau*tau }

// Update returns the skills after a match. A lower rank is better, and equal ranks are a tie. A team is as strong as
// its players together, who share its change by how little is known of each.
func Update(teams [][]Skill, ranks []int) [][]Skill {
	means, variances := make([]float64, len(teams)), make([]float64, len(teams))
	var spread float64
	for i, team := range teams {
		for _, skill := range team {
			means[i] += skill.Mu
			variances[i] += skill.variance()
		}
		spread += variances[i] + beta*beta
	}
	c := math.Sqrt(spread)

	// For each team: how many share its rank, and the joint strength of all that did no better.
	tied, field := make([]float64, len(teams)), make([]float64, len(teams))
	for q := range teams {
		for i := range teams {
			if ranks[i] >= ranks[q] {
				field[q] += math.Exp(means[i] / c)
			}
			if ranks[i] == ranks[q] {
				tied[q]++
			}
		}
	}

	updated := make([][]Skill, len(teams))
	for i, team := range teams {
		surprise, information := 1/tied[i], 0.0
		for q := range teams {
			if ranks[q] <= ranks[i] {
				chance := math.Exp(means[i]/c) / field[q] // that i would have taken q's place
				surprise -= chance / tied[q]
				information += chance * (1 - chance) / tied[q]
			}
		}
		gamma := math.Sqrt(variances[i]) / c
		for _, skill := range team {
			variance := skill.variance()
			updated[i] = append(updated[i], Skill{
				Mu:    skill.Mu + variance/c*surprise,
				Sigma: math.Sqrt(variance * max(1-gamma*variance/spread*information, kappa)),
			})
		}
	}
	return updated
}
