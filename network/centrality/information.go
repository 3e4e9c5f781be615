package centrality

import (
	"context"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/internal/parallel"
	"github.com/linchpin-bio/linchpin/internal/sparse"
	"github.com/linchpin-bio/linchpin/network"
)

// Information returns IC (Stephenson and Zelen 1989). In a component of k
// proteins it is k over the sum of a protein's resistances to the others, when
// each edge is a resistor of 1. That is multiplied by (k − 1)/(n − 1), so that
// small components rank low and an isolated protein gets 0.
//
// Values are accurate to about nine digits.
func Information(ctx context.Context, g *network.Graph) ([]float64, error) {
	p, sums := prune(g), make([]float64, g.Len())
	// Resistances add up along a tree, so first carry each tree to its root.
	depths := make([]float64, g.Len())
	for _, u := range p.stripped {
		depths[p.parent[u]] += depths[u] + p.weight[u]
	}
	for i, core := range p.cores {
		weights := p.weightsOf(core)
		spread, err := resistancesToCenter(ctx, stepName("information", i), core, weights)
		if err != nil {
			return nil, err
		}
		// Resistance is a squared distance, so its sum splits as a variance does.
		common := floats.Dot(weights, spread)
		for _, u := range core.proteins {
			common += depths[u]
		}
		for at, u := range core.proteins {
			sums[u] = p.total[u]*spread[at] + common
		}
	}
	for _, u := range slices.Backward(p.stripped) {
		sums[u] = sums[p.parent[u]] + p.total[u] - 2*p.weight[u]
	}
	for u, k := range p.total {
		if k > 1 {
			sums[u] = k / sums[u] * (k - 1) / float64(g.Len()-1)
		}
	}
	return sums, ctx.Err()
}

// resistancesToCenter returns bᵀL⁺b for each node u, where L is the Laplacian
// and b puts a unit of current in at u and draws it from all nodes by weight.
func resistancesToCenter(ctx context.Context, step string, core part, weights []float64) ([]float64, error) {
	const tolerance = 1e-11
	n, total := core.Len(), floats.Sum(weights)
	values, degrees := make([]float64, n), make([]float64, n)
	if n == 1 {
		return values, nil
	}
	for u := range degrees {
		degrees[u] = float64(len(core.Row(u)))
	}
	return values, parallel.ForWorkers(ctx, step, blocks(n, sparse.Lanes), func() func(int) error {
		solver := sparse.NewSolver(core.Matrix, degrees, 1)
		return func(block int) error {
			first := block * sparse.Lanes
			own := values[first:min(first+sparse.Lanes, n)]
			clear(solver.Residual)
			for u, weight := range weights {
				for lane := range own {
					solver.Residual[u][lane] = -weight / total
				}
			}
			for lane := range own {
				solver.Residual[first+lane][lane]++
			}
			solver.Start()
			for steps := 0; !solver.Done() && ctx.Err() == nil; steps++ {
				if steps > 10*n+100 {
					return fmt.Errorf("information centrality %w", network.ErrNotConverged)
				}
				gain := solver.Step(nil)
				for lane := range own {
					if own[lane] += gain[lane]; gain[lane] <= tolerance*own[lane] {
						solver.Active[lane] = false
					}
				}
			}
			return nil
		}
	})
}
