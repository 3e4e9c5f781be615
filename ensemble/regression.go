package ensemble

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"

	"github.com/linchpin-bio/linchpin/network"
)

// The deviations of the normal priors on the weights, in log odds. An indicator's
// is wider because it is not standardized, and touches few proteins.
const (
	featurePrior   = 0.14
	indicatorPrior = 0.28
)

// penalty returns the precision of the prior on a column's weight.
func (c *column) penalty() float64 {
	if c.values == nil {
		return 1 / (indicatorPrior * indicatorPrior)
	}
	return 1 / (featurePrior * featurePrior)
}

// A regression is a fitted logistic model.
type regression struct {
	intercept float64
	weights   []float64
}

// fit finds the most probable weights, given the labeled rows. Indicators are the
// last columns. Each row's log odds start from its offset, if offsets is not nil.
func fit(ctx context.Context, columns []column, t training, offsets []float64) (regression, error) {
	const tolerance = 1e-5
	o := &objective{columns: columns, training: t, offsets: offsets, work: make([]float64, len(t.labeled)), rows: floats.Sum(t.labeled)}
	s, err := newScaling(o)
	if err != nil {
		return regression{}, err
	}
	start := make([]float64, 1+len(columns))
	start[0] = logit(t.prevalence) / s.joint.At(0, 0)
	result, err := optimize.Minimize(optimize.Problem{
		Func:   func(x []float64) float64 { o.evaluate(s.weights(x)); return o.loss },
		Grad:   func(gradient, x []float64) { o.evaluate(s.weights(x)); s.gradient(gradient, o.gradient) },
		Status: func() (optimize.Status, error) { return optimize.NotTerminated, ctx.Err() },
	}, start, &optimize.Settings{GradientThreshold: tolerance / 100, MajorIterations: 5000}, &optimize.LBFGS{})
	if ctx.Err() != nil || result == nil {
		return regression{}, cmp.Or(ctx.Err(), err)
	}
	// The line search can give up at the very optimum, so judge by the gradient.
	if o.evaluate(s.weights(result.X)); !(floats.Norm(o.gradient, math.Inf(1)) <= tolerance) {
		return regression{}, fmt.Errorf("the regression %w: %v", network.ErrNotConverged, result.Status)
	}
	return regression{o.at[0], o.at[1:]}, nil
}

// An objective is the negative log posterior per labeled row. Its first variable
// is the intercept, which has no prior.
type objective struct {
	training
	columns       []column
	offsets, work []float64
	rows          float64

	at, gradient []float64
	loss         float64
}

func (o *objective) evaluate(x []float64) {
	if slices.Equal(x, o.at) {
		return
	}
	o.at, o.gradient, o.loss = slices.Clone(x), make([]float64, len(x)), 0
	clear(o.work)
	copy(o.work, o.offsets)
	for j := range o.columns {
		o.columns[j].addTo(o.work, x[1+j])
	}
	for u, z := range o.work {
		if o.work[u] = 0; o.labeled[u] == 0 {
			continue
		}
		z += x[0]
		o.loss += max(z, 0) + math.Log1p(math.Exp(-math.Abs(z))) - o.essential[u]*z
		o.work[u] = sigmoid(z) - o.essential[u]
	}
	o.gradient[0] = floats.Sum(o.work)
	for j := range o.columns {
		w, penalty := x[1+j], o.columns[j].penalty()
		o.loss += penalty * w * w / 2
		o.gradient[1+j] = o.columns[j].dot(o.work) + penalty*w
	}
	o.loss /= o.rows
	floats.Scale(1/o.rows, o.gradient)
}

// predict returns every protein's probability. The baseline is the intercept's,
// and the sources share the rest as they share the log odds.
func (r regression) predict(columns []column, proteins int) *analysis {
	a := newAnalysis(proteins)
	for j := range columns {
		columns[j].addTo(a.part(columns[j].source), r.weights[j])
	}
	baseline := sigmoid(r.intercept)
	for u, shift := range a.sums() {
		slope := baseline * (1 - baseline)
		if math.Abs(shift) > 1e-9 {
			// The margin keeps the sum of the parts a probability, despite rounding.
			slope = (max(1e-12, sigmoid(r.intercept+shift)) - baseline) / shift
		}
		for _, part := range a.parts {
			part[u] *= slope
		}
		a.parts[0][u] = baseline
	}
	return a
}
