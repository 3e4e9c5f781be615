// Package parallel runs a loop on all cores, with cancellation and progress.
//
// Iterations are handed out in no fixed order. A caller keeps its result
// independent of the number of cores by writing iteration i's outcome to
// place i, and summing afterwards.
package parallel

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// For calls work for each i in [0, n). It returns the context's error, or else
// the error of the lowest i that failed. A step that has a name reports its
// progress to the context's callback.
func For(ctx context.Context, step string, n int, work func(i int) error) error {
	return ForWorkers(ctx, step, n, func() func(int) error { return work })
}

// ForWorkers is like For, but each goroutine gets its own function from
// newWorker, which can therefore hold scratch space.
func ForWorkers(ctx context.Context, step string, n int, newWorker func() func(i int) error) error {
	var (
		next     atomic.Int64
		wg       sync.WaitGroup
		mu       sync.Mutex
		failure  error
		failedAt = n
	)
	meter := NewMeter(ctx, step, n)
	for range min(n, runtime.GOMAXPROCS(0)) {
		wg.Go(func() {
			work := newWorker()
			for ctx.Err() == nil {
				i := int(next.Add(1)) - 1
				if i >= n {
					return
				}
				if err := work(i); err != nil {
					next.Store(int64(n))
					mu.Lock()
					if i < failedAt {
						failure, failedAt = err, i
					}
					mu.Unlock()
					return
				}
				meter.Add(1)
			}
		})
	}
	wg.Wait()
	if err := ctx.Err(); err != nil {
		return err
	}
	return failure
}
