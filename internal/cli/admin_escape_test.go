package cli

import (
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/internal/safety/reports"
)

func TestNoAdminCommandPrintsAControlOrBidirectionalCharacter(t *testing.T) {
	t.Parallel()
	const note = "a\u009b2J\u202e\u2066\u200f\u061c\u2028\x7f\x1bé👩\u200d👧z"
	s := newScene(t)
	accused, reporter := s.players[0], s.players[1]
	valueOf(s.Pool.Exec(t.Context(), `UPDATE players SET display_name = $1`, note))
	valueOf(s.Pool.Exec(t.Context(), `INSERT INTO identities VALUES ('email', $1, $2)`, note, accused))
	request := reports.Request{Kind: "conduct", MatchID: s.match, PlayerID: accused, Note: note}
	report := valueOf(s.Reports.File(t.Context(), reporter, request)).ID

	for _, command := range [][]any{
		{"reports"}, {"reports", "--json"}, {"report", report}, {"export", reporter}, {"player", accused},
		{"match", s.match}, {"match", s.match, "--json"}, {"ban", accused},
	} {
		if out := s.admin(`\u009b`, command...); strings.ContainsAny(out, "\u009b\u202e\u2066\u200f\u061c\u2028\x7f") {
			t.Errorf("admin %v printed %+q", command, out)
		}
	}
	var cases []struct {
		Note string `json:"note"`
	}
	err := json.Unmarshal([]byte(s.admin("é👩\u200d👧z", "reports", "--json")), &cases)
	if err != nil || cases[0].Note != note {
		t.Errorf("the JSON reads back as %+q, %v", cases, err)
	}
	s.admin(s.match.String(), "report", report)
	s.admin("admin ban "+accused.String(), "uphold", report)
}
