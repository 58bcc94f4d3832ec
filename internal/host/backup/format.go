package backup

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"time"

	"github.com/go-json-experiment/json"
)

// A backup is text in gzip, whose checksum covers all of it: a header, then each table's line and its rows as COPY
// writes them, then a trailer. All but the rows are lines of JSON.
const (
	format    = 1
	endOfRows = "\\.\n"
)

type header struct {
	Format  int       `json:"carteado_backup"`
	Schema  int       `json:"schema"`
	TakenAt time.Time `json:"taken_at"`
}

type trailer struct {
	Rows      map[string]int64 `json:"rows"`
	Sequences map[string]int64 `json:"sequences"`
}

// writer leaves its errors to gzip, which keeps the first one and returns it from every later call.
type writer struct {
	zip  *gzip.Writer
	out  *bufio.Writer
	rows map[string]int64
}

func newWriter(out io.Writer, schema int) *writer {
	w := &writer{out: bufio.NewWriterSize(out, bufferSize), rows: map[string]int64{}}
	w.zip, _ = gzip.NewWriterLevel(w.out, gzip.BestSpeed) // the level is valid
	w.line(header{Format: format, Schema: schema, TakenAt: time.Now().UTC().Truncate(time.Second)})
	return w
}

func (w *writer) line(value any) {
	text, _ := json.Marshal(value, json.Deterministic(true))
	_, _ = w.zip.Write(append(text, '\n'))
}

func (w *writer) table(t table, copyRows func(io.Writer) (int64, error)) error {
	w.line(t)
	count, err := copyRows(w.zip)
	if err != nil {
		return err
	}
	w.rows[t.Name] = count
	_, err = io.WriteString(w.zip, endOfRows)
	return err
}

func (w *writer) finish(sequences map[string]int64) error {
	w.line(trailer{Rows: w.rows, Sequences: sequences})
	if err := w.zip.Close(); err != nil {
		return err
	}
	return w.out.Flush()
}

// reader reads what writer wrote.
type reader struct {
	text   *bufio.Reader
	header header
}

func newReader(in io.Reader) (*reader, error) {
	unzipped, err := gzip.NewReader(in)
	if err != nil {
		return nil, errNoBackup
	}
	r := &reader{text: bufio.NewReaderSize(unzipped, bufferSize)}
	line, err := r.text.ReadSlice('\n')
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, bufio.ErrBufferFull) {
		return nil, damaged(err)
	}
	if json.Unmarshal(line, &r.header) != nil || r.header.Format < 1 {
		return nil, errNoBackup
	}
	if r.header.Format > format {
		return nil, fmt.Errorf("it has format %d and this binary knows only %d; restore it with the newer Carteado",
			r.header.Format, format)
	}
	return r, nil
}

func (r *reader) schema() int { return r.header.Schema }

func (r *reader) read(load loadFunc) (map[string]int64, error) {
	sequences, err := r.readTables(load)
	return sequences, checkSum(r.text, err)
}

func (r *reader) readTables(load loadFunc) (map[string]int64, error) {
	counted := map[string]int64{}
	for {
		var line struct {
			table
			trailer
		}
		text, err := r.text.ReadBytes('\n')
		if err != nil {
			return nil, damaged(err)
		}
		if err := json.Unmarshal(text, &line); err != nil {
			return nil, damaged(err)
		}
		if line.Name == "" {
			if !maps.Equal(counted, line.Rows) {
				return nil, damaged(errors.New("its rows differ from its own count"))
			}
			return line.Sequences, nil
		}
		counted[line.Name], err = load(line.table, r.text)
		if err != nil {
			return nil, err
		}
	}
}
