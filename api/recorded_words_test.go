package api_test

import (
	"bytes"
	"encoding/base64"
	"net/http"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/host/backup"
	"github.com/carteado/carteado/internal/kit/s3"
	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/play/replay"
	"github.com/carteado/carteado/internal/testing/mediatest"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

func endByResigning(table *apitest.Table) { giveUp(table, table.Players[2]) }

func wantWithheld(t *testing.T, what string, told openapi.PerrengueToldEvent) {
	t.Helper()
	if told.Withheld == nil || told.Recording != nil || *told.Text != "" {
		t.Errorf("%s: the story is shown: %+v", what, told)
	}
}

func wantVerified(t *testing.T, s *apitest.Server, table *apitest.Table, recordings int) {
	t.Helper()
	doc, err := replay.Read(bytes.NewReader(table.Players[1].Get(table.Path + "/replay").Want(http.StatusOK).Body))
	check(t, err)
	same(t, "the replay's recordings", len(doc.Recordings), recordings)
	_, err = replay.Verify(doc, s.Games)
	check(t, err)
}

func countFiles(s *apitest.Server) int {
	return s.Count(`
		SELECT count(*) FROM (SELECT id FROM recordings UNION SELECT recording FROM recording_pieces) files`)
}

func TestARecordingIsHiddenByABlockAndSharedOnlyWithLeave(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := recordingTable(s, "voice")
	ana, bia, caio := table.Players[0], table.Players[1], table.Players[2]
	tellRecorded(table, 0, voiceNote, "")
	told := bia.Match(table.ID).Version
	endByResigning(table)
	wantVerified(t, s, table, 1)

	before := firstTold(caio, table.Path).Recording.URL
	block(caio, ana)
	wantWithheld(t, "to a blocker", firstTold(caio, table.Path))
	hear(s, before).WantProblem(http.StatusNotFound, "not_found")

	shared := share(bia, table, nil)
	wantWithheld(t, "without leave", firstTold(s.Nobody(), shared))
	same(t, "a shared replay has it", shows(s.Nobody(), shared+"/replay", "/v1/recordings/"), false)
	stranger := s.Guest("Stranger")
	fork := func(c *apitest.Client, path string) openapi.PerrengueToldEvent {
		forked := apitest.As[openapi.Match](c.Post(path+"/forks", forkAt(told, 1)), http.StatusCreated)
		return firstTold(c, "/v1/matches/"+forked.ID.String())
	}
	wantWithheld(t, "in a stranger's fork", fork(stranger, shared))
	hear(s, fork(bia, table.Path).Recording.URL).Want(http.StatusOK)

	ana.Do(http.MethodPatch, table.Path+"/share", `{"share_words": true}`).Want(http.StatusOK)
	allowed := firstTold(s.Nobody(), shared).Recording.URL
	hear(s, allowed).Want(http.StatusOK)
	ana.Do(http.MethodPatch, table.Path+"/share", `{"share_words": false}`).Want(http.StatusOK)
	hear(s, allowed).WantProblem(http.StatusNotFound, "not_found")
}

func TestAWatcherReadsTypedStoriesButHearsARecordingOnlyWithLeave(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := recordingTable(s, "voice")
	screen := showTable(table)
	tellRecorded(table, 0, voiceNote, "A caption")
	table.Players[1].Command(table.ID, `{"type": "tell", "text": "Typed"}`).Want(http.StatusOK)
	part := func(seat int) openapi.PerrenguePart {
		return apitest.As[struct {
			State openapi.PerrengueState `json:"state"`
		}](s.Nobody().Get(screen), http.StatusOK).State.Stories[seat].Parts[0]
	}
	same(t, "the typed story", part(1).Text, "Typed")
	same(t, "the recorded one", part(0), openapi.PerrenguePart{Withheld: new(true)})
	table.Players[0].Do(http.MethodPatch, table.Path+"/share", `{"share_words": true}`).Want(http.StatusOK)
	hear(s, part(0).Recording.URL).Want(http.StatusOK)
}

func TestAReportHoldsARecordingAndItsVerdictRemovesThatAlone(t *testing.T) {
	t.Parallel()
	s := apitest.New(t, func(c *apitest.Config) { c.Node.Recordings.RecordingDays = 1 })
	table := recordingTable(s, "voice")
	// Its story has the same author, reference and empty caption.
	twin := recordingTable(s, "voice", table.Players...)
	tellRecorded(table, 0, voiceNote, "")
	tellRecorded(twin, 0, voiceNote, "")
	endByResigning(table)
	bia := table.Players[1]
	report := fileReport(bia, map[string]any{"kind": "story", "match_id": table.ID, "seat": 0})

	s.Advance(48 * time.Hour)
	check(t, s.Recordings.Sweep(t.Context()))
	held, err := s.Reports.Case(t.Context(), report.ID)
	check(t, err)
	link := strings.Fields(held.Content[0])[3]
	hear(s, link).Want(http.StatusOK)

	_, err = s.Reports.Uphold(t.Context(), report.ID)
	check(t, err)
	hear(s, link).WantProblem(http.StatusNotFound, "not_found")
	wantWithheld(t, "after the verdict", firstTold(bia, table.Path))
	hear(s, firstTold(bia, twin.Path).Recording.URL).Want(http.StatusOK)
	same(t, "files", countFiles(s), 1)
	wantVerified(t, s, table, 0)
}

func TestRecordingsAreSweptWhenUnusedOrOld(t *testing.T) {
	t.Parallel()
	s := apitest.New(t, func(c *apitest.Config) { c.Node.Recordings.RecordingDays = 2 })
	table := recordingTable(s, "voice")
	tellRecorded(table, 0, voiceNote, "")
	unused := uploaded(table, 1, voiceNote)
	s.Exec(`UPDATE recordings SET state = 'arriving' WHERE id = $1`, uploaded(table, 2, voiceNote).ID) // a node died
	after := func(wait time.Duration, what string, want int) {
		t.Helper()
		s.Advance(wait)
		check(t, s.Recordings.Sweep(t.Context()))
		same(t, what, countFiles(s), want)
	}
	after(0, "at first", 3)
	after(23*time.Hour, "without the one that broke off", 2)
	after(3*time.Hour, "without the unused one", 1)
	table.Players[1].Command(table.ID, map[string]any{"type": "tell", "recording": unused.ID}).
		WantProblem(http.StatusBadRequest, "invalid_request", "24 hours")
	after(72*time.Hour, "while its match goes on", 1)
	endByResigning(table)
	after(47*time.Hour, "just after its match", 1)
	after(2*time.Hour, "two days after it", 0)

	told := firstTold(table.Players[1], table.Path)
	same(t, "what is left", []any{*told.Text, told.Recording == nil},
		[]any{"(A recording that is no longer kept)", true})
	wantVerified(t, s, table, 0)
}

// wantExportedAndErased deletes the account in seat 0, which has told one recording.
func wantExportedAndErased(t *testing.T, s *apitest.Server, table *apitest.Table, link string) {
	t.Helper()
	ana := table.Players[0]
	uploaded(table, 0, voiceNote)
	uploaded(table, 1, voiceNote)
	exported := apitest.As[struct {
		Recordings []openapi.ExportedRecording `json:"recordings"`
	}](ana.Get("/v1/me/export"), http.StatusOK).Recordings
	same(t, "exported", len(exported), 2)
	file, err := base64.StdEncoding.DecodeString(strings.Join(exported[0].Base64, ""))
	check(t, err)
	same(t, "the export has the file", bytes.Equal(file, hear(s, link).Want(http.StatusOK).Body), true)

	ana.Do(http.MethodDelete, "/v1/me", nil).Want(http.StatusNoContent)
	hear(s, link).WantProblem(http.StatusNotFound, "not_found")
	awaitErasure(t, s)
	same(t, "her rows", s.Count(`SELECT count(*) FROM recordings WHERE author = $1`, ana.Player.ID), 0)
}

func TestARecordingIsBackedUpExportedAndErased(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := recordingTable(s, "voice")
	tellRecorded(table, 0, mediatest.Padded(voiceNote, 200_000), "")
	link := firstTold(table.Players[1], table.Path).Recording.URL

	var saved bytes.Buffer
	check(t, backup.Dump(t.Context(), s.Pool, &saved))
	database := testenv.DatabaseURL(t)
	file, err := backup.Open(&saved)
	check(t, err)
	check(t, file.Restore(t.Context(), testenv.Connect(t, database), testenv.Logger(t)))
	restored := s.Another(func(c *apitest.Config) { c.Node.DatabaseURL = database })
	same(t, "a restore has it", bytes.Equal(hear(restored, link).Body, hear(s, link).Want(http.StatusOK).Body), true)
	restored.Stop()

	wantExportedAndErased(t, s, table, link)
	same(t, "files", countFiles(s), 1)
}

func TestRecordingsCanLiveInAnS3Store(t *testing.T) {
	t.Parallel()
	address, seaweed := mediatest.SeaweedFS(t)
	inside := apitest.New(t)
	old := recordingTable(inside, "voice")
	tellRecorded(old, 0, voiceNote, "")
	oldLink := firstTold(old.Players[1], old.Path).Recording.URL
	config := inside.Config
	inside.Stop()

	config.MediaURL = strings.Replace(address, "secret", "guess", 1)
	_, err := node.Connect(t.Context(), config, testenv.Logger(t))
	if err == nil || !strings.Contains(err.Error(), "SignatureDoesNotMatch") || strings.Contains(err.Error(), "guess") {
		t.Errorf("a start with the wrong secret gives: %v", err)
	}

	s := inside.Another(func(c *apitest.Config) { c.Node.MediaURL = address })
	table := recordingTable(s, "voice")
	link := wantRanges(t, s, table)
	same(t, "pieces, which are the old recording's", s.Count(`SELECT count(*) FROM recording_pieces`), 1)
	hear(s, oldLink).Want(http.StatusOK)

	folder, err := s3.Parse(address)
	check(t, err)
	defer folder.Close()
	object := path.Base(strings.Split(link, "?")[0])
	content, err := folder.Get(t.Context(), object, 0, 300_000)
	check(t, err)
	content.Close()
	wantExportedAndErased(t, s, table, link)
	_, err = folder.Get(t.Context(), object, 0, 1)
	same(t, "the object is gone", s3.IsMissing(err), true)

	t.Log("Without the store, stories are typed, and what is removed waits for a sweep.")
	table = recordingTable(s, "voice")
	tellRecorded(table, 0, voiceNote, "")
	link = firstTold(table.Players[1], table.Path).Recording.URL
	seaweed.Kill()
	hear(s, link).WantProblem(http.StatusServiceUnavailable, "unavailable")
	upload(table, 1, voiceNote).WantProblem(http.StatusServiceUnavailable, "unavailable")
	table.Players[1].Command(table.ID, `{"type": "tell", "text": "Typed"}`).Want(http.StatusOK)
	check(t, s.Moderation.RemoveContent(t.Context(), table.Players[0].Player.ID))
	hear(s, link).WantProblem(http.StatusNotFound, "not_found")
	same(t, "rows that wait", s.Count(`SELECT count(*) FROM recordings WHERE state = 'gone'`), 2)
}
