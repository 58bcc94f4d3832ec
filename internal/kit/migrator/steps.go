package migrator

import (
	"cmp"
	"embed"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Schema is all migrations in order.
type Schema struct{ steps []step }

// step is one migration. Its SQL runs whole, in one transaction, and in a restore together with all before it.
type step struct {
	version int
	sql     string
}

// Read adds River's own migrations to the files. Both are compiled in, so a failure here is a mistake in the build.
func Read(files embed.FS) Schema {
	all := []step{{version: 2, sql: riverSQL(1, 8)}}
	for _, name := range must(fs.Glob(files, "*.sql")) {
		number, _, _ := strings.Cut(name, "_")
		all = append(all, step{version: must(strconv.Atoi(number)), sql: string(must(files.ReadFile(name)))})
	}
	slices.SortFunc(all, func(a, b step) int { return cmp.Compare(a.version, b.version) })
	return Schema{all}
}

// Latest is this binary's schema.
func (s Schema) Latest() int { return s.steps[len(s.steps)-1].version }

var (
	comment = regexp.MustCompile(`--.*`)
	// naming matches the statements that create, drop or rename a table or a sequence.
	naming = regexp.MustCompile(`(?i)\b(?:` +
		`CREATE\s+(?:TABLE|SEQUENCE)\s+(?:IF NOT EXISTS\s+)?(\w+)|` +
		`DROP\s+(?:TABLE|SEQUENCE)\s+(?:IF EXISTS\s+)?(\w+(?:,\s*\w+)*)|` +
		`ALTER\s+(?:TABLE|SEQUENCE)\s+(\w+)\s+RENAME TO\s+(\w+))`)
)

// Relations names the tables and the free-standing sequences that hold Carteado's data at a version of the schema.
// It leaves out the ledgers, which the migrations fill, and unlogged tables, which do not outlast a crash either.
func (s Schema) Relations(version int) []string {
	var names []string
	remove := func(gone string) {
		names = slices.DeleteFunc(names, func(name string) bool { return name == strings.TrimSpace(gone) })
	}
	for _, step := range s.steps {
		if step.version > version {
			break
		}
		for _, found := range naming.FindAllStringSubmatch(comment.ReplaceAllString(step.sql, ""), -1) {
			switch created, dropped := found[1], found[2]; {
			case created != "":
				names = append(names, created)
			case dropped != "":
				for name := range strings.SplitSeq(dropped, ",") {
					remove(name)
				}
			default:
				remove(found[3])
				names = append(names, found[4])
			}
		}
	}
	remove(riverLedger)
	slices.Sort(names)
	return slices.Compact(names)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
