package sesn

import (
	"context"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/internal/parallel"
	"github.com/linchpin-bio/linchpin/network"
)

// Activity returns the probability that a protein is active in each sample of
// its profile: 0.68, 0.95 or 0.99 as the level reaches the threshold
//
//	mean + k·σ·(1 − 1/(1 + σ²))
//
// for k = 1, 2 or 3, and otherwise 0 (Eqs. 3-6). A missing level, and any level
// of a constant profile, gives 0.
func Activity(profile []float64) []float64 {
	activity := make([]float64, len(profile))
	known := slices.DeleteFunc(slices.Clone(profile), math.IsNaN)
	// Averaging can leave dust on a profile that is constant on paper.
	if len(known) < 2 || floats.Max(known)-floats.Min(known) <= 1e-12*math.Abs(known[0]) {
		return activity
	}
	mean, variance := stat.MeanVariance(known, nil)
	step := math.Sqrt(variance) * (1 - 1/(1+variance))
	for i, level := range profile {
		for k, probability := range [...]float64{0.68, 0.95, 0.99} {
			if level >= mean+float64(k+1)*step {
				activity[i] = probability
			}
		}
	}
	return activity
}

// A Subnetwork is some edges of a network, with a weight for each.
type Subnetwork struct {
	Edges   []int // Their numbers in the network, in order.
	Weights []float64
}

// Subnetworks returns a sub-network for each sample of the averaged expression.
// It holds the edges whose ends are both active, weighted by the product of their
// [Activity]. If expression is nil there is one: the whole network, at weight 1.
func Subnetworks(ctx context.Context, g *network.Graph, expression *bio.Expression) ([]Subnetwork, error) {
	if expression == nil {
		whole := Subnetwork{make([]int, g.NumEdges()), make([]float64, g.NumEdges())}
		for e := range whole.Edges {
			whole.Edges[e], whole.Weights[e] = e, 1
		}
		return []Subnetwork{whole}, ctx.Err()
	}
	expression = expression.Averaged()
	profiles, err := expression.Join(g)
	if err != nil {
		return nil, fmt.Errorf("expression: %w", err)
	}
	err = parallel.For(ctx, "", len(profiles), func(u int) error {
		profiles[u] = Activity(profiles[u])
		return nil
	})
	if err != nil {
		return nil, err
	}
	subs := make([]Subnetwork, expression.Samples())
	err = parallel.ForWorkers(ctx, "sub-networks", len(subs), func() func(int) error {
		active := make([]float64, g.Len())
		return func(sample int) error {
			for u, activity := range profiles {
				if len(activity) > 0 {
					active[u] = activity[sample]
				}
			}
			sub := &subs[sample]
			for e, ends := range g.Edges() {
				if both := active[ends.U] * active[ends.V]; both > 0 {
					sub.Edges, sub.Weights = append(sub.Edges, e), append(sub.Weights, both)
				}
			}
			return nil
		}
	})
	if err != nil {
		return nil, err
	}
	return subs, nil
}
