package cli

import (
	"context"
	"time"

	"github.com/carteado/carteado/internal/tools/client"
)

type healthCommand struct {
	URL string `default:"http://127.0.0.1:8080" help:"The server to ask."`
}

func (c *healthCommand) Run(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	return client.CheckReady(ctx, c.URL)
}
