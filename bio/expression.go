package bio

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/linchpin-bio/linchpin/network"
)

// maxLevel keeps the squares of expression levels finite.
const maxLevel = 1e100

// A Probe is one measured row of expression. NaN is a missing value.
type Probe struct {
	Protein string
	Levels  []float64
}

// A Layout says which columns of expression repeat each other. At most one of
// its fields may be above 1. The zero value means that none do.
type Layout struct {
	// Cycles is the number of runs through one series of m points, so that
	// columns i, i+m, i+2m… are averaged (Zhao et al. 2023, Eq. 1).
	Cycles int
	// Replicates is the number of adjacent columns that measure each sample
	// (Zhao et al. 2023, Eq. 2).
	Replicates int
}

// Expression gives proteins a profile each: a level in every sample, or NaN
// where it is missing.
type Expression struct {
	proteins []string
	samples  int
	levels   []float64 // One profile after another.
	layout   Layout
}

// NewExpression builds profiles from probes of equal length. The probes of one
// protein are averaged, leaving missing values out.
func NewExpression(probes []Probe, layout Layout) (*Expression, error) {
	if len(probes) == 0 || len(probes[0].Levels) == 0 {
		return nil, fmt.Errorf("%w: the expression table is empty", network.ErrEmpty)
	}
	e := &Expression{samples: len(probes[0].Levels), layout: layout}
	if err := layout.check(e.samples); err != nil {
		return nil, err
	}
	for _, p := range probes {
		if len(p.Levels) != e.samples {
			return nil, fmt.Errorf("%w: %q has %d levels where others have %d", network.ErrInvalid, p.Protein, len(p.Levels), e.samples)
		}
		if err := checkLevels(p.Protein, p.Levels); err != nil {
			return nil, err
		}
	}
	// A sum depends on its order, so give the probes one of their own.
	probes = slices.Clone(probes)
	slices.SortFunc(probes, func(a, b Probe) int {
		if a.Protein != b.Protein {
			return strings.Compare(a.Protein, b.Protein)
		}
		return slices.Compare(a.Levels, b.Levels)
	})
	e.levels = make([]float64, 0, len(probes)*e.samples)
	for len(probes) > 0 {
		n := 1
		for n < len(probes) && probes[n].Protein == probes[0].Protein {
			n++
		}
		e.proteins = append(e.proteins, probes[0].Protein)
		for sample := range e.samples {
			e.levels = append(e.levels, meanKnown(n, func(i int) float64 { return probes[i].Levels[sample] }))
		}
		probes = probes[n:]
	}
	return e, nil
}

func checkLevels(protein string, levels []float64) error {
	if i := slices.IndexFunc(levels, func(x float64) bool { return math.Abs(x) > maxLevel }); i >= 0 {
		return fmt.Errorf("%w: the expression level %v for %q", network.ErrInvalid, levels[i], protein)
	}
	return nil
}

func (l Layout) check(samples int) error {
	switch {
	case l.Cycles < 0 || l.Replicates < 0:
		return fmt.Errorf("%w: cycles and replicates cannot be negative", network.ErrInvalid)
	case l.Cycles > 1 && l.Replicates > 1:
		return fmt.Errorf("%w: give cycles or replicates, not both", network.ErrInvalid)
	case samples%l.repeats() != 0:
		return fmt.Errorf("%w: %d columns of expression do not divide into %d cycles or replicates", network.ErrInvalid, samples, l.repeats())
	}
	return nil
}

func (l Layout) repeats() int { return cmp.Or(max(l.Cycles, l.Replicates), 1) }

// meanKnown averages the values that are not missing. It is NaN if all are.
func meanKnown(n int, value func(int) float64) float64 {
	sum, known := 0.0, 0.0
	for i := range n {
		if x := value(i); !math.IsNaN(x) {
			sum += x
			known++
		}
	}
	return sum / known
}

// Samples returns the length of each profile.
func (e *Expression) Samples() int { return e.samples }

func (e *Expression) profile(i int) []float64 { return e.levels[i*e.samples : (i+1)*e.samples] }

// All yields each protein and its profile, in name order.
func (e *Expression) All() iter.Seq2[string, []float64] {
	return func(yield func(string, []float64) bool) {
		for i, protein := range e.proteins {
			if !yield(protein, slices.Clone(e.profile(i))) {
				return
			}
		}
	}
}

// Averaged returns the profiles with the cycles or replicates of the [Layout]
// averaged. Without any, it returns e.
func (e *Expression) Averaged() *Expression {
	if e == nil || e.layout.repeats() == 1 {
		return e
	}
	repeats := e.layout.repeats()
	a := &Expression{proteins: e.proteins, samples: e.samples / repeats}
	pointStride, repeatStride := repeats, 1
	if e.layout.Cycles > 1 {
		pointStride, repeatStride = 1, a.samples
	}
	a.levels = make([]float64, 0, len(e.proteins)*a.samples)
	for i := range e.proteins {
		raw := e.profile(i)
		for point := range a.samples {
			a.levels = append(a.levels, meanKnown(repeats, func(r int) float64 { return raw[point*pointStride+r*repeatStride] }))
		}
	}
	return a
}

// Join returns a profile for each protein of g, or nil where it has none. Nil
// expression is [ErrMissing].
func (e *Expression) Join(g *network.Graph) ([][]float64, error) {
	if e == nil {
		return nil, ErrMissing
	}
	proteins, err := join(g, e.proteins)
	if err != nil {
		return nil, err
	}
	profiles := make([][]float64, g.Len())
	for i, u := range proteins {
		if u >= 0 {
			profiles[u] = slices.Clone(e.profile(i))
		}
	}
	return profiles, nil
}
