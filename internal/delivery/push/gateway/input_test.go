package gateway_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/delivery/push/gateway"
	"github.com/carteado/carteado/internal/delivery/push/pushtest"
)

func TestAMalformedAddressIsRefusedByItsField(t *testing.T) {
	r := newRig(t)
	web := r.Browser()
	for i, c := range []struct {
		field string
		start gateway.Address
		spoil func(*gateway.Address)
	}{
		{"provider", web, func(a *gateway.Address) { a.Provider = "pigeon" }},
		{"app_id", web, func(a *gateway.Address) { a.App = "" }},
		{"app_id", web, func(a *gateway.Address) { a.App = "a\x00b" }},
		{"token", r.IPhone(), func(a *gateway.Address) { a.Token = "" }},
		{"token", r.IPhone(), func(a *gateway.Address) { a.Token = "<" + a.Token + ">" }},
		{"token", r.IPhone(), func(a *gateway.Address) { a.Token = a.Token[1:] }},
		{"token", r.IPhone(), func(a *gateway.Address) { a.Token += "/.." }},
		{"environment", r.IPhone(), func(a *gateway.Address) { a.Environment = "staging" }},
		{"token", r.Android(), func(a *gateway.Address) { a.Token += "x" }},
		{"token", r.Android(), func(a *gateway.Address) {
			a.TokenType = ""
			a.Token = "not a token at all, just words"
		}},
		{"token", r.Android(), func(a *gateway.Address) { a.TokenType, a.Token = "", strings.Repeat("a", 3000) }},
		{"token_type", r.Android(), func(a *gateway.Address) { a.TokenType = "topic" }},
		{"token", web, func(a *gateway.Address) { a.Token = r.APNs.URL() + "/push" }},
		{"token", web, func(a *gateway.Address) { a.Token = strings.Replace(a.Token, "https", "http", 1) }},
		{"token", web, func(a *gateway.Address) {
			a.Token = r.Web.URL() + "@" + strings.TrimPrefix(r.APNs.URL(), "https://")
		}},
		{"token", web, func(a *gateway.Address) { a.Token += "\x00" }},
		{"token", web, func(a *gateway.Address) { a.Token = "{" }},
		{"keys.p256dh", web, func(a *gateway.Address) { a.Keys = gateway.Keys{} }},
		{"keys.p256dh", web, func(a *gateway.Address) { a.Keys.P256DH = "BA" + strings.Repeat("A", 85) }},
		{"keys.auth", web, func(a *gateway.Address) { a.Keys.Auth = "c2hvcnQ" }},
	} {
		c.spoil(&c.start)
		_, err := r.Check(c.start)
		if refusal, ok := errors.AsType[*domain.Refusal](err); !ok || refusal.Fields[0].Field != c.field {
			t.Errorf("case %d: got %v, want a refusal of %s", i, err, c.field)
		}
	}
}

func TestAnAddressGetsOneSpellingAndItsDefaults(t *testing.T) {
	r := newRig(t)
	phone, android, web := r.IPhone(), r.Android(), r.Browser()
	legacy := gateway.Address{
		Provider: gateway.FCM, App: pushtest.App,
		Token: android.Token + ":APA91b" + strings.Repeat("x", 130), TokenType: "token",
	}
	subscription := fmt.Sprintf(`{"endpoint":%q,"expirationTime":null,"keys":{"p256dh":"%s=","auth":"%s=="}}`,
		web.Token, web.Keys.P256DH, web.Keys.Auth)
	spellings := map[gateway.Address]string{
		phone: strings.ToUpper(phone.Token), android: android.Token, legacy: legacy.Token, web: subscription,
	}
	for want, token := range spellings {
		got, err := r.Check(gateway.Address{Provider: want.Provider, App: want.App, Token: token})
		if err != nil || got != want {
			t.Errorf("got %+v, %v; want %+v", got, err, want)
		}
	}
}

// Nothing is sent here: Lane only reads the URL.
func TestAWildcardHostCoversItsSubdomainsAlone(t *testing.T) {
	g, err := gateway.New(gateway.Config{Hosts: []string{"*.push.test"}}, gateway.VAPIDKey{}, nil)
	must(t, err)
	for host, allowed := range map[string]bool{
		"eu.push.test": true, "EU.Push.test:443": true,
		"push.test": false, "otherpush.test": false, "eu.push.test.other.test": false,
		"eu.push.test:8443": false, "other.test/.push.test": false,
	} {
		to := gateway.Address{Provider: gateway.WebPush, Token: "https://" + host + "/x"}
		if lane := g.Lane(to); (lane != "") != allowed {
			t.Errorf("%s has lane %q", host, lane)
		}
	}
}

func TestABadConfigurationIsRefusedAtTheStart(t *testing.T) {
	good := pushtest.Start(t).Config
	dir := filepath.Dir(good.AppsFile)
	file := func(content string) string {
		f, err := os.CreateTemp(dir, "")
		must(t, err)
		_, err = f.WriteString(content)
		must(t, errors.Join(err, f.Close()))
		return f.Name()
	}
	apps := func(format string, args ...any) gateway.Config {
		return gateway.Config{AppsFile: file(`{"app": ` + fmt.Sprintf(format, args...) + `}`)}
	}
	const ids = `"key_id": "KEY4567890", "team_id": "TEAM567890"`
	for want, config := range map[string]gateway.Config{
		"--push-apps: open":               {AppsFile: filepath.Join(dir, "missing.json")},
		"must look like":                  {AppsFile: file("app: {}")},
		`"keyfile"`:                       apps(`{"apns": {"keyfile": "apple.p8"}}`),
		"give it apns or fcm":             apps(`{}`),
		`app "app": apns.key_file is req`: apps(`{"apns": {%s}}`, ids),
		"apns.key_file: open":             apps(`{"apns": {"key_file": "missing.p8", %s}}`, ids),
		"holds no P-256 private key":      apps(`{"apns": {"key_file": "ca.pem", %s}}`, ids),
		"apns.key_id":                     apps(`{"apns": {"key_file": "apple.p8"}}`),
		"apns.sandbox_key_file is required": apps(
			`{"apns": {"key_file": "apple.p8", "sandbox_key_id": "SANDBOX890", %s}}`, ids),
		"apns.sandbox_key_id": apps(`{"apns": {"key_file": "apple.p8", "sandbox_key_file": "apple.p8", %s}}`, ids),
		"apns.team_id": apps(
			`{"apns": {"key_file": "apple.p8", "key_id": "KEY4567890", "team_id": "me"}}`),
		"apns.sandbox_url must be a URL": apps(
			`{"apns": {"key_file": "apple.p8", "sandbox_url": "sandbox", %s}}`, ids),
		"is no service account's key": apps(
			`{"fcm": {"service_account_file": %q}}`, file(`{"project_info": {}}`)),
		"is no RSA key": apps(
			`{"fcm": {"service_account_file": %q}}`, file(`{"project_id": "p", "client_email": "e"}`)),
		"fcm.url must be a URL":             apps(`{"fcm": {"service_account_file": "google.json", "url": "fcm"}}`),
		"with no scheme or path":            {Hosts: []string{"https://push.test/"}},
		"an email address or an https:// U": {Contact: "the operator"},
		"holds no PEM certificate":          {CAFile: good.AppsFile},
	} {
		_, err := gateway.New(config, gateway.VAPIDKey{}, nil)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got %v, want one line with %q", err, want)
		}
	}
}
