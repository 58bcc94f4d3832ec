package ratings

import (
	"time"

	"github.com/carteado/carteado/internal/social/wenglin"
)

// method is a way to count a rated match. Each settlement records its own, so a new one changes no settled rating.
type method int16

const (
	everyOpponent   method = 1
	provenOpponents method = 2

	currentMethod = provenOpponents
)

// An opponent counts for players who are rated below their reach. It grows with their wins, which an account that
// was made to lose has none of, and no faster than their account ages, since wins can be traded in seconds.
const (
	newcomersReach = 1100
	reachPerWin    = 50
	winsAtOnce     = 2
	agePerWin      = time.Hour
)

func (s *Standing) reach(at time.Time) int {
	born := time.Unix(s.Player.Time().UnixTime()) // a player's id begins with its time
	earned := winsAtOnce + max(int(at.Sub(born)/agePerWin), 0)
	return newcomersReach + reachPerWin*min(s.RatedWon, earned)
}

func (m method) counts(player, opponent *Standing, at time.Time) bool {
	return m == everyOpponent || player.Rating < opponent.reach(at)
}

// skillAfter rates one player as if only the opponents who count had played. Who counts does not depend on the
// result, or a veteran would have all to lose against newcomers and nothing to win.
func (m method) skillAfter(player *Standing, table []*Standing, ranks []int, at time.Time) wenglin.Skill {
	var skills []wenglin.Skill
	var countedRanks []int
	var own int
	for i, other := range table {
		if other == player {
			own = len(skills)
		} else if !m.counts(player, other, at) {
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
