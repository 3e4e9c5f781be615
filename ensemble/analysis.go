package ensemble

import (
	"cmp"
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/network"
)

// What a part of a score can come from, besides the sources of a data set.
const (
	sourceBaseline bio.Source = "baseline"
	sourceNetwork  bio.Source = "network"
	sourceLabels   bio.Source = "labels"
)

// An analyzer is a scorer that can split its scores by source.
type analyzer interface {
	analyze(context.Context, *evidence) (*analysis, error)
}

// An analysis is a score for each protein, as a sum of parts.
type analysis struct {
	sources []bio.Source
	parts   [][]float64
	notes   []string
}

func newAnalysis(proteins int) *analysis {
	return &analysis{sources: []bio.Source{sourceBaseline}, parts: [][]float64{make([]float64, proteins)}}
}

// part returns a source's part of every score, to add to.
func (a *analysis) part(source bio.Source) []float64 {
	if !slices.Contains(a.sources, source) {
		a.sources, a.parts = append(a.sources, source), append(a.parts, make([]float64, len(a.parts[0])))
	}
	return a.parts[slices.Index(a.sources, source)]
}

func (a *analysis) sums() []float64 {
	sums := make([]float64, len(a.parts[0]))
	for _, part := range a.parts {
		floats.Add(sums, part)
	}
	return sums
}

func score(ctx context.Context, scorer analyzer, data *bio.Dataset) (*network.Ranking, error) {
	v, err := gather(ctx, data)
	if err != nil {
		return nil, err
	}
	_, ranking, err := rank(ctx, scorer, v)
	return ranking, err
}

func rank(ctx context.Context, scorer analyzer, v *evidence) (*analysis, *network.Ranking, error) {
	a, err := scorer.analyze(ctx, v)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return nil, nil, err
	}
	ranking, err := network.NewRanking(v.g, a.sums(), a.notes...)
	return a, ranking, err
}
