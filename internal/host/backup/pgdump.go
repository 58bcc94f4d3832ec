package backup

import (
	"bufio"
	"cmp"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// archiveSignature begins every file in pg_dump's custom format.
const archiveSignature = "PGDMP"

// The minor versions of that format, by the pg_dump that brought them.
const (
	since12 = 14
	since16 = 15
	since17 = 16
)

const (
	rowsBlock         = 1
	largeObjectsBlock = 3
)

// pgDump reads the custom format: a header, a table of contents, and then a block for each entry that has data.
type pgDump struct {
	in         *bufio.Reader
	err        error // the first one; every later read gives zeros
	minor      int
	offsetSize int
	compressed bool
	entries    []entry
	blocksLeft int
	block      io.Reader // the rest of the block that next returned last
}

// entry is one object in the table of contents.
type entry struct {
	id                    int
	kind, namespace, name string
	definition, copy      string
}

// readPGDump reads a file from its start up to its first block.
func readPGDump(file io.ReadSeeker) (*pgDump, error) {
	if _, err := file.Seek(int64(len(archiveSignature)), io.SeekStart); err != nil {
		return nil, err
	}
	d := &pgDump{in: bufio.NewReaderSize(file, bufferSize), block: strings.NewReader("")}
	known := d.readHeader()
	if d.err == nil && !known {
		return nil, errors.New("it is not in the custom format of pg_dump 12 to 18 with the default compression; " +
			"restore it with pg_restore")
	}
	for count := d.int(); count > 0 && d.err == nil; count-- {
		d.entries = append(d.entries, d.readEntry())
	}
	if d.err != nil {
		return nil, damaged(d.err)
	}
	return d, nil
}

func (d *pgDump) readHeader() (known bool) {
	major := d.byte()
	d.minor = d.byte()
	d.byte() // the revision
	intSize := d.byte()
	d.offsetSize = d.byte()
	custom := d.byte() == 1
	if major != 1 || d.minor < since12 || d.minor > since17 || intSize != 4 || !custom {
		return false
	}
	if d.minor < since16 {
		d.compressed = d.int() != 0
	} else {
		algorithm := d.byte()
		if algorithm > 1 { // LZ4 or Zstandard
			return false
		}
		d.compressed = algorithm == 1
	}
	for range 7 { // the time
		d.int()
	}
	d.skipStrings(3) // the database's name, its version and pg_dump's
	return true
}

func (d *pgDump) readEntry() (e entry) {
	e.id = d.int()
	if hasData := d.int() != 0; hasData {
		d.blocksLeft++
	}
	d.skipStrings(2) // its ids in the catalog
	e.name = d.string()
	e.kind = d.string()
	d.int() // its section
	e.definition = d.string()
	d.skipStrings(1) // how to drop it
	e.copy = d.string()
	e.namespace = d.string()
	d.skipStrings(2) // its tablespace and access method
	if d.minor >= since17 {
		d.int() // its kind of relation
	}
	d.skipStrings(2) // its owner, and WITH OIDS
	for dependency := d.string(); dependency != ""; {
		dependency = d.string()
	}
	d.skip(1 + d.offsetSize) // where its block is, which a dump to a pipe does not say
	return e
}

// next returns the rows of the next table that is wanted, or io.EOF after the last block.
func (d *pgDump) next(wanted func(entry) bool) (entry, *bufio.Reader, error) {
	for {
		if _, err := io.Copy(io.Discard, d.block); err != nil {
			return entry{}, nil, err
		}
		// The file may go on: a newer pg_dump repeats the table of contents at the end of a redirected output.
		if d.blocksLeft == 0 && d.err == nil {
			return entry{}, nil, io.EOF
		}
		d.blocksLeft--
		kind := d.byte()
		id := d.int()
		i := slices.IndexFunc(d.entries, func(e entry) bool { return e.id == id })
		switch {
		case d.err != nil:
			return entry{}, nil, d.err
		case i < 0 || kind != rowsBlock && kind != largeObjectsBlock:
			return entry{}, nil, fmt.Errorf("block %d is not in its table of contents", id)
		case kind == largeObjectsBlock:
			for d.int() != 0 {
				_, _ = io.Copy(io.Discard, &chunks{dump: d}) // an error stays in d.err
			}
		default:
			d.block = &chunks{dump: d}
			if wanted(d.entries[i]) {
				rows, err := d.unpack(d.block)
				return d.entries[i], bufio.NewReaderSize(rows, bufferSize), err
			}
		}
	}
}

func (d *pgDump) unpack(block io.Reader) (io.Reader, error) {
	if d.compressed {
		return zlib.NewReader(block)
	}
	return block, nil
}

// chunks reads one block, which is pieces that each follow their length, up to an empty one.
type chunks struct {
	dump  *pgDump
	left  int
	ended bool
}

func (c *chunks) Read(p []byte) (int, error) {
	if c.left == 0 && !c.ended {
		c.left = c.dump.int()
		c.ended = c.left <= 0
	}
	switch {
	case c.dump.err != nil:
		return 0, c.dump.err
	case c.ended:
		return 0, io.EOF
	}
	n, err := c.dump.in.Read(p[:min(len(p), c.left)])
	c.left -= n
	c.dump.note(err)
	return n, c.dump.err
}

func (d *pgDump) note(err error) {
	if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	d.err = cmp.Or(d.err, err)
}

func (d *pgDump) byte() int {
	b, err := d.in.ReadByte()
	d.note(err)
	if d.err != nil {
		return 0
	}
	return int(b)
}

// int reads a sign, and four bytes from the least.
func (d *pgDump) int() (n int) {
	negative := d.byte() != 0
	for i := range 4 {
		n |= d.byte() << (8 * i)
	}
	if negative {
		return -n
	}
	return n
}

// string reads a length and that many bytes. A null, whose length is -1, comes out empty.
func (d *pgDump) string() string {
	var text strings.Builder
	_, err := io.CopyN(&text, d.in, int64(max(d.int(), 0))) // so a damaged length claims no memory
	d.note(err)
	return text.String()
}

func (d *pgDump) skipStrings(count int) {
	for range count {
		d.skip(max(d.int(), 0))
	}
}

func (d *pgDump) skip(bytes int) {
	_, err := d.in.Discard(bytes)
	d.note(err)
}
