package eval

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/internal/parallel"
	"github.com/linchpin-bio/linchpin/network"
)

// StabilityOptions adjusts [Stability]. The zero value works.
type StabilityOptions struct {
	Top  int     // The length of the shortlist; 0 means 100.
	Drop float64 // Each edge's chance of being dropped, below 1; 0 means 0.1.
	Runs int     // 0 means 20.
	Seed uint64
}

// Stability scores the data again and again, each time without a random share of
// the edges. It returns, for each protein, the share of the runs in which it was
// in the top. Proteins that tie at the cut share the places that are left.
//
// It needs no labels, and says how far a rank rests on particular edges, not
// whether it is right.
func Stability(ctx context.Context, scorer Scorer, data *bio.Dataset, opt StabilityOptions) ([]float64, error) {
	opt = StabilityOptions{cmp.Or(opt.Top, 100), cmp.Or(opt.Drop, 0.1), cmp.Or(opt.Runs, 20), opt.Seed}
	if opt.Top < 0 || opt.Runs < 0 || !(0 < opt.Drop && opt.Drop < 1) {
		return nil, fmt.Errorf("%w: stability options %+v; the share dropped lies between 0 and 1, and the others are positive", network.ErrInvalid, opt)
	}
	if err := data.Check(); err != nil {
		return nil, err
	}
	shares, meter := make([]float64, data.Network.Len()), parallel.NewMeter(ctx, "stability", opt.Runs)
	quiet := parallel.WithProgress(ctx, nil)
	for run := range opt.Runs {
		rng, thinned := rand.New(rand.NewPCG(opt.Seed, uint64(run))), *data
		thinned.Network = data.Network.Filter(func(int, network.Edge) bool { return rng.Float64() >= opt.Drop })
		ranking, err := scorer.Score(quiet, &thinned)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		if ranking == nil || ranking.Len() != len(shares) {
			return nil, fmt.Errorf("%w: the scorer did not rank the data set's proteins", network.ErrInvalid)
		}
		addTop(shares, ranking, min(opt.Top, len(shares)))
		meter.Add(1)
	}
	for u := range shares {
		shares[u] /= float64(opt.Runs)
	}
	return shares, nil
}

func addTop(counts []float64, ranking *network.Ranking, k int) {
	scores := ranking.Scores()
	cut, places := scores[ranking.Order()[k-1]], k
	var tied []int
	for u, score := range scores {
		if score > cut {
			counts[u]++
			places--
		} else if score == cut {
			tied = append(tied, u)
		}
	}
	for _, u := range tied {
		counts[u] += float64(places) / float64(len(tied))
	}
}
