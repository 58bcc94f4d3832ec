package fair

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
)

func TestALineServesInOrderRefusesACrowdAndHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lines := NewLines[string](1, 3)
		leave, _ := lines.Enter(t.Context(), "greedy")
		var served []int
		for i := range 2 {
			go func() {
				leave, _ := lines.Enter(t.Context(), "greedy")
				served = append(served, i)
				leave()
			}()
			synctest.Wait()
		}
		if _, err := lines.Enter(t.Context(), "greedy"); !errors.Is(err, ErrFull) {
			t.Errorf("a fourth got %v", err)
		}
		other, err := lines.Enter(t.Context(), "other")
		if err != nil || len(served) > 0 {
			t.Fatalf("another key got %v, and %v were served out of turn", err, served)
		}
		other()
		leave()
		synctest.Wait()
		if !slices.Equal(served, []int{0, 1}) || len(lines.byKey) > 0 {
			t.Errorf("served %v, and %d lines are left", served, len(lines.byKey))
		}
	})
}

func TestWhoeverGivesUpWaitingFreesTheirPlace(t *testing.T) {
	lines := NewLines[string](1, 2)
	_, _ = lines.Enter(t.Context(), "key")
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	for range 3 {
		if _, err := lines.Enter(gone, "key"); !errors.Is(err, context.Canceled) {
			t.Fatalf("got %v", err)
		}
	}
}

func TestABudgetIsPerKeyAndComesBack(t *testing.T) {
	budget := NewBudget[string](10)
	got := []bool{
		budget.Take("a", 6), budget.Take("a", 5), budget.Take("a", 4),
		budget.Take("b", 25), budget.Take("b", 1),
	}
	budget.Return("a", 6)
	got = append(got, budget.Take("a", 5))
	if !slices.Equal(got, []bool{true, false, true, true, false, true}) {
		t.Errorf("got %v", got)
	}
}
