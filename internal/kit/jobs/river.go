package jobs

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
)

type backoff struct{ now func() time.Time }

func (b backoff) NextRetry(job *rivertype.JobRow) time.Time {
	now := time.Now()
	if b.now != nil {
		now = b.now()
	}
	return now.Add(WaitAfter(job.Attempt))
}

// WaitAfter is how long a job waits when it has failed a number of times.
func WaitAfter(failures int) time.Duration { return min(time.Second<<min(failures-1, 12), longestWait) }

type clock func() time.Time

func (c clock) Now() time.Time       { return c() }
func (c clock) NowOrNil() *time.Time { return new(c()) }

// failures logs each attempt that fails, which River would only store.
type failures struct{ logger *slog.Logger }

func (f failures) HandleError(_ context.Context, job *rivertype.JobRow, err error) *river.ErrorHandlerResult {
	if !errors.Is(err, context.Canceled) {
		f.logger.Warn("a job failed", "job", job.Kind, "attempts_left", job.MaxAttempts-job.Attempt, "error", err)
	}
	return nil
}

func (f failures) HandlePanic(
	ctx context.Context, job *rivertype.JobRow, cause any, stack string,
) *river.ErrorHandlerResult {
	return f.HandleError(ctx, job, fmt.Errorf("panic: %v\n%s", cause, stack))
}

// warnings keeps River's account of its own comings and goings out of the operator's log.
type warnings struct{ slog.Handler }

func (w warnings) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && w.Handler.Enabled(ctx, level)
}
