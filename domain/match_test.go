package domain_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/domain/pesten"
	"github.com/carteado/carteado/internal/testing/playtest"
)

func seats(n int) (o playtest.Options) {
	o.Seats = n
	return o
}

func lobby(t *testing.T, size, people int) *playtest.Play {
	p := playtest.Lobby(t, pesten.Game{}, seats(size))
	for range people - 1 {
		if err := p.Act(domain.Join("")); err != nil {
			t.Fatal(err)
		}
	}
	return p
}

func lastEvent(p *playtest.Play) domain.Event {
	events := p.Log[len(p.Log)-1].Events
	return events[len(events)-1]
}

func TestMatchStartsWhenItsLastSeatFills(t *testing.T) {
	p := lobby(t, 3, 2)
	if p.Match.Status != domain.StatusLobby || p.Match.Seats[0].Ticket != domain.HostTicket {
		t.Fatalf("got %+v", p.Match)
	}
	p.Must(0, `{"type":"add_bot","level":"easy"}`)
	if p.Match.Status != domain.StatusActive || p.Match.Seats[2].BotLevel != "easy" {
		t.Fatalf("got %+v", p.Match)
	}
	if err := p.Act(domain.Join("")); domain.CodeOf(err) != "match_full" {
		t.Errorf("got %v", err)
	}
}

func TestFreedSeatIsFilledFirst(t *testing.T) {
	p := lobby(t, 4, 3)
	p.Must(1, `{"type":"leave"}`)
	if err := p.Act(domain.Join("")); err != nil || lastEvent(p).Seat != 1 {
		t.Errorf("got seat %d, %v", lastEvent(p).Seat, err)
	}
}

func TestNextPersonHostsWhenTheHostGoes(t *testing.T) {
	p := lobby(t, 4, 1)
	p.Must(0, `{"type":"add_bot"}`)
	_ = p.Act(domain.Join(""))
	p.Must(0, `{"type":"leave"}`)
	if p.Match.Host != 2 {
		t.Fatalf("seat %d hosts", p.Match.Host)
	}
	p.Must(2, `{"type":"leave"}`)
	if p.Match.Status != domain.StatusCancelled {
		t.Errorf("a lobby of bots is %s", p.Match.Status)
	}
}

func TestOnlyTheHostRunsTheLobby(t *testing.T) {
	p := lobby(t, 4, 2)
	for _, command := range []string{"start", "add_bot", "cancel"} {
		p.Refused("forbidden", 1, `{"type":%q}`, command)
	}
	for _, command := range []string{"draw", "resign", "nudge"} {
		p.Refused("match_not_active", 0, `{"type":%q}`, command)
	}
	p.Must(0, `{"type":"cancel"}`)
	p.Refused("match_not_active", 0, `{"type":"start"}`)
}

func TestEarlyStartClosesUpTheSeatsAndTakesTheirRules(t *testing.T) {
	p := lobby(t, 8, 1)
	p.Refused("too_few_players", 0, `{"type":"start"}`)
	_, _ = p.Act(domain.Join("")), p.Act(domain.Join(""))
	third := p.Match.Seats[2].Ticket
	p.Must(0, `{"type":"leave"}`)
	if !strings.Contains(string(p.Match.Terms.Rules), `"packs":2`) {
		t.Fatalf("eight seats have the rules %s", p.Match.Terms.Rules)
	}
	p.Must(1, `{"type":"start"}`)
	if len(p.Match.Seats) != 2 || p.Match.Host != 0 || p.Match.SeatOf(third) != 1 ||
		!strings.Contains(string(p.Match.Terms.Rules), `"packs":1`) {
		t.Errorf("got %+v with %s", p.Match.Seats, p.Match.Terms.Rules)
	}
	p.Refused("match_started", 0, `{"type":"leave"}`)
	p.CheckReplay()
}

func TestLobbyEventsReadTheSameOnceTheSeatsHaveClosedUp(t *testing.T) {
	p := lobby(t, 4, 3)
	p.Must(0, `{"type":"leave"}`)
	p.Must(1, `{"type":"start"}`)
	departure := p.Log[len(p.Log)-2].View(p.Viewer(0))
	if got := departure[len(departure)-1].Text; got != "Seat 2 now hosts the match." {
		t.Errorf("got %q, though another player has seat 1 now", got)
	}
}

