package api_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

func withApps(t *testing.T) apitest.Option {
	return func(c *apitest.Config) {
		c.Node.Accounts.MinAppVersion = "1.0"
		c.Node.Accounts.AppsFile = writeFile(t, `{
			"com.example.cards": {
				"ios": {"team_id": "ABCDE12345", "min_version": "1.10", "store_url": "https://store.example/cards"},
				"android": {"sha256_cert_fingerprints": ["`+strings.Repeat("ab", 32)+`"]}
			},
			"com.example.stories": {"ios": {"min_version": "3"}}}`)
	}
}

func appHeaders(id, platform, version string) []string {
	return []string{"X-App-Id", id, "X-App-Platform", platform, "X-App-Version", version}
}

func TestConfigNamesTheFeaturesThatAreOn(t *testing.T) {
	t.Parallel()
	bare, shipped := apitest.New(t).Nobody(), &[]string{"en", "pt-BR", "nl", "de"}
	same(t, "with nothing set up", apitest.As[openapi.AppConfig](bare.Get("/v1/config"), http.StatusOK),
		openapi.AppConfig{
			Name: "Carteado", MinAppVersion: "0", Features: []string{"chat", "recordings"}, Languages: shipped,
		})
	same(t, "Android's links", string(bare.Get("/.well-known/assetlinks.json").Body), "[]")

	s := newSignInServer(t, withTerms, withApps(t), func(c *apitest.Config) {
		c.Node.WordFilter = writeFile(t, "turnip")
		c.Node.NoChat = true
		c.Node.Accounts.RequireTerms = true
		c.Node.Accounts.SupportURL = "mailto:help@cards.example"
		c.Node.Accounts.Google.WebClientID = "web.apps.example"
	})
	asked := s.Nobody().Get("/v1/config", appHeaders("com.example.cards", "ios", "1.9")...)
	got := apitest.As[openapi.AppConfig](asked, http.StatusOK)
	same(t, "with everything", got, openapi.AppConfig{
		Name: "Carteado", MinAppVersion: "1.10", UpgradeRequired: true, StoreURL: new("https://store.example/cards"),
		Features: []string{
			"recordings", "sign_in_apple", "sign_in_email", "sign_in_google", "terms_required", "word_filter",
		},
		TermsURL: new("https://cards.example/terms"), TermsVersion: new("1"), Languages: shipped,
		SupportURL: new("mailto:help@cards.example"), GoogleWebClientID: new("web.apps.example"),
	})
}

func TestAnOldAppMustUpgradeButCanStillLeave(t *testing.T) {
	t.Parallel()
	s := apitest.New(t, withApps(t))
	ana := s.Guest("Ana")
	for _, c := range []struct{ id, platform, version, code string }{
		{"com.example.cards", "ios", "1.9.9", "upgrade_required"},
		{"com.example.cards", "iOS", "1.2", "upgrade_required"},
		{"com.example.cards", "ios", "1.10.0 (412)", ""},
		{"com.example.cards", "ios", "v2-beta", ""},
		{"com.example.cards", "android", "1", ""},
		{"com.example.cards", "android", "0.9", "upgrade_required"},
		{"com.example.stories", "ios", "2.0", "upgrade_required"},
		{"com.example.unknown", "", "0.1", "upgrade_required"},
		{"com.example.cards", "ios", "", ""},
		{"com.example.cards", "ios", "latest", "invalid_request"},
	} {
		answer := ana.Get("/v1/me", appHeaders(c.id, c.platform, c.version)...).Code()
		same(t, c.id+" "+c.platform+" "+c.version, answer, c.code)
	}
	old := appHeaders("com.example.cards", "ios", "1.0")
	s.Nobody().Post("/v1/auth/guest", nil, old...).
		WantProblem(http.StatusUpgradeRequired, "upgrade_required", "1.10", "https://store.example/cards")
	ana.Post("/v1/auth/refresh", openapi.RefreshRequest{RefreshToken: ana.RefreshToken}, old...).Want(http.StatusOK)
	ana.Get("/v1/me/export", old...).Want(http.StatusOK)
	ana.Do(http.MethodDelete, "/v1/me", nil, old...).Want(http.StatusNoContent)
}

func TestBothPlatformsAreToldThatAnInviteOpensTheApp(t *testing.T) {
	t.Parallel()
	s := apitest.New(t, withApps(t), func(c *apitest.Config) { c.API.PublicURL = "https://cards.example" })
	lobby := s.Guest("Ana").Create(twoSeats)
	same(t, "the invite", *lobby.InviteURL, "https://cards.example/join/"+*lobby.InviteCode)
	for path, file := range map[string]string{
		"/.well-known/apple-app-site-association": `{"applinks": {"details": [
		{"appIDs": ["ABCDE12345.com.example.cards"], "components": [{"/": "/join/*"}]}]}}`,
		"/.well-known/assetlinks.json": `[{"relation": ["delegate_permission/common.handle_all_urls"], "target": {
			"namespace": "android_app", "package_name": "com.example.cards",
			"sha256_cert_fingerprints": ["` + strings.Repeat("AB:", 31) + `AB"]}}]`,
	} {
		var want any
		if err := json.Unmarshal([]byte(file), &want); err != nil {
			t.Fatal(err)
		}
		same(t, path, apitest.As[any](s.Nobody().Get(path), http.StatusOK), want)
	}
}
