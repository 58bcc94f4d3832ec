package perrengue

import (
	"cmp"
	"slices"

	"github.com/carteado/carteado/domain"
)

// voteKind is what a ballot says of a story.
type voteKind string

const (
	best    voteKind = "best"
	dullest voteKind = "dullest"
)

// pick is a story on a ballot: a seat's or the Cat's.
type pick struct {
	Seat *int `json:"seat,omitzero"`
	Cat  bool `json:"cat,omitzero"`
}

func pickOf(teller int) pick {
	if teller == theCat {
		return pick{Cat: true}
	}
	return pick{Seat: &teller}
}

// teller returns the seat or theCat, or NoSeat for a pick that is neither.
func (p pick) teller() int {
	switch {
	case p.Cat:
		return theCat
	case p.Seat != nil && *p.Seat >= 0 && *p.Seat < maxSeats:
		return *p.Seat
	}
	return domain.NoSeat
}

type ballot struct {
	Voter int      `json:"voter"`
	Kind  voteKind `json:"kind"`
	pick
}

type ballotBox struct {
	kinds                   []voteKind // that each seat is asked for
	ballots                 []ballot
	votedBest, votedDullest seatSet
	abstained               seatSet
}

func (box *ballotBox) cast(kind voteKind) *seatSet {
	if kind == dullest {
		return &box.votedDullest
	}
	return &box.votedBest
}

func count(ballots []ballot, kind voteKind) *tally {
	var votes tally
	for _, b := range ballots {
		if teller := b.teller(); b.Kind == kind && teller != domain.NoSeat {
			votes[teller]++
		}
	}
	return &votes
}

// chosen returns the one story with the most votes of a kind, or NoSeat for a tie.
func chosen(ballots []ballot, kind voteKind) int {
	if leaders := firstSeats(theCat + 1).leaders(count(ballots, kind)); leaders.count() == 1 {
		return leaders.first()
	}
	return domain.NoSeat
}

// candidates returns the stories that a seat can still give a ballot of a kind to.
func (t *table) candidates(seat int, kind voteKind) seatSet {
	if t.phase != voting || !slices.Contains(t.kinds, kind) || (*t.cast(kind) | t.abstained).has(seat) {
		return 0
	}
	if kind == best && t.catCard != "" {
		return t.told.but(seat) | setOf(theCat)
	}
	return t.told.but(seat)
}

func (t *table) voters() seatSet {
	var voters seatSet
	for seat := range t.playing.all() {
		if t.candidates(seat, best) != 0 || t.candidates(seat, dullest) != 0 {
			voters |= setOf(seat)
		}
	}
	return voters
}

func (t *table) startVote(s *domain.Scribe) {
	kinds := []voteKind{best}
	if t.rules.has(judgement) && !t.calm {
		kinds = append(kinds, dullest)
	}
	s.Record(domain.NoSeat, &votingStarted{Kinds: kinds})
}

type vote struct {
	domain.Head
	pick
	Kind voteKind `json:"kind,omitempty"`
}

func (c *vote) Validate() error {
	if c.Cat == (c.Seat != nil) {
		return domain.Invalid("seat", "give either a seat or cat: true")
	}
	c.Kind = voteKind(tidy(string(c.Kind)))
	if c.Kind != "" && c.Kind != best && c.Kind != dullest {
		return domain.NotOneOf("kind", c.Kind, []voteKind{best, dullest})
	}
	return nil
}

func (c *vote) decide(s *domain.Scribe, t *table, seat int) error {
	switch kind := cmp.Or(c.Kind, best); {
	case t.phase != voting || !t.awaited.has(seat):
		return errNoBallot
	case t.candidates(seat, kind).has(c.teller()):
		s.Record(seat, &voted{Kind: kind, pick: c.pick})
		return nil
	case !slices.Contains(t.kinds, kind):
		return errNoDullestVote
	case t.cast(kind).has(seat):
		return errAlreadyVoted
	case c.teller() == seat:
		return errOwnStory
	}
	return errNotACandidate
}

func (t *table) closeVote(s *domain.Scribe) {
	counted := slices.DeleteFunc(slices.Clone(t.ballots), func(b ballot) bool {
		return !t.playing.has(b.Voter) || !b.Cat && !t.playing.has(b.teller())
	})
	s.Record(domain.NoSeat, &voteClosed{Ballots: counted})
	if winner := chosen(counted, best); winner != domain.NoSeat {
		t.endRound(s, winner, byVote)
	} else {
		t.settleTie(s)
	}
}

func (t *table) settleTie(s *domain.Scribe) {
	switch persists := t.retelling || len(t.carried) > 0; {
	case t.rules.has(endless):
		t.endRound(s, domain.NoSeat, byTie)
	case persists || t.rules.Tie == tieGoesToCat:
		t.endRound(s, theCat, byTie)
	case t.rules.Tie == tieCarriesOver || !t.canDrawPerrengue():
		t.endRound(s, domain.NoSeat, byCarryOver)
	case t.turnUpCard(s).suitsRetelling():
		s.Record(domain.NoSeat, &retellingStarted{Seats: t.told.list()})
	default:
		t.endRound(s, domain.NoSeat, byNoRetelling)
	}
}
