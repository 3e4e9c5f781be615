package ktcs

import (
	"context"
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/network"
)

// A system is the equation for y within one target set. With D the row sums and
// W the weights it is (D − (1−α)·W)·y = D·1, which is symmetric and positive
// definite, and so near its diagonal that conjugate gradients need few steps.
type system struct {
	lower                                []float64 // W's lower triangle, row by row.
	sums, diagonal                       []float64
	visits, residual, direction, product []float64
}

func newSystem(n int) *system {
	vector := func() []float64 { return make([]float64, n) }
	return &system{make([]float64, n*(n+1)/2), vector(), vector(), vector(), vector(), vector(), vector()}
}

func (s *system) row(i int) []float64 { return s.lower[i*(i+1)/2:][:i+1] }

func (s *system) solve(ctx context.Context, w *Walker, set []int) error {
	carry := 1 - w.walk.Restart
	for i, node := range set {
		w.pdi.Row(s.row(i), node, set[:i+1])
		s.sums[i] = w.pdi.RowSum(node)
		s.diagonal[i] = s.sums[i] - carry*s.row(i)[i]
	}
	clear(s.visits)
	clear(s.direction)
	copy(s.residual, s.sums)
	for step, size := 0, 1.0; step < w.walk.MaxSteps && ctx.Err() == nil; step++ {
		previous, change := size, 0.0
		size = 0
		for i, r := range s.residual {
			size += r * r / s.diagonal[i]
			change = max(change, math.Abs(r)/s.sums[i])
		}
		// One more step would change no walk's mass by more than α times this. That
		// step costs nothing here, since the residual is at hand.
		if w.walk.Restart*change <= w.walk.Tol {
			for i, r := range s.residual {
				s.visits[i] += r / s.diagonal[i]
			}
			return nil
		}
		for i, r := range s.residual {
			s.direction[i] = r/s.diagonal[i] + size/previous*s.direction[i]
		}
		s.multiply(carry)
		length := size / floats.Dot(s.direction, s.product)
		floats.AddScaled(s.visits, length, s.direction)
		floats.AddScaled(s.residual, -length, s.product)
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return fmt.Errorf("a target walk %w to %v", network.ErrNotConverged, w.walk.Tol)
}

// multiply sets product to the system's matrix times direction.
func (s *system) multiply(carry float64) {
	for i, x := range s.direction {
		left := s.row(i)[:i]
		s.product[i] = s.diagonal[i]*x - carry*floats.Dot(left, s.direction[:i])
		floats.AddScaled(s.product[:i], -carry*x, left)
	}
}
