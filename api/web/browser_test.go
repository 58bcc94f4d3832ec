package web_test

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

// lanHost leads to loopback, but to the browser it is a plain-http address like one on a home network: no
// WebCrypto, no clipboard and no service worker.
const lanHost = "table.test"

//go:embed testdata/finger.js
var finger string

func TestMain(m *testing.M) {
	if os.Getenv("CARTEADO_TEST_LAG") == "1" {
		finger += "finger.lag();"
	}
	testenv.Main(m)
}

// room is a server, and a Chromium for its visitors.
type room struct {
	*apitest.Server
	t       *testing.T
	browser context.Context
}

// newRoom also makes the test a parallel one.
func newRoom(t *testing.T, options ...apitest.Option) *room {
	t.Helper()
	browser := shared.borrow(t)
	return &room{Server: apitest.New(t, options...), t: t, browser: browser}
}

// lan returns a loopback address under the name lanHost.
func lan(url string) string { return strings.Replace(url, "127.0.0.1", lanHost, 1) }

// visitor is one person's phone, with storage of its own.
type visitor struct {
	t    *testing.T
	tab  context.Context
	room *room
}

// visit opens an address on a new phone. A script error or a breach of the Content-Security-Policy fails the test.
func (r *room) visit(url string) *visitor {
	r.t.Helper()
	tab, leave := chromedp.NewContext(r.browser, chromedp.WithNewBrowserContext())
	return r.prepare(tab, leave, url)
}

func (r *room) prepare(tab context.Context, leave func(), url string) *visitor {
	r.t.Helper()
	v := &visitor{t: r.t, tab: tab, room: r}
	console := chromedp.Console(tab)
	var watching sync.WaitGroup
	watching.Go(func() {
		for message, err := range console {
			if err != nil {
				return
			}
			// Tests break the network and provoke refusals, but the page's own files are always there.
			missing := strings.Contains(message.Text, "404") && strings.Contains(message.URL, "/js/")
			expected := message.Source == "network" && !missing
			if message.Type == chromedp.ConsoleException || message.Type == chromedp.ConsoleError && !expected {
				r.t.Errorf("%s:%d: %s", message.URL, message.Line+1, message.Text)
			}
		}
	})
	r.t.Cleanup(func() { leave(); watching.Wait() })

	_, err := chromedp.Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: finger,
	})
	v.must("add the test's script", err)
	stillness := []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}
	_, err = chromedp.Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: stillness})
	v.must("ask for reduced motion", err)
	_, err = chromedp.Call(tab, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{
		UserAgent:      "Test",
		AcceptLanguage: "en",
	})
	v.must("ask for English", err)
	v.do("open "+url, chromedp.EmulateViewport(390, 800), chromedp.Navigate(url))
	return v
}

func (v *visitor) must(what string, err error) {
	v.t.Helper()
	if err != nil {
		ctx, cancel := context.WithTimeout(v.tab, 5*time.Second)
		defer cancel()
		screen, _ := chromedp.Run(ctx, chromedp.Evaluate[string]("document.body.innerText"))
		v.t.Fatalf("%s: %v\nThe screen says:\n%s", what, err, screen)
	}
}

func (v *visitor) do(what string, steps ...chromedp.Action[chromedp.Void]) {
	v.t.Helper()
	testenv.Progress()
	ctx, cancel := context.WithTimeout(v.tab, testenv.Patience)
	defer cancel()
	v.must(what, chromedp.Do(ctx, steps...))
}

// run calls a JavaScript function with some arguments, and returns its awaited result.
func run[T any](v *visitor, function string, args ...any) T {
	v.t.Helper()
	testenv.Progress()
	list, err := json.Marshal(args)
	v.must("encode the arguments", err)
	ctx, cancel := context.WithTimeout(v.tab, testenv.Patience)
	defer cancel()
	call := fmt.Sprintf("(%s)(...%s)", function, list)
	result, err := chromedp.Run(ctx, chromedp.Evaluate[T](call, chromedp.EvalAwaitPromise))
	v.must(call, err)
	return result
}

