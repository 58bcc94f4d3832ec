package cli

import (
	"context"
	"io"
	"testing"

	"github.com/carteado/carteado/internal/node/extension"
	"github.com/carteado/carteado/internal/play/games"
	"github.com/carteado/carteado/internal/testing/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

var builtIn = extension.Set{Games: games.All()}

func run(ctx context.Context, args []string, out io.Writer) error {
	return runWith(ctx, builtIn, args, out)
}
