package weight

import (
	"context"
	"fmt"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/internal/parallel"
	"github.com/linchpin-bio/linchpin/network"
)

// SetOverlap weights each edge by the sets that hold both of its ends,
//
//	w(u,v) = |S_u ∩ S_v|² / (|S_u| · |S_v|)
//
// On GO terms this is GOW of SESN Eq. 7. It is 0 if either end is in no set.
func SetOverlap(ctx context.Context, g *network.Graph, sets *bio.Sets) ([]float64, error) {
	m, err := sets.Join(g)
	if err != nil {
		return nil, err
	}
	return eachEdge(ctx, g, func(u, v int) float64 {
		shared := float64(m.Shared(u, v))
		return shared * shared / max(1, float64(m.Count(u))*float64(m.Count(v)))
	})
}

// Complexes weights each edge by the numbers of complexes that its ends are in,
//
//	PCW(u,v) = PC_u · PC_v / PC_max²
//
// as in SESN Eq. 10. They need not be the same complexes.
func Complexes(ctx context.Context, g *network.Graph, complexes *bio.Sets) ([]float64, error) {
	m, err := complexes.Join(g)
	if err != nil {
		return nil, fmt.Errorf("complexes: %w", err)
	}
	counts := make([]float64, g.Len())
	for u := range counts {
		counts[u] = float64(m.Count(u))
	}
	scaleToLargest(counts)
	return eachEdge(ctx, g, func(u, v int) float64 { return counts[u] * counts[v] })
}

func eachEdge(ctx context.Context, g *network.Graph, weigh func(u, v int) float64) ([]float64, error) {
	weights := make([]float64, g.NumEdges())
	err := parallel.For(ctx, "", g.Len(), func(u int) error {
		e := -1
		for v := range g.Neighbors(u) {
			if v < u {
				continue
			}
			if e < 0 { // The edges to higher neighbors are numbered in a run.
				e, _ = g.EdgeIndex(u, v)
			}
			weights[e] = weigh(u, v)
			e++
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return weights, nil
}
