package eval

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/internal/parallel"
	"github.com/linchpin-bio/linchpin/network"
)

// A Method is a scorer under a name.
type Method struct {
	Name   string
	Scorer Scorer
	// Redraws are further runs of a method that depends on a random draw. Its
	// figures are then the mean over Scorer and these.
	Redraws []Scorer
}

// CompareOptions adjusts [Compare]. The zero value works.
type CompareOptions struct {
	// Reference names the method that the others are set against. If it is
	// empty, that is the first which runs.
	Reference string
	Bootstrap BootstrapOptions
}

// A Comparison is the outcome of [Compare].
type Comparison struct {
	Proteins  int              `json:"proteins"`  // Those that have a label.
	Essential int              `json:"essential"` // Among them.
	Reference string           `json:"reference"`
	Bootstrap BootstrapOptions `json:"-"` // With the defaults filled in.
	Results   []Result         `json:"results"`
	Skipped   []Skip           `json:"skipped,omitempty"`
}

// A Result is one method's row of a [Comparison].
type Result struct {
	Name string `json:"method"`
	Intervals
	// Gain is its [Difference] from the reference.
	Gain Intervals `json:"gain"`
	// Hits and Expected are those of the [Cut] at each of the [Percents].
	Hits     []float64 `json:"top"`
	Expected []float64 `json:"top_expected"`
	// Notes are the scorer's, and say which proteins were left out.
	Notes []string `json:"notes,omitempty"`

	// Ranking and Metrics are those of the first draw.
	Ranking *network.Ranking `json:"-"`
	Metrics *Metrics         `json:"-"`
}

// A Skip is a method that could not be judged.
type Skip struct {
	Name   string `json:"method"`
	Reason string `json:"reason"`
}

// Compare runs each method on the data, one after another, and judges it. The
// results keep the methods' order.
//
// A method is skipped if it lacks an input, meets a limit, does not converge, or
// has seen so many labels that too few are left. Any other failure is an error,
// and so is skipping all.
func Compare(ctx context.Context, data *bio.Dataset, labels *bio.Labels, methods []Method, opt CompareOptions) (*Comparison, error) {
	c, err := newComparison(data, labels, methods, opt)
	if err != nil {
		return nil, err
	}
	var draws [][]*Metrics
	meter := parallel.NewMeter(ctx, "methods", len(methods))
	for _, method := range methods {
		result, metrics, err := c.run(ctx, data, labels, method)
		meter.Add(1)
		switch {
		case errors.Is(err, bio.ErrMissing), errors.Is(err, network.ErrLimit), errors.Is(err, network.ErrNotConverged), errors.Is(err, ErrOneClass):
			c.Skipped = append(c.Skipped, Skip{method.Name, err.Error()})
		case err != nil:
			return nil, fmt.Errorf("%s: %w", method.Name, err)
		default:
			c.Results, draws = append(c.Results, result), append(draws, metrics)
		}
	}
	reference := slices.IndexFunc(c.Results, func(r Result) bool { return opt.Reference == "" || r.Name == opt.Reference })
	if reference < 0 {
		skip := c.Skipped[max(0, slices.IndexFunc(c.Skipped, func(s Skip) bool { return s.Name == opt.Reference }))]
		return nil, fmt.Errorf("%w: no method to compare with: %s was skipped: %s", network.ErrEmpty, skip.Name, skip.Reason)
	}
	c.Reference = c.Results[reference].Name
	meter = parallel.NewMeter(ctx, "intervals", len(c.Results))
	for i := range c.Results {
		if err := c.Results[i].estimate(ctx, draws[i], draws[reference], c.Bootstrap); err != nil {
			return nil, fmt.Errorf("%s: %w", c.Results[i].Name, err)
		}
		meter.Add(1)
	}
	return c, nil
}

// newComparison finds what is wrong with the arguments before any long work.
func newComparison(data *bio.Dataset, labels *bio.Labels, methods []Method, opt CompareOptions) (*Comparison, error) {
	names := map[string]bool{}
	for _, m := range methods {
		if m.Name == "" || m.Scorer == nil || names[m.Name] {
			return nil, fmt.Errorf("%w: the method %q; each needs a scorer and a name of its own", network.ErrInvalid, m.Name)
		}
		names[m.Name] = true
	}
	if len(methods) == 0 {
		return nil, fmt.Errorf("%w: no methods to compare", network.ErrEmpty)
	}
	if opt.Reference != "" && !names[opt.Reference] {
		return nil, fmt.Errorf("%w: the reference %q is not one of the methods", network.ErrInvalid, opt.Reference)
	}
	settings, err := opt.Bootstrap.complete()
	if err != nil {
		return nil, err
	}
	if err := data.Check(); err != nil {
		return nil, err
	}
	flat, err := network.NewRanking(data.Network, make([]float64, data.Network.Len()))
	if err != nil {
		return nil, err
	}
	m, err := Measure(flat, labels)
	if err != nil {
		return nil, err
	}
	return &Comparison{Proteins: m.Proteins, Essential: m.Essential, Bootstrap: settings}, nil
}

func (c *Comparison) run(ctx context.Context, data *bio.Dataset, labels *bio.Labels, method Method) (Result, []*Metrics, error) {
	cuts := Percents()
	r := Result{Name: method.Name, Hits: make([]float64, len(cuts)), Expected: make([]float64, len(cuts))}
	var draws []*Metrics
	for _, scorer := range append([]Scorer{method.Scorer}, method.Redraws...) {
		ranking, err := scorer.Score(ctx, data)
		if err != nil {
			return r, nil, err
		}
		m, err := Measure(ranking, labels, Seen(scorer)...)
		if errors.Is(err, ErrOneClass) {
			err = fmt.Errorf("it has seen these labels, and too few are left to judge it: %w", err)
		}
		if err != nil {
			return r, nil, err
		}
		if draws = append(draws, m); r.Ranking == nil {
			r.Ranking, r.Metrics, r.Notes = ranking, m, ranking.Notes()
		}
		for i, percent := range cuts {
			cut := m.TopPercent(percent)
			r.Hits[i] += float64(cut.Hits)
			r.Expected[i] += cut.Expected
		}
	}
	for i := range cuts {
		r.Hits[i] /= float64(len(draws))
		r.Expected[i] /= float64(len(draws))
	}
	if len(draws) > 1 {
		r.Notes = append(r.Notes, fmt.Sprintf("mean of %d draws", len(draws)))
	}
	if m := r.Metrics; m.Proteins < c.Proteins {
		r.Notes = append(r.Notes, fmt.Sprintf("judged without the %d proteins whose labels it has seen, on %d of which %d are essential",
			c.Proteins-m.Proteins, m.Proteins, m.Essential))
	}
	return r, draws, nil
}

func (r *Result) estimate(ctx context.Context, draws, reference []*Metrics, opt BootstrapOptions) (err error) {
	var alone, paired []contrast
	for _, m := range draws {
		alone = append(alone, contrast{plus: m})
	}
	if r.Intervals, err = bootstrap(ctx, alone, opt); err != nil || draws[0] == reference[0] {
		return err
	}
	for i := range max(len(draws), len(reference)) {
		a, b, err := shared(draws[i%len(draws)], reference[i%len(reference)])
		if err != nil {
			return err
		}
		paired = append(paired, contrast{a, b})
	}
	r.Gain, err = bootstrap(ctx, paired, opt)
	return err
}
