package push_test

import (
	"strings"
	"testing"
	"time"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/play/matches"
)

func TestAPlayerIsToldThatTheClockHasTakenTheirSeat(t *testing.T) {
	for whenAbsent, want := range map[string]string{"resign": "out of the match", "bot": "A bot plays for you"} {
		t.Run(whenAbsent, func(t *testing.T) {
			r := newRig(t)
			ana, bo := r.player("Ana").on(r.IPhone()), r.player("Bo")
			ana.sets(`{"settings": {"notifications": {"your_turn": false, "match_started": false}}}`)
			reader := matches.Reader{Player: ana.Player}
			request := matches.Request{Game: "pesten", Seats: 2, TurnSeconds: new(30), WhenAbsent: whenAbsent}
			request.Deal = []byte(`{"hands": [["3H", "4H"], ["9D", "9S"]], "top": "5H"}`)
			match, err := r.matches.Create(t.Context(), reader, request, "")
			must(t, err)
			guest := matches.Reader{Player: bo.Player}
			_, err = r.matches.Accept(t.Context(), match.InviteCode, guest, matches.Acceptance{})
			must(t, err)
			for miss := range 3 {
				if miss > 0 {
					bo.does(match.ID, `{"type": "draw"}`)
					bo.does(match.ID, `{"type": "pass"}`)
				}
				r.wait(time.Minute)
				must(t, r.matches.DoChore(t.Context(), match.ID, noon))
			}
			if body := r.wantKinds(r.APNs, bus.SeatLost)[0].Body; !strings.Contains(body, want) {
				t.Errorf("it says %q", body)
			}
		})
	}
}

func TestAPlayerIsToldThatTheirLobbyHasLapsed(t *testing.T) {
	r := newRig(t)
	lobby := r.player("Ana").on(r.IPhone()).hosts()
	r.wait(domain.LobbyLife)
	must(t, r.matches.DoChore(t.Context(), lobby.ID, noon))
	r.wantKinds(r.APNs, bus.LobbyLapsed)
}

func TestAPlayerIsToldOfARefereesRulings(t *testing.T) {
	r := newRig(t)
	ana, bo := r.player("Ana").on(r.IPhone()), r.player("Bo")
	ana.sets(`{"settings": {"notifications": {"your_turn": false, "match_started": false}}}`)
	match := ana.hosts()
	_, err := r.matches.Accept(t.Context(), match.InviteCode, matches.Reader{Player: bo.Player}, matches.Acceptance{})
	must(t, err)
	must(t, r.matches.ResignSeat(t.Context(), match.ID, 0))
	r.wantKinds(r.APNs, bus.SentOff)
	must(t, r.matches.Void(t.Context(), match.ID))
	r.wantKinds(r.APNs, bus.SentOff, bus.ResultVoided)
}
