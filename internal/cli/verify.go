package cli

import (
	"fmt"
	"io"
	"os"

	"github.com/carteado/carteado/internal/node/extension"
	"github.com/carteado/carteado/internal/play/replay"
)

type verifyCommand struct {
	File string `arg:"" help:"A document from GET /v1/matches/{id}/replay, or - for standard input."`
}

func (c *verifyCommand) Run(ext extension.Set, out io.Writer) error {
	file := os.Stdin
	if c.File != "-" {
		var err error
		file, err = os.Open(c.File)
		if err != nil {
			return err
		}
		defer file.Close()
	}
	doc, err := replay.Read(file)
	if err != nil {
		return fmt.Errorf("%s cannot be read: %w", c.File, err)
	}
	report, err := replay.Verify(doc, ext.Games)
	if err != nil {
		return fmt.Errorf("%s does not hold: %w", c.File, err)
	}
	_, err = fmt.Fprint(out, report)
	return err
}
