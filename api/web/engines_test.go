package web_test

import (
	"os"
	"strings"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
)

// noteErrors stands in for the console, which WebDriver does not give.
const noteErrors = `() => {
	finger.errors = [];
	addEventListener("error", (event) => finger.errors.push(event.message));
	addEventListener("unhandledrejection", ({ reason }) => reason.code || finger.errors.push(String(reason)));
	addEventListener("securitypolicyviolation", (event) => finger.errors.push(event.violatedDirective));
}`

func TestAWholeMatchOfEachGameIsPlayedAndReplayedInFirefoxAndWebKit(t *testing.T) {
	if os.Getenv("CARTEADO_TEST_ENGINES") != "1" {
		t.Skip("skipping without CARTEADO_TEST_ENGINES=1: starting Firefox takes both cores, so it runs by itself")
	}
	for name, engine := range engines {
		t.Run(name, func(t *testing.T) {
			browser := engine.start(t)
			server := apitest.New(t)
			for _, game := range []string{"pesten", "perrengue"} {
				browser.call("/url", map[string]string{"url": server.URL}, nil)
				browser.call("/execute/sync", script(strings.ReplaceAll(finger, "globalThis", "window")), nil)
				browser.run(noteErrors)
				browser.click("[data-do=play-" + game + "]")
				browser.run(`(story) => void finger.playUntil(".result", story)`, "Once upon a time.")
				for version := ""; version != "over"; {
					version = browser.run(nextVersion, version)
				}
				browser.run(`() => finger.until(() => finger.tryTap("[data-do=replay]"))`)
				browser.run(`() => finger.until(() => document.body.textContent.includes("The shuffle checks out"))`)
				if errors := browser.run(`() => finger.errors.join("; ")`); errors != "" {
					t.Errorf("%s: %s", game, errors)
				}
			}
			if name == "Firefox" { // WebKitGTK has no fake devices
				browser.recordAndHear(server)
			}
		})
	}
}

// recordAndHear tells a story with the browser's own recorder, and decodes that and Chromium's as the server has
// stripped them.
func (d driven) recordAndHear(server *apitest.Server) {
	d.t.Helper()
	table := server.Table(`{"game": "perrengue", "preset": "together", "seats": 3, "rules": {"recordings": "video"}}`)
	tellSample(table, 1, "chromium-vp8-opus.webm")
	d.call("/url", map[string]string{"url": server.URL + "/icons/icon.svg"}, nil)
	d.run(`(signIn) => localStorage.setItem("carteado.session", JSON.stringify(signIn))`, table.Players[0].SignIn)
	d.call("/url", map[string]string{"url": server.URL + "/match/" + table.ID.String()}, nil)
	d.call("/execute/sync", script(strings.ReplaceAll(finger, "globalThis", "window")), nil)
	d.run(`async () => {
		await finger.until(() => finger.tryTap("[data-do=record-video]"));
		await finger.until(() => finger.find(".live .length")?.textContent.startsWith("0:00") === false);
		await finger.until(() => finger.tryTap("[data-do=stop-recording]"));
		await finger.until(() => finger.tryTap("[data-move=tell]:not([aria-disabled=true])"));
		const decoded = (story) => document.querySelector(story + " .told video")?.readyState >= 2;
		await finger.until(() => decoded(".story.mine") && decoded(".story:not(.mine)"));
	}`)
}
