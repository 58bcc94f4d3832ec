package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/delivery/push/gateway"
	"github.com/carteado/carteado/internal/delivery/push/pushtest"
	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/openapi"
)

const phonePath = "/v1/me/devices/phone"

func serverWithProviders(t *testing.T) (*apitest.Server, *pushtest.Providers) {
	t.Helper()
	providers := pushtest.Start(t)
	return apitest.New(t, func(c *apitest.Config) { c.Node.Push = node.PushConfig(providers.Config) }), providers
}

func devicesOf(player *apitest.Client) []openapi.Device {
	return apitest.As[openapi.DeviceList](player.Get("/v1/me/devices"), http.StatusOK).Items
}

func TestADeviceOnEachProviderHearsThatItIsItsPlayersTurn(t *testing.T) {
	t.Parallel()
	server, providers := serverWithProviders(t)
	ana := server.Guest("Ana")
	services := map[*pushtest.Service]gateway.Address{
		providers.APNs: providers.IPhone(), providers.FCM: providers.Android(), providers.Web: providers.Browser(),
	}
	for _, address := range services {
		registered := ana.Do(http.MethodPut, "/v1/me/devices/"+string(address.Provider), address)
		device := apitest.As[openapi.Device](registered, http.StatusOK)
		if device.Status != "active" {
			t.Errorf("registered %+v", device)
		}
	}
	table := server.Table(`{"game": "pesten", "seats": 2, "deal": {"hands": [["3H", "4H"], ["6H"]], "top": "5H"}}`, ana)

	key := apitest.As[openapi.PushKey](server.Another().Nobody().Get("/v1/push/key"), http.StatusOK).PublicKey
	for service, address := range services {
		got := service.Next()
		if got.Token != address.Token || got.Data.Kind != "your_turn" || got.Data.MatchID != table.ID.String() {
			t.Errorf("%s got %+v", address.Provider, got)
		}
		if service == providers.Web && !strings.HasSuffix(got.Credential, "k="+key) {
			t.Errorf("signed with %s, and another node publishes %s", got.Credential, key)
		}
	}
}

func TestEveryVoterInPerrengueIsToldAndNoStoryIsSent(t *testing.T) {
	t.Parallel()
	server, providers := serverWithProviders(t)
	players := []*apitest.Client{server.Guest("Ana"), server.Guest("Bo"), server.Guest("Cas")}
	tokens := make([]string, len(players))
	for seat, player := range players {
		phone := providers.IPhone()
		player.Do(http.MethodPut, phonePath, phone).Want(http.StatusOK)
		tokens[seat] = phone.Token
	}
	table := server.Table(`{"game": "perrengue", "seats": 3, "rules": {"starter": 0}}`, players...)
	for range players {
		table.Step()
	}
	match := players[0].Match(table.ID)

	// The last to tell a story opened the vote, and needs no notification of it.
	untold := map[string]bool{tokens[0]: true, tokens[1]: true}
	for len(untold) > 0 {
		got := providers.APNs.Next()
		if strings.Contains(got.Raw, apitest.Story) {
			t.Errorf("the story is in %s", got.Raw)
		}
		if got.Data.Kind == "your_turn" && got.Data.Version == match.Version {
			delete(untold, got.Token)
		}
	}
}

func TestDevicesComeAndGo(t *testing.T) {
	t.Parallel()
	server, providers := serverWithProviders(t)
	ana, bo, phone := server.Guest("Ana"), server.Guest("Bo"), providers.IPhone()
	phone.App = "com.example.without-credentials"
	for range 2 {
		ana.Do(http.MethodPut, phonePath, phone).Want(http.StatusOK)
	}
	bo.Do(http.MethodDelete, phonePath, nil).Want(http.StatusNoContent)
	if devices := devicesOf(ana); len(devices) != 1 || devices[0].Status != "logged" {
		t.Fatalf("Ana has %+v", devices)
	}
	ana.Do(http.MethodDelete, phonePath, nil).Want(http.StatusNoContent)
	if devices := devicesOf(ana); len(devices) != 0 {
		t.Fatalf("after removing it, Ana has %+v", devices)
	}
	ana.Do(http.MethodPut, phonePath, phone).Want(http.StatusOK)
	ana.Post("/v1/auth/logout", nil).Want(http.StatusNoContent)
	if left := server.Count(`SELECT count(*) FROM devices`); left != 0 {
		t.Errorf("%d devices outlived their sign-in", left)
	}
}

func TestABadDeviceIsRefusedByItsFieldAndKeepsTheGoodOne(t *testing.T) {
	t.Parallel()
	server, providers := serverWithProviders(t)
	ana, phone := server.Guest("Ana"), providers.IPhone()
	ana.Do(http.MethodPut, phonePath, phone).Want(http.StatusOK)
	elsewhere := providers.Browser()
	elsewhere.Token = providers.APNs.URL() + "/push"
	with := func(more string) string {
		return fmt.Sprintf(`{"provider": "apns", "app_id": "other", "token": %q, %s}`, phone.Token, more)
	}
	for mention, body := range map[string]any{
		"provider: is required": `{}`,
		"hexadecimal":           `{"provider": "apns", "app_id": "other", "token": "<12ab 34cd>"}`,
		"this server allows":    elsewhere,
		"environment":           with(`"environment": "staging"`),
		"locale":                with(`"locale": "not a language"`),
		"games":                 with(`"games": ["chess"]`),
		"colour":                with(`"colour": "red"`),
		"keys":                  with(`"keys": 7`),
	} {
		ana.Do(http.MethodPut, phonePath, body).WantProblem(http.StatusBadRequest, "invalid_request", mention)
	}
	for _, id := range []string{"a%00b", "%FF", strings.Repeat("x", 129)} {
		ana.Do(http.MethodPut, "/v1/me/devices/"+id, phone).WantProblem(http.StatusBadRequest, "invalid_request", "id")
		ana.Do(http.MethodDelete, "/v1/me/devices/"+id, nil).WantProblem(http.StatusBadRequest, "invalid_request", "id")
	}
	server.Nobody().Do(http.MethodPut, phonePath, phone).WantProblem(http.StatusUnauthorized, "unauthenticated")
	if devices := devicesOf(ana); len(devices) != 1 || devices[0].AppID != phone.App {
		t.Errorf("Ana has %+v", devices)
	}
}
