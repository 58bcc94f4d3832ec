package mediafile

import (
	"io"
	"slices"
)

const (
	// maxParts bounds a file's parts, and each track's frames. Three minutes of Opus's shortest frames are 72,000.
	maxParts = 100_000
	// maxTable is over twice what a table of that many frames takes.
	maxTable   = 2 << 20
	windowSize = 4 << 10
)

// reader keeps its first error, after which it gives zeros. So a parser checks only where it loops.
type reader struct {
	file  io.ReaderAt
	size  int64
	found File
	err   error

	parts    int
	window   []byte
	windowAt int64
}

func (r *reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

// peek returns up to some bytes from an offset. They last until the next call.
func (r *reader) peek(at int64, most int) []byte {
	end := min(at+int64(most), r.size)
	if r.err != nil || at >= end {
		return nil
	}
	if at < r.windowAt || end > r.windowAt+int64(len(r.window)) {
		length := int(min(int64(max(most, windowSize)), r.size-at))
		r.window, r.windowAt = slices.Grow(r.window[:0], length)[:length], at
		if _, err := io.ReadFull(io.NewSectionReader(r.file, at, int64(length)), r.window); err != nil {
			r.fail(err)
			return nil
		}
	}
	return r.window[at-r.windowAt : end-r.windowAt]
}

// part is an MP4 box or a WebM element. The zero part stands for one that is absent.
type part struct {
	name             string
	start, body, end int64
	children         []part
}

func (p part) exists() bool { return p.end > 0 }

// find follows a path of names.
func (p part) find(path ...string) part {
	for _, name := range path {
		at := slices.IndexFunc(p.children, func(child part) bool { return child.name == name })
		if at < 0 {
			return part{name: name}
		}
		p = p.children[at]
	}
	return p
}

func (p part) all(name string) (found []part) {
	for _, child := range p.children {
		if child.name == name {
			found = append(found, child)
		}
	}
	return found
}

// admit counts a part, and reports whether it lies within its parent.
func (r *reader) admit(child, parent part) bool {
	r.parts++
	switch {
	case r.parts > maxParts:
		r.fail(unsupported("the file has more than %d parts", maxParts))
	case child.end > r.size && parent.end == r.size:
		r.fail(cutShort("its last part ends after the file does"))
	case child.end < child.body || child.end > parent.end:
		r.fail(malformed(parent.name))
	}
	return r.err == nil
}

// adopt refuses a second of what there is one of, since a player might take the one that was not measured.
func (r *reader) adopt(parent *part, child part, repeatable []string) {
	if !slices.Contains(repeatable, child.name) && parent.find(child.name).exists() {
		r.fail(damaged("the file has two of %q", child.name))
	}
	parent.children = append(parent.children, child)
}

func (r *reader) blank(from, to int64, head ...byte) {
	r.found.blanks = append(r.found.blanks, blank{from, to, head})
}

// fields reads a part's bytes in order.
type fields struct {
	r    *reader
	name string
	rest []byte
}

// fieldsOf holds a part's whole body.
func (r *reader) fieldsOf(p part) *fields {
	if p.end-p.body > maxTable {
		r.fail(unsupported("the file's %q is larger than a recording needs", p.name))
	}
	return &fields{r, p.name, slices.Clone(r.peek(p.body, int(p.end-p.body)))}
}

func (f *fields) take(length int) []byte {
	if length > len(f.rest) {
		f.r.fail(malformed(f.name))
		return nil
	}
	taken := f.rest[:length]
	f.rest = f.rest[length:]
	return taken
}

func (f *fields) number(length int) uint64 { return bigEndian(f.take(length)) }

// numberIf reads a field that a flag announces.
func (f *fields) numberIf(flag uint64, length int, otherwise uint64) uint64 {
	if flag == 0 {
		return otherwise
	}
	return f.number(length)
}

func bigEndian(bytes []byte) (number uint64) {
	for _, b := range bytes {
		number = number<<8 | uint64(b)
	}
	return number
}
