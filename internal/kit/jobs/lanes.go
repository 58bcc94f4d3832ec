package jobs

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
)

// Lane is a line of jobs with workers of its own, for work that waits on someone else's server. However slow its jobs
// are, they hold up no others. Its name has lower-case letters, digits and single hyphens.
type Lane string

// The cooldown is short, since a lane takes at most one job for each of its workers in that time.
var laneConfig = river.QueueConfig{MaxWorkers: workers, FetchCooldown: 10 * time.Millisecond}

// AddTo stores a job of a lane in the transaction that gives rise to it.
func (q *Queue) AddTo(ctx context.Context, tx pgx.Tx, lane Lane, args Args) error {
	return q.add(ctx, tx, args, river.InsertOpts{Queue: string(lane)})
}

// WorkLanes has this node work some lanes, and no longer any others. It is for one goroutine.
func (q *Queue) WorkLanes(ctx context.Context, wanted []Lane) (err error) {
	for _, lane := range wanted {
		if _, known := q.lanes[lane]; !known {
			failure := q.client.Queues().Add(string(lane), laneConfig)
			q.lanes[lane] = failure == nil // River keeps one that failed to start, so it is closed and opened anew
			err = errors.Join(err, failure)
		}
	}
	for lane, working := range q.lanes {
		if !working || !slices.Contains(wanted, lane) {
			q.closeLane(ctx, lane)
		}
	}
	return err
}

// closeLane leaves a lane whose jobs are still running to the next call.
func (q *Queue) closeLane(ctx context.Context, lane Lane) {
	ctx, cancel := context.WithTimeout(ctx, 100*time.Millisecond)
	defer cancel()
	q.lanes[lane] = false
	err := q.client.Queues().Remove(ctx, string(lane))
	if _, unknown := errors.AsType[*river.QueueNotFoundError](err); unknown || err == nil {
		delete(q.lanes, lane)
	}
}

// DropLane removes the jobs that are left in a lane which no node works any more.
func (q *Queue) DropLane(ctx context.Context, lane Lane) error {
	const atOnce = 10_000
	for {
		dropped, err := q.client.JobDeleteMany(ctx, river.NewJobDeleteManyParams().Queues(string(lane)).First(atOnce))
		if err != nil {
			return fmt.Errorf("drop the lane %s: %w", lane, err)
		} else if len(dropped.Jobs) < atOnce {
			return nil
		}
	}
}
