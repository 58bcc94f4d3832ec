package web_test

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/testing/signintest"
	"github.com/carteado/carteado/openapi"
)

// audit lists what axe-core finds on the screen in both themes, and what is wider than the phone.
const audit = `async () => {
	const passing = "main > .spinner, .panel > .spinner, [aria-busy=true], [data-busy], .toast";
	await finger.until(() => !finger.find(passing));
	const found = [];
	for (const theme of ["dark", "light"]) {
		document.documentElement.dataset.theme = theme;
		const only = theme === "dark" ? { runOnly: ["color-contrast"] } : {};
		const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, ...only });
		for (const { id, nodes } of violations) {
			found.push(...nodes.map(({ target, failureSummary }) => [theme, id, target, failureSummary].join(" ")));
		}
	}
	const { scrollWidth, clientWidth } = document.documentElement;
	return scrollWidth > clientWidth ? [...found, "the page is " + scrollWidth + " px wide"] : found;
}`

// inspector is a visitor on the smallest phone, who reads German, as its words are the longest.
type inspector struct {
	*visitor
	origin, axe string
}

func readAxe(t *testing.T) string {
	t.Helper()
	axe, err := os.ReadFile("../../node_modules/axe-core/axe.min.js")
	if err != nil {
		lacks(t, "axe-core, which npm ci brings,")
	}
	return string(axe)
}

func newInspector(t *testing.T, options ...apitest.Option) inspector {
	t.Helper()
	room := newRoom(t, options...)
	i := inspector{room.visit(lan(room.URL) + "/settings"), lan(room.URL), readAxe(t)}
	i.do("shrink the phone", chromedp.EmulateViewport(320, 568))
	i.fill("[name=language]", "de")
	i.see("h1", "Einstellungen")
	return i
}

// goTo follows an address as a link does, and audits the screen once an element shows.
func (i inspector) goTo(path, selector string) {
	i.t.Helper()
	run[chromedp.Void](i.visitor, `async (path) => (await import("/js/router.js")).navigate(path)`, path)
	i.inspect(selector)
}

func (i inspector) inspect(selector string) {
	i.t.Helper()
	i.see(selector, "")
	if !run[bool](i.visitor, `() => "axe" in window`) {
		run[chromedp.Void](i.visitor, "() => {"+i.axe+"\n}")
	}
	path := run[string](i.visitor, `() => location.pathname`)
	for _, fault := range run[[]string](i.visitor, audit) {
		i.t.Errorf("%s with %s: %s", path, selector, fault)
	}
	if folder := os.Getenv("CARTEADO_SCREENSHOTS"); folder != "" {
		picture, err := chromedp.Run(i.tab, chromedp.FullScreenshot(100))
		i.must("take a picture", err)
		name := regexp.MustCompile(`[-0-9a-f]{36}|\W+`).ReplaceAllString(path+" "+selector, "-")
		i.must("save it", os.WriteFile(filepath.Join(folder, strings.Trim(name, "-")+".png"), picture, 0o600))
	}
}

func TestEveryScreenAwayFromTheTablePassesAxeAndFitsTheSmallestPhone(t *testing.T) {
	i := newInspector(t, func(c *apitest.Config) {
		signintest.NewMail(t, &c.Node, "smtp")
		c.Node.Accounts.TermsURL = "https://cards.example/terms"
		c.Node.Accounts.SupportURL = "mailto:help@cards.example"
	})
	i.tap(".returning > summary")
	i.inspect(".returning[open]")
	i.goTo("/friends", "[data-do=be-guest]")
	i.tap("[data-do=be-guest]")
	me, friend, asker := i.client(), i.room.Guest(strings.Repeat("W", 32)), i.room.Guest("Otto")
	befriend := func(player, other *apitest.Client) {
		player.Do(http.MethodPut, "/v1/me/friends/"+other.Player.ID.String(), nil).Want(http.StatusOK)
	}
	befriend(me, friend)
	befriend(friend, me)
	befriend(asker, me)
	i.see(".menu .tag", "1") // only what comes after the page's first lists is a summons
	theirs := friend.Create(`{"game": "perrengue", "seats": 8, "rules": {"modes": ["respectful"]}}`)
	invitation := openapi.InvitationRequest{PlayerID: me.Player.ID}
	friend.Post("/v1/matches/"+theirs.ID.String()+"/invitations", invitation).Want(http.StatusNoContent)
	i.inspect(".summons")
	i.goTo("/join/"+*theirs.InviteCode, "[data-do=join]")

	mine := me.Create(`{"game": "pesten", "seats": 4, "rules": {"hand_size": 5}}`)
	i.goTo("/match/"+mine.ID.String(), ".lobby")
	i.goTo("/", "[data-do=keep-account]")
	i.goTo("/friends", ".friends")
	i.goTo("/player/"+friend.Player.ID.String(), ".portrait")
	i.tap("[data-do=report-name]")
	i.inspect("[data-do=send-report]")
	i.goTo("/ranking", "[data-do=join-queue]")
	i.goTo("/settings", "[name=nudge]")
	i.goTo("/account", ".sessions")
	i.tap("[data-do=transfer-code]")
	i.inspect(".transfer-code")
	i.goTo("/delete-account", "[data-do=delete-account]")
	i.goTo("/new?game=pesten", "[name=preset]")
	i.tap("[data-name=rules] > summary", "[data-name=effects] > summary", "[data-name='7'] > summary")
	i.submit("another-effects", "ZZ")
	i.inspect(".faulty")
	i.goTo("/new?game=perrengue", ".decks")
}

func TestEveryScreenOfAMatchPassesAxeAndFitsTheSmallestPhone(t *testing.T) {
	i := newInspector(t)
	i.goTo("/friends", "[data-do=be-guest]")
	i.tap("[data-do=be-guest]")
	me := i.client()
	for game, seats := range map[string]string{"pesten": "10, \"preset\": \"colours\"", "perrengue": "8"} {
		table := i.room.Table(`{"game": "`+game+`", "seats": `+seats+`}`, me)
		for mover, _ := table.Awaited(); mover != me; mover, _ = table.Awaited() {
			table.Step()
		}
		felt := "[data-felt=" + game + "] "
		i.goTo("/match/"+table.ID.String(), felt+".hint.yours")
		i.tap("[data-do=more]")
		i.inspect(felt + "dialog")
		i.tap("dialog [data-do=close]")
		for _, other := range table.Players[1:] {
			other.Command(table.ID, `{"type": "resign"}`) // the last ones find it over
		}
		i.inspect(felt + ".result")
		i.goTo("/match/"+table.ID.String()+"/replay", felt+"[type=range]")
		me.Post(table.Path+"/rematch", nil).Want(http.StatusOK)
	}
	i.goTo("/", ".inbox")
	i.tap(".inbox a")
	i.inspect(".awaited")
}
