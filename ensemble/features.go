package ensemble

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/internal/parallel"
)

// minMembers is the size from which a GO term or a compartment is a feature.
const minMembers = 15

// A quantity is a number for each protein, or nil if its source is absent.
//
// Saved models refer to the features by name, so a name must keep its meaning.
type quantity struct {
	name   string
	source bio.Source
	values []float64
}

func (v *evidence) quantities() ([]quantity, error) {
	level, variation, err := v.expressionSummary()
	triangles := v.edgeSums(true, func(e, _, _ int) float64 { return float64(v.shared[e]) })
	for u, degree := range v.degree {
		triangles[u] /= max(1, degree)
	}
	return []quantity{
		{"degree", sourceNetwork, v.degree},
		{"nc", sourceNetwork, v.edgeSums(true, func(e, a, b int) float64 {
			return float64(v.shared[e]) / max(1, min(v.degree[a], v.degree[b])-1)
		})},
		{"lac", sourceNetwork, triangles},
		{"confident_degree", sourceNetwork, v.confidentDegree},
		{"conservation", bio.SourceOrthologs, v.conservation},
		{"compartment_size", bio.SourceLocations, v.compartment},
		{"go_terms", bio.SourceGO, v.counts(v.terms)},
		{"go_degree", bio.SourceGO, v.edgeSums(v.terms != nil, func(e, _, _ int) float64 { return v.termOverlap[e] })},
		{"complexes", bio.SourceComplexes, v.counts(v.complexes)},
		{"complex_degree", bio.SourceComplexes, v.edgeSums(v.complexes != nil, func(_, a, b int) float64 {
			return float64(min(1, v.complexes.Shared(a, b)))
		})},
		{"domains", bio.SourceDomains, v.counts(v.domains)},
		{"domain_rarity", bio.SourceDomains, v.domainRarity()},
		{"expression_level", bio.SourceExpression, level},
		{"expression_variation", bio.SourceExpression, variation},
		{"coexpressed_degree", bio.SourceExpression, v.edgeSums(level != nil, func(e, _, _ int) float64 {
			return v.embedding[e] * v.coexpression[e]
		})},
	}, err
}

func (v *evidence) edgeSums(present bool, weigh func(e, a, b int) float64) []float64 {
	if !present {
		return nil
	}
	weights := make([]float64, v.g.NumEdges())
	for e, ends := range v.g.Edges() {
		weights[e] = weigh(e, ends.U, ends.V)
	}
	return v.g.WeightedDegrees(weights)
}

// domainRarity is the mean of 1/size over a protein's families. The members of a
// large family can cover for each other.
func (v *evidence) domainRarity() []float64 {
	if v.domains == nil {
		return nil
	}
	rarity := make([]float64, v.g.Len())
	for u := range rarity {
		for family := range v.domains.Sets(u) {
			rarity[u] += 1 / float64(v.domains.Size(family))
		}
		rarity[u] /= float64(v.domains.Count(u)) // NaN without domains.
	}
	return rarity
}

// expressionSummary returns each profile's mean and relative spread, or NaN.
func (v *evidence) expressionSummary() (level, variation []float64, err error) {
	if v.data.Expression == nil {
		return nil, nil, nil
	}
	profiles, err := v.data.Expression.Join(v.g)
	level, variation = make([]float64, len(profiles)), make([]float64, len(profiles))
	for u, profile := range profiles {
		level[u], variation[u] = math.NaN(), math.NaN()
		if profile = slices.DeleteFunc(profile, math.IsNaN); len(profile) > 0 {
			level[u], variation[u] = stat.PopMeanStdDev(profile, nil)
			variation[u] /= cmp.Or(floats.Norm(profile, 1)/float64(len(profile)), 1)
		}
	}
	return level, variation, err
}

// portable returns the features that mean the same in any organism, since each is
// standardized within its own: every quantity's rank, that rank's mean over the
// neighbors, plain and by confidence, and how well a protein's groups do.
func (v *evidence) portable(ctx context.Context) ([]column, error) {
	quantities, err := v.quantities()
	if err != nil {
		return nil, err
	}
	quantities = slices.DeleteFunc(quantities, func(q quantity) bool { return q.values == nil })
	columns := make([]column, 3*len(quantities))
	err = parallel.For(ctx, "features", len(quantities), func(i int) error {
		q := quantities[i]
		ranks := centeredRanks(q.values)
		around := v.neighborSums(ranks, nil)
		for u, degree := range v.degree {
			around[u] /= max(1, degree)
		}
		columns[3*i] = standardized(q.name, q.source, ranks)
		columns[3*i+1] = standardized("neighbors_"+q.name, q.source, around)
		columns[3*i+2] = standardized("confident_neighbors_"+q.name, q.source, v.neighborMeans(ranks))
		return nil
	})
	_, own := v.ownTerms()
	for _, q := range []quantity{
		{"go_consensus", bio.SourceGO, groupMeans(v.terms, own)},
		{"complex_consensus", bio.SourceComplexes, groupMeans(v.complexes, own)},
		{"domain_consensus", bio.SourceDomains, groupMeans(v.domains, own)},
	} {
		if q.values != nil {
			columns = append(columns, standardized(q.name, q.source, centeredRanks(q.values)))
		}
	}
	return columns, err
}

// standardized scales values, which are at most near 1, to mean 0 and deviation 1.
func standardized(name string, source bio.Source, values []float64) column {
	mean, deviation := stat.PopMeanStdDev(values, nil)
	if floats.AddConst(-mean, values); deviation > 1e-9 {
		floats.Scale(1/deviation, values)
	} else {
		clear(values)
	}
	return column{name: name, source: source, values: values}
}

// indicators returns a feature for each compartment and GO term that is not rare.
func (v *evidence) indicators() []column {
	var columns []column
	add := func(source bio.Source, sets *bio.Membership) {
		for set := 0; sets != nil && set < sets.Len(); set++ {
			if sets.Size(set) >= minMembers {
				columns = append(columns, column{name: "in_" + sets.Name(set), source: source, members: slices.Collect(sets.Members(set))})
			}
		}
	}
	add(bio.SourceLocations, v.locations)
	add(bio.SourceGO, v.terms)
	return columns
}
