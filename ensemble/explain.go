package ensemble

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/eval"
	"github.com/linchpin-bio/linchpin/network"
)

// listed is how many neighbors and complexes an explanation names.
const listed = 5

// An Explanation says why one protein ranks where it does.
type Explanation struct {
	Protein string  `json:"protein"`
	Rank    int     `json:"rank"`
	Score   float64 `json:"score"`
	// Contributions add up to the score. The baseline, which is the score of an
	// average protein, comes first, and then the others from the largest.
	Contributions []Contribution `json:"contributions"`
	// Neighbors are up to five, by the confidence of their edges.
	Neighbors []Neighbor `json:"neighbors"`
	// Complexes are up to five, by the mean score of their members.
	Complexes []Complex `json:"complexes"`
	// Absent are the sources that the data set lacks, and Missing those that it
	// has but that say nothing of this protein.
	Absent  []bio.Source `json:"absent"`
	Missing []bio.Source `json:"missing"`
}

// A Contribution is one source's part of a score. Besides the sources of a data
// set there are "baseline", "network", and "labels" for those of other proteins.
type Contribution struct {
	Source bio.Source `json:"source"`
	Value  float64    `json:"value"`
}

// A Neighbor is a partner of the protein explained.
type Neighbor struct {
	Protein    string  `json:"protein"`
	Rank       int     `json:"rank"`
	Confidence float64 `json:"confidence"` // Of the edge, from 0 to 1.
}

// A Complex is one that holds the protein explained.
type Complex struct {
	Name      string  `json:"name"`
	Size      int     `json:"size"` // Its members in the network.
	MeanScore float64 `json:"mean_score"`
}

// Explain scores the data once, and explains each of the proteins. A name in
// another letter case is found if that is unambiguous.
//
// The scorers of this package split their scores by source. Any other scorer's
// score is one contribution, named "method".
func Explain(ctx context.Context, scorer eval.Scorer, data *bio.Dataset, proteins ...string) ([]Explanation, error) {
	v, err := gather(ctx, data)
	if err != nil {
		return nil, err
	}
	names := bio.Resolve(v.g, proteins)
	if i := slices.Index(names, ""); i >= 0 {
		return nil, fmt.Errorf("%w: %q is not one protein of the network, whose names are like %q", network.ErrInvalid, proteins[i], v.g.Name(v.g.Len()/2))
	}
	x := explainer{evidence: v}
	if own, ok := scorer.(analyzer); ok {
		x.analysis, x.ranking, err = rank(ctx, own, v)
	} else {
		x.ranking, err = scorer.Score(ctx, data)
	}
	if err != nil {
		return nil, err
	}
	if x.ranking == nil || x.ranking.Len() != v.g.Len() {
		return nil, fmt.Errorf("%w: the scorer did not rank the data set's proteins", network.ErrInvalid)
	}
	x.scores = x.ranking.Scores()
	if x.mentions, err = v.mentions(); err != nil {
		return nil, err
	}
	explanations := make([]Explanation, len(names))
	for i, name := range names {
		explanations[i] = x.explain(name)
	}
	return explanations, nil
}

type explainer struct {
	*evidence
	analysis *analysis
	ranking  *network.Ranking
	scores   []float64
	mentions map[bio.Source]func(u int) bool
}

func (x explainer) explain(name string) Explanation {
	u, _ := x.g.Index(name)
	entry, _ := x.ranking.Find(name)
	e := Explanation{
		Protein: name, Rank: entry.Rank, Score: entry.Score, Contributions: x.contributions(u),
		Neighbors: x.neighbors(u), Complexes: x.complexesOf(u), Absent: []bio.Source{}, Missing: []bio.Source{},
	}
	for _, source := range bio.Sources() {
		if !x.data.Has(source) {
			e.Absent = append(e.Absent, source)
		} else if !x.mentions[source](u) {
			e.Missing = append(e.Missing, source)
		}
	}
	return e
}

func (x explainer) contributions(u int) []Contribution {
	if x.analysis == nil {
		return []Contribution{{"method", x.scores[u]}}
	}
	var list []Contribution
	for i, source := range x.analysis.sources {
		list = append(list, Contribution{source, x.analysis.parts[i][u]})
	}
	slices.SortStableFunc(list[1:], func(a, b Contribution) int { return cmp.Compare(b.Value, a.Value) })
	return list
}

func (x explainer) neighbors(u int) []Neighbor {
	list := []Neighbor{}
	for v, e := range x.g.Incident(u) {
		entry, _ := x.ranking.Find(x.g.Name(v))
		list = append(list, Neighbor{entry.Name, entry.Rank, x.confidence[e]})
	}
	slices.SortFunc(list, func(a, b Neighbor) int { return cmp.Or(cmp.Compare(b.Confidence, a.Confidence), a.Rank-b.Rank) })
	return slices.Clone(list[:min(listed, len(list))])
}

func (x explainer) complexesOf(u int) []Complex {
	list := []Complex{}
	if x.complexes == nil {
		return list
	}
	for set := range x.complexes.Sets(u) {
		c := Complex{Name: x.complexes.Name(set), Size: x.complexes.Size(set)}
		for member := range x.complexes.Members(set) {
			c.MeanScore += x.scores[member] / float64(c.Size)
		}
		list = append(list, c)
	}
	slices.SortStableFunc(list, func(a, b Complex) int { return cmp.Compare(b.MeanScore, a.MeanScore) })
	list = slices.Compact(list)
	return list[:min(listed, len(list))]
}

// mentions returns, for each source that is present, whether it knows a protein.
func (v *evidence) mentions() (map[bio.Source]func(u int) bool, error) {
	in := func(sets *bio.Membership) func(int) bool {
		return func(u int) bool { return sets != nil && sets.Count(u) > 0 }
	}
	level, _, err := v.expressionSummary()
	var counted []bool
	if v.data.Orthologs != nil && err == nil {
		_, counted, err = v.data.Orthologs.Join(v.g)
	}
	return map[bio.Source]func(int) bool{
		bio.SourceDomains: in(v.domains), bio.SourceLocations: in(v.locations), bio.SourceGO: in(v.terms), bio.SourceComplexes: in(v.complexes),
		bio.SourceOrthologs:  func(u int) bool { return counted[u] },
		bio.SourceExpression: func(u int) bool { return !math.IsNaN(level[u]) },
	}, err
}
