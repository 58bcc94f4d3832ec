package api_test

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/testing/mediatest"
	"github.com/carteado/carteado/openapi"
)

var (
	voiceNote = mediatest.Sample("ffmpeg-aac.mp4")
	video     = mediatest.Sample("firefox-vp8-opus.webm")
)

// recordingTable has three people who all may tell now.
func recordingTable(s *apitest.Server, allowed string, players ...*apitest.Client) *apitest.Table {
	return s.Table(`{"game": "perrengue", "preset": "together", "seats": 3, "turn_seconds": 1209600,
		"rules": {"recordings": "`+allowed+`", "tie": "cat"}}`, players...)
}

func upload(table *apitest.Table, seat int, file []byte, headers ...string) *apitest.Response {
	return table.Players[seat].Post(table.Path+"/recordings", file, headers...)
}

func uploaded(table *apitest.Table, seat int, file []byte, headers ...string) openapi.Upload {
	return apitest.As[openapi.Upload](upload(table, seat, file, headers...), http.StatusCreated)
}

func tellRecorded(table *apitest.Table, seat int, file []byte, caption string) {
	command := map[string]any{"type": "tell", "recording": uploaded(table, seat, file).ID, "text": caption}
	table.Players[seat].Command(table.ID, command).Want(http.StatusOK)
}

// firstTold returns the first story of a match or a shared link, as a reader gets it.
func firstTold(reader *apitest.Client, path string) openapi.PerrengueToldEvent {
	frames := apitest.As[struct {
		Items []struct {
			Events []struct {
				Type string         `json:"type"`
				Data jsontext.Value `json:"data"`
			} `json:"events"`
		} `json:"items"`
	}](reader.Get(path+"/frames"), http.StatusOK)
	for _, frame := range frames.Items {
		for _, event := range frame.Events {
			var told openapi.PerrengueToldEvent
			if event.Type == "told" && json.Unmarshal(event.Data, &told) == nil {
				return told
			}
		}
	}
	panic("no story was told")
}

// hear follows a recording's link on a server, with no sign-in.
func hear(s *apitest.Server, link string, headers ...string) *apitest.Response {
	address, _ := url.Parse(link)
	return s.Nobody().Get(address.RequestURI(), headers...)
}

func TestARecordedStoryIsToldHeardAndShownToOldApps(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := recordingTable(s, "video")
	ana, bia := table.Players[0], table.Players[1]
	sent := uploaded(table, 0, voiceNote, "Content-Type", "video/webm")
	same(t, "what the server found", fmt.Sprint(sent.Kind, " ", sent.Seconds), "voice 2")

	tell := map[string]any{"type": "tell", "recording": sent.ID}
	bia.Command(table.ID, tell).WantProblem(http.StatusBadRequest, "invalid_request", "an upload of yours")
	ana.Command(recordingTable(s, "voice", ana).ID, tell).WantProblem(http.StatusBadRequest, "invalid_request")
	ana.Command(table.ID, map[string]any{"type": "suggest", "recording": sent.ID}).
		WantProblem(http.StatusBadRequest, "invalid_request", "recording")
	ana.Command(table.ID, tell, "Idempotency-Key", "once").Want(http.StatusOK)
	ana.Command(table.ID, tell, "Idempotency-Key", "once").Want(http.StatusOK)
	tellRecorded(table, 1, video, "Look at this")
	same(t, "events that hold the id", s.CountEvents(sent.ID.String()), 0)

	state := apitest.As[struct {
		State openapi.PerrengueState `json:"state"`
	}](table.Players[2].Get(table.Path+"?locale=de"), http.StatusOK).State
	spoken, filmed := state.Stories[0].Parts[0], state.Stories[1].Parts[0]
	same(t, "without a caption", spoken.Text, "(Eine Sprachaufnahme)")
	same(t, "with one", []any{filmed.Text, filmed.Recording.Kind, *filmed.Recording.Captioned},
		[]any{"Look at this", "video", true})
	same(t, "the link is whole", strings.HasPrefix(spoken.Recording.URL, s.URL+"/v1/recordings/"), true)

	heard := hear(s.Another(), spoken.Recording.URL).Want(http.StatusOK)
	same(t, "its type", heard.Header.Get("Content-Type"), "audio/mp4")
	same(t, "its size", len(heard.Body), len(voiceNote))
	same(t, "its tags are there", bytes.Contains(heard.Body, []byte("SECRET")), false)
	same(t, "tables with its tags", tablesWith(t, s, "SECRET"), []string{})

	_, otherToken, _ := strings.Cut(filmed.Recording.URL, "?")
	hear(s, "/v1/recordings/"+sent.ID.String()+"?"+otherToken).WantProblem(http.StatusNotFound, "not_found")
	s.Advance(time.Hour - time.Minute)
	hear(s, spoken.Recording.URL).Want(http.StatusOK)
	s.Advance(time.Hour + time.Minute)
	hear(s, spoken.Recording.URL).WantProblem(http.StatusForbidden, "link_expired")
	hear(s, firstTold(bia, table.Path).Recording.URL).Want(http.StatusOK)
}

