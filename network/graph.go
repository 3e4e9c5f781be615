package network

import (
	"iter"
	"slices"
)

// A Graph is an undirected network of named proteins, with no self edges and
// no repeated edges. The zero value is empty.
//
// Methods that take a protein's number panic if it is out of range, as a slice
// would.
type Graph struct {
	names []string
	index map[string]int

	// The neighbors of u are adjacent[start[u]:start[u+1]], in order. Those
	// above u come last, and are the edges firstEdge[u] up to firstEdge[u+1].
	start     []int
	adjacent  []int32
	firstEdge []int
}

// An Edge joins two proteins, with U < V.
type Edge struct{ U, V int }

// newGraph completes a graph from each protein's higher neighbors, in order.
func newGraph(names []string, index map[string]int, firstEdge []int, higher []int32) *Graph {
	n := len(names)
	g := &Graph{names: names, index: index, firstEdge: firstEdge, start: make([]int, n+1), adjacent: make([]int32, 2*len(higher))}
	for _, v := range higher {
		g.start[v+1]++
	}
	for u := range n {
		g.start[u+1] += g.start[u] + firstEdge[u+1] - firstEdge[u]
	}
	next := slices.Clone(g.start)
	for u := range n {
		above := higher[firstEdge[u]:firstEdge[u+1]]
		copy(g.adjacent[next[u]:], above)
		for _, v := range above {
			g.adjacent[next[v]] = int32(u)
			next[v]++
		}
	}
	return g
}

// Len returns the number of proteins.
func (g *Graph) Len() int { return len(g.names) }

// NumEdges returns the number of edges.
func (g *Graph) NumEdges() int { return len(g.adjacent) / 2 }

// Name returns the name of protein u.
func (g *Graph) Name(u int) string { return g.names[u] }

// Names returns the names of all proteins, in order.
func (g *Graph) Names() []string { return slices.Clone(g.names) }

// Index returns the number of the protein that has exactly this name.
func (g *Graph) Index(name string) (u int, ok bool) {
	u, ok = g.index[name]
	return u, ok
}

// Degree returns the number of u's neighbors.
func (g *Graph) Degree(u int) int { return g.start[u+1] - g.start[u] }

func (g *Graph) neighbors(u int) []int32 { return g.adjacent[g.start[u]:g.start[u+1]] }

func (g *Graph) higher(u int) []int32 {
	return g.adjacent[g.start[u+1]-(g.firstEdge[u+1]-g.firstEdge[u]) : g.start[u+1]]
}

// Neighbors yields u's neighbors in order.
func (g *Graph) Neighbors(u int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, v := range g.neighbors(u) {
			if !yield(int(v)) {
				return
			}
		}
	}
}

// Incident yields u's neighbors in order, each with the number of its edge.
func (g *Graph) Incident(u int) iter.Seq2[int, int] {
	return func(yield func(neighbor, edge int) bool) {
		for v := range g.Neighbors(u) {
			if e, _ := g.EdgeIndex(u, v); !yield(v, e) {
				return
			}
		}
	}
}

// Edges yields every edge with its number, in order.
func (g *Graph) Edges() iter.Seq2[int, Edge] {
	return func(yield func(int, Edge) bool) {
		for u := range g.names {
			for i, v := range g.higher(u) {
				if !yield(g.firstEdge[u]+i, Edge{u, int(v)}) {
					return
				}
			}
		}
	}
}

// EdgeIndex returns the number of the edge between u and v, if there is one.
func (g *Graph) EdgeIndex(u, v int) (e int, ok bool) {
	u, v = min(u, v), max(u, v)
	i, ok := slices.BinarySearch(g.higher(u), int32(v))
	if !ok {
		return 0, false
	}
	return g.firstEdge[u] + i, true
}

// Filter returns the graph of the edges that keep accepts, which it is shown
// in order. Every protein stays, under its old number.
func (g *Graph) Filter(keep func(e int, ends Edge) bool) *Graph {
	firstEdge := make([]int, g.Len()+1)
	var higher []int32
	for u := range g.names {
		for i, v := range g.higher(u) {
			if keep(g.firstEdge[u]+i, Edge{u, int(v)}) {
				higher = append(higher, v)
			}
		}
		firstEdge[u+1] = len(higher)
	}
	return newGraph(g.names, g.index, firstEdge, higher)
}
