package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/carteado/carteado/internal/testing/testenv"
)

// owners reads from the architecture page which folder writes each table.
func owners(t *testing.T) map[string]string {
	t.Helper()
	byTable := map[string]string{}
	for line := range strings.Lines(files(t, ".md")[root+"/docs/architecture.md"]) {
		if cells := strings.Split(line, "|"); len(cells) == 5 {
			for _, table := range matchesOf("`(\\w+)`", cells[3]) {
				byTable[table] = matchesOf("`(.+?)`", cells[1])[0]
			}
		}
	}
	return byTable
}

func TestOnlyItsOwnerWritesATableAndOnlyTheStoreReadsAnEvent(t *testing.T) {
	owners := owners(t)
	for _, migration := range files(t, ".sql") {
		for _, table := range matchesOf(`CREATE TABLE (\w+)`, migration) {
			if owners[table] == "" {
				t.Errorf("docs/architecture.md gives the table %s no owner", table)
			}
		}
	}
	for path, source := range files(t, ".go") {
		// The fault run's job is to do harm, and that of oldrows to write as release 1 did.
		if strings.HasSuffix(path, "_test.go") || regexp.MustCompile(`/(faultrun|testing/oldrows)/`).MatchString(path) {
			continue
		}
		used := matchesOf(`(?:INSERT INTO|UPDATE|DELETE FROM|TRUNCATE) (\w+)`, source)
		used = append(used, matchesOf(`(?:FROM|JOIN) (old_events|moves)\b`, source)...)
		for _, table := range used {
			if owner := owners[table]; owner != "" && !strings.HasSuffix(filepath.Dir(path), "/"+owner) {
				t.Errorf("%s uses the table %s as only %s may", path, table, owner)
			}
		}
	}
}

func TestTheArchitecturePageNamesEveryFeaturesFolder(t *testing.T) {
	page := files(t, ".md")[root+"/docs/architecture.md"]
	for _, group := range []string{"play", "delivery", "account", "social", "safety", "operator"} {
		folders, err := os.ReadDir(filepath.Join(root, "internal", group))
		must(t, err)
		for _, folder := range folders {
			if name := "`" + group + "/" + folder.Name() + "`"; !strings.Contains(page, name) {
				t.Errorf("it lacks %s", name)
			}
		}
	}
}

func TestTheSchemaHasNoTriggers(t *testing.T) {
	var triggers []string
	const query = `SELECT array_agg(tgname) FROM pg_trigger WHERE NOT tgisinternal`
	err := testenv.Pool(t).QueryRow(t.Context(), query).Scan(&triggers)
	if err != nil || len(triggers) > 0 {
		t.Errorf("got %v, %v", triggers, err)
	}
}
