package mediafile

import "fmt"

// The fixed fields of a sample entry, before its boxes.
const (
	videoEntryBytes = 78
	soundEntryBytes = 28
	encoderNameAt   = 42
	encoderNameSize = 32
)

func (m movie) readCodec(t *mp4Track, stsd part) {
	if _, entries := m.table(stsd); entries != 1 {
		m.fail(unsupported("a track has %d codecs", entries))
	}
	entry := m.boxAt(stsd.body+8, stsd)
	if !m.admit(entry, stsd) {
		return
	}
	m.blank(entry.end, stsd.end)
	switch {
	case t.video && (entry.name == "avc1" || entry.name == "avc3"):
		m.readBoxes(&entry, entry.body+videoEntryBytes)
		m.blank(entry.body+encoderNameAt, entry.body+encoderNameAt+encoderNameSize)
		if !entry.find("avcC").exists() {
			m.fail(malformed("avcC"))
		}
	case !t.video && entry.name == "mp4a":
		m.readBoxes(&entry, entry.body+soundEntryBytes)
		t.frameSeconds = m.aacFrameSeconds(entry.find("esds"))
	default:
		m.fail(unsupportedCodec(entry.name))
	}
}

var aacRates = []uint64{96000, 88200, 64000, 48000, 44100, 32000, 24000, 22050, 16000, 12000, 11025, 8000, 7350}

// aacFrameSeconds reads the settings that the decoder itself goes by. An mp4a entry may also hold MP3 or Vorbis.
func (m movie) aacFrameSeconds(esds part) float64 {
	const (
		mpeg4Audio            = 0x40
		lowComplexity, he, v2 = 2, 5, 29
		samplesPerFrame       = 1024
	)
	f, _, _ := m.fullBox(esds)
	f.enterDescriptor(3)
	f.take(2)
	if extras := f.number(1) >> 5; extras != 0 {
		m.fail(unsupported("its sound depends on another stream"))
	}
	f.enterDescriptor(4)
	if object := f.number(1); object != mpeg4Audio {
		m.fail(unsupportedCodec(fmt.Sprintf("mp4a.%02x", object)))
	}
	f.take(12)
	f.enterDescriptor(5)
	settings := f.number(2)
	profile, rate := settings>>11, int(settings>>7&15)
	if profile != lowComplexity && profile != he && profile != v2 {
		m.fail(unsupportedCodec(fmt.Sprintf("mp4a.40.%d", profile)))
	}
	if rate >= len(aacRates) {
		m.fail(unsupported("its sound has an unusual sampling rate"))
		return 0
	}
	return samplesPerFrame / float64(aacRates[rate])
}

// enterDescriptor passes a tag and its length, whose bytes each say whether another follows.
func (f *fields) enterDescriptor(tag uint64) {
	if f.number(1) != tag {
		f.r.fail(malformed(f.name))
	}
	for more := true; more; {
		more = f.number(1)&0x80 != 0
	}
}
