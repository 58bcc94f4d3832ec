package domain_test

import (
	"testing"
	"time"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/domain/pesten"
	"github.com/carteado/carteado/internal/testing/playtest"
)

// scripted has seat 0 to move, and plain cards only.
func scripted(turnSeconds int, whenAbsent string) playtest.Options {
	o := seats(2)
	o.TurnSeconds, o.WhenAbsent = &turnSeconds, whenAbsent
	o.Deal = []byte(`{"hands": [["3H", "4H"], ["9D", "9S"]], "top": "5H"}`)
	return o
}

func wantChore(t *testing.T, p *playtest.Play, kind domain.ChoreKind, after time.Duration) domain.Chore {
	t.Helper()
	chore, ok := p.Match.NextChore()
	if !ok || chore.Kind != kind || chore.At.Sub(p.Now) != after {
		t.Fatalf("got the chore %+v at %v, want kind %d after %v", chore, p.Now, kind, after)
	}
	return chore
}

func missTurns(p *playtest.Play, turns int) {
	for range turns {
		p.Expire(0)
		if p.Match.Status == domain.StatusActive {
			p.Must(1, `{"type":"draw"}`)
			p.Must(1, `{"type":"pass"}`)
		}
	}
}

func TestReminderComesOnceWithAQuarterOfTheTimeLeft(t *testing.T) {
	p := playtest.Start(t, pesten.Game{}, scripted(400, ""))
	reminder := p.Match.Act(wantChore(t, p, domain.ChoreRemind, 300*time.Second))
	if first, second := p.Act(reminder), p.Act(reminder); first != nil || second == nil {
		t.Fatalf("got %v, then %v", first, second)
	}
	wantChore(t, p, domain.ChoreExpire, 400*time.Second)
}

func TestShortTurnsHaveNoReminder(t *testing.T) {
	wantChore(t, playtest.Start(t, pesten.Game{}, scripted(30, "")), domain.ChoreExpire, 30*time.Second)
}

func TestEachChangeOfTurnRestartsTheClock(t *testing.T) {
	p := playtest.Start(t, pesten.Game{}, scripted(30, ""))
	p.Now = p.Now.Add(20 * time.Second)
	p.Must(0, `{"type":"draw"}`)
	wantChore(t, p, domain.ChoreExpire, 30*time.Second)
}

func TestExpiryIsRefusedUnlessItsTurnIsOpenAndDue(t *testing.T) {
	p := playtest.Start(t, pesten.Game{}, scripted(30, ""))
	expiry := p.Match.Act(wantChore(t, p, domain.ChoreExpire, 30*time.Second))
	if err := p.Act(expiry); domain.CodeOf(err) != "not_due" {
		t.Errorf("got %v", err)
	}
	p.Now = p.Now.Add(time.Hour)
	p.Must(0, `{"type":"draw"}`)
	p.Now = p.Now.Add(time.Hour)
	if err := p.Act(expiry); domain.CodeOf(err) != "stale_turn" {
		t.Errorf("got %v", err)
	}
	p.Refused("invalid_request", 1, `{"type":"expire"}`)
}

func TestThirdMissInARowResigns(t *testing.T) {
	p := playtest.Start(t, pesten.Game{}, scripted(30, ""))
	missTurns(p, 2)
	p.Must(0, `{"type":"draw"}`)
	missTurns(p, 2)
	if p.Match.Status != domain.StatusActive {
		t.Fatal("a move did not clear the misses before it")
	}
	missTurns(p, 1)
	if p.Match.Seats[0].Status != domain.SeatResigned || p.Match.Result.Winners[0] != 1 {
		t.Errorf("got %+v", p.Match)
	}
	p.CheckReplay()
}

func TestBotStandsInUntilItsPlayerMovesAgain(t *testing.T) {
	for _, comeback := range []string{"draw", "resume"} {
		p := playtest.Start(t, pesten.Game{}, scripted(30, domain.AbsentBot))
		p.Refused("not_away", 0, `{"type":"resume"}`)
		missTurns(p, 3)
		wantChore(t, p, domain.ChoreBot, 3*time.Second)
		p.Must(0, `{"type":%q}`, comeback)
		wantChore(t, p, domain.ChoreExpire, 30*time.Second)
		if err := p.Act(p.Match.BotAct(p.Viewer(0), p.Rand)); domain.CodeOf(err) != "not_your_turn" {
			t.Errorf("after %s, the bot's move gives %v", comeback, err)
		}
	}
}

func TestPlayerIsNudgedOnceATurn(t *testing.T) {
	p := playtest.Start(t, pesten.Game{}, scripted(30, ""))
	p.Refused("nobody_to_nudge", 0, `{"type":"nudge"}`)
	p.Must(1, `{"type":"nudge"}`)
	p.Refused("already_nudged", 1, `{"type":"nudge"}`)
	p.Must(0, `{"type":"draw"}`)
	p.Must(1, `{"type":"nudge"}`)
}

func TestLobbyClosesAfterAWeek(t *testing.T) {
	p := lobby(t, 2, 1)
	closing := p.Match.Act(wantChore(t, p, domain.ChoreCloseLobby, 7*24*time.Hour))
	p.Now = p.Now.Add(domain.LobbyLife)
	if err := p.Act(closing); err != nil || p.Match.Status != domain.StatusCancelled {
		t.Errorf("got %s, %v", p.Match.Status, err)
	}
	if chore, ok := p.Match.NextChore(); ok {
		t.Errorf("a closed lobby has the chore %+v", chore)
	}
}
