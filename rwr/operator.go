package rwr

import (
	"context"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"

	"github.com/linchpin-bio/linchpin/internal/sparse"
	"github.com/linchpin-bio/linchpin/network"
)

// An Operator moves a walker by one step.
type Operator interface {
	// Len returns the number of nodes.
	Len() int
	// Step spreads the mass of each node in from over the nodes that it leads
	// to, and overwrites to with the result. It leaves out the mass of dangling
	// nodes. [WalkMany] calls it from several goroutines at once.
	Step(ctx context.Context, to, from []float64) error
}

// NewGraph returns the operator that follows an edge with a probability in
// proportion to its weight. Weights has a value of at least 0 for each edge, or
// is nil if all are equal.
func NewGraph(g *network.Graph, weights []float64) (Operator, error) {
	if g == nil || g.Len() == 0 {
		return nil, fmt.Errorf("%w: no nodes to walk on", network.ErrEmpty)
	}
	op := &graph{adjacency: sparse.New(g.Len(), g.Neighbors), strength: make([]float64, g.Len()), dangling: make([]bool, g.Len())}
	if weights != nil {
		if len(weights) != g.NumEdges() {
			return nil, fmt.Errorf("%w: %d weights for %d edges", network.ErrInvalid, len(weights), g.NumEdges())
		}
		total, err := checkedSum("weight", weights)
		if err != nil {
			return nil, err
		}
		byRow := make([]float64, 0, 2*len(weights))
		for u := range g.Len() {
			for _, e := range g.Incident(u) {
				// Only ratios matter, and near 1 they are safe from overflow.
				byRow = append(byRow, weights[e]/max(total, math.SmallestNonzeroFloat64))
			}
		}
		op.adjacency = op.adjacency.Weighted(byRow)
	}
	op.adjacency.MulVec(op.strength, slices.Repeat([]float64{1}, g.Len()))
	for u, strength := range op.strength {
		if math.IsInf(1/strength, 0) {
			op.strength[u], op.dangling[u] = 1, true
		}
	}
	return op, nil
}

type graph struct {
	adjacency *sparse.Matrix
	strength  []float64 // The sum of each node's weights, or 1 if it is dangling.
	dangling  []bool
}

func (g *graph) Len() int { return len(g.strength) }

func (g *graph) Step(_ context.Context, to, from []float64) error {
	share := make([]float64, len(from))
	for u, mass := range from {
		share[u] = mass / g.strength[u]
	}
	g.adjacency.MulVec(to, share)
	return nil
}

// NewMatrix returns the operator that goes from i to j with a probability in
// proportion to weights.At(i, j), which must be at least 0. It keeps a dense
// copy of the square matrix.
func NewMatrix(weights mat.Matrix) (Operator, error) {
	n, columns := weights.Dims()
	if n != columns || n == 0 {
		return nil, fmt.Errorf("%w: a matrix of %d × %d; it must be square and not empty", network.ErrInvalid, n, columns)
	}
	transitions := mat.DenseCopyOf(weights)
	for i := range n {
		row := transitions.RawRowView(i)
		total, err := checkedSum("weight", row)
		if err != nil {
			return nil, err
		}
		for j := range row {
			if total > 0 {
				row[j] /= total
			}
		}
	}
	return dense{transitions}, nil
}

type dense struct{ transitions *mat.Dense }

func (d dense) Len() int { return d.transitions.RawMatrix().Rows }

func (d dense) Step(_ context.Context, to, from []float64) error {
	mat.NewVecDense(len(to), to).MulVec(d.transitions.T(), mat.NewVecDense(len(from), from))
	return nil
}

func checkedSum(what string, values []float64) (float64, error) {
	sum := 0.0
	for _, x := range values {
		if sum += x; !(x >= 0) || math.IsInf(sum, 0) {
			return 0, fmt.Errorf("%w: the %s %v; each must be at least 0, and their sum finite", network.ErrInvalid, what, x)
		}
	}
	return sum, nil
}
