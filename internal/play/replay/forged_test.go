package replay_test

import (
	"strings"
	"testing"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/games"
	"github.com/carteado/carteado/internal/play/replay"
)

func TestAFileThatWouldSwellInMemoryIsRefusedFirst(t *testing.T) {
	const start = `{"format": "carteado.replay.v1", "game": "pesten", `
	entries := strings.Repeat("{},", 1_000_000) + "{}"
	longEvent := `{"version": 1, "type": "created", "cause": {}, "data": {"cards": [` +
		strings.Repeat(`{"id": ""},`, 900_000) + `{}]}}`
	for want, text := range map[string]string{
		"more than 1000000 entries":        start + `"events": [` + entries + `]}`,
		"event 1: it is larger than 8 MiB": start + `"events": [` + longEvent + `]}`,
	} {
		if _, err := check([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestWordsThatHaveSinceComeToCountAsBlankStillHold(t *testing.T) {
	doc := played(t, "perrengue", 1)
	doc.Words = map[int]string{}
	for _, event := range doc.Events {
		if event.Cause != nil && event.Cause.Words != nil {
			padding := strings.Repeat(" ", event.Cause.Words.Bytes-len("\u2800"))
			doc.Words[event.Version] = "\u2800" + padding
			if !domain.IsBlank(doc.Words[event.Version]) {
				t.Fatal("the words are not blank")
			}
		}
	}
	if _, err := replay.Verify(doc, games.All()); err != nil || len(doc.Words) == 0 {
		t.Errorf("with %d texts: %v", len(doc.Words), err)
	}
}
