package ensemble

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/internal/round"
	"github.com/linchpin-bio/linchpin/network"
	"github.com/linchpin-bio/linchpin/weight"
)

// pseudoMembers is how many average proteins are added to a group before its mean
// is taken, so that a group of two says less than one of twenty.
const pseudoMembers = 2

// evidence is a data set joined to its network. What is absent is nil.
type evidence struct {
	data *bio.Dataset
	g    *network.Graph

	terms, complexes, domains, locations *bio.Membership

	// Of each protein.
	degree, confidentDegree, conservation, compartment []float64
	// Of each edge.
	shared                                           []int
	embedding, coexpression, termOverlap, confidence []float64

	typicalConfidence float64
}

func gather(ctx context.Context, data *bio.Dataset) (*evidence, error) {
	if err := data.Check(); err != nil {
		return nil, err
	}
	g := data.Network
	v := &evidence{data: data, g: g, degree: perProtein(g, g.Degree)}
	terms := informativeTerms(g, data.GO)
	var (
		locationOverlap []float64
		errs            [10]error
	)
	v.shared, errs[0] = g.SharedNeighbors(ctx)
	v.terms, errs[1] = terms.Join(g)
	v.complexes, errs[2] = data.Complexes.Join(g)
	v.domains, errs[3] = data.Domains.Join(g)
	v.locations, errs[4] = data.Locations.Join(g)
	v.conservation, errs[5] = weight.Conservation(g, data.Orthologs)
	v.compartment, errs[6] = weight.LargestCompartment(g, data.Locations)
	v.coexpression, errs[7] = weight.Correlation(ctx, g, data.Expression)
	v.termOverlap, errs[8] = weight.SetOverlap(ctx, g, terms)
	locationOverlap, errs[9] = weight.SetOverlap(ctx, g, data.Locations)
	for _, err := range errs {
		if err != nil && !errors.Is(err, bio.ErrMissing) {
			return nil, err
		}
	}

	v.embedding = make([]float64, g.NumEdges())
	for e, ends := range g.Edges() {
		v.embedding[e] = float64(v.shared[e]+1) / min(v.degree[ends.U], v.degree[ends.V])
	}
	v.confidence = slices.Clone(v.embedding)
	for e, r := range v.coexpression {
		v.coexpression[e] = (r + 1) / 2
		v.confidence[e] *= v.coexpression[e]
	}
	v.weighBy(v.terms, v.termOverlap)
	v.weighBy(v.locations, locationOverlap)
	v.confidentDegree = g.WeightedDegrees(v.confidence)
	v.typicalConfidence = cmp.Or(floats.Sum(v.confidence)/float64(max(1, len(v.confidence))), 1)
	return v, nil
}

// informativeTerms drops GO's three roots, which mean that nothing is known.
func informativeTerms(g *network.Graph, terms *bio.Sets) *bio.Sets {
	if terms == nil {
		return nil
	}
	terms = terms.Filter(func(id string) bool { return id != "GO:0008150" && id != "GO:0003674" && id != "GO:0005575" })
	if (&bio.Dataset{Network: g, GO: terms}).Check() != nil {
		return nil
	}
	return terms
}

// weighBy multiplies the confidence by an overlap. An edge with an end that is
// not annotated gets the mean, since no annotation is not a mismatch.
func (v *evidence) weighBy(sets *bio.Membership, overlap []float64) {
	total := floats.Sum(overlap)
	if total == 0 {
		return
	}
	for e, ends := range v.g.Edges() {
		if sets.Count(ends.U) == 0 || sets.Count(ends.V) == 0 {
			v.confidence[e] *= total / float64(len(overlap))
		} else {
			v.confidence[e] *= overlap[e]
		}
	}
}

// neighborSums returns the sum of x over each protein's neighbors. Nil weights
// are all 1.
func (v *evidence) neighborSums(x, weights []float64) []float64 {
	sums := make([]float64, len(x))
	for e, ends := range v.g.Edges() {
		w := 1.0
		if weights != nil {
			w = weights[e]
		}
		sums[ends.U] += w * x[ends.V]
		sums[ends.V] += w * x[ends.U]
	}
	return sums
}

// neighborMeans returns the mean of a centered x over each protein's neighbors,
// by the confidence of their edges.
func (v *evidence) neighborMeans(x []float64) []float64 {
	means := v.neighborSums(x, v.confidence)
	for u, total := range v.confidentDegree {
		means[u] /= total + pseudoMembers*v.typicalConfidence
	}
	return means
}

// groupMeans gives each group the mean of a centered x over its members, and each
// protein the mean of its groups. Small groups say more about a protein, so each
// counts by 1/√size. A protein in no group gets 0.
func groupMeans(groups *bio.Membership, x []float64) []float64 {
	if groups == nil {
		return nil
	}
	means, totals := make([]float64, len(x)), make([]float64, len(x))
	for group := range groups.Len() {
		sum, size := 0.0, float64(groups.Size(group))
		for u := range groups.Members(group) {
			sum += x[u]
		}
		mean, w := sum/(size+pseudoMembers), 1/math.Sqrt(size)
		for u := range groups.Members(group) {
			means[u] += w * mean
			totals[u] += w
		}
	}
	for u, total := range totals {
		means[u] /= cmp.Or(total, 1)
	}
	return means
}

// centeredRanks returns each value's mid-rank on a scale from -½ to ½, which
// makes sources of any unit and skew comparable. NaN, for unknown, gets 0.
func centeredRanks(values []float64) []float64 {
	if values == nil {
		return nil
	}
	type entry struct {
		value   float64
		protein int
	}
	entries := make([]entry, 0, len(values))
	for u, x := range values {
		if !math.IsNaN(x) {
			entries = append(entries, entry{round.Score(x), u})
		}
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.value, b.value) })
	ranks := make([]float64, len(values))
	for first, last := 0, 0; first < len(entries); first = last {
		for last < len(entries) && entries[last].value == entries[first].value {
			last++
		}
		for _, e := range entries[first:last] {
			ranks[e.protein] = float64(first+last-len(entries)) / float64(2*len(entries))
		}
	}
	return ranks
}

func perProtein(g *network.Graph, count func(u int) int) []float64 {
	values := make([]float64, g.Len())
	for u := range values {
		values[u] = float64(count(u))
	}
	return values
}

// counts returns the number of each protein's sets, or nil.
func (v *evidence) counts(sets *bio.Membership) []float64 {
	if sets == nil {
		return nil
	}
	return perProtein(v.g, sets.Count)
}

// absent returns a note on the sources that the data lacks, if it lacks any.
func (v *evidence) absent(sources ...bio.Source) []string {
	var names []string
	for _, source := range sources {
		if !v.data.Has(source) || source == bio.SourceGO && v.terms == nil {
			names = append(names, string(source))
		}
	}
	if names == nil {
		return nil
	}
	return []string{"ran without " + strings.Join(names, ", ")}
}
