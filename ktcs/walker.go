package ktcs

import (
	"cmp"
	"context"
	"fmt"
	"iter"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/network"
	"github.com/linchpin-bio/linchpin/rwr"
	"github.com/linchpin-bio/linchpin/weight"
)

// maxSetSize bounds the weights within one target set to 100 MB.
const maxSetSize = 5000

// A Walker is the weighted network of proteins and domains, ready to walk on. Its
// nodes are numbered as in [weight.PDI]: the proteins, and then the domains. It
// is an [rwr.Operator].
//
// Methods that take a node panic if it is out of range.
type Walker struct {
	pdi      *weight.PDI
	proteins int
	nodes    []int // 0, 1, 2…, to ask for whole rows.
	setSize  int
	walk     rwr.Options
}

// Walker builds the network of Eqs. 1-7. It needs only domains.
func (s Scorer) Walker(ctx context.Context, data *bio.Dataset) (*Walker, error) {
	w := &Walker{setSize: cmp.Or(s.SetSize, 200), walk: rwr.Options{Restart: cmp.Or(s.Restart, 0.3), Tol: cmp.Or(s.Tol, 1e-6), MaxSteps: 10_000}}
	switch {
	case !(0 < w.walk.Restart && w.walk.Restart < 1):
		return nil, fmt.Errorf("%w: the restart alpha is %v; it must lie between 0 and 1", network.ErrInvalid, s.Restart)
	case w.setSize < 0 || w.setSize > maxSetSize:
		return nil, fmt.Errorf("%w: the set size is %d; it must be from 1 to %d", network.ErrInvalid, s.SetSize, maxSetSize)
	case !(0 < w.walk.Tol && w.walk.Tol < 1):
		return nil, fmt.Errorf("%w: the tolerance is %v; it must lie between 0 and 1", network.ErrInvalid, s.Tol)
	}
	if err := data.Check(bio.SourceDomains); err != nil {
		return nil, err
	}
	kernel, err := weight.NewKernel(data.Network, s.Kernel)
	if err != nil {
		return nil, err
	}
	if w.pdi, err = weight.NewPDI(ctx, weight.NewPP(kernel), data.Domains); err != nil {
		return nil, err
	}
	w.proteins, w.nodes = data.Network.Len(), make([]int, w.pdi.SymmetricDim())
	for i := range w.nodes {
		w.nodes[i] = i
	}
	return w, nil
}

// PDI returns the weights of Eq. 7.
func (w *Walker) PDI() *weight.PDI { return w.pdi }

// Len returns the number of nodes.
func (w *Walker) Len() int { return len(w.nodes) }

// Step moves a walker by the transitions of Eq. 14.
func (w *Walker) Step(ctx context.Context, to, from []float64) error {
	shares := make([]float64, len(from))
	for i, mass := range from {
		shares[i] = mass / w.pdi.RowSum(i)
	}
	return w.pdi.MulVec(ctx, to, shares)
}

// Vectors are the stable probabilities of the walks from one node. Each has an
// entry for every node.
type Vectors struct {
	Intact   []float64 // Of the walk over all nodes (IS), which sums to 1.
	Target   []float64 // Of the walk within the node's target set (KTCS).
	Combined []float64 // Their mean (Eq. 19).
}

// Walk runs both walks of Eq. 17 from a node. They restart from the node's own
// row of transitions (Eq. 16).
func (w *Walker) Walk(ctx context.Context, node int) (Vectors, error) {
	start, err := w.start(ctx, node)
	if err != nil {
		return Vectors{}, err
	}
	intact, err := rwr.Walk(ctx, w, start, w.walk)
	if err != nil {
		return Vectors{}, err
	}
	set, err := w.TargetSet(ctx, node)
	if err != nil {
		return Vectors{}, err
	}
	target, err := rwr.WalkWithin(ctx, w, start, set, w.walk)
	if err != nil {
		return Vectors{}, err
	}
	combined := floats.AddTo(make([]float64, w.Len()), intact.Mass, target.Mass)
	floats.Scale(0.5, combined)
	return Vectors{intact.Mass, target.Mass, combined}, nil
}

func (w *Walker) start(ctx context.Context, node int) ([]float64, error) {
	start := make([]float64, w.Len())
	return start, w.Step(ctx, start, rwr.StartAt(w, node))
}

// Stable yields the rows of K(∞) in order (Eq. 18). Row i is the intact walk
// from node i. Each is computed when it is asked for, and an error is the last.
func (w *Walker) Stable(ctx context.Context) iter.Seq2[[]float64, error] {
	return func(yield func([]float64, error) bool) {
		for node := range w.Len() {
			var row rwr.Result
			start, err := w.start(ctx, node)
			if err == nil {
				row, err = rwr.Walk(ctx, w, start, w.walk)
			}
			if !yield(row.Mass, err) || err != nil {
				return
			}
		}
	}
}
