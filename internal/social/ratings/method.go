package ratings

import "github.com/carteado/carteado/internal/social/wenglin"

// method is a way to count a rated match. Each settlement records its own, so a new one changes no settled rating.
type method int16

const (
	everyOpponent   method = 1
	provenOpponents method = 2

	currentMethod = provenOpponents
)

// An opponent counts for players who are rated below their reach. It grows with their wins, which an account that
// was made to lose has none of.
const (
	newcomersReach = 1100
	reachPerWin    = 50
)

func (s *Standing) reach() int { return newcomersReach + reachPerWin*s.RatedWon }

func (m method) counts(player, opponent *Standing) bool {
	return m == everyOpponent || player.Rating < opponent.reach()
}

// skillAfter rates one player as if only the opponents who count had played. Who counts does not depend on the
// result, or a veteran would have all to lose against newcomers and nothing to win.
func (m method) skillAfter(player *Standing, table []*Standing, ranks []int) wenglin.Skill {
	var skills []wenglin.Skill
	var countedRanks []int
	var own int
	for i, other := range table {
		if other == player {
			own = len(skills)
		} else if !m.counts(player, other) {
			continue
		}
		skills = append(skills, other.Skill)
		countedRanks = append(countedRanks, ranks[i])
	}
	if m != everyOpponent && len(skills) == 1 {
		return player.Skill
	}
	return wenglin.Update(skills, countedRanks)[own]
}
