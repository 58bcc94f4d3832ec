package mediafile

import "math/bits"

const (
	idSegment = 0x18538067
	idCluster = 0x1F43B675
	idVoid    = 0xEC
)

// webmLayout lists the elements that a player needs, by their parent. All others are stripped.
var webmLayout = map[string]map[uint64]string{
	"file": {0x1A45DFA3: "EBML", idSegment: "Segment"},
	"EBML": {
		0x4286: "EBMLVersion", 0x42F7: "EBMLReadVersion", 0x42F2: "EBMLMaxIDLength", 0x42F3: "EBMLMaxSizeLength",
		0x4282: "DocType", 0x4287: "DocTypeVersion", 0x4285: "DocTypeReadVersion",
	},
	"Segment": {
		0x114D9B74: "SeekHead", 0x1549A966: "Info", 0x1654AE6B: "Tracks", idCluster: "Cluster", 0x1C53BB6B: "Cues",
	},
	"SeekHead": {0x4DBB: "Seek"},
	"Seek":     {0x53AB: "SeekID", 0x53AC: "SeekPosition"},
	"Info":     {0x2AD7B1: "TimestampScale", 0x4489: "Duration", 0x4D80: "MuxingApp", 0x5741: "WritingApp"},
	"Tracks":   {0xAE: "TrackEntry"},
	"TrackEntry": {
		0xD7: "TrackNumber", 0x73C5: "TrackUID", 0x83: "TrackType", 0xB9: "FlagEnabled", 0x88: "FlagDefault",
		0x9C: "FlagLacing", 0x23E383: "DefaultDuration", 0x55EE: "MaxBlockAdditionID", 0x86: "CodecID",
		0x63A2: "CodecPrivate", 0x56AA: "CodecDelay", 0x56BB: "SeekPreRoll", 0xE0: "Video", 0xE1: "Audio",
		0x6D80: "ContentEncodings",
	},
	"Cluster": {0xE7: "Timestamp", 0xA3: "SimpleBlock", 0xA0: "BlockGroup"},
	"BlockGroup": {
		0xA1: "Block", 0x9B: "BlockDuration", 0xFB: "ReferenceBlock", 0x75A2: "DiscardPadding",
		0x75A1: "BlockAdditions",
	},
}

var webmRepeatable = []string{"SeekHead", "Seek", "TrackEntry", "Cluster", "SimpleBlock", "BlockGroup"}

// readElements fills in an element's children. A recorder cannot know the size of a segment or a cluster as it
// writes, and leaves it open. An open cluster ends where something of the segment's begins.
func (r *reader) readElements(parent *part, open bool) {
	const longestInCluster = 0xFFFFFF // the ids of a segment's children have four bytes
	for at := parent.body; at < parent.end; {
		element, id, sizeIsOpen := r.elementAt(at, *parent)
		if open && parent.name == "Cluster" && id > longestInCluster {
			parent.end = at
			return
		}
		if !r.admit(element, *parent) {
			return
		}
		if webmLayout[element.name] != nil {
			r.readElements(&element, sizeIsOpen)
		}
		if element.name == "" {
			r.void(element)
		} else {
			r.adopt(parent, element, webmRepeatable)
		}
		at = element.end
	}
}

func (r *reader) elementAt(at int64, parent part) (element part, id uint64, open bool) {
	header := r.peek(at, 16)
	idLength := varintLength(header)
	sizeLength := varintLength(header[min(idLength, len(header)):])
	switch {
	case idLength > 4 || sizeLength > 8:
		r.fail(malformed(parent.name))
		return element, 0, false
	case idLength+sizeLength > len(header):
		r.fail(cutShort("it ends within an element's header"))
		return element, 0, false
	}
	id = bigEndian(header[:idLength])
	allOnes := uint64(1)<<(7*sizeLength) - 1
	size := bigEndian(header[idLength:idLength+sizeLength]) & allOnes
	element = part{name: webmLayout[parent.name][id], start: at, body: at + int64(idLength+sizeLength)}
	element.end = element.body + int64(size)
	open = size == allOnes && (id == idSegment || id == idCluster)
	if open {
		element.end = parent.end
	}
	return element, id, open
}

// varintLength counts the zero bits that a number begins with.
func varintLength(number []byte) int {
	if len(number) == 0 {
		return 1
	}
	return bits.LeadingZeros8(number[0]) + 1
}

// void turns an element into padding of the same length.
func (r *reader) void(element part) {
	sizeLength := min(element.end-element.start-1, 8)
	size := uint64(element.end-element.start-1-sizeLength) | 1<<(7*sizeLength)
	head := []byte{idVoid}
	for i := sizeLength - 1; i >= 0; i-- {
		head = append(head, byte(size>>(8*i)))
	}
	r.blank(element.start, element.end, head...)
}

func (r *reader) numberIn(element part, otherwise uint64) uint64 {
	if !element.exists() {
		return otherwise
	}
	if element.end-element.body > 8 {
		r.fail(malformed(element.name))
	}
	return bigEndian(r.peek(element.body, int(element.end-element.body)))
}
