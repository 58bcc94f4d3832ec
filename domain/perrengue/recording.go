package perrengue

import "github.com/carteado/carteado/domain"

const (
	noRecordings = "none"
	silentVideo  = "silent_video"

	maxStorySeconds = 180 // of all its parts together
)

// Recordings implements domain.Recorder.
func (Game) Recordings(setup domain.Setup) string { return pinnedRules(setup).recordable() }

func (r *rules) recordable() string {
	if r.Recordings == noRecordings {
		return ""
	}
	return r.Recordings
}

// recordingRule says what a story may be recorded as now, or "" if not at all. A voice cannot mime.
func (t *table) recordingRule() string {
	switch allowed := t.rules.recordable(); {
	case !t.inForce(mime):
		return allowed
	case allowed == domain.VideoRecording:
		return silentVideo
	}
	return ""
}

func (t *table) checkRecording(seat int, recording domain.Recording) error {
	seconds := t.story(seat).seconds + recording.Seconds
	switch rule := t.recordingRule(); {
	case recording == domain.Recording{}:
		return nil
	case rule == "" && t.inForce(mime):
		return errEmojiOnly
	case rule == "", rule == domain.VoiceRecording && recording.Kind != domain.VoiceRecording:
		return errRecordingNotAllowed
	case rule == silentVideo && !recording.Silent:
		return errSilentVideoOnly
	case seconds > maxStorySeconds:
		return broken("recording_too_long", says("That recording is too long. Record a shorter one."),
			"a story's recordings last at most %d seconds together, and this makes %d", maxStorySeconds, seconds)
	}
	return nil
}
