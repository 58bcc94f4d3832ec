package node_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/carteado/carteado/internal/node"
)

// fillNames makes half of the players guests, and gives the others one of eight first names.
const fillNames = `
	INSERT INTO players (id, display_name)
	SELECT gen_random_uuid(), CASE WHEN i % 2 = 0 THEN 'Guest ' || lpad((i % 10000)::text, 4, '0')
		ELSE (ARRAY['Ana', 'João', 'Bo', 'Jürgen', 'Sanne', 'Daan', 'Léa', 'Иван'])[i / 2 % 8 + 1]
			|| ' ' || left(md5(i::text), 8) END
	FROM generate_series(1, $1) i;
	INSERT INTO identities SELECT 'email', 'p' || row_number() OVER () || '@example.com', id FROM players`

func BenchmarkSearchAmongTenTimesThePlayers(b *testing.B) {
	sizes := [2]*node.Node{openFilled(b, fillNames, 20_000), openFilled(b, fillNames, 200_000)}
	for _, search := range []struct {
		name  string
		text  func() string
		least int
	}{
		{"half of all names", func() string { return "guest" }, pageSize},
		{"a first name", func() string { return "joao" }, pageSize},
		{"a last word", func() string { return fmt.Sprintf("%x", rand.N(16)) }, pageSize},
		{"nobody", func() string { return "zebedee" }, 0},
		{"an email address", func() string { return fmt.Sprintf("p%d@example.com", 1+rand.N(20_000)) }, 1},
	} {
		compareSizes(b, search.name, sizes, func(n *node.Node) error {
			page, err := n.Directory.Search(b.Context(), search.text(), "", pageSize)
			if err == nil && len(page.Items) < search.least {
				return fmt.Errorf("found %d", len(page.Items))
			}
			return err
		})
	}
}
