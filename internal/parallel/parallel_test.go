package parallel

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestForVisitsEachIndexOnceAndReports(t *testing.T) {
	var reports []int
	ctx := WithProgress(t.Context(), func(_ string, done, _ int) { reports = append(reports, done) })
	visits := make([]int, 1000)
	require.NoError(t, For(ctx, "step", len(visits), func(i int) error { visits[i]++; return nil }))
	assert.Equal(t, slices.Repeat([]int{1}, 1000), visits)
	require.Len(t, reports, 100)
	assert.IsIncreasing(t, reports)
	assert.Equal(t, 1000, reports[99])
}

func TestForReturnsTheLowestFailure(t *testing.T) {
	for range 100 {
		err := For(t.Context(), "", 50, func(i int) error {
			if i < 7 {
				return nil
			}
			return fmt.Errorf("at %d", i)
		})
		require.EqualError(t, err, "at 7")
	}
}

func TestForStopsWhenCanceled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var calls atomic.Int64
	err := For(ctx, "", 1e6, func(int) error { calls.Add(1); cancel(); return nil })
	require.ErrorIs(t, err, context.Canceled)
	assert.Less(t, calls.Load(), int64(1000))
}
