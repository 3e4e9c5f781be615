package centrality

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/internal/parallel"
	"github.com/linchpin-bio/linchpin/network"
)

// Significance returns SIGEP's −ln p (Liu et al. 2020), where p bounds the chance
// that a random graph of the same size has a node with at least the protein's
// degree d and clustering cl. With T = C(n,2) and e = ⌈cl·C(j,2)⌉,
//
//	p = n · Σ_{j≥d} C(n−1, j) · C(C(j,2), e) · C(T−(n−1)−e, m−j−e) / C(T, m)
//
// The bound is not clipped at 1, which would tie most proteins, so a score can
// be negative.
func Significance(ctx context.Context, g *network.Graph) ([]float64, error) {
	triangles, err := fromTriangles(ctx, g, func(triangles, _ float64) float64 { return triangles })
	if err != nil {
		return nil, err
	}
	type shape struct{ degree, triangles int64 }
	var shapes []shape
	place := map[shape]int{}
	shapeOf := func(u int) shape { return shape{int64(g.Degree(u)), int64(triangles[u])} }
	for u := range triangles {
		if _, ok := place[shapeOf(u)]; !ok {
			place[shapeOf(u)], shapes = len(shapes), append(shapes, shapeOf(u))
		}
	}
	model, byShape := newRandomGraph(int64(g.Len()), int64(g.NumEdges())), make([]float64, len(shapes))
	err = parallel.ForWorkers(ctx, "SIGEP", len(shapes), func() func(int) error {
		terms := make([]float64, 0, g.Len())
		return func(i int) error {
			byShape[i] = -model.logBound(terms, shapes[i].degree, shapes[i].triangles)
			return nil
		}
	})
	if err != nil {
		return nil, err
	}
	scores := make([]float64, g.Len())
	for u := range scores {
		scores[u] = byShape[place[shapeOf(u)]]
	}
	return scores, nil
}

// A randomGraph has n nodes and m edges. Its binomials come from tables, because
// the log-gamma of T is too large to leave any digits after a subtraction.
type randomGraph struct {
	n, m      int64
	factorial []float64 // ln i!
	falling   []float64 // ln T·(T−1)…(T−i+1)
}

func pairs(n int64) int64 { return n * (n - 1) / 2 }

func newRandomGraph(n, m int64) randomGraph {
	r := randomGraph{n, m, make([]float64, n+m+1), make([]float64, min(n+m, pairs(n))+1)}
	for i := range r.factorial {
		r.factorial[i] = logFactorial(int64(i))
	}
	// Summing the small differences from ln T keeps the rounding errors small.
	total, shortfall := float64(pairs(n)), 0.0
	for i := 1; i < len(r.falling); i++ {
		shortfall += math.Log1p(-float64(i-1) / total)
		r.falling[i] = float64(i)*math.Log(total) + shortfall
	}
	return r
}

func logFactorial(n int64) float64 {
	x, _ := math.Lgamma(float64(n + 1))
	return x
}

func (r randomGraph) logBound(terms []float64, degree, triangles int64) float64 {
	whole := max(1, pairs(degree))
	for j := degree; j < r.n; j++ {
		e := (triangles*pairs(j) + whole - 1) / whole
		if j+e > r.m {
			break
		}
		fixed, free := r.n-1+e, r.m-j-e
		if fixed+free > pairs(r.n) {
			continue
		}
		term := r.factorial[r.n-1] - r.factorial[j] - r.factorial[r.n-1-j] + r.falling[fixed+free] - r.falling[fixed] - r.factorial[free]
		if e > 0 {
			term += logFactorial(pairs(j)) - logFactorial(pairs(j)-e) - r.factorial[e]
		}
		terms = append(terms, term)
	}
	return math.Log(float64(r.n)) + floats.LogSumExp(terms) - (r.falling[r.m] - r.factorial[r.m])
}
