package gametest

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/carteado/carteado/domain"
)

// evidence is one thing that a viewer is told, in the original and in a twin.
type evidence struct{ where, first, twin string }

func viewerName(seat int) string {
	switch seat {
	case domain.NoSeat:
		return "a spectator"
	case domain.AllSeats:
		return "the viewer of all seats"
	}
	return fmt.Sprint("seat ", seat)
}

func (o *original) leak(probe probe, at parting, viewer int, e evidence, why, mend string) error {
	card, other := probe.cards()
	return fmt.Errorf("version %d: a hidden card leaks to %s through %s, and %s.\n"+
		"As played:\n  %s\nWith %s and %s exchanged (cards %d and %d of the pile %q):\n  %s\n"+
		"If the rules show that card on purpose, %s",
		o.Log[at.move].Version(), viewerName(viewer-1), e.where, why,
		e.first, card, other, probe.place+1, probe.other+1, probe.shuffle.Pile, e.twin, mend)
}

func (o *original) whereSeen(at parting, viewer int) evidence {
	first, twin := o.moments[at.move].sights[viewer], at.twin.sights[viewer]
	members := maps.Clone(first.view)
	maps.Copy(members, twin.view)
	for _, name := range slices.Sorted(maps.Keys(members)) {
		if one, other := string(first.view[name]), string(twin.view[name]); one != other {
			return evidence{fmt.Sprintf("the view's %q", name), one, other}
		}
	}
	return evidence{"the legal list", first.legal, twin.legal}
}

func (o *original) whereTold(at parting, viewer int) evidence {
	first := strings.Split(o.moments[at.move].sights[viewer].hushed, "\n")
	twin := strings.Split(at.twin.sights[viewer].hushed, "\n")
	i := 0
	for i < min(len(first), len(twin))-1 && first[i] == twin[i] {
		i++
	}
	name, _, _ := strings.Cut(first[i], " ")
	return evidence{fmt.Sprintf("the event %q", name), first[i], twin[i]}
}
