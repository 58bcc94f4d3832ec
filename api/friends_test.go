package api_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

func friendPath(friend *apitest.Client) string { return "/v1/me/friends/" + friend.Player.ID.String() }

func askFriend(player, other *apitest.Client) *apitest.Response {
	return player.Do(http.MethodPut, friendPath(other), nil)
}

func befriend(player *apitest.Client, others ...*apitest.Client) {
	for _, other := range others {
		askFriend(player, other).Want(http.StatusOK)
		askFriend(other, player).Want(http.StatusOK)
	}
}

func storeBlock(s *apitest.Server, blocker, blocked *apitest.Client) {
	s.Exec(`INSERT INTO blocks (blocker, blocked) VALUES ($1, $2)`, blocker.Player.ID, blocked.Player.ID)
}

func wantFriends(t *testing.T, player *apitest.Client, want string) {
	t.Helper()
	var lines []string
	for _, friend := range apitest.As[openapi.FriendList](player.Get("/v1/me/friends"), http.StatusOK).Items {
		lines = append(lines, friend.Player.DisplayName+" "+friend.Status)
	}
	if got := strings.Join(lines, ", "); got != want {
		t.Errorf("%s has %q, want %q", player.Player.DisplayName, got, want)
	}
}

func TestAFriendshipIsAskedForAcceptedAndEnded(t *testing.T) {
	t.Parallel()
	server, providers := serverWithProviders(t)
	ana, bo, cas, dee := server.Guest("Ana"), server.Guest("Bo"), server.Guest("Cas"), server.Guest("Dee")
	bo.Do(http.MethodPut, phonePath, providers.IPhone()).Want(http.StatusOK)
	for range 2 {
		askFriend(ana, bo).Want(http.StatusOK)
	}
	if got := providers.APNs.Next(); got.Data.Kind != "friend_request" || !strings.Contains(got.Title+got.Body, "Ana") {
		t.Errorf("Bo's phone got %+v", got)
	}
	wantFriends(t, bo, "Ana incoming")

	befriend(ana, cas)
	askFriend(dee, ana).Want(http.StatusOK)
	wantFriends(t, ana, "Dee incoming, Cas friend, Bo outgoing")

	for _, other := range []*apitest.Client{bo, cas, dee, dee} {
		ana.Do(http.MethodDelete, friendPath(other), nil).Want(http.StatusNoContent)
		wantFriends(t, other, "")
	}
}

func TestRequestsThatCrossMakeOneFriendship(t *testing.T) {
	t.Parallel()
	server := apitest.New(t)
	for range 10 {
		pair := []*apitest.Client{server.Guest("Ana"), server.Guest("Bo")}
		atOnce(2, func(i int) *apitest.Response { return askFriend(pair[i], pair[1-i]) })
		wantFriends(t, pair[0], "Bo friend")
	}
}

func TestABlockHidesAFriendAndLooksLikeAnUnknownPlayer(t *testing.T) {
	t.Parallel()
	server := apitest.New(t)
	ana, bo := server.Guest("Ana"), server.Guest("Bo")
	befriend(ana, bo)
	storeBlock(server, ana, bo)
	wantFriends(t, ana, "")
	wantFriends(t, bo, "")
	askFriend(bo, ana).WantProblem(http.StatusNotFound, "not_found", "no such player")
	bo.Do(http.MethodPut, "/v1/me/friends/"+uuid.NewString(), nil).
		WantProblem(http.StatusNotFound, "not_found", "no such player")
	askFriend(bo, bo).WantProblem(http.StatusBadRequest, "invalid_request", "your own")
}

func TestFriendsAndRequestsHaveCaps(t *testing.T) {
	t.Parallel()
	server := apitest.New(t)
	ana, bo := server.Guest("Ana"), server.Guest("Bo")
	const crowd = `WITH crowd AS (
		INSERT INTO players (id, display_name) SELECT gen_random_uuid(), 'Fan' FROM generate_series(1, $2) RETURNING id)
		INSERT INTO friendships SELECT id, $1, $3, now() FROM crowd`
	server.Exec(crowd, ana.Player.ID, 200, false)
	askFriend(bo, ana).WantProblem(http.StatusUnprocessableEntity, "limit_reached", "200")
	server.Exec(crowd, ana.Player.ID, 500, true)
	askFriend(ana, bo).WantProblem(http.StatusUnprocessableEntity, "limit_reached", "500")
}
