package web_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

// visitAsGuest opens an address on a new phone, whose owner has gone on as a guest.
func (r *room) visitAsGuest(origin, path string) *visitor {
	r.t.Helper()
	v := r.visit(origin + "/friends")
	v.tap("[data-do=be-guest]")
	v.see(".link", "")
	if path != "/friends" {
		v.open(origin + path)
	}
	return v
}

// inNewTab opens an address in the same browser.
func (v *visitor) inNewTab(url string) *visitor {
	v.t.Helper()
	tab, leave := chromedp.NewContext(v.tab)
	return v.room.prepare(tab, leave, url)
}

func TestOpeningAScreenMakesNoGuestAndATransferCodeBringsTheAccountAndItsLanguage(t *testing.T) {
	room := newRoom(t)
	origin := lan(room.URL)
	phone := room.visitAsGuest(origin, "/settings")
	phone.submit("display_name", "Ana")
	phone.isTold("saved")
	phone.fill("[name=language]", "de")
	phone.tap("a[href='/account']", "[data-do=transfer-code]")
	code := phone.value(".transfer-code input")
	ana := phone.client()
	testenv.Eventually(t, "the language is saved", func() bool {
		locale := apitest.As[openapi.Profile](ana.Get("/v1/me"), http.StatusOK).Locale
		return locale != nil && *locale == "de"
	})

	friend := room.Guest("Bo")
	laptop := room.visit(origin + "/settings")
	for _, path := range []string{"/new?game=perrengue", "/join/", "/ranking", "/player/" + friend.Player.ID.String()} {
		laptop.open(origin + path)
		laptop.see("main .panel", "")
	}
	laptop.submit("transfer", "AAAA-BBBB")
	laptop.see(".faults", "code is wrong")
	laptop.submit("transfer", code)
	laptop.see("[data-do=add-friend]", "Als Freund anfragen")
	if players := room.Count("SELECT count(*) FROM players"); players != 2 {
		t.Errorf("there are %d players, want Ana and Bo", players)
	}

	t.Log("One's own code is no other account's.")
	laptop.open(origin + "/delete-account")
	laptop.submit("transfer", apitest.As[openapi.TransferCode](ana.Post("/v1/me/transfer-codes", nil), 201).Code)
	laptop.isTold("bei dem du angemeldet bist")
}

func TestAGuestCanTypeATransferCodeToo(t *testing.T) {
	room := newRoom(t)
	code := apitest.As[openapi.TransferCode](room.Guest("Ana").Post("/v1/me/transfer-codes", nil), 201).Code
	laptop := room.visitAsGuest(lan(room.URL), "/account")
	laptop.tap(".returning > summary")
	laptop.submit("transfer", code)
	laptop.tap("[data-do=confirm]")
	laptop.isTold("signed in as Ana")
}

func TestSigningOutLeavesNothingInAnotherTab(t *testing.T) {
	room := newRoom(t)
	table, _, _ := room.seatAtScriptedDeal(lan(room.URL), "6S", "KS", "QS")
	account := table.inNewTab(lan(room.URL) + "/account")
	account.tap("[data-do=sign-out]", "[data-do=confirm]")
	// Whichever tab hears of it second loads anew, which a script of ours would not outlast.
	account.do("wait for the first screen", chromedp.WaitVisible(chromedp.CSS(".game")))

	table.do("wait for the first screen", chromedp.WaitVisible(chromedp.CSS(".returning")))
	impersonal := []string{"catalogue", "clock-offset", "config", "games", "language"}
	kept := run[[]string](table, `() => Object.keys(localStorage).filter((key) => localStorage[key] !== "null")`)
	for _, key := range kept {
		if !slices.Contains(impersonal, strings.TrimPrefix(key, "carteado.")) {
			t.Errorf("the browser still holds %s", key)
		}
	}
}

func TestASignOutsLateAnswerLeavesTheNextGuestAlone(t *testing.T) {
	room := newRoom(t)
	player := room.visitAsGuest(lan(room.URL), "/account")
	release := player.holdAnswers("/auth/logout")
	player.tap("[data-do=sign-out]", "[data-do=confirm]")
	player.see(".game", "") // the socket has told it
	player.tap(".menu a[href='/friends']", "[data-do=be-guest]")
	link := player.value(".link input")

	release()
	player.tap(".menu a[href='/settings']", ".menu a[href='/friends']")
	if now := player.value(".link input"); now != link {
		t.Errorf("the guest's link went from %s to %s", link, now)
	}
}

func TestASettingChangedOfflineHoldsAtOnceAndIsSavedLater(t *testing.T) {
	room := newRoom(t)
	network := testenv.Proxy(t, room.URL)
	player := room.visitAsGuest(lan(network.URL()), "/settings")
	player.see("[name=nudge]:checked", "")
	network.Cut()
	player.tap("[name=nudge]", "[name=quiet]")
	player.see("[type=time]", "")
	player.see("[name=nudge]:not(:checked)", "")
	network.Mend()

	direct := player.client()
	testenv.Eventually(t, "the settings are saved", func() bool {
		settings := apitest.As[openapi.Profile](direct.Get("/v1/me"), http.StatusOK).Settings
		return !*settings.Notifications.Nudge && *settings.QuietHours.Enabled
	})
}

func TestABannedPlayerIsToldOnceAndCanSignOut(t *testing.T) {
	room := newRoom(t)
	player := room.visitAsGuest(lan(room.URL), "/friends")
	player.must("ban", room.Accounts.Ban(t.Context(), player.client().Player.ID, accounts.Ban{}))
	player.reload()
	player.see("main h2", "banned")
	told := run[int](player, `() => document.body.innerText.split("banned").length - 1 + finger.toasts.length`)
	if told != 1 {
		t.Errorf("the ban is told %d times", told)
	}
	player.tap("[data-do=sign-out]")
	player.see(".game", "")
}
