package ensemble

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/eval"
)

// A training is the labels that one model may see, as vectors of 0 and 1.
type training struct {
	essential, labeled []float64
	prevalence         float64
}

func newTraining(labels []bio.Label) (training, error) {
	t := training{essential: make([]float64, len(labels)), labeled: make([]float64, len(labels))}
	for u, label := range labels {
		switch label {
		case bio.Essential:
			t.essential[u], t.labeled[u] = 1, 1
		case bio.Nonessential:
			t.labeled[u] = 1
		}
	}
	essential, labeled := floats.Sum(t.essential), floats.Sum(t.labeled)
	if essential == 0 || essential == labeled {
		return t, fmt.Errorf("%w: %v of the %v proteins to train on are essential", eval.ErrOneClass, essential, labeled)
	}
	t.prevalence = essential / labeled
	return t, nil
}

// labelShares returns how much more often than usual a protein's neighbors,
// complex mates and domain mates are essential, in log odds. Its own label never
// counts.
func (v *evidence) labelShares(t training) []column {
	relative := make([]float64, len(v.confidence))
	floats.ScaleTo(relative, 1/v.typicalConfidence, v.confidence)
	columns := []column{
		t.logOdds("essential_neighbors", v.neighborSums(t.essential, nil), v.neighborSums(t.labeled, nil), pseudoMembers),
		t.logOdds("essential_confident_neighbors", v.neighborSums(t.essential, relative), v.neighborSums(t.labeled, relative), pseudoMembers),
	}
	add := func(name string, groups *bio.Membership) {
		if groups != nil {
			// Each group counts as one member, so a fraction of one is prior enough.
			columns = append(columns, t.logOdds(name, mateSums(groups, t.essential), mateSums(groups, t.labeled), 0.5))
		}
	}
	add("essential_complex_mates", v.complexes)
	add("essential_domain_mates", v.domains)
	return columns
}

func (t training) logOdds(name string, essential, labeled []float64, pseudo float64) column {
	for u, n := range labeled {
		essential[u] = logit((essential[u]+pseudo*t.prevalence)/(n+pseudo)) - logit(t.prevalence)
	}
	return column{name: name, source: sourceLabels, values: essential}
}

// mateSums adds up x over the other members of each protein's groups, each
// divided by its group's size.
func mateSums(groups *bio.Membership, x []float64) []float64 {
	sums := make([]float64, len(x))
	for group := range groups.Len() {
		total := 0.0
		for u := range groups.Members(group) {
			total += x[u]
		}
		for u := range groups.Members(group) {
			sums[u] += (total - x[u]) / float64(groups.Size(group))
		}
	}
	return sums
}

func logit(p float64) float64 { return math.Log(p / (1 - p)) }

func sigmoid(z float64) float64 { return 1 / (1 + math.Exp(-z)) }
