package backup_test

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/internal/host/localpg"
	"github.com/carteado/carteado/internal/testing/testenv"
)

// cluster is a PostgreSQL with an ordinary user, cards.
type cluster struct {
	*localpg.Server
	admin *pgxpool.Pool
	major int
}

func (c cluster) newDatabase(t *testing.T, name string) *pgxpool.Pool {
	t.Helper()
	run(t, c.admin, "CREATE DATABASE "+name+" OWNER cards")
	return testenv.Connect(t, strings.Replace(c.URL(name), "carteado@", "cards@", 1))
}

func TestABackupRestoresIntoEveryVersionWithoutSuperuserOrTools(t *testing.T) {
	var clusters []cluster
	for _, server := range testenv.PostgresVersions(t) {
		c := cluster{Server: server, admin: testenv.Connect(t, server.URL("postgres"))}
		c.major = ask[int](t, c.admin, `SELECT current_setting('server_version_num')::int / 10000`)
		run(t, c.admin, `CREATE ROLE cards LOGIN`)
		clusters = append(clusters, c)
	}
	t.Setenv("PATH", "")
	for _, from := range clusters {
		source := fill(t, from.newDatabase(t, "source"))
		want := contents(t, source)
		run(t, testenv.Connect(t, from.URL("source")), `CREATE TABLE admins_only (secret text)`)
		file := dump(t, source)
		for _, to := range clusters {
			t.Run(fmt.Sprintf("from %d to %d", from.major, to.major), func(t *testing.T) {
				target := to.newDatabase(t, fmt.Sprintf("from_%d", from.major))
				must(t, restore(t, target, file))
				wantContents(t, target, want)
			})
		}
		t.Run(fmt.Sprintf("from pg_dump %d", from.major), func(t *testing.T) {
			if _, err := os.Stat(from.Binary("pg_dump")); err != nil {
				t.Skip("this PostgreSQL came without pg_dump")
			}
			for _, level := range []string{"0", "6"} {
				file, err := exec.Command(from.Binary("pg_dump"), "-Fc", "-Z", level, from.URL("source")).Output()
				must(t, err)
				target := clusters[0].newDatabase(t, fmt.Sprintf("pg_dump_%d_%s", from.major, level))
				must(t, restore(t, target, file))
				wantContents(t, target, want)
			}
		})
	}
}
