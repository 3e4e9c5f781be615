package baseline

import (
	"context"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/network"
	"github.com/linchpin-bio/linchpin/network/centrality"
	"github.com/linchpin-bio/linchpin/weight"
)

// ION is the method of Peng et al. 2012.
type ION struct {
	// Alpha is the weight of the neighbors, from 0 to 1; nil means 0.5.
	Alpha *float64
}

// Score ranks by the fixed point of
//
//	r ← (1 − α)·conservation + α·(Σ ECC·r(v)) / (Σ ECC)
//
// The second term is 0 for a protein in no triangle.
func (ion ION) Score(ctx context.Context, data *bio.Dataset) (*network.Ranking, error) {
	const (
		tolerance = 1e-9
		maxSteps  = 10_000
	)
	alpha, err := halfByDefault("ION's alpha", ion.Alpha)
	if err != nil {
		return nil, err
	}
	if err := data.Check(bio.SourceOrthologs); err != nil {
		return nil, err
	}
	g := data.Network
	conservation, err := weight.Conservation(g, data.Orthologs)
	if err != nil {
		return nil, err
	}
	clustering, err := centrality.EdgeClustering(ctx, g)
	if err != nil {
		return nil, err
	}
	totals, scores, next := g.WeightedDegrees(clustering), slices.Clone(conservation), make([]float64, g.Len())
	for range maxSteps {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		floats.ScaleTo(next, 1-alpha, conservation)
		for e, ends := range g.Edges() {
			if w := alpha * clustering[e]; w > 0 {
				next[ends.U] += w / totals[ends.U] * scores[ends.V]
				next[ends.V] += w / totals[ends.V] * scores[ends.U]
			}
		}
		if scores, next = next, scores; floats.Distance(scores, next, 1) < tolerance {
			return network.NewRanking(g, scores)
		}
	}
	return nil, fmt.Errorf("ION %w in %d steps; lower its alpha", network.ErrNotConverged, maxSteps)
}
