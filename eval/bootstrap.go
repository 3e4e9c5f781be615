package eval

import (
	"cmp"
	"context"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/linchpin-bio/linchpin/internal/parallel"
	"github.com/linchpin-bio/linchpin/network"
)

// BootstrapOptions adjusts an interval. The zero value works.
//
// Essential and other proteins are resampled apart, so every resample has both.
// Proteins are taken as independent. Members of a complex are not, so true
// intervals are somewhat wider.
type BootstrapOptions struct {
	Resamples int     // At most a million; 0 means 1,000.
	Level     float64 // The coverage, between 0 and 1; 0 means 0.95.
	Seed      uint64
}

func (o BootstrapOptions) complete() (BootstrapOptions, error) {
	o.Resamples, o.Level = cmp.Or(o.Resamples, 1000), cmp.Or(o.Level, 0.95)
	if o.Resamples < 0 || o.Resamples > 1e6 || !(0 < o.Level && o.Level < 1) {
		return o, fmt.Errorf("%w: bootstrap options %+v", network.ErrInvalid, o)
	}
	return o, nil
}

// An Interval is a figure, and the percentiles of its bootstrap resamples.
type Interval struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Intervals are those of the two areas.
type Intervals struct {
	AUROC Interval `json:"auroc"`
	AP    Interval `json:"ap"`
}

// Bootstrap returns intervals for the areas of one ranking.
func Bootstrap(ctx context.Context, m *Metrics, opt BootstrapOptions) (Intervals, error) {
	return bootstrap(ctx, []contrast{{plus: m}}, opt)
}

// Difference returns intervals for a's areas minus b's, on the proteins that both
// judge. Both see the same resamples, so an interval that excludes 0 shows a real
// difference even where their own intervals overlap.
func Difference(ctx context.Context, a, b *Metrics, opt BootstrapOptions) (Intervals, error) {
	a, b, err := shared(a, b)
	if err != nil {
		return Intervals{}, err
	}
	return bootstrap(ctx, []contrast{{a, b}}, opt)
}

// A contrast is one ranking, less another of the same proteins if that is not nil.
type contrast struct{ plus, minus *Metrics }

func (c contrast) areas(weights []int32) (auroc, ap float64) {
	auroc, ap = c.plus.areas(weights)
	if c.minus != nil {
		otherAUROC, otherAP := c.minus.areas(weights)
		return auroc - otherAUROC, ap - otherAP
	}
	return auroc, ap
}

// bootstrap gives the mean over some draws of a method. The resamples take the
// draws in turn, so the interval covers the luck of the draw too.
func bootstrap(ctx context.Context, draws []contrast, opt BootstrapOptions) (Intervals, error) {
	opt, err := opt.complete()
	if err != nil {
		return Intervals{}, err
	}
	var result Intervals
	strata := make([][2][]int32, len(draws))
	for i, draw := range draws {
		strata[i] = draw.plus.strata()
		auroc, ap := draw.areas(slices.Repeat([]int32{1}, draw.plus.Proteins))
		result.AUROC.Value += auroc / float64(len(draws))
		result.AP.Value += ap / float64(len(draws))
	}
	aurocs, aps := make([]float64, opt.Resamples), make([]float64, opt.Resamples)
	err = parallel.ForWorkers(ctx, "", opt.Resamples, func() func(int) error {
		var weights []int32
		return func(i int) error {
			draw, rng := draws[i%len(draws)], rand.NewPCG(opt.Seed, uint64(i))
			weights = append(weights[:0], make([]int32, draw.plus.Proteins)...)
			for _, stratum := range strata[i%len(draws)] {
				for range stratum {
					pick, _ := bits.Mul64(rng.Uint64(), uint64(len(stratum)))
					weights[stratum[pick]]++
				}
			}
			aurocs[i], aps[i] = draw.areas(weights)
			return nil
		}
	})
	if err != nil {
		return Intervals{}, err
	}
	result.AUROC.bound(aurocs, opt.Level)
	result.AP.bound(aps, opt.Level)
	return result, nil
}

func (m *Metrics) strata() (strata [2][]int32) {
	for _, p := range m.ranked {
		if p.essential {
			strata[0] = append(strata[0], p.byName)
		} else {
			strata[1] = append(strata[1], p.byName)
		}
	}
	slices.Sort(strata[0])
	slices.Sort(strata[1])
	return strata
}

func (i *Interval) bound(resamples []float64, level float64) {
	slices.Sort(resamples)
	i.Low = stat.Quantile((1-level)/2, stat.Empirical, resamples, nil)
	i.High = stat.Quantile((1+level)/2, stat.Empirical, resamples, nil)
}
