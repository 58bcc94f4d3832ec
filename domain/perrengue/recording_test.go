package perrengue

import (
	"strings"
	"testing"

	"github.com/carteado/carteado/domain"
)

var (
	voiceNote = domain.Recording{Kind: domain.VoiceRecording, Seconds: 100}
	film      = domain.Recording{Kind: domain.VideoRecording, Seconds: 50}
	mimed     = domain.Recording{Kind: domain.VideoRecording, Seconds: 50, Silent: true}
)

// perform posts a command with a recording, and wants it refused with a code, or accepted for "".
func (p party) perform(code string, seat int, recording domain.Recording, text string) {
	p.Helper()
	command, err := domain.ParseCommand(Game{}, []byte(text))
	p.NoError(err)
	performance := domain.PerformanceOf(command)
	performance.RecordingID, performance.Recording = "the-upload", recording
	err = p.Act(domain.Act{By: domain.ByPlayer, Seat: seat, Command: command})
	if domain.CodeOf(err) != code || code == "" && err != nil {
		p.Fatalf("%s with %+v: got %v, want %q", text, recording, err, code)
	}
}

func TestAStoryIsRecordedOnlyAsTheRulesAllow(t *testing.T) {
	const refused = "recording_not_allowed"
	refusals := map[string][2]string{"none": {refused, refused}, "voice": {"", refused}, "video": {"", ""}}
	for rule, codes := range refusals {
		p := seat(t, position{rules: `"order":"together","recordings":"` + rule + `"`})
		p.want("the rule", p.state().RecordingRule, strings.TrimSuffix(rule, "none"))
		p.perform(codes[0], 0, voiceNote, `{"type":"tell"}`)
		p.perform(codes[1], 1, film, `{"type":"tell","text":"A caption"}`)
		p.tell(2)
	}
}

func TestTheLogHoldsOnlyARecordingsMeasure(t *testing.T) {
	p := seat(t, position{rules: `"recordings":"voice"`})
	ref := p.Match.Version + 1
	p.perform("", 0, voiceNote, `{"type":"tell","text":"  "}`)
	record := p.Records[len(p.Records)-1]
	p.want("the command", string(record.Command), `{"type":"tell"}`)
	p.want("the words", *record.Words, domain.Words{Ref: ref, Recording: voiceNote})
}

func TestAStorysRecordingsShareThreeMinutes(t *testing.T) {
	p := seat(t, position{hands: []string{"", "twist"}, rules: `"recordings":"video"`})
	p.ready(1)
	p.perform("", 0, voiceNote, `{"type":"tell","more":true}`)
	p.want("the room", *p.seenBy(0).RecordingRoom, 80)
	p.perform("recording_too_long", 0, voiceNote, `{"type":"tell"}`)
	p.ready(0)
	p.play(1, "twist")
	p.tell(1, 2)
	p.perform("recording_too_long", 0, voiceNote, `{"type":"add"}`)
	p.perform("", 0, film, `{"type":"add"}`)
}

func TestAMimedRecordingIsAVideoWithoutSound(t *testing.T) {
	p := seat(t, position{hands: []string{"mime"}, rules: `"recordings":"video"`})
	p.play(0, "mime")
	p.want("the rule", p.state().RecordingRule, "silent_video")
	p.perform("silent_video_only", 0, voiceNote, `{"type":"tell"}`)
	p.perform("silent_video_only", 0, film, `{"type":"tell"}`)
	p.perform("emoji_only", 0, mimed, `{"type":"tell","text":"A chicken"}`)
	p.perform("", 0, mimed, `{"type":"tell"}`)
	p.perform("", 1, mimed, `{"type":"tell","text":"🐔"}`)

	p = seat(t, position{hands: []string{"mime"}, rules: `"recordings":"voice"`})
	p.play(0, "mime")
	p.want("the rule without video", p.state().RecordingRule, "")
	p.perform("emoji_only", 0, voiceNote, `{"type":"tell"}`)
}

func TestNoPresetHasRecordingsSoTheQueueNeverDoes(t *testing.T) {
	for _, p := range presets {
		if p.rules.recordable() != "" {
			t.Errorf("%s has %s", p.id, p.rules.Recordings)
		}
	}
}
