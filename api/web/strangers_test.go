package web_test

import (
	"context"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/gofish"
	"github.com/carteado/carteado/internal/testing/subprocess"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/internal/tools/client"
)

type pond struct{ gofish.Game }

func (pond) PageFiles() fs.FS { return os.DirFS("testdata/pond") }

func strangers(c *apitest.Config) {
	c.Node.Extension.Games = domain.Games{gofish.Game{}, pond{gofish.Game{Name: "pond"}}}
}

func TestAGameWithoutATableIsPlayedReplayedAndForkedOnTheGenericOne(t *testing.T) {
	room := newRoom(t, strangers)
	host := room.visit(lan(room.URL))
	host.tap("[data-do=new-go-fish]", "[data-do=create]")
	guest := room.join(host.value(".link input"), markupName)
	host.see(".hint.yours", "Ask someone for a rank.")
	host.see(".moves [data-move=ask]", markupName)
	host.see(".fact", "Pond42")
	host.see(".player .figure", "Books")
	if cards := host.count(".fact .card"); cards != 5 {
		t.Errorf("the host sees %d cards, want their own 5", cards)
	}
	host.tap("[data-move=ask]")
	guest.see("[role=log]", "asks "+markupName)
	finish("", host, guest)
	if images := host.count("main img"); images != 0 {
		t.Errorf("a name became %d images", images)
	}

	host.tap("[data-do=replay]")
	host.see(".proof.fair", "")
	host.see(".player .figure", "Theirs")
	host.tap("[data-do=fork]", "[data-do=take-seat]")
	host.see(".moves [data-move=ask]", "Bot 2")
}

func TestAGameDrawsItsOwnTable(t *testing.T) {
	room := newRoom(t, strangers)
	v := room.visit(lan(room.URL))
	v.see("[data-felt=pond] .cover [aria-label='2 of hearts']", "")
	v.tap("[data-do=play-pond]")
	v.see(".pond .pill", "37 fishes in the pond")
	const hue = `() => getComputedStyle(finger.find("[data-felt]")).getPropertyValue("--felt-hue")`
	if got := run[string](v, hue); got != "195" {
		t.Errorf("its style sheet gives the hue %q", got)
	}
	v.tap("[data-move=ask]")
	v.see("[role=log]", " asks ")
}

// scripts/check-example builds the example outside the checkout, and names the program here.
func TestTheExampleIsPlayedToItsTrophy(t *testing.T) {
	program := os.Getenv("CARTEADO_TEST_EXAMPLE")
	if program == "" {
		t.Skip("scripts/check-example runs this test")
	}
	browser := shared.borrow(t)
	url := serveExample(t, program)
	room := &room{Server: apitest.At(t, url), t: t, browser: browser}
	host := room.visit(lan(url))
	host.tap("[data-do=new-tricks]", "[data-name=rules] > summary")
	host.fill("[name=hand_size]", "3") // an odd number of tricks has one winner
	host.see("summary", "1 rule changed")
	host.tap("[data-do=create]")
	guest := room.join(host.value(".link input"), "Bia")
	host.tap(".playable")
	guest.see(".fact", "Trick")
	finish("", host, guest)

	testenv.Eventually(t, "the winner has the one trophy", func() bool {
		total := 0
		for _, v := range []*visitor{host, guest} {
			total += apitest.As[struct {
				Trophies int `json:"trophies"`
			}](v.client().Get("/v1/ext/trophies"), http.StatusOK).Trophies
		}
		return total == 1
	})
	host.tap("[data-do=replay]")
	host.see(".proof.fair", "")
	if cards := host.count(".open-hand .card"); cards != 6 {
		t.Errorf("the replay begins with %d open cards, want 6", cards)
	}
}

func serveExample(t *testing.T, program string) (url string) {
	t.Helper()
	address, err := subprocess.FreeAddress()
	if err != nil {
		t.Fatal(err)
	}
	serve := subprocess.Command(program, "serve", "--listen", address, "--data-dir", testenv.DataDir(t),
		"--database-url", testenv.DatabaseURL(t), "--nats-url", testenv.NATS(t).URL())
	process, err := subprocess.Start(serve, filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := process.Stop(); err != nil {
			t.Error(err)
		}
	})
	ctx, cancel := context.WithTimeout(t.Context(), testenv.Patience)
	defer cancel()
	url = "http://" + address
	if err := process.Await(ctx, func() error { return client.CheckReady(ctx, url) }); err != nil {
		t.Fatal(err)
	}
	return url
}
