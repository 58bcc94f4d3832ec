package batch

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
)

func TestCallsThatWaitTogetherShareABatchWithoutThoseThatGaveUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var sizes []int
		gate := make(chan struct{})
		b := New(1, func(_ context.Context, ins []int) ([]int, error) {
			sizes = append(sizes, len(ins))
			<-gate
			return ins, nil
		})
		var calls sync.WaitGroup
		for i := range 6 {
			calls.Go(func() {
				if out, err := b.Do(t.Context(), i); out != i || err != nil {
					t.Errorf("call %d got %d, %v", i, out, err)
				}
			})
			synctest.Wait()
		}
		gone, cancel := context.WithCancel(t.Context())
		cancel()
		if _, err := b.Do(gone, 6); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
		close(gate)
		calls.Wait()
		if !slices.Equal(sizes, []int{1, 5}) {
			t.Errorf("the batches had the sizes %v", sizes)
		}
	})
}

func TestFullQueueRefusesAtOnce(t *testing.T) {
	b := New(0, func(context.Context, []int) ([]int, error) { return nil, nil })
	b.waiting = make([]*call[int, int], maxWaiting)
	if _, err := b.Do(t.Context(), 1); !errors.Is(err, ErrBusy) {
		t.Errorf("got %v", err)
	}
}
