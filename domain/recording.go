package domain

// The kinds of recording. A match that allows VideoRecording allows both.
const (
	VoiceRecording = "voice"
	VideoRecording = "video"
)

// Recording is all that rules may know of a voice note or a video.
type Recording struct {
	Kind    string `json:"kind"`
	Seconds int    `json:"seconds"`
	Silent  bool   `json:"silent,omitzero"` // it has no sound track
}

// Performance is Speech that may be recorded, and is embedded in its place. Its text is then a caption.
//
// The log keeps neither the text nor the id: the rules find the recording's measure in Words.
type Performance struct {
	Speech
	// RecordingID names an upload of the player's.
	RecordingID string `json:"recording,omitempty"`
	// Recording is what the server has found under that id.
	Recording Recording `json:"-"`
}

func (p *Performance) performance() *Performance { return p }

// PerformanceOf returns the part of a command that may carry a recording, or nil if it has none.
func PerformanceOf(c Command) *Performance {
	if performer, ok := c.(interface{ performance() *Performance }); ok {
		return performer.performance()
	}
	return nil
}

// addToWords makes a recording a part of the words that were measured, or all of them.
func (p *Performance) addToWords(ref int) {
	if p == nil || p.Recording == (Recording{}) {
		return
	}
	if p.Words == nil {
		p.Words = &Words{}
	}
	p.Words.Ref, p.Words.Recording = ref, p.Recording
}

// Recorder is a game with commands that embed Performance.
type Recorder interface {
	// Recordings returns the kind that may be uploaded to a match, or "" for none.
	Recordings(Setup) string
}

// RecordingsOf returns the kind of recording that a match allows, or "" for none.
func RecordingsOf(game Game, setup Setup) string {
	if recorder, ok := game.(Recorder); ok {
		return recorder.Recordings(setup)
	}
	return ""
}

// RecordingView is a recording as a viewer gets it.
type RecordingView struct {
	Kind    string `json:"kind"`
	Seconds int    `json:"seconds"`
	URL     string `json:"url"`
	// Captioned says that the words beside it are its teller's, and not the notice that it is a recording.
	Captioned bool `json:"captioned,omitzero"`
}

// Recording returns the recording among some words. It is nil if they have none, if it is no longer kept, or if
// they are withheld from this viewer.
func (v Viewer) Recording(ref int) *RecordingView {
	if glossary, ok := v.Glossary.(interface{ Recording(ref int) *RecordingView }); ok {
		return glossary.Recording(ref)
	}
	return nil
}
