package mediafile

import (
	"strconv"
	"strings"
)

const nanosecond = 1e-9

// webmTrack is a track with what it takes to read its frames.
type webmTrack struct {
	track
	frameSeconds float64 // of video, if it has a fixed rate
}

// segment is a WebM file.
type segment struct {
	*reader
	tick   float64 // in seconds
	tracks map[uint64]*webmTrack
}

func (r *reader) readWebM() {
	file := part{name: "file", end: r.size}
	r.readElements(&file, false)
	if kind := r.textIn(file.find("EBML", "DocType")); kind != "webm" {
		r.fail(unsupported("the file is %.20q, not WebM", kind))
	}
	whole := file.find("Segment")
	if !whole.find("Cluster").exists() {
		r.fail(cutShort("it has no frames"))
	}
	ticks := r.numberIn(whole.find("Info", "TimestampScale"), 1_000_000)
	if ticks == 0 {
		r.fail(malformed("TimestampScale"))
	}
	s := segment{reader: r, tick: float64(ticks) * nanosecond, tracks: map[uint64]*webmTrack{}}
	var measured []*track
	for _, entry := range whole.find("Tracks").all("TrackEntry") {
		measured = append(measured, s.readTrack(entry))
	}
	for _, cluster := range whole.all("Cluster") {
		s.readCluster(cluster)
	}
	r.measure(measured)
	s.stripTraces(whole)
}

func (r *reader) textIn(element part) string {
	return strings.TrimRight(string(r.fieldsOf(element).rest), "\x00")
}

// stripTraces empties the two names that the format requires, and takes out the pointers to what is stripped.
func (s segment) stripTraces(whole part) {
	for _, name := range []string{"MuxingApp", "WritingApp"} {
		app := whole.find("Info", name)
		s.blank(app.body, app.end)
	}
	for _, head := range whole.all("SeekHead") {
		for _, seek := range head.all("Seek") {
			if webmLayout["Segment"][s.numberIn(seek.find("SeekID"), 0)] == "" {
				s.void(seek)
			}
		}
	}
}

func (s segment) readTrack(entry part) *track {
	const video, sound = 1, 2
	kind, codec := s.numberIn(entry.find("TrackType"), 0), s.textIn(entry.find("CodecID"))
	number := s.numberIn(entry.find("TrackNumber"), 0)
	switch {
	case kind != video && kind != sound:
		s.fail(unsupportedTrack(strconv.FormatUint(kind, 10)))
	case kind == video && codec != "V_VP8" && codec != "V_VP9", kind == sound && codec != "A_OPUS":
		s.fail(unsupportedCodec(codec))
	case entry.find("ContentEncodings").exists():
		s.fail(unsupported("a track is encrypted or compressed"))
	case kind == sound && !strings.HasPrefix(s.textIn(entry.find("CodecPrivate")), "OpusHead"):
		s.fail(malformed("CodecPrivate"))
	case s.tracks[number] != nil:
		s.fail(malformed("TrackNumber"))
	}
	t := &webmTrack{frameSeconds: float64(s.numberIn(entry.find("DefaultDuration"), 0)) * nanosecond}
	t.video = kind == video
	s.declare(&t.track)
	s.tracks[number] = t
	return &t.track
}

func (s segment) readCluster(cluster part) {
	start := float64(s.numberIn(cluster.find("Timestamp"), 0))
	for _, child := range cluster.children {
		switch child.name {
		case "SimpleBlock":
			s.readBlock(child, start, 0)
		case "BlockGroup":
			s.readBlock(child.find("Block"), start, s.numberIn(child.find("BlockDuration"), 0))
		}
	}
}

func (s segment) readBlock(block part, clusterStart float64, statedTicks uint64) {
	const laced = 0x6
	f := fields{s.reader, block.name, s.peek(block.body, int(min(block.end-block.body, 16)))}
	length := min(varintLength(f.rest), 8)
	t := s.tracks[f.number(length)&(1<<(7*length)-1)]
	at := (clusterStart + float64(int16(f.number(2)))) * s.tick
	if f.number(1)&laced != 0 {
		s.fail(unsupported("the file packs several frames in a block (lacing), which no recorder does"))
	}
	switch {
	case t == nil:
		s.fail(malformed(block.name))
	case !t.video:
		seconds := opusSeconds(f.rest)
		t.played += seconds
		s.addFrame(&t.track, at, seconds)
	case statedTicks > 0:
		s.addFrame(&t.track, at, float64(statedTicks)*s.tick)
	default:
		s.addFrame(&t.track, at, t.frameSeconds)
	}
}

// opusFrameMillis is the length of a frame, by the first five bits of its packet (RFC 6716, section 3.1).
var opusFrameMillis = [32]float64{
	10, 20, 40, 60, 10, 20, 40, 60, 10, 20, 40, 60, 10, 20, 10, 20,
	2.5, 5, 10, 20, 2.5, 5, 10, 20, 2.5, 5, 10, 20, 2.5, 5, 10, 20,
}

// opusSeconds reads how long a packet plays from its first bytes.
func opusSeconds(packet []byte) float64 {
	if len(packet) == 0 {
		return 0
	}
	frames := 2.0
	switch code := packet[0] & 3; {
	case code == 0:
		frames = 1
	case code == 3 && len(packet) > 1:
		frames = float64(packet[1] & 0x3F)
	}
	return frames * opusFrameMillis[packet[0]>>3] / 1000
}
