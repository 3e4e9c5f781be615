package network

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/linchpin-bio/linchpin/internal/round"
)

// A Ranking orders all proteins of a graph, the most likely essential first.
//
// Scores are rounded to 11 significant digits, so that values which are equal
// on paper tie. Tied proteins are listed in name order.
type Ranking struct {
	graph  *Graph
	scores []float64
	order  []int
	rank   []int
	notes  []string
}

// An Entry is one protein's place in a ranking.
type Entry struct {
	Rank  int // From 1; tied proteins have consecutive ranks.
	Name  string
	Score float64
}

// NewRanking ranks the proteins of g by one finite score for each. The notes
// are for whatever a reader of the scores should know.
func NewRanking(g *Graph, scores []float64, notes ...string) (*Ranking, error) {
	if g == nil || g.Len() == 0 {
		return nil, fmt.Errorf("%w: no proteins to rank", ErrEmpty)
	}
	if len(scores) != g.Len() {
		return nil, fmt.Errorf("%w: %d scores for %d proteins", ErrInvalid, len(scores), g.Len())
	}
	n := g.Len()
	r := &Ranking{graph: g, scores: make([]float64, n), order: make([]int, n), rank: make([]int, n), notes: slices.Clone(notes)}
	for u, score := range scores {
		if math.IsNaN(score) || math.IsInf(score, 0) {
			return nil, fmt.Errorf("%w: the score of %q is %v", ErrInvalid, g.Name(u), score)
		}
		r.scores[u], r.order[u] = round.Score(score), u
	}
	slices.SortFunc(r.order, func(u, v int) int { return cmp.Or(cmp.Compare(r.scores[v], r.scores[u]), u-v) })
	for i, u := range r.order {
		r.rank[u] = i + 1
	}
	return r, nil
}

// NewPartialRanking ranks the proteins of g by scores for some of them. The
// others tie below the lowest. Names that g lacks are ignored, but at least one
// must be in it.
func NewPartialRanking(g *Graph, scores map[string]float64, notes ...string) (*Ranking, error) {
	if g == nil {
		return NewRanking(g, nil)
	}
	lowest, found := math.Inf(1), 0
	for _, name := range g.names {
		if score, ok := scores[name]; ok {
			found++
			if score < lowest {
				lowest = score
			}
		}
	}
	if found == 0 {
		return nil, fmt.Errorf("%w: none of the scored proteins is in the network", ErrEmpty)
	}
	rest := 0.0
	if lowest <= 0 {
		rest = 2*lowest - 1
	}
	all := make([]float64, g.Len())
	for u, name := range g.names {
		score, ok := scores[name]
		if !ok {
			score = rest
		}
		all[u] = score
	}
	if found < g.Len() {
		notes = append(slices.Clip(notes), fmt.Sprintf("%d of %d proteins are ranked; the rest tie below them", found, g.Len()))
	}
	return NewRanking(g, all, notes...)
}

// Graph returns the graph whose proteins are ranked.
func (r *Ranking) Graph() *Graph { return r.graph }

// Len returns the number of proteins.
func (r *Ranking) Len() int { return len(r.order) }

// Top returns the first k proteins, or all if there are fewer.
func (r *Ranking) Top(k int) []Entry {
	top := make([]Entry, max(0, min(k, r.Len())))
	for i := range top {
		top[i] = r.entry(r.order[i])
	}
	return top
}

// Find returns the entry of the protein that has exactly this name.
func (r *Ranking) Find(name string) (Entry, bool) {
	u, ok := r.graph.Index(name)
	if !ok {
		return Entry{}, false
	}
	return r.entry(u), true
}

func (r *Ranking) entry(u int) Entry { return Entry{r.rank[u], r.graph.Name(u), r.scores[u]} }

// Scores returns each protein's score, in the graph's order.
func (r *Ranking) Scores() []float64 { return slices.Clone(r.scores) }

// Order returns the proteins' numbers, the best first.
func (r *Ranking) Order() []int { return slices.Clone(r.order) }

// Notes returns the scorer's remarks, such as a source that it did without.
func (r *Ranking) Notes() []string { return slices.Clone(r.notes) }
