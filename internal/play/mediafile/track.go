package mediafile

import "math"

// track is what was measured of a sound or video track, in seconds.
type track struct {
	video       bool
	frames      int
	first, last float64 // by the frames' timestamps
	// played is the sum of the frames' own lengths. Sound plays that long, whatever its timestamps say.
	played float64
}

func (r *reader) addFrame(t *track, at, length float64) {
	if t.frames == 0 {
		t.first, t.last = at, at
	}
	t.frames++
	t.first, t.last = min(t.first, at), max(t.last, at+length)
	if t.frames > maxParts {
		r.fail(unsupported("a track has more than %d frames", maxParts))
	}
}

// declare takes one track of each kind.
func (r *reader) declare(t *track) {
	has := &r.found.Sound
	if t.video {
		has = &r.found.Video
	}
	if *has {
		r.fail(unsupported("the file has more than one %s track", t.kind()))
	}
	*has = true
}

func (t *track) kind() string {
	if t.video {
		return "video"
	}
	return "sound"
}

// measure takes the longest that any player could make of the tracks.
func (r *reader) measure(tracks []*track) {
	if len(tracks) == 0 {
		r.fail(damaged("the file has no sound and no video"))
		return
	}
	first, last := math.Inf(1), math.Inf(-1)
	for _, t := range tracks {
		if t.frames == 0 {
			r.fail(cutShort("its " + t.kind() + " track has no frames"))
		}
		first, last = min(first, t.first), max(last, t.last)
		r.found.Seconds = max(r.found.Seconds, t.played, last-first)
	}
}
