package sparse

import (
	"iter"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

// path is 0-1-2.
func path() *Matrix {
	return New(3, func(u int) iter.Seq[int] { return slices.Values([][]int{{1}, {0, 2}, {1}}[u]) })
}

func TestProductsInEveryLane(t *testing.T) {
	for m, want := range map[*Matrix][]float64{path(): {2, 5, 2}, path().Weighted([]float64{3, 3, 10, 10}): {6, 43, 20}} {
		x, got := []float64{1, 2, 4}, make([]float64, 3)
		m.MulVec(got, x)
		assert.Equal(t, want, got)
		for lane := range Lanes {
			block, product := make([]Cell, 3), make([]Cell, 3)
			var factor, dot Cell
			for u := range x {
				block[u][lane] = x[u]
			}
			m.Mul(product, block)
			factor[lane] = 2
			Scale(product, factor)
			AddScaled(product, product, factor, block)
			for u := range x {
				var cell Cell
				cell[lane] = 2*want[u] + 2*x[u]
				dot[lane] += cell[lane] * x[u]
				assert.Equal(t, cell, product[u])
			}
			assert.Equal(t, dot, Dot(product, block))
		}
	}
}

func TestSolver(t *testing.T) {
	// With 2 on the diagonal, x = (3, 2, 1)/4 solves b = (1, 0, 0).
	for lane := range Lanes {
		s, x, sum := NewSolver(path(), []float64{2, 2, 2}, 1), make([]Cell, 3), 0.0
		s.Residual[0][lane] = 1
		s.Start()
		for range 3 {
			sum += s.Step(x)[lane]
		}
		assert.InDeltaSlice(t, []float64{0.75, 0.5, 0.25, 0.75}, []float64{x[0][lane], x[1][lane], x[2][lane], sum}, 1e-15)
	}
}
