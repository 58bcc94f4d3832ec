package backup

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/carteado/carteado/internal/kit/migrator"
	"github.com/carteado/carteado/migrations"
)

var (
	copyColumns  = regexp.MustCompile(`^COPY .*? \((.*)\) FROM stdin;`)
	sequenceCall = regexp.MustCompile(`, (\d+), (true|false)\);`)
)

// archive is a backup as release 1 wrote it, in pg_dump's custom format. Only our rows and sequences are taken from
// it. None of its SQL runs, so neither the version of pg_dump nor an extension in it matters.
type archive struct {
	file      io.ReadSeeker
	namespace string
	version   int
}

// openArchive reads as far as the ledger, which lies amid the rows and says which schema to build.
func openArchive(file io.ReadSeeker) (*archive, error) {
	a := &archive{file: file}
	dump, err := readPGDump(file)
	if err != nil {
		return nil, err
	}
	a.namespace, err = ourNamespace(dump.entries)
	if err != nil {
		return nil, err
	}
	isLedger := func(e entry) bool { return e.namespace == a.namespace && e.name == migrator.Ledger }
	ledger, rows, err := dump.next(isLedger)
	if err != nil {
		return nil, damaged(err)
	}
	a.version, err = highestVersion(tableOf(ledger), rows)
	if err != nil {
		return nil, damaged(err)
	}
	return a, nil
}

// ourNamespace finds the schema, in PostgreSQL's sense, that has the rows of Carteado's first tables.
func ourNamespace(entries []entry) (string, error) {
	first := migrations.Schema().Relations(1)
	counts := map[string]int{}
	var ours []string
	for _, e := range entries {
		if e.kind == "TABLE DATA" && slices.Contains(first, e.name) {
			counts[e.namespace]++
			if counts[e.namespace] == len(first)/2 { // a later migration may have dropped some
				ours = append(ours, e.namespace)
			}
		}
	}
	switch len(ours) {
	case 0:
		return "", errNoBackup
	case 1:
		return ours[0], nil
	}
	return "", fmt.Errorf("it holds a Carteado in each of the schemas %q; restore it with pg_restore", ours)
}

func highestVersion(ledger table, rows *bufio.Reader) (highest int, err error) {
	place := slices.Index(ledger.Columns, "version_id")
	if place < 0 {
		return 0, errors.New("its list of migrations has no versions")
	}
	versions, err := io.ReadAll(&rowReader{in: rows, width: len(ledger.Columns), keep: []int{place}})
	if err != nil {
		return 0, err
	}
	for text := range strings.FieldsSeq(string(versions)) {
		version, err := strconv.Atoi(text)
		if err != nil {
			return 0, err
		}
		highest = max(highest, version)
	}
	return highest, nil
}

func tableOf(e entry) table {
	t := table{Name: e.name}
	if found := copyColumns.FindStringSubmatch(e.copy); found != nil {
		t.Columns = strings.Split(strings.ReplaceAll(found[1], `"`, ""), ", ")
	}
	return t
}

func (a *archive) schema() int { return a.version }

func (a *archive) read(load loadFunc) (map[string]int64, error) {
	dump, err := readPGDump(a.file)
	if err != nil {
		return nil, err
	}
	ours := migrations.Schema().Relations(a.version)
	for {
		e, rows, err := dump.next(func(e entry) bool {
			return e.namespace == a.namespace && slices.Contains(ours, e.name)
		})
		if errors.Is(err, io.EOF) {
			return a.sequences(dump.entries), nil
		}
		if err != nil {
			return nil, damaged(err)
		}
		_, err = load(tableOf(e), rows)
		if err := checkSum(rows, err); err != nil {
			return nil, err
		}
	}
}

func (a *archive) sequences(entries []entry) map[string]int64 {
	sequences := map[string]int64{}
	for _, e := range entries {
		found := sequenceCall.FindStringSubmatch(e.definition)
		if e.kind != "SEQUENCE SET" || e.namespace != a.namespace || found == nil {
			continue
		}
		last, _ := strconv.ParseInt(found[1], 10, 64)
		if used := found[2] == "true"; !used {
			last--
		}
		sequences[e.name] = last
	}
	return sequences
}