func TestComingAndGoingCannotGrowALobbyWithoutEnd(t *testing.T) {
	p := lobby(t, 3, 1)
	err := p.Act(domain.Join(""))
	for ; err == nil && p.Match.Version < 1000; err = p.Act(domain.Join("")) {
		p.Must(1, `{"type":"leave"}`)
	}
	if domain.CodeOf(err) != "limit_reached" {
		t.Errorf("got %v at version %d", err, p.Match.Version)
	}
}

func TestEveryPlayersEntropyChangesTheDeal(t *testing.T) {
	deal := func(host, guest string) string {
		p := lobby(t, 2, 1)
		if act, ok := p.Match.AddEntropy(0, host); ok {
			_ = p.Act(act)
		}
		_ = p.Act(domain.Join(guest))
		p.CheckReplay()
		return p.JSON(p.Match.State(p.Viewer(domain.AllSeats)))
	}
	if plain := deal("", ""); plain != deal("", "") || plain == deal("x", "") || plain == deal("", "x") {
		t.Error("the deal does not follow from the seed and both entropies")
	}
}

func TestSeedIsHiddenUntilTheEnd(t *testing.T) {
	p := playtest.Start(t, pesten.Game{}, seats(2))
	seed := p.JSON(p.Log[0].Events[0].Payload.(*domain.Created).Seed)
	for _, move := range p.Log {
		if shown := p.JSON(move.View(p.Viewer(0))); strings.Contains(shown, seed) || p.Match.RevealedSeed() != nil {
			t.Fatalf("the seed shows in %s", shown)
		}
	}
	p.Must(1, `{"type":"resign"}`)
	if !strings.Contains(p.Seen(0), seed) || domain.Commit(*p.Match.RevealedSeed()) != p.Match.Commitment() ||
		!slices.Equal(p.Match.Result.Winners, []int{0}) {
		t.Errorf("got %s", p.Seen(0))
	}
}

type secret struct{ Card string }

func (*secret) EventType() string { return "secret" }

func TestEventWithoutARedactionShowsOnlyItsType(t *testing.T) {
	p := lobby(t, 2, 1)
	move := domain.Move{Events: []domain.Event{{Version: 1, Payload: &secret{"AS"}}}}
	if shown := p.JSON(move.View(p.Viewer(0))); strings.Contains(shown, "AS") || !strings.Contains(shown, `"data":{}`) {
		t.Errorf("got %s", shown)
	}
}

func TestRefusalsComeInTheirDocumentedOrder(t *testing.T) {
	p := playtest.Start(t, pesten.Game{}, scripted(60, ""))
	turn, _ := p.Match.Turn(1)
	p.Refused("stale_turn", 1, `{"type":"play","card":"AS","turn":%d}`, turn+1)
	p.Refused("not_your_turn", 1, `{"type":"play","card":"AS","turn":%d}`, turn)
	p.Refused("card_not_held", 0, `{"type":"play","card":"AS"}`)
	p.Must(0, `{"type":"resign"}`)
	p.Refused("match_not_active", 1, `{"type":"play","card":"AS","turn":%d}`, turn+1)
}

func TestReactionsLeaveTheTurnAloneAndHaveACap(t *testing.T) {
	p := playtest.Start(t, pesten.Game{}, scripted(60, ""))
	before, deadline := p.JSON(p.Match.Legal(0)), p.Match.Deadline(0)
	p.Now = p.Now.Add(5e9)
	for range domain.MaxReactions {
		p.Must(0, `{"type":"react","emoji":"🎉"}`)
	}
	p.Refused("limit_reached", 0, `{"type":"react","emoji":"🎉"}`)
	p.Refused("invalid_request", 1, `{"type":"react","emoji":"hi"}`)
	if p.JSON(p.Match.Legal(0)) != before || !p.Match.Deadline(0).Equal(deadline) {
		t.Error("reactions changed the turn or its deadline")
	}
}
