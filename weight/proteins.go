package weight

import (
	"fmt"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/network"
)

// LargestCompartment weights each protein by the size of its largest
// compartment, over that of the largest of all (KTCSPM Eqs. 8-9). Sizes count
// the network's proteins. A protein without a location gets 0.
func LargestCompartment(g *network.Graph, locations *bio.Sets) ([]float64, error) {
	return bySizes(g, locations, func(weight, size float64) float64 { return max(weight, size) })
}

// CompartmentSum weights each protein by the sum of its compartments' sizes,
// over the largest such sum: SW of SESN Eqs. 13-14.
func CompartmentSum(g *network.Graph, locations *bio.Sets) ([]float64, error) {
	return bySizes(g, locations, func(weight, size float64) float64 { return weight + size })
}

func bySizes(g *network.Graph, locations *bio.Sets, combine func(weight, size float64) float64) ([]float64, error) {
	m, err := locations.Join(g)
	if err != nil {
		return nil, fmt.Errorf("locations: %w", err)
	}
	weights := make([]float64, g.Len())
	for u := range weights {
		for compartment := range m.Sets(u) {
			weights[u] = combine(weights[u], float64(m.Size(compartment)))
		}
	}
	scaleToLargest(weights)
	return weights, nil
}

// Conservation weights each protein by its count of orthologs, over the largest
// count in the network (KTCSPM Eq. 10). A protein without a count gets 0.
func Conservation(g *network.Graph, orthologs *bio.Values) ([]float64, error) {
	weights, _, err := orthologs.Join(g)
	if err != nil {
		return nil, fmt.Errorf("orthologs: %w", err)
	}
	scaleToLargest(weights)
	return weights, nil
}

func scaleToLargest(weights []float64) {
	if largest := floats.Max(weights); largest > 0 {
		for u := range weights {
			weights[u] /= largest
		}
	}
}
