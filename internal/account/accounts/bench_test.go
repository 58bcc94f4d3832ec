package accounts_test

import (
	"testing"
	"time"

	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/testing/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// BenchmarkVerify checks a token that the node has met before, beside 100,000 revocations. The pool is
// closed, so a query would fail.
func BenchmarkVerify(b *testing.B) {
	pool := testenv.Pool(b)
	const fill = `INSERT INTO revocations SELECT gen_random_uuid(), 'ended' FROM generate_series(1, 100000)`
	if _, err := pool.Exec(b.Context(), fill); err != nil {
		b.Fatal(err)
	}
	service, err := accounts.New(b.Context(), accounts.Config{Pool: pool, Now: time.Now})
	if err != nil {
		b.Fatal(err)
	}
	guest, err := service.Guest(b.Context(), accounts.Newcomer{}, "")
	if err != nil {
		b.Fatal(err)
	}
	pool.Close()
	b.ReportAllocs()
	for b.Loop() {
		if who, err := service.Verify(guest.AccessToken); err != nil || who.Player != guest.Player.ID {
			b.Fatal(who, err)
		}
	}
}
