package matches

import (
	"context"
	"errors"
	"time"
)

const (
	// KeyLife is how long after a match's end its requests can be retried. Then it is packed, and their keys go.
	KeyLife = 30 * 24 * time.Hour

	packedAtOnce = 50
	// sweepTime keeps a sweep within its job's time. The next one goes on.
	sweepTime = 45 * time.Second
)

// Pack packs the matches that ended long ago, a few at a time, while play goes on.
func (s *Service) Pack(ctx context.Context) error {
	return sweep(ctx, func(ctx context.Context) error {
		for {
			packed, err := s.config.Store.Pack(ctx, s.config.Now().Add(-KeyLife), packedAtOnce)
			if err != nil || packed < packedAtOnce {
				return err
			}
		}
	})
}

// DropKeys removes the keys that packing does not find: those that created a match, and release 1's.
func (s *Service) DropKeys(ctx context.Context) error {
	return sweep(ctx, func(ctx context.Context) error {
		return s.config.Store.DropKeys(ctx, s.config.Now().Add(-KeyLife))
	})
}

func sweep(ctx context.Context, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, sweepTime)
	defer cancel()
	if err := work(ctx); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return nil
}
