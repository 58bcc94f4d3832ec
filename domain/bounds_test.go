package domain_test

import (
	"slices"
	"testing"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/domain/perrengue"
	"github.com/carteado/carteado/domain/pesten"
	"github.com/carteado/carteado/internal/testing/playtest"
)

// asFirstReleased gives a match the revisions that the first release pinned.
func asFirstReleased(o playtest.Options) playtest.Options {
	o.Amend = func(terms *domain.Terms) {
		terms.Revision = 1
		terms.MatchRevision = 1
	}
	return o
}

func wantResult(t *testing.T, p *playtest.Play, reason string, winners ...int) {
	t.Helper()
	if result := p.Match.Result; result == nil || result.Reason != reason || !slices.Equal(result.Winners, winners) {
		t.Fatalf("at version %d the result is %+v, want %s for %v", p.Match.Version, result, reason, winners)
	}
}

func TestMatchIsAbandonedWhenItsLastPersonResigns(t *testing.T) {
	for _, game := range []domain.Game{pesten.Game{}, perrengue.Game{}} {
		o := seats(4)
		o.Bots = 3
		p := playtest.Start(t, game, o)
		p.Must(0, `{"type":"resign"}`)
		wantResult(t, p, "abandoned")
		p.CheckReplay()

		old := playtest.Start(t, game, asFirstReleased(o))
		old.Must(0, `{"type":"resign"}`)
		if old.Match.Status != domain.StatusActive {
			t.Errorf("the bots of an old match of %s do not play on", game.ID())
		}
	}
}

// endless is a match that would take very long to end by its own rules.
func endless(people, bots int) playtest.Options {
	o := seats(people + bots)
	o.Bots = bots
	o.WhenAbsent = domain.AbsentBot
	o.Rules = []byte(`{"packs": 8, "hand_size": 50, "scoring": {"to": "winner", "target": 100000, "max_rounds": 100}}`)
	return o
}

// playWithoutPeople lets the clock run out on every person, and returns how often a bot then moved for seat 0.
func playWithoutPeople(p *playtest.Play, mostStandIns int) (standIns int) {
	for p.Match.Status == domain.StatusActive && standIns < mostStandIns {
		seat := p.Match.WaitingFor()[0]
		held := p.Match.Seats[seat]
		if held.Human() && held.Status != domain.SeatAway {
			p.Expire(seat)
			continue
		}
		if seat == 0 {
			standIns++
		}
		p.Bot(seat)
	}
	return standIns
}

func TestMatchIsAbandonedWhenBotsHavePlayedThirtyTurnsForEveryPerson(t *testing.T) {
	p := playtest.Start(t, pesten.Game{}, endless(1, 1))
	standIns := playWithoutPeople(p, 100)
	wantResult(t, p, "abandoned")
	if standIns < 25 || standIns > 31 { // a turn can also end without a move, as when cards are thrust on a seat
		t.Errorf("a bot stood in %d times", standIns)
	}
	p.CheckReplay()
}

func TestComingBackKeepsAMatchFromBeingAbandoned(t *testing.T) {
	p := playtest.Start(t, pesten.Game{}, endless(1, 1))
	for range 2 {
		playWithoutPeople(p, 20)
		p.Must(0, `{"type":"resume"}`)
	}
}

func TestMatchEndsAtTheEventLimitAndItsLeaderWins(t *testing.T) {
	p := playtest.Start(t, pesten.Game{}, endless(2, 0))
	p.Finish(domain.MaxEvents, p.FirstStep)
	wantResult(t, p, "event_limit", p.Match.Table().(domain.Ranker).Leaders()...)
	if len(p.Match.Result.Winners) == 0 || p.Match.Version > domain.MaxEvents+10 {
		t.Errorf("it ended at version %d with %+v", p.Match.Version, p.Match.Result)
	}

	old := playtest.Start(t, pesten.Game{}, asFirstReleased(endless(2, 0)))
	for old.Match.Version < domain.MaxEvents+10 {
		old.FirstStep()
	}
}

func TestMatchIsRatedOnlyIfEverySeatHasMoved(t *testing.T) {
	staysRated := func(revision, movers int) bool {
		o := scripted(60, "")
		o.Amend = func(terms *domain.Terms) {
			terms.Rated = true
			terms.MatchRevision = revision
		}
		p := playtest.Start(t, pesten.Game{}, o)
		for seat := range 2 {
			if seat < movers {
				p.Must(seat, `{"type":"draw"}`)
				p.Must(seat, `{"type":"pass"}`)
			} else {
				p.Must(seat, `{"type":"react","emoji":"🎉"}`)
				p.Expire(seat)
			}
		}
		p.Must(1, `{"type":"resign"}`)
		p.CheckReplay()
		return p.Match.Terms.Rated
	}
	if staysRated(2, 0) || staysRated(2, 1) || !staysRated(2, 2) {
		t.Error("a reaction or a missed turn counts as a move, or a move does not")
	}
	if !staysRated(1, 0) {
		t.Error("an old match lost its rating")
	}
}
