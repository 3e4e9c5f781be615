package ensemble

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/eval"
	"github.com/linchpin-bio/linchpin/internal/parallel"
	"github.com/linchpin-bio/linchpin/network"
)

// Learned scores each protein by its probability of being essential, from a
// regularized logistic regression on the [Features] and on the labels of its
// neighbors, complex mates and domain mates.
//
// The labeled proteins are dealt into folds, and each fold is scored by a model
// that saw none of its labels, in features or fit. So the ranking can be judged
// on the same labels. Untested proteins are scored by a model that saw all.
type Learned struct {
	Labels *bio.Labels
	// Folds is their number; 0 means 5.
	Folds int
	// ByComplex keeps the proteins that have the same smallest complex in one
	// fold. That shows what to expect for a complex that no screen has touched,
	// where the default suits the gaps of a partial screen.
	ByComplex bool
	Seed      uint64
	// Assignment, if it is not nil, has each protein's fold, as from
	// [eval.Folds], and overrides the three fields above.
	Assignment []int
}

// Score ranks by the probabilities. The labels need at least two proteins of each
// kind, or the error is [eval.ErrOneClass].
func (l Learned) Score(ctx context.Context, data *bio.Dataset) (*network.Ranking, error) {
	return score(ctx, l, data)
}

func (l Learned) analyze(ctx context.Context, v *evidence) (*analysis, error) {
	labels, err := l.Labels.Join(v.g)
	if err != nil {
		return nil, err
	}
	folds, err := l.assign(v, labels)
	if err != nil {
		return nil, err
	}
	fixed, err := v.portable(ctx)
	if err != nil {
		return nil, err
	}
	fixed = append(fixed, v.indicators()...)

	// The untested proteins are a fold too, which hides no label.
	distinct := slices.Compact(slices.Sorted(slices.Values(folds)))
	a := newAnalysis(v.g.Len())
	for _, c := range append([]column{{source: sourceLabels}}, fixed...) {
		a.part(c.source)
	}
	err = parallel.For(ctx, "learning", len(distinct), func(i int) error {
		return v.predictFold(ctx, a, fixed, labels, func(u int) bool { return folds[u] == distinct[i] })
	})
	note := "each labeled protein is scored by a model that did not see its label"
	if l.ByComplex && l.Assignment == nil {
		note += ", nor those grouped with it by their smallest complex"
	}
	a.notes = append(v.absent(bio.Sources()...), note)
	return a, err
}

// predictFold fills in the scores of one fold, from the labels of the others.
func (v *evidence) predictFold(ctx context.Context, into *analysis, fixed []column, labels []bio.Label, inFold func(u int) bool) error {
	labels = slices.Clone(labels)
	for u := range labels {
		if inFold(u) {
			labels[u] = bio.Untested
		}
	}
	t, err := newTraining(labels)
	if err != nil {
		return err
	}
	columns := slices.Concat(v.labelShares(t), fixed)
	r, err := fit(ctx, columns, t, nil)
	if err != nil {
		return err
	}
	a := r.predict(columns, len(labels))
	for i, source := range a.sources {
		part := into.part(source)
		for u, x := range a.parts[i] {
			if inFold(u) {
				part[u] = x
			}
		}
	}
	return nil
}

// assign returns each protein's fold, or -1 if it is untested.
func (l Learned) assign(v *evidence, labels []bio.Label) ([]int, error) {
	if _, err := newTraining(labels); err != nil {
		return nil, err
	}
	if l.Assignment == nil {
		var groups []int
		if l.ByComplex {
			if v.complexes == nil {
				return nil, fmt.Errorf("%w: complexes, to group the folds by", bio.ErrMissing)
			}
			groups = smallestSets(v.complexes, len(labels))
		}
		return eval.Folds(labels, groups, cmp.Or(l.Folds, min(5, len(labels))), l.Seed)
	}
	if len(l.Assignment) != len(labels) {
		return nil, fmt.Errorf("%w: folds for %d of %d proteins", network.ErrInvalid, len(l.Assignment), len(labels))
	}
	folds := slices.Clone(l.Assignment)
	for u, label := range labels {
		if label == bio.Untested {
			folds[u] = -1
		} else if folds[u] < 0 {
			return nil, fmt.Errorf("%w: the labeled protein %q has no fold", network.ErrInvalid, v.g.Name(u))
		}
	}
	return folds, nil
}

// smallestSets returns each protein's smallest set that has another member, or -1.
func smallestSets(sets *bio.Membership, proteins int) []int {
	smallest := slices.Repeat([]int{-1}, proteins)
	for u := range smallest {
		for set := range sets.Sets(u) {
			if sets.Size(set) > 1 && (smallest[u] < 0 || sets.Size(set) < sets.Size(smallest[u])) {
				smallest[u] = set
			}
		}
	}
	return smallest
}
