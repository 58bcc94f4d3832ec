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
		})
	}
}
