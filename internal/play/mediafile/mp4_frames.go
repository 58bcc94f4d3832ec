package mediafile

import "sort"

// addSample takes a frame's length, and how long after its decoding it is shown. Players read that with a sign.
func (m movie) addSample(t *mp4Track, ticks, delay uint64) {
	seconds := float64(ticks) / t.timescale
	m.addFrame(&t.track, t.clock+float64(int32(delay))/t.timescale, seconds)
	t.clock += seconds
	if t.video {
		t.played += seconds
	} else {
		t.played += t.frameSeconds
	}
}

// checkHeld refuses frames that lie outside the file's data: beyond its end, or among what is stripped.
func (m movie) checkHeld(at, bytes uint64) {
	if bytes == 0 {
		return
	}
	i := sort.Search(len(m.data), func(i int) bool { return uint64(m.data[i].end) > at })
	if i == len(m.data) || at < uint64(m.data[i].body) || bytes > uint64(m.data[i].end)-at {
		m.fail(cutShort("its index names frames that it does not hold"))
	}
}

// delaysOf returns a function that gives each frame's delay in turn.
func (m movie) delaysOf(tables part) func() uint64 {
	var list *fields
	var runs, left, delay uint64
	if box := tables.find("ctts"); box.exists() {
		list, runs = m.table(box)
	}
	return func() uint64 {
		for ; left == 0 && runs > 0 && m.err == nil; runs-- {
			left, delay = list.number(4), list.number(4)
		}
		if left == 0 {
			return 0
		}
		left--
		return delay
	}
}

// readSamples reads the tables of a file that is not in fragments. One that is has empty tables.
func (m movie) readSamples(t *mp4Track, tables part) {
	times, runs := m.table(tables.find("stts"))
	nextDelay := m.delaysOf(tables)
	for ; runs > 0 && m.err == nil; runs-- {
		count, ticks := times.number(4), times.number(4)
		for ; count > 0 && m.err == nil; count-- {
			m.addSample(t, ticks, nextDelay())
		}
	}
	sizes, usualSize := m.table(tables.find("stsz"))
	left := sizes.number(4)
	if left != uint64(t.frames) {
		m.fail(damaged("the file's tables disagree on how many frames it has"))
	}
	m.eachChunk(tables, func(at, samples uint64) {
		samples = min(samples, left)
		left -= samples
		bytes := samples * usualSize
		for ; usualSize == 0 && samples > 0; samples-- {
			bytes += sizes.number(4)
		}
		m.checkHeld(at, bytes)
	})
	if left > 0 {
		m.fail(malformed("stsc"))
	}
}

// eachChunk gives the offset of each run of frames, and how many it has.
func (m movie) eachChunk(tables part, visit func(at, samples uint64)) {
	list, width := tables.find("stco"), 4
	if !list.exists() {
		list, width = tables.find("co64"), 8
	}
	offsets, chunks := m.table(list)
	changes, changesLeft := m.table(tables.find("stsc"))
	var samples uint64
	nextChange := changes.numberIf(changesLeft, 4, 0)
	for chunk := uint64(1); chunk <= chunks && m.err == nil; chunk++ {
		if chunk == nextChange {
			samples = changes.number(4)
			changes.take(4)
			changesLeft--
			nextChange = changes.numberIf(changesLeft, 4, 0)
		}
		visit(offsets.number(width), samples)
	}
}

// The flags of a track fragment's header.
const (
	hasBase        = 0x1
	hasDescription = 0x2
	hasUsualTicks  = 0x8
	hasUsualBytes  = 0x10
	baseIsFragment = 0x20000
)

// The flags of a run of frames.
const (
	hasOffset     = 0x1
	hasFirstFlags = 0x4
	hasTicks      = 0x100
	hasBytes      = 0x200
	hasFlags      = 0x400
	hasDelay      = 0x800
)

// readFragments reads the frames of a file that was written as it was recorded, as browsers do.
func (m movie) readFragments(file part) {
	for _, trex := range file.find("moov", "mvex").all("trex") {
		f, _, _ := m.fullBox(trex)
		t := m.trackNamedBy(f)
		f.take(4)
		t.usual = sample{ticks: f.number(4), bytes: f.number(4)}
	}
	for _, moof := range file.all("moof") {
		end := uint64(moof.start)
		for _, traf := range moof.all("traf") {
			end = m.readFragment(moof, traf, end)
		}
	}
}

func (m movie) trackNamedBy(f *fields) *mp4Track {
	t := m.tracks[f.number(4)]
	if t == nil {
		m.fail(malformed(f.name))
		return &mp4Track{}
	}
	return t
}

// readFragment is given where the frames before its own end, and returns where its own do.
func (m movie) readFragment(moof, traf part, base uint64) (end uint64) {
	header, _, flags := m.fullBox(traf.find("tfhd"))
	t := m.trackNamedBy(header)
	if flags&baseIsFragment != 0 {
		base = uint64(moof.start)
	}
	base = header.numberIf(flags&hasBase, 8, base)
	header.numberIf(flags&hasDescription, 4, 0)
	usual := sample{
		ticks: header.numberIf(flags&hasUsualTicks, 4, t.usual.ticks),
		bytes: header.numberIf(flags&hasUsualBytes, 4, t.usual.bytes),
	}
	if tfdt := traf.find("tfdt"); tfdt.exists() {
		start, width, _ := m.fullBox(tfdt)
		t.clock = float64(start.number(width)) / t.timescale
	}
	end = base
	for _, trun := range traf.all("trun") {
		run, _, flags := m.fullBox(trun)
		count, at := run.number(4), end
		if flags&hasOffset != 0 {
			at = base + uint64(int32(run.number(4)))
		}
		run.numberIf(flags&hasFirstFlags, 4, 0)
		var bytes uint64
		for ; count > 0 && m.err == nil; count-- {
			ticks := run.numberIf(flags&hasTicks, 4, usual.ticks)
			bytes += run.numberIf(flags&hasBytes, 4, usual.bytes)
			run.numberIf(flags&hasFlags, 4, 0)
			m.addSample(t, ticks, run.numberIf(flags&hasDelay, 4, 0))
		}
		m.checkHeld(at, bytes)
		end = at + bytes
	}
	return end
}
