package centrality

import (
	"context"

	"github.com/linchpin-bio/linchpin/network"
)

// Degree returns DC, each protein's number of neighbors.
func Degree(ctx context.Context, g *network.Graph) ([]float64, error) {
	degrees := make([]float64, g.Len())
	for u := range degrees {
		degrees[u] = float64(g.Degree(u))
	}
	return degrees, ctx.Err()
}

// EdgeClustering returns, for each edge, the share of its possible triangles
// that exist,
//
//	ECC(u,v) = |N(u) ∩ N(v)| / (min(d(u), d(v)) − 1)
//
// or 0 if an end has no other neighbor (Wang et al. 2012).
func EdgeClustering(ctx context.Context, g *network.Graph) ([]float64, error) {
	shared, err := g.SharedNeighbors(ctx)
	if err != nil {
		return nil, err
	}
	clustering := make([]float64, len(shared))
	for e, ends := range g.Edges() {
		clustering[e] = float64(shared[e]) / float64(max(1, min(g.Degree(ends.U), g.Degree(ends.V))-1))
	}
	return clustering, nil
}

// Neighborhood returns NC, the sum of [EdgeClustering] over each protein's edges
// (Wang et al. 2012).
func Neighborhood(ctx context.Context, g *network.Graph) ([]float64, error) {
	clustering, err := EdgeClustering(ctx, g)
	if err != nil {
		return nil, err
	}
	return g.WeightedDegrees(clustering), nil
}

// LocalAverage returns LAC, the mean degree within the graph of each protein's
// neighbors (Li et al. 2011). It is 0 for an isolated protein.
func LocalAverage(ctx context.Context, g *network.Graph) ([]float64, error) {
	return fromTriangles(ctx, g, func(triangles, degree float64) float64 { return 2 * triangles / max(1, degree) })
}

// Clustering returns the share of each protein's pairs of neighbors that are
// adjacent. It is 0 with fewer than two neighbors.
func Clustering(ctx context.Context, g *network.Graph) ([]float64, error) {
	return fromTriangles(ctx, g, func(triangles, degree float64) float64 { return triangles / max(1, degree*(degree-1)/2) })
}

func fromTriangles(ctx context.Context, g *network.Graph, measure func(triangles, degree float64) float64) ([]float64, error) {
	shared, err := g.SharedNeighbors(ctx)
	if err != nil {
		return nil, err
	}
	values := make([]float64, g.Len())
	for e, ends := range g.Edges() {
		values[ends.U] += float64(shared[e])
		values[ends.V] += float64(shared[e])
	}
	for u, twice := range values {
		values[u] = measure(twice/2, float64(g.Degree(u)))
	}
	return values, nil
}
