package rwr

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/internal/parallel"
	"github.com/linchpin-bio/linchpin/network"
)

// Options adjusts a walk. The zero value works.
type Options struct {
	// Restart is α, the probability of going back to the start, above 0 and at
	// most 1; 0 means 0.3. PageRank's damping factor is 1 − α.
	Restart float64
	// Tol is the L1 change of one step at which to stop; 0 means 1e-10. The L1
	// error is then at most Tol/α.
	Tol float64
	// MaxSteps is when to give up with [network.ErrNotConverged]; 0 means 10,000.
	MaxSteps int
}

func (o Options) complete() (Options, error) {
	o = Options{cmp.Or(o.Restart, 0.3), cmp.Or(o.Tol, 1e-10), cmp.Or(o.MaxSteps, 10_000)}
	if !(0 < o.Restart && o.Restart <= 1) || !(o.Tol > 0) || o.MaxSteps < 0 {
		return o, fmt.Errorf("%w: walk options %+v; the restart lies between 0 and 1, and the others are positive", network.ErrInvalid, o)
	}
	return o, nil
}

func (o Options) errNotConverged() error {
	return fmt.Errorf("the walk %w to %v in %d steps", network.ErrNotConverged, o.Tol, o.MaxSteps)
}

// A Result is where a walker is found in the long run.
type Result struct {
	Mass  []float64 // The probability of each node.
	Steps int
}

// StartAt returns a start that is even over the given nodes. It panics if one is
// out of range.
func StartAt(op Operator, nodes ...int) []float64 {
	start := make([]float64, op.Len())
	for _, u := range nodes {
		start[u] = 1
	}
	return start
}

// Walk runs a walk from start, which has a weight of at least 0 for each node,
// and is scaled to sum to 1.
func Walk(ctx context.Context, op Operator, start []float64, opt Options) (Result, error) {
	results, err := walkMany(ctx, "", op, [][]float64{start}, opt)
	if err != nil {
		return Result{}, err
	}
	return results[0], nil
}

// WalkMany gives the result of [Walk] for each start, and is several times faster.
func WalkMany(ctx context.Context, op Operator, starts [][]float64, opt Options) ([]Result, error) {
	return walkMany(ctx, "walks", op, starts, opt)
}

func walkMany(ctx context.Context, step string, op Operator, starts [][]float64, opt Options) ([]Result, error) {
	opt, err := opt.complete()
	if err != nil {
		return nil, err
	}
	results := make([]Result, len(starts))
	if g, ok := op.(*graph); ok {
		err = g.solveAll(ctx, step, results, starts, opt)
	} else {
		err = parallel.For(ctx, step, len(starts), func(i int) (err error) {
			results[i], err = iterate(ctx, op, starts[i], nil, opt)
			return err
		})
	}
	if err != nil {
		return nil, err
	}
	return results, nil
}

// WalkWithin is like [Walk], but after every step it sets the nodes outside the
// set to 0. That mass is lost, so the result sums to less than 1.
func WalkWithin(ctx context.Context, op Operator, start []float64, set []int, opt Options) (Result, error) {
	opt, err := opt.complete()
	if err != nil {
		return Result{}, err
	}
	mask := make([]float64, op.Len())
	for _, u := range set {
		if u < 0 || u >= len(mask) {
			return Result{}, fmt.Errorf("%w: node %d of %d in the set", network.ErrInvalid, u, len(mask))
		}
		mask[u] = 1
	}
	return iterate(ctx, op, start, mask, opt)
}

// normalized returns a start scaled to sum to 1.
func normalized(op Operator, start []float64) ([]float64, error) {
	total, err := checkedSum("start", start)
	if err != nil {
		return nil, err
	}
	if len(start) != op.Len() || total == 0 {
		return nil, fmt.Errorf("%w: a start needs a weight for each of the %d nodes, and one above 0", network.ErrInvalid, op.Len())
	}
	scaled := make([]float64, len(start))
	for u, x := range start {
		scaled[u] = x / total
	}
	return scaled, nil
}

func iterate(ctx context.Context, op Operator, start, mask []float64, opt Options) (Result, error) {
	start, err := normalized(op, start)
	if err != nil {
		return Result{}, err
	}
	mass, next := slices.Clone(start), make([]float64, len(start))
	for step := 1; step <= opt.MaxSteps; step++ {
		if err := cmp.Or(op.Step(ctx, next, mass), ctx.Err()); err != nil {
			return Result{}, err
		}
		dangling := floats.Sum(mass) - floats.Sum(next)
		if math.IsNaN(dangling) || dangling < -1e-6 || floats.Min(next) < -1e-6 {
			return Result{}, fmt.Errorf("%w: the operator made mass, or a negative or NaN value", network.ErrInvalid)
		}
		floats.Scale(1-opt.Restart, next)
		floats.AddScaled(next, opt.Restart+(1-opt.Restart)*max(0, dangling), start)
		if mask != nil {
			floats.Mul(next, mask)
		}
		if mass, next = next, mass; floats.Distance(mass, next, 1) <= opt.Tol {
			return Result{mass, step}, nil
		}
	}
	return Result{}, opt.errNotConverged()
}
