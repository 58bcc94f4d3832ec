package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/testing/signintest"
	"github.com/carteado/carteado/openapi"
)

// awkwardName would break out of HTML, JSON, JavaScript, a format or a template that took it for more than text.
const awkwardName = `Zé's </title><b>"&amp;\ %s $& {{art}} {product}`

func TestTheProductsNameIsTextWhereverAPlayerSeesIt(t *testing.T) {
	var mail *signintest.Mail
	room := newRoom(t, func(c *apitest.Config) {
		mail = signintest.NewMail(t, &c.Node, "smtp")
		c.Node.Accounts.Name = awkwardName
		c.Node.Accounts.SupportURL = "mailto:help@cards.example?subject=Help"
	})
	is := func(what, got string) {
		t.Helper()
		if got != awkwardName {
			t.Errorf("%s has %q", what, got)
		}
	}
	is("the config", apitest.As[openapi.AppConfig](room.Nobody().Get("/v1/config"), http.StatusOK).Name)

	v := room.visit(lan(room.URL) + "/")
	v.see("h1", awkwardName)
	is("the title", run[string](v, `() => document.title`))
	manifest := `async () => (await (await fetch("/manifest.webmanifest")).json())`
	is("the manifest", run[string](v, manifest+`.name`))
	is("the manifest's short name", run[string](v, manifest+`.short_name`))

	v.open(lan(room.URL) + "/delete-account")
	v.see(".panel", "delete your "+awkwardName+" account")
	v.see(".panel", "You need no app")
	v.see("a.support[href^='mailto:help@']", "help@cards.example")
	v.submit("email", "ana@example.com")
	v.see("[role=status]", "ana@example.com")
	message := mail.Last("ana@example.com")
	if !strings.HasSuffix(message.Subject, awkwardName) || !strings.Contains(message.Body, awkwardName) {
		t.Errorf("the mail is %+v", message)
	}
}

func TestThePageTakesALongCodeOnceTheShortOnesAreUsedUp(t *testing.T) {
	const address = "ana@example.com"
	var mail *signintest.Mail
	room := newRoom(t, func(c *apitest.Config) { mail = signintest.NewMail(t, &c.Node, "smtp") })
	for range 6 {
		room.Nobody().Post("/v1/auth/email-code", openapi.EmailCodeRequest{Email: address}).Want(http.StatusAccepted)
	}
	v := room.visit(lan(room.URL) + "/account")
	v.submit("email", address)
	v.see("[role=status]", "latest long one")
	v.submit("code", mail.Last(address).Code())
	v.see(".identities", address)
}

func TestGoogleIsAskedForAScopeBesideOpenID(t *testing.T) {
	room := newRoom(t, func(c *apitest.Config) {
		google := signintest.NewGoogle(t, &c.Node)
		c.Node.Accounts.Google.WebClientID = google.ClientID
	})
	v := room.visit(lan(room.URL) + "/account")
	if to := run[string](v, `finger.tapToLeave`, "[data-do=google]"); !strings.Contains(to, "scope=openid%20email&") {
		t.Errorf("the page leaves for %s", to)
	}
}
