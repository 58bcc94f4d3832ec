package push_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/carteado/carteado/internal/catalogue"
	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/delivery/push"
	"github.com/carteado/carteado/internal/delivery/push/gateway"
	"github.com/carteado/carteado/internal/delivery/push/pushtest"
	"github.com/carteado/carteado/internal/play/matches"
)

const quietAtNoonUTC = `{"settings": {"time_zone": "Asia/Tokyo", 
	"quiet_hours": {"enabled": true, "start": "20:00", "end": "07:00"}}}`

func TestAMoveTellsEveryDeviceOfTheNextPlayerInItsLanguage(t *testing.T) {
	r := newRig(t)
	ana, bo := r.player("Ana"), r.player("Bo")
	bo.sets(`{"locale": "nl"}`)
	bo.on(r.IPhone()).register("tablet", push.Registration{Address: r.Android(), Locale: "pt_BR"})
	bo.register("laptop", push.Registration{Address: r.Browser(), Locale: "en-GB"})
	match := ana.meets(bo)
	moved := ana.plays(match, "3H")

	bodies := map[*pushtest.Service]string{
		r.APNs: "Jij bent aan de beurt.", r.FCM: "É a sua vez.", r.Web: "It's your turn.",
	}
	for service, body := range bodies {
		got := r.wantKinds(service, bus.YourTurn)[0]
		want := pushtest.Push{
			Title: "Pesten · Ana", Body: body, Badge: 1, Collapse: strings.ReplaceAll(match.String(), "-", ""),
			Data: gateway.Data{Kind: "your_turn", MatchID: match.String(), Game: "pesten", Version: moved.Version},
		}
		varying := cmpopts.IgnoreFields(got, "Token", "Life", "Route", "Credential", "Raw")
		if diff := cmp.Diff(want, got, varying); diff != "" {
			t.Error(diff)
		}
		if got.Life.Round(time.Hour) != 24*time.Hour {
			t.Errorf("it is kept for %s, want as long as the turn", got.Life)
		}
		for _, secret := range []string{"6H", "QH", "5S", "4H", moved.InviteCode} {
			if strings.Contains(strings.ReplaceAll(got.Raw, got.Token, ""), secret) {
				t.Errorf("%q is in %s", secret, got.Raw)
			}
		}
	}
	if got := r.Web.Requests()[0].Credential; !strings.HasSuffix(got, "k="+r.push.PublicKey()) {
		t.Errorf("signed with %s, want the published key", got)
	}
}

func TestAMatchTellsOfItsStartEachTurnAReminderANudgeAndItsEnd(t *testing.T) {
	r := newRig(t)
	ana, bo := r.player("Ana").on(r.IPhone()), r.player("Bo").on(r.Android())
	match := ana.meets(bo)
	r.settle()
	ana.plays(match, "3H")
	r.settle()
	ana.does(match, `{"type": "nudge"}`)
	r.wait(19 * time.Hour)
	must(t, r.matches.DoChore(t.Context(), match, noon))
	r.settle()
	bo.plays(match, "6H")
	r.settle()
	bo.does(match, `{"type": "resign"}`)

	r.wantKinds(r.FCM, bus.YourTurn, bus.Nudge, bus.Reminder)
	anas := r.wantKinds(r.APNs, bus.YourTurn, bus.YourTurn, bus.MatchFinished)
	if end := anas[2]; end.Body != "You won!" || end.Badge != 0 || end.Collapse != anas[0].Collapse {
		t.Errorf("the end is %+v", end)
	}
	_, err := r.matches.Rematch(t.Context(), match, matches.Reader{Player: ana.Player}, "", "")
	must(t, err)
	rematch := r.wantKinds(r.FCM, bus.YourTurn, bus.Nudge, bus.Reminder, bus.Invited)[3]
	if rematch.Body != "How about a rematch?" {
		t.Errorf("the rematch is %+v", rematch)
	}
}

func TestTheBadgeCountsTheMatchesThatAwaitThePlayer(t *testing.T) {
	r := newRig(t)
	ana, bo := r.player("Ana").on(r.IPhone()), r.player("Bo")
	first := ana.meets(bo)
	r.settle()
	ana.meets(bo)
	r.settle()
	ana.plays(first, "3H")
	ana.meets(bo)
	pushes := r.wantKinds(r.APNs, bus.YourTurn, bus.YourTurn, bus.YourTurn)
	if got := fmt.Sprint(pushes[0].Badge, pushes[1].Badge, pushes[2].Badge); got != "1 2 2" {
		t.Errorf("the badges are %s", got)
	}
}

func TestAKindThatIsSwitchedOffGivesWayToOneThatIsOn(t *testing.T) {
	r := newRig(t)
	ana, bo := r.player("Ana").on(r.IPhone()), r.player("Bo")
	ana.sets(`{"settings": {"notifications": {"your_turn": false, "nudge": false}}}`)
	bo.does(ana.meets(bo), `{"type": "nudge"}`)
	r.wantKinds(r.APNs, bus.MatchStarted)
}

