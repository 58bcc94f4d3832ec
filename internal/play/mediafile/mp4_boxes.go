package mediafile

import "slices"

// mp4Layout lists the boxes that a player needs, by their parent. All others are stripped.
var mp4Layout = map[string][]string{
	"file": {"ftyp", "moov", "mdat", "moof", "mfra", "sidx", "styp"},
	"moov": {"mvhd", "trak", "mvex"},
	"trak": {"tkhd", "edts", "mdia"},
	"edts": {"elst"},
	"mdia": {"mdhd", "hdlr", "minf"},
	"minf": {"vmhd", "smhd", "dinf", "stbl"},
	"dinf": {"dref"},
	"stbl": {"stsd", "stts", "ctts", "cslg", "stss", "sdtp", "stsc", "stsz", "stco", "co64", "sgpd", "sbgp"},
	"mvex": {"mehd", "trex"},
	"moof": {"mfhd", "traf"},
	"traf": {"tfhd", "tfdt", "trun", "sdtp", "sgpd", "sbgp"},
	"mfra": {"tfra", "mfro"},
	"avc1": avcBoxes,
	"avc3": avcBoxes,
	"mp4a": {"esds", "btrt", "chnl"},
}

var (
	avcBoxes      = []string{"avcC", "pasp", "colr", "clap", "fiel", "btrt"}
	mp4Repeatable = []string{"mdat", "moof", "sidx", "styp", "trak", "trex", "traf", "trun", "sgpd", "sbgp", "tfra"}
)

const boxHeader = 8

// readBoxes fills in a box's children, which begin at an offset.
func (r *reader) readBoxes(parent *part, at int64) {
	for parent.end-at >= boxHeader {
		box := r.boxAt(at, *parent)
		if !r.admit(box, *parent) {
			return
		}
		at = box.end
		if !slices.Contains(mp4Layout[parent.name], box.name) {
			r.blank(box.start+4, box.start+boxHeader, []byte("free")...)
			r.blank(box.body, box.end)
			continue
		}
		if mp4Layout[box.name] != nil {
			r.readBoxes(&box, box.body)
		}
		r.adopt(parent, box, mp4Repeatable)
	}
	// Within a box, some writers end a list with a few zeros.
	if at < parent.end && parent.name == "file" {
		r.fail(cutShort("it ends within a box's header"))
	}
}

func (r *reader) boxAt(at int64, parent part) part {
	header := fields{r, parent.name, r.peek(at, 2*boxHeader)}
	size := header.number(4)
	box := part{name: string(header.take(4)), start: at, body: at + boxHeader}
	switch size {
	case 0:
		size = uint64(parent.end - at)
	case 1:
		size = header.number(8)
		box.body += 8
	}
	box.end = at + int64(min(size, uint64(r.size)+1))
	return box
}

// fullBox reads the head that most boxes have. Width is the size of its times, which depends on its version.
func (r *reader) fullBox(box part) (f *fields, width int, flags uint64) {
	f, width = r.fieldsOf(box), 4
	if f.number(1) == 1 {
		width = 8
	}
	return f, width, f.number(3)
}

// table reads a box that is a list.
func (r *reader) table(box part) (f *fields, entries uint64) {
	f, _, _ = r.fullBox(box)
	return f, f.number(4)
}

// afterDates strips the dates that a header begins with, and returns the field that follows them.
func (r *reader) afterDates(header part) uint64 {
	f, width, _ := r.fullBox(header)
	f.take(2 * width)
	r.blank(header.body+4, header.body+4+int64(2*width))
	return f.number(4)
}

func (r *reader) timescale(header part) float64 {
	ticks := r.afterDates(header)
	if ticks == 0 {
		r.fail(malformed(header.name))
	}
	return float64(ticks)
}
