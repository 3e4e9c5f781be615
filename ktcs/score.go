package ktcs

import (
	"context"
	"fmt"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/network"
	"github.com/linchpin-bio/linchpin/weight"
)

// A Scorer ranks proteins by KTCSPM. The zero value is the paper's setting.
type Scorer struct {
	// Restart is α of Eq. 17, between 0 and 1; 0 means 0.3.
	Restart float64
	// Kernel holds γ′ of Eq. 2.
	Kernel weight.KernelOptions
	// SetSize is the size of a target set, at most 5,000; 0 means 200.
	SetSize int
	// Tol is the L1 change at which a walk stops; 0 means 1e-6.
	Tol float64
}

// Score ranks by Eq. 20: the mean of a protein's initial score and the mass of
// its combined walk. The walk over the intact set always has mass 1.
func (s Scorer) Score(ctx context.Context, data *bio.Dataset) (*network.Ranking, error) {
	if err := data.Check(bio.SourceDomains); err != nil {
		return nil, err
	}
	scores, err := Initial(data)
	if err != nil {
		return nil, err
	}
	walker, err := s.Walker(ctx, data)
	if err != nil {
		return nil, err
	}
	masses, err := walker.TargetMasses(ctx)
	if err != nil {
		return nil, err
	}
	for u, mass := range masses {
		scores[u] = ((1+mass)/2 + scores[u]) / 2
	}
	notes := initialNotes(data)
	if s.Restart == 0 {
		notes = append(notes, "its authors chose the default restart on the yeast benchmark labels")
	}
	return network.NewRanking(data.Network, scores, notes...)
}

// Prior ranks proteins by the [Initial] score alone.
type Prior struct{}

// Score ranks by Eq. 11.
func (Prior) Score(ctx context.Context, data *bio.Dataset) (*network.Ranking, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	scores, err := Initial(data)
	if err != nil {
		return nil, err
	}
	return network.NewRanking(data.Network, scores, initialNotes(data)...)
}

// Initial returns each protein's initial score, the mean of
// [weight.LargestCompartment] and [weight.Conservation] (Eqs. 8-11). With one of
// the two sources absent it is the other alone.
func Initial(data *bio.Dataset) ([]float64, error) {
	switch err := data.Check(); {
	case err != nil:
		return nil, err
	case data.Locations == nil && data.Orthologs == nil:
		return nil, fmt.Errorf("%w: locations or orthologs", bio.ErrMissing)
	case data.Locations == nil:
		return weight.Conservation(data.Network, data.Orthologs)
	}
	scores, err := weight.LargestCompartment(data.Network, data.Locations)
	if err != nil || data.Orthologs == nil {
		return scores, err
	}
	conservation, err := weight.Conservation(data.Network, data.Orthologs)
	if err != nil {
		return nil, err
	}
	floats.Add(scores, conservation)
	floats.Scale(0.5, scores)
	return scores, nil
}

func initialNotes(data *bio.Dataset) []string {
	switch {
	case data.Locations == nil:
		return []string{"no locations: the initial score is conservation alone"}
	case data.Orthologs == nil:
		return []string{"no orthologs: the initial score is location alone"}
	}
	return nil
}
