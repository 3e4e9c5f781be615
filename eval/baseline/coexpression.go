package baseline

import (
	"context"
	"fmt"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/network"
	"github.com/linchpin-bio/linchpin/network/centrality"
	"github.com/linchpin-bio/linchpin/weight"
)

// PeC is the method of Li et al. 2012.
type PeC struct{}

// Score ranks by Σ PCC · (shared neighbors + 1) / the smaller degree.
func (PeC) Score(ctx context.Context, data *bio.Dataset) (*network.Ranking, error) {
	weights, err := correlation(ctx, data)
	if err != nil {
		return nil, err
	}
	g := data.Network
	shared, err := g.SharedNeighbors(ctx)
	if err != nil {
		return nil, err
	}
	for e, ends := range g.Edges() {
		weights[e] *= float64(shared[e]+1) / float64(min(g.Degree(ends.U), g.Degree(ends.V)))
	}
	return network.NewRanking(g, g.WeightedDegrees(weights))
}

// CoEWC is the method of Zhang et al. 2013.
type CoEWC struct{}

// Score ranks by Σ PCC · the neighbor's [centrality.Clustering].
func (CoEWC) Score(ctx context.Context, data *bio.Dataset) (*network.Ranking, error) {
	r, err := correlation(ctx, data)
	if err != nil {
		return nil, err
	}
	clustering, err := centrality.Clustering(ctx, data.Network)
	if err != nil {
		return nil, err
	}
	scores := make([]float64, len(clustering))
	for e, ends := range data.Network.Edges() {
		scores[ends.U] += r[e] * clustering[ends.V]
		scores[ends.V] += r[e] * clustering[ends.U]
	}
	return network.NewRanking(data.Network, scores)
}

// WDC is the weighted degree centrality of Tang et al. 2014.
type WDC struct {
	// Lambda is the weight of topology, from 0 to 1; nil means 0.5.
	Lambda *float64
}

// Score ranks by Σ (λ·ECC + (1 − λ)·PCC).
func (w WDC) Score(ctx context.Context, data *bio.Dataset) (*network.Ranking, error) {
	lambda, err := halfByDefault("WDC's lambda", w.Lambda)
	if err != nil {
		return nil, err
	}
	weights, err := correlation(ctx, data)
	if err != nil {
		return nil, err
	}
	clustering, err := centrality.EdgeClustering(ctx, data.Network)
	if err != nil {
		return nil, err
	}
	for e, r := range weights {
		weights[e] = lambda*clustering[e] + (1-lambda)*r
	}
	return network.NewRanking(data.Network, data.Network.WeightedDegrees(weights))
}

func correlation(ctx context.Context, data *bio.Dataset) ([]float64, error) {
	if err := data.Check(bio.SourceExpression); err != nil {
		return nil, err
	}
	return weight.Correlation(ctx, data.Network, data.Expression)
}

func halfByDefault(name string, share *float64) (float64, error) {
	if share == nil {
		return 0.5, nil
	}
	if !(0 <= *share && *share <= 1) {
		return 0, fmt.Errorf("%w: %s is %v; it must be from 0 to 1", network.ErrInvalid, name, *share)
	}
	return *share, nil
}
