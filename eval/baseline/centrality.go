package baseline

import (
	"context"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/network"
)

// A Centrality is a function of the network alone that serves as a scorer, as in
// Centrality(centrality.Degree).
type Centrality func(context.Context, *network.Graph) ([]float64, error)

// Score ranks by c.
func (c Centrality) Score(ctx context.Context, data *bio.Dataset) (*network.Ranking, error) {
	if err := data.Check(); err != nil {
		return nil, err
	}
	scores, err := c(ctx, data.Network)
	if err != nil {
		return nil, err
	}
	return network.NewRanking(data.Network, scores)
}
