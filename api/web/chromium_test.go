package web_test

import (
	"context"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/carteado/carteado/internal/testing/testenv"
)

// chromium is one browser for all tests, since starting it costs more than most of them.
type chromium struct {
	mu      sync.Mutex
	users   int
	browser context.Context
	quit    func()
}

var shared chromium

// borrow counts the test before it waits for its parallel turn, so the browser lasts until the last one has ended.
func (c *chromium) borrow(t *testing.T) context.Context {
	t.Helper()
	path := findBrowser(t)
	c.count(1)
	t.Cleanup(func() { c.count(-1) })
	t.Parallel()

	c.mu.Lock()
	defer c.mu.Unlock()
	if c.browser == nil {
		if err := c.start(path); err != nil {
			t.Fatalf("start the browser: %v", err)
		}
	}
	return c.browser
}

func (c *chromium) count(change int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.users += change
	if c.users == 0 && c.browser != nil {
		c.quit()
		c.browser = nil
	}
}

// start runs a browser that can reach nothing but loopback.
func (c *chromium) start(path string) error {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path),
		chromedp.StartTimeout(testenv.Patience),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		// Even without a screen, each visitor's window would get processes for its toolbar, and a spare one.
		chromedp.Flag("disable-features",
			"Translate,InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"+
				"WebUIOmniboxFullPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"+
				"RenderDocument,BackForwardCache"),
		chromedp.Flag("autoplay-policy", "no-user-gesture-required"), // a tap by script is no gesture
		chromedp.Flag("host-resolver-rules", "MAP "+lanHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	for _, flag := range []string{
		"disable-gpu", "disable-quic", "no-first-run", "disable-background-networking", "disable-component-update",
		"disable-sync", "no-proxy-server", "use-fake-device-for-media-stream", "use-fake-ui-for-media-stream",
	} {
		options = append(options, chromedp.Flag(flag, true))
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	browser, quit := chromedp.NewContext(allocator)
	c.browser, c.quit = browser, func() { quit(); stop() }
	return chromedp.Do(browser)
}

func findBrowser(t *testing.T) string {
	t.Helper()
	if testing.Short() {
		t.Skip("skipping a browser test under -short")
	}
	names := []string{
		"chromium-headless-shell", // it has no windows to make, which is much of the others' work
		"chromium", "chromium-browser", "google-chrome", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	lacks(t, "Chromium or Chrome")
	return ""
}

// lacks skips a test whose tool is not installed, or fails it where every tool must be.
func lacks(t *testing.T, tool string) {
	t.Helper()
	if os.Getenv("CARTEADO_REQUIRE_BROWSER") == "1" {
		t.Fatalf("CARTEADO_REQUIRE_BROWSER is set, and %s is not installed", tool)
	}
	t.Skipf("skipping a browser test: %s is not installed", tool)
}
