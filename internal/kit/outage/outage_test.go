package outage_test

import (
	"fmt"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/carteado/carteado/internal/kit/outage"
)

func TestOnlyWhatMayPassIsAnOutage(t *testing.T) {
	for want, codes := range map[bool][]string{
		true: {
			"08006", "25006", "25P03", "25P04", "28P01", "3D000", "40P01", "53100", "53300",
			"55P03", "57P01", "57P05", "57014",
		},
		false: {"22P02", "23505", "25P02", "42P01", "42601", "XX001"},
	} {
		for _, code := range codes {
			if outage.Is(fmt.Errorf("append: %w", &pgconn.PgError{Code: code})) != want {
				t.Errorf("SQLSTATE %s: want %t", code, want)
			}
		}
	}
	if !outage.Is(&pgconn.PgError{Code: "XX000", SeverityUnlocalized: "FATAL"}) {
		t.Error("a session that PostgreSQL has ended is no outage")
	}
}
