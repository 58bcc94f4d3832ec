package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestVerifyExitsWithOneLineOnAReplayThatDoesNotHold(t *testing.T) {
	t.Parallel()
	const recorded = "../../api/testdata/releases/1/pesten.replay.json"
	if report := succeeds(t, "verify", recorded); !strings.HasPrefix(report, "The replay holds") {
		t.Errorf("got %q", report)
	}
	data, err := os.ReadFile(recorded)
	must(t, err)
	for cause, edited := range map[string][]byte{
		"event 1: the seed does not match": regexp.MustCompile(`"seed":"\w+"`).ReplaceAll(data,
			[]byte(`"seed":"`+strings.Repeat("0", 64)+`"`)),
		"cut off":  data[:len(data)/2],
		"not JSON": []byte("<html>"),
	} {
		path := filepath.Join(t.TempDir(), "match.json")
		must(t, os.WriteFile(path, edited, 0o600))
		refuses(t, cause, path, "verify", path)
	}
}

func TestDemoRunsOutsideTheCheckoutOnAServerOfItsOwn(t *testing.T) {
	t.Chdir(t.TempDir())
	var out strings.Builder
	must(t, run(t.Context(), []string{"demo", "--preset", "mau-mau"}, &out))
	if !strings.Contains(out.String(), "The replay holds") {
		t.Errorf("the demo printed %s", &out)
	}
}

func TestDemoPrintsAStoryUnderItsTeller(t *testing.T) {
	var out strings.Builder
	must(t, run(t.Context(), []string{"demo", "--game", "perrengue"}, &out))
	_, rest, _ := strings.Cut(out.String(), " told a story")
	if _, next, _ := strings.Cut(rest, "\n"); !strings.HasPrefix(strings.TrimSpace(next), "“I only borrowed it") {
		t.Errorf("the demo printed %s", &out)
	}
}
