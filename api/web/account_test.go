package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/golang-jwt/jwt/v5"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/testing/signintest"
)

// enterMailedCode asks for a code and types it in.
func (v *visitor) enterMailedCode(mail *signintest.Mail, address string) {
	v.t.Helper()
	v.submit("email", address)
	v.see("[role=status]", address)
	v.submit("code", mail.Last(address).Code())
}

func TestAGuestKeepsTheirAccountByEmailAndDeletesItFromAnotherBrowser(t *testing.T) {
	const address = "ana@example.com"
	var mail *signintest.Mail
	room := newRoom(t, func(c *apitest.Config) { mail = signintest.NewMail(t, &c.Node, "smtp") })
	phone := room.visitAsGuest(lan(room.URL), "/settings")
	phone.submit("display_name", "Ana")
	phone.isTold("saved")

	phone.tap("a[href='/account']")
	phone.submit("email", address)
	phone.submit("code", "0000 0000")
	phone.see(".faults", "code is wrong")
	phone.reload()
	phone.submit("code", mail.Last(address).Code())
	phone.see(".identities", address)
	if offered := phone.count("[data-do=apple], [data-do=google], .link-out"); offered != 0 {
		t.Errorf("the page offers %d things that the server has not set up", offered)
	}
	if export := run[string](phone, `finger.tapToSave`, "[data-do=export]"); !strings.Contains(export, address) {
		t.Errorf("the download is %s", export)
	}

	laptop := room.visit(lan(room.URL))
	laptop.tap(".returning > summary")
	laptop.submit("email", "typo@example.com")
	laptop.fill(".returning [name=code]", "0000 0000")
	laptop.tap(".returning [name=code] + button")
	laptop.see(".returning .faults", "code is wrong")
	if faults := laptop.count(".faults"); faults != 1 {
		t.Errorf("the refusal stands under %d fields", faults)
	}
	laptop.tap(".returning .quiet")

	laptop.open(lan(room.URL) + "/delete-account")
	laptop.enterMailedCode(mail, "stranger@example.com")
	laptop.see(".faults", "No account")
	laptop.tap(".panel .quiet")
	laptop.enterMailedCode(mail, address)
	laptop.see("[data-do=delete-account]", "Ana")

	t.Log("A sign-in that is ended elsewhere leaves at once.")
	laptop.open(lan(room.URL) + "/account")
	laptop.tap("[data-do=end-session]")
	phone.isTold("sign-in has ended")
	phone.see(".game", "")

	ana := laptop.client()
	laptop.tap("a[href='/delete-account']", "[data-do=delete-account]", "[data-do=confirm]")
	laptop.isTold("is deleted")
	ana.Get("/v1/me").Want(http.StatusUnauthorized)
	kept := run[string](laptop, `() => JSON.stringify(localStorage)`)
	if strings.Contains(kept, ana.Player.ID.String()) {
		t.Errorf("the browser still holds %s", kept)
	}
	if others := room.Count("SELECT count(*) FROM players WHERE id <> $1", ana.Player.ID); others != 0 {
		t.Errorf("%d guests were made on the way", others)
	}
}

// visitProvider taps a provider's button, and returns the address that the provider would send the browser back to.
func (v *visitor) visitProvider(name string, provider *signintest.Provider, answer url.Values) string {
	v.t.Helper()
	destination, err := url.Parse(run[string](v, `finger.tapToLeave`, "[data-do="+name+"]"))
	v.must("read the provider's address", err)
	asked := destination.Query()
	if !strings.HasSuffix(destination.Host, "."+name+".com") || asked.Get("client_id") != provider.ClientID {
		v.t.Fatalf("the page leaves for %s", destination)
	}
	answer.Set("state", asked.Get("state"))
	answer.Set("id_token",
		provider.Sign(jwt.SigningMethodRS256, provider.Key(), provider.Claims("ana", asked.Get("nonce"))))
	return asked.Get("redirect_uri") + "#" + answer.Encode()
}

// comeBackTo loads an address anew, which a change of only its fragment would not. The page in between has the same
// origin, or the browser's late request for the icon would be logged as an error.
func (v *visitor) comeBackTo(address string) {
	v.t.Helper()
	v.open(lan(v.room.URL) + "/healthz")
	v.open(address)
}

func TestAppleAndGoogleSignInByRedirect(t *testing.T) {
	var apple *signintest.Apple
	var google *signintest.Provider
	room := newRoom(t, func(c *apitest.Config) {
		apple, google = signintest.NewApple(t, &c.Node), signintest.NewGoogle(t, &c.Node)
		c.Node.Accounts.Apple.WebClientID, c.Node.Accounts.Google.WebClientID = apple.ClientID, google.ClientID
	})
	throughApple := func(v *visitor) string {
		return v.visitProvider("apple", apple.Provider, url.Values{"code": {apple.Credential("ana").AuthorizationCode}})
	}
	player := room.visit(lan(room.URL) + "/account")

	back := player.visitProvider("google", google, url.Values{})
	player.comeBackTo(strings.Replace(back, "state=", "state=another", 1))
	player.isTold("did not go through")
	player.comeBackTo(back)
	player.see(".identities", "Google")
	player.comeBackTo(throughApple(player))
	player.see(".identities", "Apple")
	if hash := run[string](player, `() => location.hash`); hash != "" || !apple.Granted("ana") {
		t.Errorf("the address ends in %q, and Apple's grant is kept: %t", hash, apple.Granted("ana"))
	}

	t.Log("She is not taken for a guest while her identities are on their way.")
	ana := player.client().Player
	release := player.holdAnswers("/me/identities")
	player.tap(".menu a[href='/settings']", "a[href='/account']", "[data-do=sign-out]")
	release()
	player.see(".game", "")

	t.Log("A guest who signs in to an account that exists is warned, and then switches.")
	player.tap(".menu a[href='/friends']", "[data-do=be-guest]")
	player.see(".link", "")
	player.tap(".menu a[href='/settings']", "a[href='/account']")
	player.comeBackTo(throughApple(player))
	player.see("dialog", "Nothing is merged")
	player.tap("[data-do=confirm]")
	player.see(".identities", "Google")
	if now := player.client().Player; now != ana {
		t.Errorf("the page is signed in as %v, want %v", now, ana)
	}
}
