package parallel

import (
	"context"
	"sync"
)

type progressKey struct{}

// listener serializes the calls to one callback.
type listener struct {
	mu     sync.Mutex
	report func(step string, done, total int)
}

// WithProgress returns a context whose meters call report, one at a time.
// A nil report silences them.
func WithProgress(ctx context.Context, report func(step string, done, total int)) context.Context {
	return context.WithValue(ctx, progressKey{}, &listener{report: report})
}

// A Meter counts the finished part of a step. A nil Meter reports nothing.
type Meter struct {
	to          *listener
	step        string
	done, total int
}

// NewMeter returns a meter, or nil if the step has no name or nobody listens.
func NewMeter(ctx context.Context, step string, total int) *Meter {
	to, ok := ctx.Value(progressKey{}).(*listener)
	if !ok || to.report == nil || step == "" || total <= 0 {
		return nil
	}
	return &Meter{to: to, step: step, total: total}
}

// Add records n more units, and reports if that completes another percent.
func (m *Meter) Add(n int) {
	if m == nil {
		return
	}
	m.to.mu.Lock()
	defer m.to.mu.Unlock()
	before := m.percent()
	m.done = min(m.done+n, m.total)
	if m.percent() > before {
		m.to.report(m.step, m.done, m.total)
	}
}

func (m *Meter) percent() int64 { return 100 * int64(m.done) / int64(m.total) }
