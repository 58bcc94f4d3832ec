package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/internal/tools/bench"
)

type benchCommand struct {
	Options bench.Options `embed:""`
	JSON    bool          `help:"Print the result as JSON."`
}

func (c *benchCommand) Run(ctx context.Context, out io.Writer) error {
	debug.SetGCPercent(800) // its heap is tiny, and on one machine its time is taken from the server
	result, err := bench.Run(ctx, c.Options, os.Stderr)
	if err != nil {
		return err
	}
	line := []byte(result.String())
	if c.JSON {
		line, err = json.Marshal(result)
		if err != nil {
			return err
		}
	}
	_, err = fmt.Fprintf(out, "%s\n", line)
	return err
}
