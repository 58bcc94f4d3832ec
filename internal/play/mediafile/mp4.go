package mediafile

// mp4Track is a track with what it takes to read its frames.
type mp4Track struct {
	track
	id           uint64
	timescale    float64
	frameSeconds float64 // of sound, by its codec
	clock        float64 // where the next frame begins
	usual        sample  // in fragments
}

// sample is a frame's duration in ticks, and its size.
type sample struct{ ticks, bytes uint64 }

// movie is an MP4 file.
type movie struct {
	*reader
	data   []part // its mdat boxes, in order
	tracks map[uint64]*mp4Track
}

func (r *reader) readMP4() {
	file := part{name: "file", end: r.size}
	r.readBoxes(&file, 0)
	if string(r.fieldsOf(file.find("ftyp")).take(4)) == "qt  " {
		r.fail(unsupported("the file is QuickTime, not MP4"))
	}
	moov := file.find("moov")
	if !moov.exists() {
		r.fail(cutShort("it has no index (moov)"))
	}
	m := movie{reader: r, data: file.all("mdat"), tracks: map[uint64]*mp4Track{}}
	timescale := r.timescale(moov.find("mvhd"))
	var measured []*track
	for _, trak := range moov.all("trak") {
		t := m.readTrack(trak)
		if m.tracks[t.id] != nil {
			r.fail(malformed("tkhd"))
		}
		m.tracks[t.id] = t
		measured = append(measured, &t.track)
		r.found.Seconds = max(r.found.Seconds, m.editedTicks(trak.find("edts", "elst"))/timescale)
	}
	m.readFragments(file)
	r.measure(measured)
}

func (m movie) readTrack(trak part) *mp4Track {
	t := &mp4Track{id: m.afterDates(trak.find("tkhd")), timescale: m.timescale(trak.find("mdia", "mdhd"))}
	handler := m.readHandler(trak.find("mdia", "hdlr"))
	if handler != "soun" && handler != "vide" {
		m.fail(unsupportedTrack(handler))
	}
	t.video = handler == "vide"
	m.declare(&t.track)
	m.checkSelfContained(trak.find("mdia", "minf", "dinf", "dref"))
	tables := trak.find("mdia", "minf", "stbl")
	m.readCodec(t, tables.find("stsd"))
	m.readSamples(t, tables)
	return t
}

// readHandler returns a track's type, and strips the name that follows it.
func (m movie) readHandler(hdlr part) string {
	f := m.fieldsOf(hdlr)
	f.take(8)
	m.blank(hdlr.body+12, hdlr.end)
	return string(f.take(4))
}

// checkSelfContained refuses a track whose frames a player would fetch from an address.
func (m movie) checkSelfContained(dref part) {
	const inThisFile = 1
	f, entries := m.table(dref)
	f.take(boxHeader)
	if flags := f.number(4); entries != 1 || flags&inThisFile == 0 {
		m.fail(unsupported("a track refers to another file"))
	}
	m.blank(dref.end-int64(len(f.rest)), dref.end)
}

// editedTicks is the length of an edit list, which may pause a track or repeat it.
func (m movie) editedTicks(elst part) (ticks float64) {
	if !elst.exists() {
		return 0
	}
	f, width, _ := m.fullBox(elst)
	for left := f.number(4); left > 0 && m.err == nil; left-- {
		ticks += float64(f.number(width))
		f.take(width + 4)
	}
	return ticks
}
