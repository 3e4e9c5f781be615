package network

import (
	"fmt"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
)

// FromUndirected copies a gonum graph, keeping isolated nodes and ignoring
// weights. Name gives each node its own name. If name is nil, a node is called
// by its String method, or else by its ID.
func FromUndirected(g graph.Undirected, name func(graph.Node) string) (*Graph, error) {
	if name == nil {
		name = defaultName
	}
	var b Builder
	names := map[int64]string{}
	for nodes := g.Nodes(); nodes.Next(); {
		id, label := nodes.Node().ID(), name(nodes.Node())
		if _, taken := b.ids[label]; taken {
			return nil, fmt.Errorf("%w: two nodes are named %q", ErrInvalid, label)
		}
		names[id] = label
		b.AddProtein(label)
	}
	for u, label := range names {
		for to := g.From(u); to.Next(); {
			if v := to.Node().ID(); u < v {
				b.AddEdge(label, names[v])
			}
		}
	}
	built, _, err := b.Graph()
	return built, err
}

func defaultName(n graph.Node) string {
	if s, ok := n.(fmt.Stringer); ok {
		return s.String()
	}
	return strconv.FormatInt(n.ID(), 10)
}

// Undirected returns a view of g for gonum's algorithms. A node's ID is the
// protein's number, and its String and DOTID methods give the name.
func (g *Graph) Undirected() graph.Undirected { return undirected{g} }

type undirected struct{ g *Graph }

type node struct {
	id   int64
	name string
}

func (n node) ID() int64      { return n.id }
func (n node) String() string { return n.name }
func (n node) DOTID() string  { return n.name }

type edge struct{ from, to graph.Node }

func (e edge) From() graph.Node         { return e.from }
func (e edge) To() graph.Node           { return e.to }
func (e edge) ReversedEdge() graph.Edge { return edge{e.to, e.from} }

func (u undirected) has(id int64) bool { return 0 <= id && id < int64(u.g.Len()) }

func (u undirected) Node(id int64) graph.Node {
	if !u.has(id) {
		return nil
	}
	return node{id, u.g.names[id]}
}

func (u undirected) Nodes() graph.Nodes {
	if u.g.Len() == 0 {
		return graph.Empty
	}
	return iterator.NewImplicitNodes(0, u.g.Len(), func(id int) graph.Node { return u.Node(int64(id)) })
}

func (u undirected) From(id int64) graph.Nodes {
	if !u.has(id) || u.g.Degree(int(id)) == 0 {
		return graph.Empty
	}
	nodes := slices.Grow([]graph.Node(nil), u.g.Degree(int(id)))
	for v := range u.g.Neighbors(int(id)) {
		nodes = append(nodes, u.Node(int64(v)))
	}
	return iterator.NewOrderedNodes(nodes)
}

func (u undirected) HasEdgeBetween(x, y int64) bool {
	if !u.has(x) || !u.has(y) {
		return false
	}
	_, ok := u.g.EdgeIndex(int(x), int(y))
	return ok
}

func (u undirected) Edge(x, y int64) graph.Edge { return u.EdgeBetween(x, y) }

func (u undirected) EdgeBetween(x, y int64) graph.Edge {
	if !u.HasEdgeBetween(x, y) {
		return nil
	}
	return edge{u.Node(x), u.Node(y)}
}
