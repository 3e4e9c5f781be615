package centrality

import (
	"context"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/internal/parallel"
	"github.com/linchpin-bio/linchpin/internal/sparse"
	"github.com/linchpin-bio/linchpin/network"
)

// Subgraph returns SC, the diagonal of exp(A): each protein's closed walks, with
// those of length k divided by k! (Estrada and Rodríguez-Velázquez 2005).
//
// Values are accurate to about nine digits. In a network so dense that they
// would overflow, all are divided by one factor that makes the largest e⁷⁰⁰.
func Subgraph(ctx context.Context, g *network.Graph) ([]float64, error) {
	logs := make([]float64, g.Len())
	for i, component := range split(g, g.Components()) {
		n := component.Len()
		if n == 1 {
			continue
		}
		bound, err := eigenvalueBound(ctx, component)
		if err != nil {
			return nil, err
		}
		err = parallel.ForWorkers(ctx, stepName("subgraph", i), blocks(n, sparse.Lanes), func() func(int) error {
			l := &lanczos{part: component, bound: bound, previous: make([]sparse.Cell, n), current: make([]sparse.Cell, n), next: make([]sparse.Cell, n)}
			return func(block int) error { return l.run(ctx, logs, block*sparse.Lanes) }
		})
		if err != nil {
			return nil, err
		}
	}
	excess := 0.0
	for _, x := range logs {
		excess = max(excess, x-700)
	}
	for u, x := range logs {
		logs[u] = math.Exp(x - excess)
	}
	return logs, ctx.Err()
}

// eigenvalueBound returns a number just above the largest eigenvalue. For any
// positive x, the largest ratio (Ax)ᵤ/xᵤ is one (Collatz 1942).
func eigenvalueBound(ctx context.Context, component part) (float64, error) {
	x, ax := slices.Repeat([]float64{1}, component.Len()), make([]float64, component.Len())
	bound := math.Inf(1)
	for step := 0; step < 40 && ctx.Err() == nil; step++ {
		component.MulVec(ax, x)
		ratio := 0.0
		for u := range x {
			ratio = max(ratio, ax[u]/x[u])
		}
		bound = min(bound, ratio)
		// Keeping some of x stops a star from swinging between hub and leaves.
		floats.AddScaledTo(x, ax, bound/4, x)
		floats.Scale(1/floats.Max(x), x)
	}
	return bound + 0.01, ctx.Err()
}

// A lanczos reduces A, as each of a block of nodes sees it, to a small
// tridiagonal matrix with nearly the same first entry of exp (Golub and Meurant
// 1994).
type lanczos struct {
	part
	bound                   float64
	previous, current, next []sparse.Cell
	rules                   [sparse.Lanes]quadrature
}

func (l *lanczos) run(ctx context.Context, logs []float64, first int) error {
	const (
		tolerance = 1e-10
		maxSteps  = 2000
	)
	proteins := l.proteins[first:min(first+sparse.Lanes, l.Len())]
	clear(l.previous)
	clear(l.current)
	var (
		active [sparse.Lanes]bool
		back   sparse.Cell
	)
	for lane := range proteins {
		l.current[first+lane][lane], active[lane] = 1, true
		l.rules[lane].reset()
	}
	for step := 1; active != [sparse.Lanes]bool{} && ctx.Err() == nil; step++ {
		if step > maxSteps {
			return fmt.Errorf("subgraph centrality %w", network.ErrNotConverged)
		}
		l.Mul(l.next, l.current)
		sparse.AddScaled(l.next, l.next, back, l.previous)
		diagonal := sparse.Dot(l.next, l.current)
		var minus, scale sparse.Cell
		floats.ScaleTo(minus[:], -1, diagonal[:])
		sparse.AddScaled(l.next, l.next, minus, l.current)
		for lane, square := range sparse.Dot(l.next, l.next) {
			if back[lane] = 0; !active[lane] {
				continue
			}
			length, rule := math.Sqrt(square), &l.rules[lane]
			rule.extend(diagonal[lane], length)
			// A step that leaves nothing has made the rule exact.
			if exact := length < 1e-10; exact || step >= 8 && step%2 == 0 {
				lower := rule.gauss()
				if exact || rule.radau(l.bound)-lower <= tolerance {
					logs[proteins[lane]], active[lane] = lower, false
					continue
				}
			}
			back[lane], scale[lane] = -length, 1/length
		}
		sparse.Scale(l.next, scale)
		l.previous, l.current, l.next = l.current, l.next, l.previous
	}
	return nil
}
