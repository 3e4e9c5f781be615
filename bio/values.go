package bio

import (
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"

	"github.com/linchpin-bio/linchpin/network"
)

// Values give proteins a number each, such as a count of orthologs.
type Values struct {
	proteins []string
	values   []float64
}

// NewValues builds values, which must be finite and not negative.
func NewValues(byProtein map[string]float64) (*Values, error) {
	v := &Values{proteins: slices.Sorted(maps.Keys(byProtein))}
	for _, protein := range v.proteins {
		x := byProtein[protein]
		if err := checkValue(protein, x); err != nil {
			return nil, err
		}
		v.values = append(v.values, x)
	}
	return v, nil
}

func checkValue(protein string, x float64) error {
	if !(x >= 0) || math.IsInf(x, 0) {
		return fmt.Errorf("%w: %v for %q; it must be finite and not negative", network.ErrInvalid, x, protein)
	}
	return nil
}

// All yields each protein and its value, in name order.
func (v *Values) All() iter.Seq2[string, float64] {
	return func(yield func(string, float64) bool) {
		for i, protein := range v.proteins {
			if !yield(protein, v.values[i]) {
				return
			}
		}
	}
}

// Join returns a value for each protein of g, and whether it has one. Those
// that have none get 0. Nil values are [ErrMissing].
func (v *Values) Join(g *network.Graph) (values []float64, known []bool, err error) {
	if v == nil {
		return nil, nil, ErrMissing
	}
	proteins, err := join(g, v.proteins)
	if err != nil {
		return nil, nil, err
	}
	values, known = make([]float64, g.Len()), make([]bool, g.Len())
	for i, u := range proteins {
		if u >= 0 {
			values[u], known[u] = v.values[i], true
		}
	}
	return values, known, nil
}
