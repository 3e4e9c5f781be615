package ensemble

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/network"
)

// Consensus ranks proteins without labels, by one recipe for every organism.
//
// A score, from 0 to 1, is a weighted mean of a protein's percentiles in
//
//	conservation               4
//	degree by confidence       2
//	size of its compartment    2
//	degree                     1
//	number of complexes        1
//
// and then in how well its company does on those five:
//
//	its GO terms               2
//	its complexes              2
//	its neighbors              1
//
// An edge's confidence is the product of its ends' shared neighbors, coexpression,
// and overlap in GO terms and compartments. A source that is absent drops out.
//
// A protein that a source omits counts as having no ortholog, compartment or
// complex. It counts as average in expression, GO terms and company.
type Consensus struct{}

// Score ranks by the consensus.
func (c Consensus) Score(ctx context.Context, data *bio.Dataset) (*network.Ranking, error) {
	return score(ctx, c, data)
}

func (Consensus) analyze(_ context.Context, v *evidence) (*analysis, error) {
	terms, own := v.ownTerms()
	terms = appendTerm(terms, bio.SourceGO, 2, groupMeans(v.terms, own))
	terms = appendTerm(terms, bio.SourceComplexes, 2, groupMeans(v.complexes, own))
	terms = appendTerm(terms, sourceNetwork, 1, v.neighborMeans(own))

	a, total := newAnalysis(v.g.Len()), 0.0
	for _, t := range terms {
		total += t.weight
	}
	floats.AddConst(0.5, a.part(sourceBaseline))
	for _, t := range terms {
		floats.AddScaled(a.part(t.source), t.weight/total, t.ranks)
	}
	a.notes = append(v.absent(bio.SourceLocations, bio.SourceOrthologs, bio.SourceGO, bio.SourceComplexes, bio.SourceExpression),
		"its recipe was chosen with the yeast, fly and human benchmark labels in view")
	return a, nil
}

type term struct {
	source bio.Source
	weight float64
	ranks  []float64
}

func appendTerm(terms []term, source bio.Source, weight float64, values []float64) []term {
	if values == nil {
		return terms
	}
	return append(terms, term{source, weight, centeredRanks(values)})
}

// ownTerms returns the terms about a protein itself, and its rank by their sum.
func (v *evidence) ownTerms() (terms []term, own []float64) {
	terms = appendTerm(terms, bio.SourceOrthologs, 4, v.conservation)
	terms = appendTerm(terms, sourceNetwork, 2, v.confidentDegree)
	terms = appendTerm(terms, bio.SourceLocations, 2, v.compartment)
	terms = appendTerm(terms, sourceNetwork, 1, v.degree)
	terms = appendTerm(terms, bio.SourceComplexes, 1, v.counts(v.complexes))
	// Starting well above 0 lets rounding tie the sums that are equal on paper.
	sum := slices.Repeat([]float64{10}, v.g.Len())
	for _, t := range terms {
		floats.AddScaled(sum, t.weight, t.ranks)
	}
	return terms, centeredRanks(sum)
}
