package ensemble

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/network"
)

// A Model is a logistic regression on the portable [Features], fitted on some
// organisms to rank another. It is an eval.Informed.
//
// Its probabilities assume as many essential proteins as the training organisms
// have. Elsewhere, trust their order and not their size.
type Model struct{ saved modelFile }

// Train fits a model. Every labeled protein counts alike, and an organism may
// lack any source.
func Train(ctx context.Context, organisms ...bio.Organism) (*Model, error) {
	if len(organisms) == 0 {
		return nil, fmt.Errorf("%w: no organisms to train on", network.ErrEmpty)
	}
	var s stack
	saved := modelFile{Format: modelFormat, Version: modelVersion, Weights: map[string]float64{}}
	for _, o := range organisms {
		if err := s.add(ctx, o, &saved); err != nil {
			return nil, fmt.Errorf("%s: %w", o.Name, err)
		}
	}
	t, err := newTraining(s.labels)
	if err != nil {
		return nil, err
	}
	// Each organism starts from its own share of essential proteins, so that the
	// weights need not explain how those differ.
	floats.AddConst(-floats.Dot(s.offsets, t.labeled)/floats.Sum(t.labeled), s.offsets)
	var columns []column
	for _, name := range slices.Sorted(maps.Keys(s.values)) {
		columns = append(columns, column{name: name, values: padded(s.values[name], len(s.labels))})
	}
	r, err := fit(ctx, columns, t, s.offsets)
	if err != nil {
		return nil, err
	}
	for j, c := range columns {
		saved.Weights[c.name] = r.weights[j]
	}
	slices.Sort(saved.Seen)
	saved.Intercept, saved.Seen = r.intercept, slices.Compact(saved.Seen)
	return &Model{saved}, nil
}

// A stack holds the rows of several organisms, one after another.
type stack struct {
	values  map[string][]float64
	labels  []bio.Label
	offsets []float64
}

func (s *stack) add(ctx context.Context, o bio.Organism, saved *modelFile) error {
	v, err := gather(ctx, o.Data)
	if err != nil {
		return err
	}
	labels, err := o.Labels.Join(v.g)
	if err != nil {
		return err
	}
	t, err := newTraining(labels)
	if err != nil {
		return err
	}
	columns, err := v.portable(ctx)
	if err != nil {
		return err
	}
	if s.values == nil {
		s.values = map[string][]float64{}
	}
	for _, c := range columns {
		s.values[c.name] = append(padded(s.values[c.name], len(s.labels)), c.values...)
	}
	s.labels = append(s.labels, labels...)
	s.offsets = append(s.offsets, slices.Repeat([]float64{logit(t.prevalence)}, len(labels))...)
	for u, label := range labels {
		if label != bio.Untested {
			saved.Seen = append(saved.Seen, v.g.Name(u))
		}
	}
	saved.Organisms = append(saved.Organisms, trainedOn{strings.ToValidUTF8(o.Name, "?"), int(floats.Sum(t.labeled)), int(floats.Sum(t.essential))})
	return nil
}

// padded fills a feature up with its mean, 0, for an organism that lacks it.
func padded(values []float64, rows int) []float64 {
	return append(values, make([]float64, rows-len(values))...)
}

// Score ranks by the model's probabilities. The features of a source that the
// data lacks count as average.
func (m *Model) Score(ctx context.Context, data *bio.Dataset) (*network.Ranking, error) {
	return score(ctx, m, data)
}

func (m *Model) analyze(ctx context.Context, v *evidence) (*analysis, error) {
	if m == nil || len(m.saved.Weights) == 0 {
		return nil, fmt.Errorf("%w: a model comes from Train or ReadModel", network.ErrInvalid)
	}
	columns, err := v.portable(ctx)
	if err != nil {
		return nil, err
	}
	r := regression{intercept: m.saved.Intercept}
	for _, c := range columns {
		r.weights = append(r.weights, m.saved.Weights[c.name])
	}
	var names []string
	for _, o := range m.saved.Organisms {
		names = append(names, fmt.Sprintf("%q", o.Name))
	}
	a := r.predict(columns, v.g.Len())
	a.notes = append(v.absent(bio.Sources()...), "trained on "+strings.Join(names, ", "))
	return a, nil
}

// Seen returns the proteins whose labels the model was trained on.
func (m *Model) Seen() []string { return slices.Clone(m.saved.Seen) }