func TestAReactionDoesNotCancelYourTurnButAMoveDoes(t *testing.T) {
	r := newRig(t)
	ana, bo := r.player("Ana").on(r.IPhone()), r.player("Bo")
	r.stopPush()
	reactedIn, playedIn := ana.meets(bo), ana.meets(bo)
	bo.does(reactedIn, `{"type": "react", "emoji": "👋"}`)
	ana.plays(playedIn, "3H")
	r.push, _ = r.startNode(r.pool)
	if got := r.wantKinds(r.APNs, bus.YourTurn)[0].Data.MatchID; got != reactedIn.String() {
		t.Errorf("told of %s, want %s", got, reactedIn)
	}
}

func TestQuietHoursHoldBackAndThenSendOnlyTheLatest(t *testing.T) {
	r := newRig(t)
	ana, bo := r.player("Ana").on(r.IPhone()), r.player("Bo")
	ana.sets(quietAtNoonUTC)
	match := ana.meets(bo)
	r.settle()
	bo.does(match, `{"type": "nudge"}`)
	r.wait(10*time.Hour - time.Minute)
	r.wantKinds(r.APNs)
	r.wait(time.Minute)
	r.wantKinds(r.APNs, bus.Nudge)
}

func TestInvitationsAndFriendRequestsRingOnceAndNeverFromTheBlocked(t *testing.T) {
	r := newRig(t)
	ana, bo, pest := r.player("Ana"), r.player("Bo").on(r.Browser()), r.player("Pest")
	_, err := r.pool.Exec(t.Context(), `INSERT INTO blocks (blocker, blocked) VALUES ($1, $2)`, bo.Player, pest.Player)
	must(t, err)
	lobby, closed := ana.hosts().ID, ana.hosts().ID
	ana.does(closed, `{"type": "cancel"}`)
	for _, news := range []bus.PlayerNews{
		{Kind: bus.Invited, From: ana.Player, MatchID: lobby, Game: "pesten"},
		{Kind: bus.Invited, From: ana.Player, MatchID: closed, Game: "pesten"},
		{Kind: bus.FriendRequest, From: ana.Player},
		{Kind: bus.FriendRequest, From: ana.Player},
		{Kind: bus.FriendRequest, From: pest.Player},
	} {
		news.PlayerID = bo.Player
		must(t, bus.Tell(t.Context(), r.pool, news))
		r.settle()
	}
	pushes := r.wantKinds(r.Web, bus.Invited, bus.FriendRequest)
	if pushes[0].Title != "Pesten · Ana" || pushes[0].Data.MatchID != lobby.String() ||
		pushes[1].Title != "Ana" || pushes[1].Data.MatchID != "" {
		t.Errorf("got %+v", pushes)
	}
}

func TestAnAppHearsOnlyOfItsOwnGames(t *testing.T) {
	r := newRig(t)
	ana := r.player("Ana")
	ana.register("pesten", push.Registration{Address: r.IPhone(), Games: []string{"pesten"}})
	ana.register("perrengue", push.Registration{Address: r.Android(), Games: []string{"perrengue"}})
	ana.meets(r.player("Bo"))
	r.wantKinds(r.APNs, bus.YourTurn)
	r.wantKinds(r.FCM)
}

func TestTheLongestNameStillFitsEveryPayload(t *testing.T) {
	r := newRig(t)
	const family = "👨‍👩‍👧‍👦"
	r.player("Ana").on(r.Android()).meets(r.player(strings.Repeat(family, 32)))
	if got, want := r.wantKinds(r.FCM, bus.YourTurn)[0].Title, "Pesten · "+strings.Repeat(family, 5)+"…"; got != want {
		t.Errorf("the title is %q, want %q", got, want)
	}
}

func TestPlayersWithoutDevicesCostNoWrite(t *testing.T) {
	r := newRig(t)
	ana := r.player("Ana")
	ana.plays(ana.meets(r.player("Bo")), "3H")
	r.settle()
	if got := r.count(`notifications`); got != 0 {
		t.Errorf("%d rows were written", got)
	}
}

func TestANotificationSpeaksALanguageThatTheOperatorAdded(t *testing.T) {
	set, err := catalogue.Load(catalogue.Folder{Files: os.DirFS("../../catalogue/testdata")})
	must(t, err)
	set.Use()
	r := newRig(t)
	ana, bo := r.player("Ana"), r.player("Bo")
	bo.register("phone", push.Registration{Address: r.Android(), Locale: "ru_RU"})
	ana.plays(ana.meets(bo), "3H")

	if got := r.wantKinds(r.FCM, bus.YourTurn)[0]; got.Body != "Ваш ход." || got.Title != "Pesten · Ana" {
		t.Errorf("got %q: %q", got.Title, got.Body)
	}
}
