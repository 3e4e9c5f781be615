package baseline

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/eval"
	"github.com/linchpin-bio/linchpin/internal/parallel"
	"github.com/linchpin-bio/linchpin/network"
	"github.com/linchpin-bio/linchpin/network/centrality"
)

// JDC is the method of Zhong et al. 2021. A protein is active where its level
// exceeds μ + 2σ·V, with V = 1/(1 + σ²) and σ the population's deviation.
type JDC struct {
	// Complement uses 1 − V for V, as other three-sigma methods do.
	Complement bool
}

// Score ranks by Σ ECC · the Jaccard index of the two proteins' active samples.
func (j JDC) Score(ctx context.Context, data *bio.Dataset) (*network.Ranking, error) {
	active, err := activeSamples(ctx, data, func(levels []float64) float64 {
		mean, variance := stat.PopMeanVariance(levels, nil)
		v := 1 / (1 + variance)
		if j.Complement {
			v = 1 - v
		}
		return mean + 2*math.Sqrt(variance)*v
	})
	if err != nil {
		return nil, err
	}
	weights, err := centrality.EdgeClustering(ctx, data.Network)
	if err != nil {
		return nil, err
	}
	for e, ends := range data.Network.Edges() {
		both, either := active[ends.U].compare(active[ends.V])
		weights[e] *= float64(both) / float64(max(1, either))
	}
	return network.NewRanking(data.Network, data.Network.WeightedDegrees(weights))
}

// TSPIN is the edge filter of Li et al. 2016, set before a scorer. An edge stays
// if its ends share a compartment, and are active in a common sample: above
// μ + kσ·(1 − 1/(1 + σ²)). The paper's filter of noisy profiles is left out.
type TSPIN struct {
	Scorer eval.Scorer
	// Sigmas is k; 0 means 2.5.
	Sigmas float64
}

// Filter returns the data with the edges that stay. It keeps every protein.
func (t TSPIN) Filter(ctx context.Context, data *bio.Dataset) (*bio.Dataset, error) {
	k := cmp.Or(t.Sigmas, 2.5)
	if !(k > 0) || math.IsInf(k, 0) {
		return nil, fmt.Errorf("%w: TS-PIN's k is %v; it must be positive and finite", network.ErrInvalid, k)
	}
	if err := data.Check(bio.SourceExpression, bio.SourceLocations); err != nil {
		return nil, err
	}
	active, err := activeSamples(ctx, data, func(levels []float64) float64 {
		mean, variance := stat.MeanVariance(levels, nil)
		return mean + k*math.Sqrt(variance)*(1-1/(1+variance))
	})
	if err != nil {
		return nil, err
	}
	locations, err := data.Locations.Join(data.Network)
	if err != nil {
		return nil, err
	}
	filtered := *data
	filtered.Network = data.Network.Filter(func(_ int, ends network.Edge) bool {
		both, _ := active[ends.U].compare(active[ends.V])
		return both > 0 && locations.Shared(ends.U, ends.V) > 0
	})
	return &filtered, nil
}

// Score runs the scorer on the filtered data. Proteins that keep no edge get 0,
// or the lowest score if that is negative.
func (t TSPIN) Score(ctx context.Context, data *bio.Dataset) (*network.Ranking, error) {
	if t.Scorer == nil {
		return nil, fmt.Errorf("%w: TS-PIN has no scorer to run", network.ErrInvalid)
	}
	filtered, err := t.Filter(ctx, data)
	if err != nil {
		return nil, err
	}
	ranking, err := t.Scorer.Score(ctx, filtered)
	if err != nil {
		return nil, err
	}
	kept, scores := filtered.Network, ranking.Scores()
	last := min(0, floats.Min(scores))
	for u := range scores {
		if kept.Degree(u) == 0 {
			scores[u] = last
		}
	}
	note := fmt.Sprintf("TS-PIN kept %d of %d edges", kept.NumEdges(), data.Network.NumEdges())
	return network.NewRanking(data.Network, scores, append(ranking.Notes(), note)...)
}

// Seen returns what the scorer has seen, and so makes TSPIN an [eval.Informed].
func (t TSPIN) Seen() []string { return eval.Seen(t.Scorer) }

// samples is a set of samples, one to a bit.
type samples []uint64

func (s samples) compare(other samples) (both, either int) {
	for i, word := range s {
		both += bits.OnesCount64(word & other[i])
		either += bits.OnesCount64(word | other[i])
	}
	return both, either
}

// activeSamples returns where each protein's level exceeds its threshold. One
// whose profile is absent or constant is never active.
func activeSamples(ctx context.Context, data *bio.Dataset, threshold func(levels []float64) float64) ([]samples, error) {
	if err := data.Check(bio.SourceExpression); err != nil {
		return nil, err
	}
	profiles, err := data.Expression.Join(data.Network)
	if err != nil {
		return nil, err
	}
	active := make([]samples, len(profiles))
	return active, parallel.For(ctx, "", len(profiles), func(u int) error {
		active[u] = make(samples, (data.Expression.Samples()+63)/64)
		known := slices.DeleteFunc(slices.Clone(profiles[u]), math.IsNaN)
		if len(known) == 0 || floats.Min(known) == floats.Max(known) {
			return nil
		}
		above := threshold(known)
		for i, level := range profiles[u] {
			if level > above {
				active[u][i/64] |= 1 << (i % 64)
			}
		}
		return nil
	})
}
