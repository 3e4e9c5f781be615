package rwr

import (
	"context"
	"math"

	"github.com/linchpin-bio/linchpin/internal/parallel"
	"github.com/linchpin-bio/linchpin/internal/sparse"
)

func (g *graph) solveAll(ctx context.Context, step string, results []Result, starts [][]float64, opt Options) error {
	blocks := (len(starts) + sparse.Lanes - 1) / sparse.Lanes
	return parallel.ForWorkers(ctx, step, blocks, func() func(int) error {
		solver, y := sparse.NewSolver(g.adjacency, g.strength, 1-opt.Restart), make([]sparse.Cell, g.Len())
		return func(block int) error {
			first, last := block*sparse.Lanes, min((block+1)*sparse.Lanes, len(starts))
			return g.solve(ctx, solver, y, results[first:last], starts[first:last], opt)
		}
	})
}

// solve finds a block of fixed points. With D the strengths and x = D·y, each is
// the symmetric system (D − (1−α)A)·y = c·s, whose residual is just the change
// that one more step would make. The factor c is α, raised by what the dangling
// nodes send back; only those in the start are ever reached.
func (g *graph) solve(ctx context.Context, solver *sparse.Solver, y []sparse.Cell, results []Result, starts [][]float64, opt Options) error {
	clear(y)
	clear(solver.Residual)
	for lane, start := range starts {
		start, err := normalized(g, start)
		if err != nil {
			return err
		}
		dangling := 0.0
		for u, mass := range start {
			if g.dangling[u] {
				dangling += mass
			}
		}
		for u, mass := range start {
			solver.Residual[u][lane] = mass * opt.Restart / (1 - (1-opt.Restart)*dangling)
		}
	}
	solver.Start()
	for step := 1; !solver.Done(); step++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		if step > opt.MaxSteps {
			return opt.errNotConverged()
		}
		running := solver.Active
		solver.Step(y)
		var change sparse.Cell
		for u := range solver.Residual {
			for lane, r := range &solver.Residual[u] {
				change[lane] += math.Abs(r)
			}
		}
		for lane := range results {
			if !running[lane] {
				continue
			}
			if results[lane].Steps = step; change[lane] <= opt.Tol {
				solver.Active[lane] = false
			} else if !solver.Active[lane] {
				return opt.errNotConverged()
			}
		}
	}
	for lane := range results {
		results[lane].Mass = make([]float64, g.Len())
		for u, strength := range g.strength {
			results[lane].Mass[u] = max(0, strength*y[u][lane])
		}
	}
	return nil
}
