package replay

import (
	"fmt"
	"strings"

	"github.com/carteado/carteado/domain"
)

// Report says what a replay that holds was found to be.
type Report struct {
	Moves       int
	Shuffles    int
	Commitments []domain.Digest // the match's, then each fork's
	ForkedAt    []int           // versions
	Match       *domain.Match
}

// String tells a person what was proved.
func (r *Report) String() string {
	var out strings.Builder
	m := r.Match
	fmt.Fprintf(&out, "The replay holds: a complete match of %s, %d events in %d moves.\n",
		m.Terms.Game, m.Version, r.Moves)
	fmt.Fprintf(&out, "  The seed matches the commitment %x.\n", r.Commitments[0])
	fmt.Fprintf(&out, "  Every shuffle (%d in all) follows from the seed, "+
		"and every command leads to the same events again.\n", r.Shuffles)
	if m.Terms.Scripted() {
		out.WriteString("  The deal was scripted: the host chose cards that no shuffle did.\n")
	}
	for i, version := range r.ForkedAt {
		fmt.Fprintf(&out,
			"  It is a fork from event %d on, with the commitment %x. Its player could know every card dealt before.\n",
			version, r.Commitments[i+1])
	}
	if m.Result.Void() {
		out.WriteString("  A referee has ended it or voided its result, so it counts for nobody.\n")
	}
	fmt.Fprintf(&out, "  Winning seats: %v (%s).\n", m.Result.Winners, m.Result.Reason)
	return out.String()
}
