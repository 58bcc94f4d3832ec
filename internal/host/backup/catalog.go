package backup

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/kit/migrator"
	"github.com/carteado/carteado/migrations"
)

// table is a table's name, and its columns in the order of its rows' values.
type table struct {
	Name    string   `json:"table"`
	Columns []string `json:"columns"`
}

// target is the table as COPY names it.
func (t table) target() string {
	var columns []string
	for _, column := range t.Columns {
		columns = append(columns, quote(column))
	}
	return quote(t.Name) + " (" + strings.Join(columns, ", ") + ")"
}

func quote(name string) string { return pgx.Identifier{name}.Sanitize() }

// tablesOf lists the tables that the migrations up to a schema make. Whatever else the database holds is not ours.
func tablesOf(ctx context.Context, db migrator.Querier, schema int) ([]table, error) {
	rows, _ := db.Query(ctx, `
		SELECT name, ARRAY(
			SELECT attname::text FROM pg_attribute
			WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '' ORDER BY attnum)
		FROM unnest($1::text[]) name JOIN pg_class c ON c.oid = name::regclass
		WHERE c.relkind = 'r' ORDER BY name`, migrations.Schema().Relations(schema))
	tables, err := pgx.CollectRows(rows, pgx.RowToStructByPos[table])
	if err != nil {
		return nil, fmt.Errorf("find the tables of schema %d: %w", schema, err)
	}
	return tables, nil
}

// sequencesOf returns the last value of each of our sequences, which is 0 for an unused one.
func sequencesOf(ctx context.Context, db migrator.Querier, schema int) (map[string]int64, error) {
	rows, _ := db.Query(ctx, `
		WITH ours AS (SELECT unnest($1::text[])::regclass::oid AS oid)
		SELECT relname::text, coalesce(pg_sequence_last_value(oid), 0) FROM pg_class
		WHERE relkind = 'S' AND (oid IN (TABLE ours) OR oid IN (
			SELECT objid FROM pg_depend WHERE classid = 'pg_class'::regclass AND refobjid IN (TABLE ours)))`,
		migrations.Schema().Relations(schema))
	sequences := map[string]int64{}
	var name string
	var last int64
	_, err := pgx.ForEachRow(rows, []any{&name, &last}, func() error {
		sequences[name] = last
		return nil
	})
	return sequences, err
}

func listOf(tables []table) string {
	var names []string
	for _, t := range tables {
		names = append(names, quote(t.Name))
	}
	return strings.Join(names, ", ")
}

// dropKeys takes the keys and indexes off our tables, and returns the statements that put them back. The tables then
// load in any order and far faster. A NOT VALID check goes too, since older rows may break it.
func dropKeys(ctx context.Context, tx pgx.Tx, schema int) (putBack string, err error) {
	var takeOff string
	err = tx.QueryRow(ctx, `
		WITH ours AS (SELECT unnest($1::text[])::regclass::oid AS oid),
		keys (is_foreign, take_off, put_back) AS (
			SELECT contype = 'f', format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
			       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
			FROM pg_constraint WHERE conrelid IN (TABLE ours) AND (contype IN ('f', 'p', 'u', 'x') OR NOT convalidated)
			UNION ALL
			SELECT false, 'DROP INDEX ' || indexrelid::regclass, pg_get_indexdef(indexrelid)
			FROM pg_index WHERE indrelid IN (TABLE ours)
			AND NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid AND contype <> 'f'))
		SELECT string_agg(take_off, ';' ORDER BY is_foreign DESC), string_agg(put_back, ';' ORDER BY is_foreign)
		FROM keys`, migrations.Schema().Relations(schema)).Scan(&takeOff, &putBack)
	if err != nil {
		return "", err
	}
	_, err = tx.Exec(ctx, takeOff)
	return putBack, err
}
