package baseline

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/internal/queue"
	"github.com/linchpin-bio/linchpin/internal/round"
	"github.com/linchpin-bio/linchpin/network"
	"github.com/linchpin-bio/linchpin/network/centrality"
)

// CPPK grows a set from known essential proteins (Li et al. 2014). It keeps adding
// the neighbor with the largest sum of ECC to the set, or the first protein by
// name if the set has no neighbor. It is an [eval.Informed].
type CPPK struct {
	Known []string // Those that the network lacks are ignored.
}

// Score ranks by order of entry, below the known proteins, which tie.
func (c CPPK) Score(ctx context.Context, data *bio.Dataset) (*network.Ranking, error) {
	if err := data.Check(); err != nil {
		return nil, err
	}
	weights, err := centrality.EdgeClustering(ctx, data.Network)
	if err != nil {
		return nil, err
	}
	return grow(ctx, data.Network, c.Known, weights)
}

// Seen returns the known proteins.
func (c CPPK) Seen() []string { return slices.Clone(c.Known) }

// CEPPK is like [CPPK], with ECC·PCC in place of ECC.
type CEPPK struct {
	Known []string // Those that the network lacks are ignored.
}

// Score ranks by order of entry, below the known proteins, which tie.
func (c CEPPK) Score(ctx context.Context, data *bio.Dataset) (*network.Ranking, error) {
	weights, err := correlation(ctx, data)
	if err != nil {
		return nil, err
	}
	clustering, err := centrality.EdgeClustering(ctx, data.Network)
	if err != nil {
		return nil, err
	}
	floats.Mul(weights, clustering)
	return grow(ctx, data.Network, c.Known, weights)
}

// Seen returns the known proteins.
func (c CEPPK) Seen() []string { return slices.Clone(c.Known) }

// Draw picks essential proteins of g at random, in name order. A size of 0 follows
// Zhao et al. 2023, who take 100 for yeast and 20 for the fly: it means 100 if
// there are at least 500 to pick from, and else 20, but no more than half.
func Draw(g *network.Graph, labels *bio.Labels, size int, seed uint64) ([]string, error) {
	known, err := labels.Join(g)
	if err != nil {
		return nil, err
	}
	var essential []string
	for u, label := range known {
		if label == bio.Essential {
			essential = append(essential, g.Name(u))
		}
	}
	switch {
	case size < 0 || size > len(essential):
		return nil, fmt.Errorf("%w: cannot draw %d of %d essential proteins", network.ErrInvalid, size, len(essential))
	case size == 0 && len(essential) >= 500:
		size = 100
	case size == 0:
		size = min(20, len(essential)/2)
	}
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(essential), func(i, j int) { essential[i], essential[j] = essential[j], essential[i] })
	return slices.Sorted(slices.Values(essential[:size])), nil
}

func grow(ctx context.Context, g *network.Graph, known []string, weights []float64) (*network.Ranking, error) {
	n, members := g.Len(), 0
	scores, ties := make([]float64, n), make([]float64, n) // A score of 0 is outside the set.
	var candidates queue.Queue
	add := func(u, score int) {
		scores[u] = float64(score)
		members++
		for v, e := range g.Incident(u) {
			if scores[v] == 0 {
				ties[v] += weights[e]
				candidates.Push(queue.Entry{Priority: round.Score(ties[v]), Protein: v})
			}
		}
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(bio.Resolve(g, known)))) {
		if u, ok := g.Index(name); ok {
			add(u, n)
		}
	}
	if members == 0 {
		return nil, fmt.Errorf("%w: known essential proteins of the network", bio.ErrMissing)
	}
	note := fmt.Sprintf("starts from %d known essential proteins", members)
	for firstOutside := 0; members < n; {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		u, ok := candidates.Best(func(e queue.Entry) bool { return scores[e.Protein] == 0 && e.Priority == round.Score(ties[e.Protein]) })
		if !ok {
			firstOutside += slices.Index(scores[firstOutside:], 0)
			u = firstOutside
		}
		add(u, n-members)
	}
	return network.NewRanking(g, scores, note)
}
