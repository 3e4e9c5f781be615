package network

import (
	"context"

	"github.com/linchpin-bio/linchpin/internal/parallel"
)

// WithProgress returns a context that makes long jobs, in any of linchpin's
// packages, call report as each of their steps advances: at most 100 times a
// step, and last with done equal to total. Calls never overlap, and hold up the
// job while they run.
func WithProgress(ctx context.Context, report func(step string, done, total int)) context.Context {
	return parallel.WithProgress(ctx, report)
}
