package pesten

import (
	"cmp"
	"math"
)

// mostHope is what the largest lead is worth beside a match that is won.
const mostHope = 0.8

// worth says how a sketch has ended for its viewer, from -1 for a match that is lost to 1 for one that is won.
func (s *sketch) worth(seen *view) float64 {
	winner := s.winner()
	won := s.team(winner) == s.team(s.viewer)
	switch {
	case s.Scoring.kept() && s.Scoring.To != scoreWins:
		return s.worthOfScores(seen, winner)
	case won:
		return 1
	}
	return -1
}

func (s *sketch) winner() int {
	winner := s.seat
	for seat := range s.hands {
		if hand := &s.hands[seat]; hand.playing && hand.size < s.hands[winner].size {
			winner = seat
		}
	}
	return winner
}

// worthOfScores is the viewer's lead over its best rival, as a share of the target.
func (s *sketch) worthOfScores(seen *view, winner int) float64 {
	rules := &s.Scoring
	own, rival, decided := 0, math.MinInt, seen.Round >= rules.MaxRounds
	for seat, score := range seen.Scores {
		if seen.Out[seat] {
			continue
		}
		score += s.points(seat, winner)
		if rules.To == scoreHolders {
			if score == rules.Target && rules.ResetOnTarget {
				score = 0
			}
			decided = decided || score > rules.Target && (s.duel || seat == s.viewer || !rules.eliminates())
			score = -score
		} else {
			decided = decided || score >= rules.Target
		}
		if seat == s.viewer {
			own = score
		} else if s.team(seat) != s.team(s.viewer) {
			rival = max(rival, score)
		}
	}
	if decided {
		return float64(cmp.Compare(own, rival))
	}
	return max(-mostHope, min(float64(own-rival)/float64(rules.Target), mostHope))
}

func (s *sketch) points(seat, winner int) (points int) {
	wins := s.team(seat) == s.team(winner)
	for holder := range s.hands {
		charged := holder == seat
		if s.Scoring.To == scoreWinner {
			charged = wins && s.team(holder) != s.team(winner)
		}
		if charged {
			points += s.valueOf(&s.hands[holder])
		}
	}
	if s.hands[winner].size > 0 {
		return points
	}
	points *= s.multipliers[s.top.bit()]
	if wins {
		points += s.goingOut[s.top.bit()]
	}
	return points
}

func (s *sketch) valueOf(hand *holding) (value int) {
	for c := range s.each(hand.cards) {
		value += s.values[c.bit()] * int(hand.copies[c.bit()])
	}
	return value
}