// see waits for an element that contains a text, and returns all of its text.
func (v *visitor) see(selector, text string) string {
	v.t.Helper()
	return run[string](v, `async (s, text) => (await finger.until(() => finger.find(s, text))).textContent`,
		selector, text)
}

// isTold waits until a toast with a text has shown, even if it has gone again.
func (v *visitor) isTold(text string) {
	v.t.Helper()
	run[string](v, `(text) => finger.until(() => finger.readToast(text))`, text)
}

func (v *visitor) seeNo(selector string) {
	v.t.Helper()
	run[bool](v, `(s) => finger.until(() => !finger.find(s))`, selector)
}

func (v *visitor) count(selector string) int {
	v.t.Helper()
	return run[int](v, `(s) => document.querySelectorAll(s).length`, selector)
}

func (v *visitor) tap(selectors ...string) {
	v.t.Helper()
	for _, selector := range selectors {
		run[bool](v, `(s) => finger.until(() => finger.tryTap(s))`, selector)
	}
}

func (v *visitor) fill(selector, value string) {
	v.t.Helper()
	run[chromedp.Void](v, `async (s, value) => finger.fill(await finger.until(() => finger.find(s)), value)`,
		selector, value)
}

// submit fills in a field that has a button of its own, and taps that.
func (v *visitor) submit(name, value string) {
	v.t.Helper()
	v.fill("[name="+name+"]", value)
	v.tap("form:not([data-busy]) > [name=" + name + "] + button")
}

func (v *visitor) value(selector string) string {
	v.t.Helper()
	return run[string](v, `async (s) => (await finger.until(() => finger.find(s))).value`, selector)
}

func (v *visitor) open(url string) {
	v.t.Helper()
	v.do("open "+url, chromedp.Navigate(url))
}

func (v *visitor) reload() {
	v.t.Helper()
	v.do("reload", chromedp.Reload())
}

// press moves the focus to an element and types a key.
func (v *visitor) press(selector, key string) {
	v.t.Helper()
	v.see(selector, "")
	v.do("press a key on "+selector, chromedp.SendKeys(chromedp.CSS(selector), key))
}

// holdAnswers keeps the answers to a route from the page, as a slow network does.
func (v *visitor) holdAnswers(route string) (release func()) {
	v.t.Helper()
	run[chromedp.Void](v, `finger.holdAnswers`, route)
	return func() { run[chromedp.Void](v, `() => finger.releaseAnswers()`) }
}

// nextVersion waits until the table has moved on, and gives "over" at its end.
const nextVersion = `(seen) => finger.until(() => {
	const version = finger.find(".playroom")?.dataset.version;
	return finger.find(".result") ? "over" : version !== seen && version;
})`

// awaitResult waits for a match's end for as long as it keeps moving, since its length is a matter of chance.
func (v *visitor) awaitResult() {
	v.t.Helper()
	for version := ""; version != "over"; {
		version = run[string](v, nextVersion, version)
	}
}

// playUntil makes moves, in the background, until an element shows.
func (v *visitor) playUntil(selector, story string) {
	v.t.Helper()
	run[chromedp.Void](v, `(s, story) => void finger.playUntil(s, story)`, selector, story)
}

// client returns the visitor's own sign-in, for a test to look at what the server holds.
func (v *visitor) client() *apitest.Client {
	v.t.Helper()
	client := v.room.Nobody()
	client.SignIn = run[openapi.SignIn](v,
		`() => finger.until(() => JSON.parse(localStorage.getItem("carteado.session")))`)
	return client
}

// matchPath returns the API's path of the match on screen.
func (v *visitor) matchPath() string {
	v.t.Helper()
	return "/v1/matches/" +
		run[string](v, `() => finger.until(() => location.pathname.split("/match/")[1]?.split("/")[0])`)
}
