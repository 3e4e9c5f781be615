package network

import (
	"cmp"
	"context"
	"slices"

	"github.com/linchpin-bio/linchpin/internal/parallel"
)

// WeightedDegrees returns, for each protein, the sum of its edges' weights.
// It panics unless there is one weight for each edge.
func (g *Graph) WeightedDegrees(weights []float64) []float64 {
	if len(weights) != g.NumEdges() {
		panic("network: not one weight for each edge")
	}
	sums := make([]float64, g.Len())
	for e, ends := range g.Edges() {
		sums[ends.U] += weights[e]
		sums[ends.V] += weights[e]
	}
	return sums
}

// SharedNeighbors returns, for each edge, the number of proteins that are
// adjacent to both of its ends. An edge costs the smaller of their degrees.
func (g *Graph) SharedNeighbors(ctx context.Context) ([]int, error) {
	shared := make([]int, g.NumEdges())
	err := parallel.ForWorkers(ctx, "shared neighbors", g.Len(), func() func(int) error {
		marked := make([]uint8, g.Len())
		return func(u int) error {
			for _, v := range g.neighbors(u) {
				marked[v] = 1
			}
			for v := range g.Neighbors(u) {
				// The larger end does the counting, so that no hub's list is rescanned.
				if cmp.Or(g.Degree(v)-g.Degree(u), v-u) > 0 {
					continue
				}
				count := 0
				for _, w := range g.neighbors(v) {
					count += int(marked[w])
				}
				e, _ := g.EdgeIndex(u, v)
				shared[e] = count
			}
			for _, v := range g.neighbors(u) {
				marked[v] = 0
			}
			return nil
		}
	})
	if err != nil {
		return nil, err
	}
	return shared, nil
}

// Components returns the connected components, the largest first, each with
// its proteins in order.
func (g *Graph) Components() [][]int {
	var components [][]int
	seen := make([]bool, g.Len())
	for root := range g.names {
		if seen[root] {
			continue
		}
		seen[root] = true
		members := []int{root}
		for i := 0; i < len(members); i++ {
			for v := range g.Neighbors(members[i]) {
				if !seen[v] {
					seen[v] = true
					members = append(members, v)
				}
			}
		}
		slices.Sort(members)
		components = append(components, members)
	}
	slices.SortStableFunc(components, func(a, b []int) int { return len(b) - len(a) })
	return components
}