// wantRanges reads a file of 300,000 bytes, which PostgreSQL has in three pieces.
func wantRanges(t *testing.T, s *apitest.Server, table *apitest.Table) (link string) {
	t.Helper()
	file := mediatest.Padded(voiceNote, 300_000)
	tellRecorded(table, 0, file, "")
	link = firstTold(table.Players[1], table.Path).Recording.URL
	whole := hear(s, link).Want(http.StatusOK).Body
	same(t, "the data is what was sent", bytes.Equal(whole[len(voiceNote):], file[len(voiceNote):]), true)
	for header, want := range map[string][2]int{
		"0-1": {0, 2}, "0-": {0, 300_000}, "131071-262144": {131_071, 262_145}, "-10": {299_990, 300_000},
		"299999-400000": {299_999, 300_000}, "-400000": {0, 300_000},
	} {
		part := hear(s, link, "Range", "bytes="+header).Want(http.StatusPartialContent)
		same(t, header, part.Header.Get("Content-Range"), fmt.Sprintf("bytes %d-%d/300000", want[0], want[1]-1))
		same(t, header+" has its bytes", bytes.Equal(part.Body, whole[want[0]:want[1]]), true)
	}
	for _, header := range []string{"bytes=0-1,5-6", "bytes=9-2", "bytes=-", "seconds=0-1"} {
		same(t, header, len(hear(s, link, "Range", header).Want(http.StatusOK).Body), 300_000)
	}
	for _, header := range []string{"bytes=300000-", "bytes=-0"} {
		hear(s, link, "Range", header).WantProblem(http.StatusRequestedRangeNotSatisfiable, "range_not_satisfiable")
	}
	return link
}

func TestARecordingHonoursRange(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	wantRanges(t, s, recordingTable(s, "voice"))
}

func TestAnUnfitUploadIsRefusedAndLeavesNothing(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	const refused = http.StatusUnprocessableEntity
	table := recordingTable(s, "voice")
	upload(table, 0, []byte("<html>")).WantProblem(refused, "unsupported_recording", "neither MP4 nor WebM")
	upload(table, 0, voiceNote[:2000]).WantProblem(refused, "damaged_recording", "cut short")
	upload(table, 0, video).WantProblem(refused, "recording_not_allowed", "video track")
	upload(recordingTable(s, "none"), 0, voiceNote).WantProblem(refused, "recording_not_allowed")

	long := bytes.Clone(voiceNote)
	copy(long[bytes.Index(long, []byte("mdhd"))+16:], []byte{0, 0, 0, 240}) // its ticks last a hundred times as long
	upload(table, 0, long).WantProblem(refused, "recording_too_long", "at most 180 seconds")

	large := mediatest.Padded(voiceNote, 3<<20+1)
	upload(table, 0, large).WantProblem(http.StatusRequestEntityTooLarge, "too_large", "3 MiB")
	upload(recordingTable(s, "video"), 0, large).WantProblem(http.StatusRequestEntityTooLarge, "too_large", "3 MiB")
	unannounced, _ := http.NewRequest(http.MethodPost, s.URL+table.Path+"/recordings",
		io.MultiReader(bytes.NewReader(large)))
	unannounced.Header.Set("Authorization", "Bearer "+table.Players[0].AccessToken)
	unannounced.Close = true
	response, err := http.DefaultClient.Do(unannounced)
	check(t, err)
	response.Body.Close()
	same(t, "in chunks", response.StatusCode, http.StatusRequestEntityTooLarge)

	table.Players[1].Command(table.ID, `{"type": "resign"}`).Want(http.StatusOK)
	upload(table, 0, voiceNote).WantProblem(http.StatusConflict, "match_not_active")
	same(t, "rows", s.Count(`SELECT count(*) FROM recordings`), 0)
}

