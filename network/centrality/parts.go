package centrality

import (
	"iter"
	"slices"

	"github.com/linchpin-bio/linchpin/internal/sparse"
	"github.com/linchpin-bio/linchpin/network"
)

// A part is some proteins and the edges among them, numbered anew. Hubs come
// first, so that the entries which are read most share the cache.
type part struct {
	*sparse.Matrix
	proteins []int
}

// split returns a part for each group of proteins.
func split(g *network.Graph, groups [][]int) []part {
	place, parts := slices.Repeat([]int{-1}, g.Len()), make([]part, len(groups))
	for i, group := range groups {
		proteins := slices.Clone(group)
		slices.SortStableFunc(proteins, func(u, v int) int { return g.Degree(v) - g.Degree(u) })
		for at, u := range proteins {
			place[u] = at
		}
		var row []int
		parts[i] = part{proteins: proteins, Matrix: sparse.New(len(proteins), func(at int) iter.Seq[int] {
			row = row[:0]
			for v := range g.Neighbors(proteins[at]) {
				if place[v] >= 0 {
					row = append(row, place[v])
				}
			}
			slices.Sort(row)
			return slices.Values(row)
		})}
		for _, u := range proteins {
			place[u] = -1
		}
	}
	return parts
}

// A pruning strips a graph's trees off leaf by leaf. A path into a tree has no
// choice, so the costly work need only be done on the cores that remain.
type pruning struct {
	cores    []part    // One for each component; a single protein for a tree.
	stripped []int     // Each before its parent.
	parent   []int     // Of the stripped proteins.
	weight   []float64 // A protein and all that hangs from it.
	total    []float64 // The size of a protein's component.
}

func prune(g *network.Graph) *pruning {
	n := g.Len()
	p := &pruning{parent: slices.Repeat([]int{-1}, n), weight: slices.Repeat([]float64{1}, n), total: make([]float64, n)}
	left := make([]int, n) // Neighbors not yet stripped.
	for u := range left {
		left[u] = g.Degree(u)
	}
	for first := range left {
		for u := first; left[u] == 1; u = p.parent[u] {
			for v := range g.Neighbors(u) {
				if p.parent[v] < 0 {
					p.parent[u] = v
				}
			}
			left[u] = 0
			left[p.parent[u]]--
			p.weight[p.parent[u]] += p.weight[u]
			p.stripped = append(p.stripped, u)
		}
	}
	components := g.Components()
	for i, members := range components {
		for _, u := range members {
			p.total[u] = float64(len(members))
		}
		components[i] = slices.DeleteFunc(members, func(u int) bool { return p.parent[u] >= 0 })
	}
	p.cores = split(g, components)
	return p
}

func (p *pruning) weightsOf(core part) []float64 {
	weights := make([]float64, core.Len())
	for at, u := range core.proteins {
		weights[at] = p.weight[u]
	}
	return weights
}

// stepName names the work on the i-th component for progress. Only the first,
// which is the largest, takes long enough to report.
func stepName(name string, i int) string {
	if i > 0 {
		return ""
	}
	return name
}

func blocks(n, size int) int { return (n + size - 1) / size }
