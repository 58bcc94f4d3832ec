package web_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/testing/mediatest"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

// noteHeard keeps the name of each recording that plays to its end.
const noteHeard = `() => {
	globalThis.heard = [];
	const tellerOf = (media) => media.closest(".story")?.querySelector(".name").textContent ?? "take";
	addEventListener("ended", ({ target }) => heard.push(tellerOf(target)), true);
}`

func (v *visitor) hear(want string) {
	v.t.Helper()
	run[bool](v, `(want) => finger.until(() => heard.join(" ") === want && !!heard.splice(0))`, want)
}

func tellSample(table *apitest.Table, seat int, sample string) {
	answer := table.Players[seat].Post(table.Path+"/recordings", mediatest.Sample(sample))
	upload := apitest.As[openapi.Upload](answer, http.StatusCreated)
	post(table, seat, `{"type": "tell", "recording": "`+upload.ID.String()+`"}`)
}

// recordTake records until the booth's clock shows a second.
func (v *visitor) recordTake(manner string, meanwhile func()) {
	v.t.Helper()
	v.tap("[data-do=record-" + manner + "]")
	run[bool](v, `() => finger.until(() => finger.find(".live .length")?.textContent.startsWith("0:00") === false)`)
	meanwhile()
	v.tap("[data-do=stop-recording]")
	v.seeNo(".live")
}

func TestAStoryIsRecordedSentOverABadNetworkAndHeardInTheVote(t *testing.T) {
	i := newInspector(t)
	room := i.room
	network := testenv.Proxy(t, room.URL)
	ana := room.Guest("Ana")
	ana.Do(http.MethodPatch, "/v1/me", `{"locale": "de"}`).Want(http.StatusOK)
	table := room.Table(`{"game": "perrengue", "preset": "together", "seats": 3, "rules": {"recordings": "video"}}`,
		ana, room.Guest("Bia"), room.Guest("Caio"))
	i.open(network.URL() + "/icons/icon.svg")
	run[bool](i.visitor, `(signIn) => {
		localStorage.setItem("carteado.session", JSON.stringify(signIn));
		localStorage.setItem("carteado.learned", '["*"]');
		return true;
	}`, ana.SignIn)
	i.open(network.URL() + "/match/" + table.ID.String())
	i.inspect("[data-do=record-voice]")

	t.Log("Without the microphone, typing is offered.")
	run[bool](i.visitor, `() => {
		navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotAllowedError"));
		return true;
	}`)
	i.tap("[data-do=record-voice]")
	i.see(".booth .faults", "tippen")
	run[bool](i.visitor, `() => finger.until(() => document.activeElement.name === "story")`)
	run[bool](i.visitor, `() => delete navigator.mediaDevices.getUserMedia`)

	t.Log("One films, tries again by voice, and listens.")
	ana.Post(table.Path+"/watch", nil).Want(http.StatusCreated)
	i.recordTake("video", func() { i.inspect(".live video") })
	i.tap(".booth [name=share_words]")
	i.see(".booth [name=share_words]:checked", "")
	i.inspect(".booth .recording video")
	i.recordTake("voice", func() {})
	i.seeNo(".booth video")
	run[chromedp.Void](i.visitor, noteHeard)
	i.tap(".booth [data-do=listen]")
	i.hear("take")

	t.Log("A failed upload loses nothing, not even with a reload.")
	i.fill("textarea", "Mein Huhn")
	network.Cut()
	i.tap("[data-move=tell]")
	i.see(".sending", "")
	i.see(".booth .faults", "noch da")
	i.inspect(".booth .faults")
	network.Mend()
	i.reload()
	i.see(".booth .recording", "")
	dropped := network.DropAnswer("/recordings")
	i.tap("[data-move=tell]")
	testenv.Receive(t, "an answer to drop", dropped)
	i.see(".story.mine .told", "Mein Huhn")
	i.seeNo(".unsent")
	if uploads := room.Count(`SELECT count(*) FROM recordings WHERE kind = 'voice'`); uploads != 1 {
		t.Errorf("the server has %d voice recordings", uploads)
	}

	t.Log("The vote plays the others' stories in turn.")
	run[chromedp.Void](i.visitor, noteHeard)
	tellSample(table, 1, "firefox-opus.webm")
	tellSample(table, 2, "chromium-h264.mp4")
	i.hear("Bia Caio")
	i.inspect("[data-do=play-in-turn]")

	t.Log("The replay has them, even after their links have expired.")
	post(table, 2, `{"type": "resign"}`)
	i.goTo("/match/"+table.ID.String()+"/replay", ".scrubber")
	room.Advance(3 * time.Hour)
	i.fill(".scrubber input", "1000")
	i.tap(".story:has([aria-label$=Ana]) [data-do=listen]")
	i.hear("Ana")
}

func TestAMatchAmongFriendsHasVoiceByDefault(t *testing.T) {
	room := newRoom(t)
	v := room.visit(lan(room.URL) + "/new?game=perrengue")
	v.see("[name=recordings][value=voice]:checked + span", "Voice")
	v.tap("[name=preset][value=one_room]")
	v.see("[name=recordings][value=none]:checked + span", "None")
	v.tap("[name=preset][value=standard]", "[data-do=create]")
	match := apitest.As[openapi.Match](v.client().Get(v.matchPath()), http.StatusOK)
	if got := match.Rules["recordings"]; got != "voice" {
		t.Errorf("the match has the recordings %v", got)
	}
}