func TestARepeatedUploadCountsOnceAndAQuotaHolds(t *testing.T) {
	t.Parallel()
	s := apitest.New(t, func(c *apitest.Config) { c.Node.Recordings.RecordingQuotaMB = 1 })
	table := recordingTable(s, "video")
	file := mediatest.Padded(voiceNote, 300<<10)
	ids := make([]string, 3)
	var all sync.WaitGroup
	for i := range ids {
		all.Go(func() { ids[i] = uploaded(table, 0, file, "Idempotency-Key", "take").ID.String() })
	}
	all.Wait()
	same(t, "ids", len(slices.Compact(ids)), 1)
	same(t, "rows and pieces", s.Count(`SELECT (SELECT count(*) FROM recordings) + count(*) FROM recording_pieces`), 4)
	upload(table, 0, video, "Idempotency-Key", "take").
		WantProblem(http.StatusUnprocessableEntity, "idempotency_key_reused")

	uploaded(table, 0, file)
	uploaded(table, 0, file)
	upload(table, 0, file).WantProblem(http.StatusUnprocessableEntity, "limit_reached", "1 MiB")
	uploaded(table, 0, file, "Idempotency-Key", "take")
	uploaded(table, 1, file)
}

func TestAnUploadThatIsRetriedADayLaterCanBeTold(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := recordingTable(s, "voice")
	first := uploaded(table, 0, voiceNote, "Idempotency-Key", "take")
	s.Advance(24*time.Hour + time.Minute)
	same(t, "the retry", uploaded(table, 0, voiceNote, "Idempotency-Key", "take"), first)
	table.Players[0].Command(table.ID, map[string]any{"type": "tell", "recording": first.ID}).Want(http.StatusOK)
}

func TestManyPlayersCannotFillTheDatabaseWithRecordings(t *testing.T) {
	t.Parallel()
	s := apitest.New(t, func(c *apitest.Config) { c.Node.Recordings.RecordingTotalMB = 1 })
	table := recordingTable(s, "voice")
	file := mediatest.Padded(voiceNote, 400<<10)
	uploaded(table, 0, file)
	uploaded(table, 1, file)
	last := table.Players[2]
	for _, node := range []*apitest.Server{s, s.Another()} {
		last.On(node).Post(table.Path+"/recordings", file).
			WantProblem(http.StatusUnprocessableEntity, "limit_reached", "the server's room")
	}
	last.Command(table.ID, `{"type": "tell", "text": "Typed", "more": true}`).Want(http.StatusOK)

	check(t, s.Recordings.Erase(t.Context(), table.Players[0].Player.ID))
	s.Advance(time.Minute)
	uploaded(table, 2, file)
}

func TestSlowUploadsHoldUpNoMoveAndAreFewForOnePlayer(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := recordingTable(s, "voice")
	var held []net.Conn
	for range 3 {
		conn, err := net.Dial("tcp", strings.TrimPrefix(s.URL, "http://"))
		check(t, err)
		defer conn.Close()
		fmt.Fprintf(conn, "POST %s/recordings HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer %s\r\n"+
			"Content-Length: 9999\r\nExpect: 100-continue\r\n\r\n", table.Path, table.Players[0].AccessToken)
		_, err = io.ReadFull(conn, make([]byte, len("HTTP/1.1 100 Continue\r\n\r\n")))
		check(t, err)
		held = append(held, conn)
	}
	upload(table, 0, voiceNote).WantProblem(http.StatusTooManyRequests, "rate_limited", "3 uploads")
	table.Players[0].Command(table.ID, `{"type": "tell", "text": "Typed, then", "more": true}`).Want(http.StatusOK)

	check(t, held[0].(*net.TCPConn).CloseWrite())
	answer, _ := io.ReadAll(held[0])
	same(t, "a broken upload is refused", bytes.Contains(answer, []byte("did not arrive whole")), true)
	uploaded(table, 0, voiceNote)
}

func TestTheOperatorCanTurnRecordingsOff(t *testing.T) {
	t.Parallel()
	on := apitest.New(t)
	table := recordingTable(on, "voice")
	tellRecorded(table, 0, voiceNote, "")
	early := uploaded(table, 1, voiceNote)

	off := on.Another(func(c *apitest.Config) { c.Node.Recordings.NoRecordings = true })
	bia := table.Players[1].On(off)
	same(t, "the feature is named", shows(bia, "/v1/config", "recordings"), false)
	bia.Post(table.Path+"/recordings", voiceNote).WantProblem(http.StatusForbidden, "recordings_off")
	bia.Command(table.ID, map[string]any{"type": "tell", "recording": early.ID}).
		WantProblem(http.StatusForbidden, "recordings_off")
	bia.Post("/v1/matches", `{"game": "perrengue", "seats": 3, "rules": {"recordings": "voice"}}`).
		WantProblem(http.StatusBadRequest, "invalid_request", "rules.recordings")
	bia.Command(table.ID, `{"type": "tell", "text": "Typed"}`).Want(http.StatusOK)
	hear(off, firstTold(bia, table.Path).Recording.URL).Want(http.StatusOK)
}
