package ensemble

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/linchpin-bio/linchpin/network"
)

// A scaling changes an objective's variables into ones along which it curves
// about equally. The optimum is the same. But the features are strongly
// correlated, so without it the optimizer's steps grow in number with the rows.
type scaling struct {
	// The intercept and the features are scaled together, by the inverse Cholesky
	// factor of their Hessian at the start, and each indicator alone.
	features int
	joint    mat.TriDense
	single   []float64
}

// newScaling needs the indicators to follow all other columns.
func newScaling(o *objective) (*scaling, error) {
	variance := o.prevalence * (1 - o.prevalence)
	s := &scaling{}
	for s.features < len(o.columns) && o.columns[s.features].values != nil {
		s.features++
	}
	hessian := mat.NewSymDense(1+s.features, nil)
	hessian.SetSym(0, 0, variance)
	for i, c := range o.columns[:s.features] {
		floats.MulTo(o.work, c.values, o.labeled)
		hessian.SetSym(0, 1+i, variance*floats.Sum(o.work)/o.rows)
		for j := range i {
			hessian.SetSym(1+j, 1+i, variance*o.columns[j].dot(o.work)/o.rows)
		}
		hessian.SetSym(1+i, 1+i, (variance*c.dot(o.work)+c.penalty())/o.rows)
	}
	for _, c := range o.columns[s.features:] {
		s.single = append(s.single, math.Sqrt(o.rows/(variance*c.dot(o.labeled)+c.penalty())))
	}
	var factor mat.Cholesky
	if !factor.Factorize(hessian) {
		return nil, fmt.Errorf("the regression %w: its features are not finite", network.ErrNotConverged)
	}
	return s, s.joint.InverseTri(factor.RawU())
}

// weights returns the objective's variables for the optimizer's.
func (s *scaling) weights(scaled []float64) []float64 {
	x := make([]float64, len(scaled))
	s.mul(x, &s.joint, scaled)
	return x
}

// gradient sets dst to the objective's gradient in the optimizer's variables.
func (s *scaling) gradient(dst, gradient []float64) { s.mul(dst, s.joint.T(), gradient) }

func (s *scaling) mul(dst []float64, joint mat.Matrix, x []float64) {
	k := 1 + s.features
	mat.NewVecDense(k, dst[:k]).MulVec(joint, mat.NewVecDense(k, x[:k]))
	floats.MulTo(dst[k:], s.single, x[k:])
}
