package centrality

import (
	"context"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/linchpin-bio/linchpin/network"
)

// Eigenvector returns EC, the unit eigenvector of the adjacency matrix's largest
// eigenvalue (Bonacich 1987). Components with a smaller eigenvalue get 0. If
// several have the largest, it is the eigenvector nearest to all ones.
//
// Values have an absolute error near 1e-13. A very long, thin network may give
// [network.ErrNotConverged].
func Eigenvector(ctx context.Context, g *network.Graph) ([]float64, error) {
	const tie = 1e-10
	values, largest := make([]float64, g.Len()), 0.0
	for _, component := range split(g, g.Components()) {
		if float64(len(component.Row(0))) < largest-tie {
			continue // No eigenvalue exceeds the largest degree.
		}
		value, vector, err := leadingEigenpair(ctx, component)
		if err != nil {
			return nil, err
		}
		if value < largest-tie {
			continue
		}
		if value > largest+tie {
			clear(values)
			largest = value
		}
		projection := floats.Sum(vector)
		for at, u := range component.proteins {
			values[u] = math.Abs(projection * vector[at])
		}
	}
	floats.Scale(1/floats.Norm(values, 2), values)
	return values, nil
}

// leadingEigenpair restarts the Lanczos method from its own best vector.
func leadingEigenpair(ctx context.Context, component part) (value float64, vector []float64, err error) {
	const (
		depth     = 40
		restarts  = 2000
		tolerance = 1e-14
	)
	n := component.Len()
	vector, next := slices.Repeat([]float64{1 / math.Sqrt(float64(n))}, n), make([]float64, n)
	basis := mat.NewDense(min(depth, n), n, nil)
	for range restarts {
		basis.SetRow(0, vector)
		projected := mat.NewSymDense(min(depth, n), nil)
		size, length := 0, 0.0
		for {
			if err := ctx.Err(); err != nil {
				return 0, nil, err
			}
			component.MulVec(next, basis.RawRowView(size))
			projected.SetSym(size, size, floats.Dot(next, basis.RawRowView(size)))
			size++
			for i := range 2 * size { // Twice, which removes what rounding left.
				q := basis.RawRowView(i % size)
				floats.AddScaled(next, -floats.Dot(next, q), q)
			}
			if length = floats.Norm(next, 2); size == min(depth, n) || length <= tolerance*projected.At(0, 0) {
				break
			}
			projected.SetSym(size-1, size, length)
			floats.ScaleTo(basis.RawRowView(size), 1/length, next)
		}
		var (
			eigen   mat.EigenSym
			vectors mat.Dense
		)
		if !eigen.Factorize(projected.SliceSym(0, size), true) {
			break
		}
		eigen.VectorsTo(&vectors)
		value = eigen.Values(nil)[size-1]
		clear(vector)
		for i := range size {
			floats.AddScaled(vector, vectors.At(i, size-1), basis.RawRowView(i))
		}
		floats.Scale(1/floats.Norm(vector, 2), vector)
		if length*math.Abs(vectors.At(size-1, size-1)) <= tolerance*value {
			return value, vector, nil
		}
	}
	return 0, nil, fmt.Errorf("eigenvector centrality %w", network.ErrNotConverged)
}
