package sesn

import (
	"fmt"
	"math"

	"github.com/linchpin-bio/linchpin/network"
)

// A Scorer ranks proteins by SESN. The zero value is the paper's yeast setting.
type Scorer struct {
	// Exponents are those of Eqs. 21-22; nil means those of [Yeast].
	Exponents *Exponents
	// Share is the part of the proteins to select, rounded down to at least one
	// protein; 0 means 0.25.
	Share float64
	// Compartments are the locations that count, in any letter case. Nil means
	// the paper's five, or all if the data has none of those.
	Compartments []string
	// Seed chooses the first protein of each sub-network.
	Seed uint64
	// Removal leaves out one component, to show what it adds.
	Removal Removal
}

// Exponents are α₁ to α₈ of Eqs. 21-22, each at least 0. A 0 drops its factor.
type Exponents struct {
	// The factors of score_initial.
	InitialGO, InitialExpression, InitialComplexes, InitialLocations float64
	// The factors of Wmatrix.
	EdgeGO, EdgeActivity, EdgeComplexes, EdgeLocations float64
}

// Yeast returns the paper's setting for yeast: a quarter of the proteins, and no
// complexes in Wmatrix.
func Yeast() Scorer { return Scorer{Exponents: &Exponents{1, 1, 1, 1, 1, 1, 0, 1}, Share: 0.25} }

// Fly returns the paper's setting for the fruit fly: a tenth of the proteins, and
// no locations in score_initial.
func Fly() Scorer { return Scorer{Exponents: &Exponents{1, 1, 1, 0, 1, 1, 1, 1}, Share: 0.1} }

// A Removal is one of the paper's five tests of a component. Its value is the
// name that the paper gives it. The zero value removes nothing.
type Removal string

// The removals of the paper's Table 3.
const (
	NoSubnetworks   Removal = "rm_sub"          // Expand in the whole network, from one seed.
	NoCorrection    Removal = "rm_correction"   // Never swap a member.
	WmatrixOnly     Removal = "Wmatrix"         // Rank by the sums of Eq. 19.
	InitialOnly     Removal = "score_initial"   // Rank by Eq. 18.
	AllCompartments Removal = "all_subcellular" // Count every compartment.
)

// complete fills in the defaults.
func (s Scorer) complete() (Scorer, error) {
	if s.Exponents == nil {
		s.Exponents = Yeast().Exponents
	}
	if s.Share == 0 {
		s.Share = Yeast().Share
	}
	switch s.Removal {
	case "", NoSubnetworks, NoCorrection, AllCompartments:
	case WmatrixOnly, InitialOnly:
		s.Exponents = &Exponents{1, 1, 1, 1, 1, 1, 1, 1}
	default:
		return s, fmt.Errorf("%w: SESN has no removal %q", network.ErrInvalid, s.Removal)
	}
	if !(0 < s.Share && s.Share <= 1) {
		return s, fmt.Errorf("%w: the share to select is %v; it must be above 0 and at most 1", network.ErrInvalid, s.Share)
	}
	e := s.Exponents
	for _, x := range []float64{
		e.InitialGO, e.InitialExpression, e.InitialComplexes, e.InitialLocations, e.EdgeGO, e.EdgeActivity, e.EdgeComplexes, e.EdgeLocations,
	} {
		if !(x >= 0) || math.IsInf(x, 0) {
			return s, fmt.Errorf("%w: the exponent %v; each must be finite and at least 0", network.ErrInvalid, x)
		}
	}
	return s, nil
}
