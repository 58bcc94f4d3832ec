package xlsx

import (
	"archive/zip"
	"bufio"
	"encoding/xml"
	"errors"
	"io"
	"strings"
)

// longestToken is several times the longest cell that a spreadsheet holds. A tag's attributes take ten times their
// size in memory.
const longestToken = 256 << 10

// archive is a workbook's parts, with what may still be inflated of them.
type archive struct {
	parts map[string]*zip.File
	room  int
}

func (a *archive) has(name string) bool { return a.parts[strings.ToLower(name)] != nil }

func (a *archive) spend(bytes int) error {
	a.room -= bytes
	if a.room < 0 {
		return ErrTooLarge
	}
	return nil
}

// tag is an element's start or end, without its namespace.
type tag struct {
	name  string
	attrs []xml.Attr
	ends  bool
	text  string // at its end: what came since the last tag
}

func (t tag) opens(name string) bool  { return !t.ends && t.name == name }
func (t tag) closes(name string) bool { return t.ends && t.name == name }

func (t tag) attr(name string) string {
	for _, attr := range t.attrs {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}

// walk visits the tags of a part. It builds no tree, so no shape of XML takes more memory than its size.
func (a *archive) walk(name string, visit func(tag) error) error {
	if !a.has(name) {
		return ErrDamaged
	}
	part, err := a.parts[strings.ToLower(name)].Open()
	if err != nil {
		return ErrDamaged
	}
	defer part.Close()
	in := &meter{from: part, archive: a}
	decoder := xml.NewDecoder(bufio.NewReader(in))
	var text []byte
	for depth := 0; ; {
		in.inToken = 0
		token, err := decoder.RawToken()
		switch {
		case errors.Is(err, io.EOF) && depth == 0:
			return nil
		case errors.Is(err, ErrTooLarge):
			return err
		case err != nil:
			return ErrDamaged
		}
		switch token := token.(type) {
		case xml.CharData:
			text = append(text, token...)
		case xml.StartElement:
			err = visit(tag{name: token.Name.Local, attrs: token.Attr})
			depth, text = depth+1, text[:0]
		case xml.EndElement:
			err = visit(tag{name: token.Name.Local, ends: true, text: string(text)})
			depth, text = depth-1, text[:0]
		}
		if err != nil {
			return err
		}
	}
}

// meter counts what is inflated, whatever the archive claims.
type meter struct {
	from    io.Reader
	archive *archive
	inToken int
}

func (m *meter) Read(into []byte) (int, error) {
	n, err := m.from.Read(into)
	m.inToken += n
	if m.archive.spend(n) != nil || m.inToken > longestToken {
		return 0, ErrTooLarge
	}
	return n, err
}
