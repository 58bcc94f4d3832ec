package migrator

import (
	"fmt"
	"strings"

	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"
)

const riverLedger = "river_migration"

// riverSQL is a range of River's own migrations, made to run in one transaction.
func riverSQL(first, last int) string {
	var sql strings.Builder
	rivers := must(rivermigrate.New(riverpgxv5.New(nil), nil))
	for version := first; version <= last; version++ {
		text := must(rivers.GetVersion(version)).SQLUp
		if version == 2 {
			// A transaction cannot use a value that it added to an enum. So the job states have "pending" from the
			// start, and version 4 finds it there.
			text = strings.Replace(text, "'discarded',", "'discarded', 'pending',", 1)
		}
		sql.WriteString(strings.ReplaceAll(text, "/* TEMPLATE: schema */", "") + "\n;\n")
	}
	fmt.Fprintf(&sql, `INSERT INTO %s (line, version) SELECT 'main', generate_series(%d, %d)`, riverLedger, first, last)
	return sql.String()
}
