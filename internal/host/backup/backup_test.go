package backup_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/carteado/carteado/internal/host/backup"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/migrations"
)

const countObjects = `SELECT count(*) FROM pg_depend WHERE refobjid = 'public'::regnamespace`

func unzip(t *testing.T, file []byte) string {
	t.Helper()
	reader, err := gzip.NewReader(bytes.NewReader(file))
	must(t, err)
	text, err := io.ReadAll(reader)
	must(t, err)
	return string(text)
}

// edited is a backup with other text, and a checksum that fits it.
func edited(t *testing.T, file []byte, pattern, replacement string) []byte {
	t.Helper()
	var out bytes.Buffer
	writer := gzip.NewWriter(&out)
	_, err := io.WriteString(writer, regexp.MustCompile(pattern).ReplaceAllString(unzip(t, file), replacement))
	must(t, errors.Join(err, writer.Close()))
	return out.Bytes()
}

func TestRelease1sBackupRestoresFromAPipeWithOnlyOurObjects(t *testing.T) {
	t.Parallel()
	pool := empty(t)
	must(t, restoreFrom(t, pool, bytes.NewBuffer(release1(t))))
	if events := ask[int](t, pool, `SELECT count(*) FROM events`); events != 143 {
		t.Errorf("got %d events", events)
	}
	if ask[bool](t, pool, `SELECT coalesce(to_regclass('visitors'), to_regclass('pg_stat_statements')) IS NOT NULL`) {
		t.Error("it restored what is not ours")
	}
}

func TestNeitherABackupNorARestoreMigrates(t *testing.T) {
	t.Parallel()
	source, target := empty(t), empty(t)
	must(t, restore(t, source, release1(t)))
	must(t, restore(t, target, dump(t, source)))
	wantContents(t, target, contents(t, source))
	if version, err := migrations.Schema().Version(t.Context(), target); version != 1 {
		t.Errorf("got schema %d, %v", version, err)
	}
}

func TestWhatOthersAddedToTheDatabaseIsNoObstacle(t *testing.T) {
	t.Parallel()
	source, target := fill(t, empty(t)), empty(t)
	want := contents(t, source)
	run(t, source, `
		CREATE TABLE visitors (id serial, player uuid REFERENCES players, note text DEFAULT 'not ours');
		INSERT INTO visitors DEFAULT VALUES;
		ALTER TABLE words ADD COLUMN "Their note" text DEFAULT E'a\tb'`)
	file := dump(t, source)
	if strings.Contains(unzip(t, file), "visitors") {
		t.Error("the backup holds a stranger's table")
	}
	// An extension's own table does not make the target a used database.
	run(t, target, `CREATE TABLE its_own (); ALTER EXTENSION plpgsql ADD TABLE its_own`)
	must(t, restore(t, target, file))
	run(t, target, `ALTER EXTENSION plpgsql DROP TABLE its_own; DROP TABLE its_own`)
	wantContents(t, target, want)
}

func TestAServersOwnSpellingOfDatesAndNumbersChangesNoValue(t *testing.T) {
	t.Parallel()
	url, target := testenv.DatabaseURL(t), empty(t)
	want := contents(t, fill(t, testenv.Connect(t, url)))
	odd := testenv.Connect(t, url+"&DateStyle=SQL,DMY&extra_float_digits=-5&TimeZone=Asia/Kolkata")
	must(t, restore(t, target, dump(t, odd)))
	wantContents(t, target, want)
}

// meanwhile is a file that runs a function at the first write to it.
type meanwhile struct {
	bytes.Buffer
	once func()
}

func (m *meanwhile) Write(p []byte) (int, error) {
	m.once()
	return m.Buffer.Write(p)
}

func TestABackupIsOneMomentOfADatabaseInUse(t *testing.T) {
	t.Parallel()
	source, target := fill(t, empty(t)), empty(t)
	// These rows outgrow the buffers, so the file is first written long before the words are read.
	run(t, source, `INSERT INTO outbox (message_id, subject, body)
		SELECT n, '', sha512(n::text::bytea) FROM generate_series(1, 5000) n`)
	want := contents(t, source)
	file := &meanwhile{once: sync.OnceFunc(func() { run(t, source, `DELETE FROM words`) })}
	must(t, backup.Dump(t.Context(), source, file))
	must(t, restore(t, target, file.Bytes()))
	wantContents(t, target, want)
}

func TestADamagedBackupLeavesNothingAndAGoodOneRestoresAfterIt(t *testing.T) {
	t.Parallel()
	ours, old, target := dump(t, fill(t, empty(t))), release1(t), empty(t)
	flipped := func(file []byte, at int) []byte {
		file = slices.Clone(file)
		file[at] ^= 0x10
		return file
	}
	for name, c := range map[string]struct {
		file []byte
		want string
	}{
		"nothing":                  {nil, "is no backup"},
		"other text in gzip":       {edited(t, ours, `^\{`, ""), "is no backup"},
		"a newer format":           {edited(t, ours, `_backup":1`, `_backup":2`), "newer Carteado"},
		"a newer schema":           {edited(t, ours, `"schema":\d+`, `"schema":9999`), "newer Carteado"},
		"its start":                {ours[:20], "cut off or damaged"},
		"half":                     {ours[:len(ours)/2], "cut off or damaged"},
		"all but a byte":           {ours[:len(ours)-1], "cut off or damaged"},
		"a flipped bit":            {flipped(ours, len(ours)/2), "cut off or damaged"},
		"a row less":               {edited(t, ours, `.*long long.*\n`, ""), "its own count"},
		"a stranger's table":       {edited(t, ours, `"table":"blocks"`, `"table":"pg_authid"`), "no place"},
		"release 1's contents":     {old[:2000], "cut off or damaged"},
		"release 1's, cut off":     {old[:len(old)/2], "cut off or damaged"},
		"release 1's, flipped bit": {flipped(old, len(old)/2), "cut off or damaged"},
	} {
		if err := restore(t, target, c.file); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
		if left := ask[int](t, target, countObjects); left != 0 {
			t.Fatalf("%s left %d objects", name, left)
		}
	}
	must(t, restore(t, target, ours))
}

func TestARestoredSchemaHasTheKeysAndIndexesOfAMigratedOne(t *testing.T) {
	t.Parallel()
	migrated, target := testenv.Pool(t), empty(t)
	must(t, restore(t, target, dump(t, migrated)))
	wantContents(t, target, contents(t, migrated))
}
