package ratings

import (
	"slices"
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
// A team counts if all its players do.
func (m method) skillAfter(player *Standing, sides []side, at time.Time) wenglin.Skill {
	var teams [][]wenglin.Skill
	var ranks []int
	var ownTeam, own int
	unproven := func(other *Standing) bool { return !m.counts(player, other, at) }
	for _, side := range sides {
		i := slices.Index(side.players, player)
		if i >= 0 {
			ownTeam, own = len(teams), i
		} else if slices.ContainsFunc(side.players, unproven) {
			continue
		}
		teams, ranks = append(teams, side.skills()), append(ranks, side.rank)
	}
	if m != everyOpponent && len(teams) == 1 {
		return player.Skill
	}
	return wenglin.Update(teams, ranks)[ownTeam][own]
}
