package sesn

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/network"
)

// Score ranks the selected proteins in their order, with distinct scores above
// all others. The rest keep their score_initial. The ranking's notes say how many
// were selected.
func (s Scorer) Score(ctx context.Context, data *bio.Dataset) (*network.Ranking, error) {
	r, err := s.start(ctx, data)
	if err != nil {
		return nil, err
	}
	scores, err := r.scores(ctx)
	if err != nil {
		return nil, err
	}
	return network.NewRanking(data.Network, scores, append(r.notes, "its authors chose its settings on the benchmark labels")...)
}

func (r *run) scores(ctx context.Context) ([]float64, error) {
	scores := r.initial()
	switch r.Removal {
	case InitialOnly:
		return scores, nil
	case WmatrixOnly:
		subs, err := r.wmatrix(ctx)
		sums := make([]float64, len(r.ends))
		for _, sub := range subs {
			for i, e := range sub.Edges {
				sums[e] += sub.Weights[i]
			}
		}
		return r.data.Network.WeightedDegrees(sums), err
	}
	selection, err := r.grow(ctx, scores)
	above := math.Ceil(floats.Max(scores))
	for i, u := range selection.Proteins {
		scores[u] = above + float64(len(selection.Proteins)-i)
	}
	r.notes = append(r.notes, fmt.Sprintf("%d proteins selected; the rest follow by score_initial", len(selection.Proteins)))
	return scores, err
}

// A Selection is the outcome of seed expansion, by the proteins' numbers.
type Selection struct {
	Seeds    []int // The random start, of which the correction removes most.
	Proteins []int // The set K, in order of entry.
}

// Select draws the seeds and grows the set of predicted essential proteins.
func (s Scorer) Select(ctx context.Context, data *bio.Dataset) (Selection, error) {
	r, err := s.start(ctx, data)
	if err != nil {
		return Selection{}, err
	}
	return r.grow(ctx, r.initial())
}

func (r *run) grow(ctx context.Context, initial []float64) (Selection, error) {
	subs, err := r.wmatrix(ctx)
	if err != nil {
		return Selection{}, err
	}
	// The margin keeps a tenth of 30 from being 2.9999….
	size := max(1, int(r.Share*float64(len(initial))+1e-9))
	seeds := r.drawSeeds(subs, size)
	x, err := newExpansion(ctx, r.data.Network, r.ends, subs, initial)
	if err != nil {
		return Selection{}, err
	}
	proteins, err := x.grow(ctx, seeds, size, r.Removal != NoCorrection)
	if err != nil {
		return Selection{}, err
	}
	return Selection{seeds, proteins}, nil
}

// drawSeeds takes one protein from each sub-network that has one left.
func (r *run) drawSeeds(subs []Subnetwork, most int) []int {
	const (
		free = iota
		candidate
		taken
	)
	rng, state := rand.New(rand.NewPCG(r.Seed, 0)), make([]uint8, r.data.Network.Len())
	var seeds, candidates []int
	for _, sub := range subs {
		candidates = candidates[:0]
		for _, e := range sub.Edges {
			for _, u := range [2]int{r.ends[e].U, r.ends[e].V} {
				if state[u] == free {
					state[u], candidates = candidate, append(candidates, u)
				}
			}
		}
		for _, u := range candidates {
			state[u] = free
		}
		if len(candidates) > 0 && len(seeds) < most {
			seed := candidates[rng.IntN(len(candidates))]
			state[seed], seeds = taken, append(seeds, seed)
		}
	}
	return slices.Clip(seeds)
}
