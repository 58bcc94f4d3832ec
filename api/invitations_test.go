package api_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

const lobbyOfThree = `{"game": "pesten", "seats": 3}`

func inviteFriend(player *apitest.Client, lobby openapi.Match, friend *apitest.Client) *apitest.Response {
	path := "/v1/matches/" + lobby.ID.String() + "/invitations"
	return player.Post(path, openapi.InvitationRequest{PlayerID: friend.Player.ID})
}

func invitationPath(lobby openapi.Match) string { return "/v1/me/invitations/" + lobby.ID.String() }

func wantInvitations(t *testing.T, player *apitest.Client, want int) []openapi.Invitation {
	t.Helper()
	got := apitest.As[openapi.InvitationList](player.Get("/v1/me/invitations"), http.StatusOK).Items
	if len(got) != want {
		t.Fatalf("%s has the invitations %+v, want %d", player.Player.DisplayName, got, want)
	}
	return got
}

func TestAnInvitedFriendGetsAPushAndTakesASeat(t *testing.T) {
	t.Parallel()
	server, providers := serverWithProviders(t)
	ana, bo := server.Guest("Ana"), server.Guest("Bo")
	befriend(ana, bo)
	bo.Do(http.MethodPut, phonePath, providers.IPhone()).Want(http.StatusOK)
	lobby := ana.Create(lobbyOfThree)
	for range 2 {
		inviteFriend(ana, lobby, bo).Want(http.StatusNoContent)
	}
	push := providers.APNs.Next()
	if push.Data.Kind == "friend_request" {
		push = providers.APNs.Next()
	}
	if push.Data.Kind != "invited" || push.Data.MatchID != lobby.ID.String() ||
		!strings.Contains(push.Title+push.Body, "Ana") {
		t.Errorf("Bo's phone got %+v", push)
	}
	got := wantInvitations(t, bo, 1)[0]
	if got.From != ana.Player || got.InviteCode != *lobby.InviteCode || got.SeatCount != 3 {
		t.Errorf("the invitation is %+v", got)
	}
	for range 2 {
		match := apitest.As[openapi.Match](bo.Post(invitationPath(lobby)+"/accept", nil), http.StatusOK)
		if len(match.Seats) != 2 {
			t.Errorf("the seats are %+v", match.Seats)
		}
	}
	bo.Command(lobby.ID, `{"type": "leave"}`).Want(http.StatusOK)
	wantInvitations(t, bo, 0)
}

func TestAnInvitationEndsWhenItIsDeclinedOrItsLobbyFills(t *testing.T) {
	t.Parallel()
	server := apitest.New(t)
	ana, bo, cas := server.Guest("Ana"), server.Guest("Bo"), server.Guest("Cas")
	befriend(ana, bo, cas)
	lobby := ana.Create(`{"game": "pesten", "seats": 2}`)
	inviteFriend(ana, lobby, bo).Want(http.StatusNoContent)
	inviteFriend(ana, lobby, cas).Want(http.StatusNoContent)

	bo.Do(http.MethodDelete, invitationPath(lobby), nil).Want(http.StatusNoContent)
	wantInvitations(t, bo, 0)
	bo.Post(invitationPath(lobby)+"/accept", nil).WantProblem(http.StatusNotFound, "not_found")

	server.Guest("Dee").Accept(lobby)
	wantInvitations(t, cas, 0)
	cas.Post(invitationPath(lobby)+"/accept", nil).WantProblem(http.StatusConflict, "match_full")
	inviteFriend(ana, lobby, bo).WantProblem(http.StatusConflict, "match_full")
}

func TestOnlyASeatedFriendInvites(t *testing.T) {
	t.Parallel()
	server := apitest.New(t)
	ana, bo, cas := server.Guest("Ana"), server.Guest("Bo"), server.Guest("Cas")
	befriend(bo, cas)
	askFriend(ana, bo).Want(http.StatusOK)
	lobby := ana.Create(lobbyOfThree)
	inviteFriend(ana, lobby, bo).WantProblem(http.StatusUnprocessableEntity, "not_friends")
	inviteFriend(bo, lobby, cas).WantProblem(http.StatusNotFound, "not_found")
	ana.Post("/v1/matches/"+lobby.ID.String()+"/invitations", `{}`).
		WantProblem(http.StatusBadRequest, "invalid_request", "player_id")
	cas.Post(invitationPath(lobby)+"/accept", nil).WantProblem(http.StatusNotFound, "not_found")
}

func TestAnInvitationSeatsNobodyWithAPlayerTheyBlock(t *testing.T) {
	t.Parallel()
	server := apitest.New(t)
	ana, bo, cas := server.Guest("Ana"), server.Guest("Bo"), server.Guest("Cas")
	befriend(ana, bo)
	storeBlock(server, bo, cas)
	lobby := ana.Create(lobbyOfThree)
	cas.Accept(lobby)

	inviteFriend(ana, lobby, bo).Want(http.StatusNoContent) // Ana learns nothing of the block
	wantInvitations(t, bo, 0)
	bo.Post(invitationPath(lobby)+"/accept", nil).WantProblem(http.StatusNotFound, "not_found")
	bo.Post("/v1/invites/"+*lobby.InviteCode+"/accept", nil).WantProblem(http.StatusForbidden, "forbidden")
}
