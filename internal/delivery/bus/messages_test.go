package bus

import (
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"
)

func TestAChangeIsPublishedWithEveryFieldThatItWasStoredWith(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stored := rapid.Make[Change]().Draw(t, "change")
		stored.Schema = schema
		message, err := published(stored.Message("id"))
		var heard Change
		if err == nil {
			err = json.Unmarshal(message.Body, &heard)
		}
		if diff := cmp.Diff(stored, heard, cmpopts.EquateEmpty()); err != nil || diff != "" {
			t.Fatal(err, diff)
		}
		if message.ID != "id" || message.Subject != MatchSubjects+stored.Game+"."+stored.MatchID.String() {
			t.Fatalf("it goes to %q as %q", message.Subject, message.ID)
		}
	})
}
