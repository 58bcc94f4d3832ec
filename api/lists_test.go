package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

// outline puts lists in a line: whom each names, and how things stand.
func outline(lists openapi.Lists) string {
	var parts []string
	for _, i := range lists.Invitations {
		kind := "invited by"
		if i.RematchOf != nil {
			kind = "rematch by"
		}
		parts = append(parts, kind+" "+i.From.DisplayName)
	}
	for _, i := range lists.Invitees {
		parts = append(parts, "awaiting "+i.Player.DisplayName)
	}
	for _, f := range lists.Friends {
		parts = append(parts, f.Status+" "+f.Player.DisplayName)
	}
	for _, e := range lists.Queue {
		parts = append(parts, "queue "+e.Status)
	}
	for _, l := range lists.Leagues {
		parts = append(parts, *l.You+" in "+l.Name)
	}
	return strings.Join(parts, ", ")
}

// listener follows a player's lists over the socket and over the stream at once.
type listener struct {
	t      *testing.T
	player *apitest.Client
	socket socket
	stream *apitest.Stream
}

func listen(t *testing.T, s *apitest.Server, player *apitest.Client) listener {
	t.Helper()
	return listener{t, player, dial(t, s, player, ""), player.On(s).Stream("/v1/me/stream")}
}

// hears waits until both have sent some lists, which must also be what an app reads on opening.
func (l listener) hears(want string) {
	l.t.Helper()
	for heard := "nothing"; heard != want; {
		message, err := l.socket.next()
		if err != nil {
			l.t.Fatalf("the socket last said %q, want %q: %v", heard, want, err)
		} else if message.Lists != nil {
			heard = outline(*message.Lists)
		}
	}
	for heard := "nothing"; heard != want; {
		message, open := l.stream.Next()
		var lists openapi.Lists
		if !open {
			l.t.Fatalf("the stream last said %q, want %q", heard, want)
		} else if message.Event == "lists" {
			check(l.t, apitest.CheckSchema("Lists", []byte(message.Data)))
			check(l.t, json.Unmarshal([]byte(message.Data), &lists))
			heard = outline(lists)
		}
	}
	same(l.t, "the lists", outline(apitest.As[openapi.Lists](l.player.Get("/v1/me/lists"), http.StatusOK)), want)
}

func TestRequestsAndInvitationsArriveOnAnotherNodesStreams(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	ana, bo := nodes[0].Guest("Ana"), nodes[0].Guest("Bo")
	askFriend(ana, bo).Want(http.StatusOK)
	toAna, toBo := listen(t, nodes[1], ana), listen(t, nodes[1], bo)
	toBo.hears("incoming Ana")

	bo.Post(friendPath(ana)+"/accept", nil).Want(http.StatusOK)
	toAna.hears("friend Bo")
	lobby := ana.Create(`{"game": "pesten", "seats": 2}`)
	inviteFriend(ana, lobby, bo).Want(http.StatusNoContent)
	toBo.hears("invited by Ana, friend Ana")
	toAna.hears("awaiting Bo, friend Bo")

	ana.Command(lobby.ID, `{"type": "add_bot"}`).Want(http.StatusOK)
	toBo.hears("friend Ana")
	ana.Do(http.MethodPut, "/v1/me/blocks/"+bo.Player.ID.String(), nil).Want(http.StatusNoContent)
	toBo.hears("")
	ana.Do(http.MethodDelete, "/v1/me/blocks/"+bo.Player.ID.String(), nil).Want(http.StatusNoContent)
	toBo.hears("friend Ana")
}

func TestAQueueMatchArrivesOnTheStreams(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	ana, bo := nodes[0].Guest("Ana"), nodes[0].Guest("Bo")
	toAna := listen(t, nodes[1], ana)
	joinQueue(ana, `{"game": "pesten", "seats": 2}`)
	toAna.hears("queue waiting")
	joinQueue(bo, `{"game": "pesten", "seats": 2}`)
	toAna.hears("queue matched")
}

func TestListsReachTheStreamsWhileNATSIsAway(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, bo := s.Guest("Ana"), s.Guest("Bo")
	toAna := listen(t, s, ana)
	s.NATS.Stop()
	askFriend(bo, ana).Want(http.StatusOK)
	joinQueue(ana, `{"game": "pesten", "seats": 2, "pace": "live"}`)
	toAna.hears("incoming Bo, queue waiting")
	s.Advance(6 * time.Minute)
	toAna.hears("incoming Bo, queue expired")
}

func TestARematchIsOfferedToThoseWhoWereAwayAndShowsWhomItAwaits(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(`{"game": "pesten", "seats": 3}`, s.Guest("Ana"), s.Guest("Bo"), s.Guest("Cas"))
	ana, bo, cas := table.Players[0], table.Players[1], table.Players[2]
	for _, loser := range []*apitest.Client{bo, cas} {
		loser.Command(table.ID, `{"type": "resign"}`).Want(http.StatusOK)
	}
	rematch := apitest.As[openapi.Match](ana.Post(table.Path+"/rematch", nil), http.StatusOK)
	toAna, toBo := listen(t, s, ana), listen(t, s, bo)
	toBo.hears("rematch by Ana")
	offer := wantInvitations(t, bo, 1)[0]
	same(t, "the offer", fmt.Sprint(offer.MatchID, *offer.RematchOf), fmt.Sprint(rematch.ID, table.ID))

	cas.Do(http.MethodDelete, invitationPath(rematch), nil).Want(http.StatusNoContent)
	toAna.hears("awaiting Bo")

	t.Log("An app of release 1 opens it by its code, which is of no use to anyone else.")
	invite := "/v1/invites/" + offer.InviteCode
	for _, outsider := range []*apitest.Client{s.Guest("Dan"), cas} {
		outsider.Get(invite).WantProblem(http.StatusNotFound, "not_found")
		outsider.Post(invite+"/accept", nil).WantProblem(http.StatusNotFound, "not_found")
	}
	s.Nobody().Get(invite).WantProblem(http.StatusNotFound, "not_found")
	same(t, "the seats", len(apitest.As[openapi.Invite](bo.Get(invite), http.StatusOK).Seats), 1)
	same(t, "the match", apitest.As[openapi.Match](bo.Post(invite+"/accept", nil), http.StatusOK).ID, rematch.ID)
	toAna.hears("")
	bo.Command(rematch.ID, `{"type": "leave"}`).Want(http.StatusOK)
	wantInvitations(t, bo, 0)
}

func TestAcceptingAWithdrawnRequestSendsNone(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, bo := s.Guest("Ana"), s.Guest("Bo")
	askFriend(ana, bo).Want(http.StatusOK)
	ana.Post(friendPath(bo)+"/accept", nil).WantProblem(http.StatusNotFound, "not_found")
	ana.Do(http.MethodDelete, friendPath(bo), nil).Want(http.StatusNoContent)
	bo.Post(friendPath(ana)+"/accept", nil).WantProblem(http.StatusNotFound, "not_found", "withdrawn")
	wantFriends(t, ana, "")
}
