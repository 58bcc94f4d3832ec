package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/carteado/carteado/api"
	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/testing/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// serve returns a server's address, with a key for each of two roles.
func serve(t *testing.T) (admin, service carteado) {
	config := node.Config{
		Storage: node.Storage{DatabaseURL: testenv.MigratedURL(t)}, NATS: node.NATS{NATSURL: testenv.NATS(t).URL()},
	}
	n, err := node.Start(t.Context(), config, testenv.Logger(t))
	must(t, err)
	t.Cleanup(n.Close)
	handler, _, err := api.Handler(n, api.Config{})
	must(t, err)
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	withRole := func(role string) carteado {
		issued, err := n.Keys.Create(t.Context(), role, role)
		must(t, err)
		return carteado{server.URL, issued.Secret}
	}
	return withRole("admin"), withRole("service")
}

func send(t *testing.T, method, url string, token any, body string) (answer object, status int) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	must(t, err)
	request.Header.Set("Authorization", fmt.Sprint("Bearer ", token))
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		must(t, json.NewDecoder(response.Body).Decode(&answer))
	}
	return answer, response.StatusCode
}

func TestTheWinnerOfATieGetsATrophy(t *testing.T) {
	admin, service := serve(t)
	studio := httptest.NewUnstartedServer(nil)
	defer studio.Close()
	var hook struct{ Secret string }
	address := "http://" + studio.Listener.Addr().String() + "/webhook"
	must(t, admin.call(t.Context(), "POST", "/webhooks", "",
		object{"url": address, "events": []string{"match.finished"}}, &hook))
	cup, err := newCup(service, hook.Secret)
	must(t, err)
	studio.Config.Handler = cup.routes()
	studio.Start()

	ana, _ := send(t, "POST", studio.URL+"/sign-in/ana", "", "")
	bo, _ := send(t, "POST", studio.URL+"/sign-in/bo", "", "")
	tie := fmt.Sprintf("%s/ties/final?player=%s&player=%s",
		studio.URL, ana["player"].(object)["id"], bo["player"].(object)["id"])
	match, _ := send(t, "POST", tie, "", "")
	if again, _ := send(t, "POST", tie, "", ""); again["id"] != match["id"] || match["status"] != "active" {
		t.Fatalf("got %v and then %v", match, again)
	}
	if _, status := send(t, "POST", address, "", `{"type": "match.finished"}`); status == http.StatusOK {
		t.Error("a message without a signature was taken")
	}

	commands := fmt.Sprintf("%s/v1/matches/%s/commands", service.url, match["id"])
	send(t, "POST", commands, bo["access_token"], `{"type": "resign"}`)
	testenv.Eventually(t, "Ana has the trophy", func() bool {
		profile, _ := send(t, "GET", service.url+"/v1/me", ana["access_token"], "")
		return fmt.Sprint(profile["metadata"]) == "map[trophy:final]"
	})
}
