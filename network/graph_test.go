package network_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/testgraph"
	"gonum.org/v1/gonum/graph/topo"

	"github.com/linchpin-bio/linchpin/internal/testkit"
	"github.com/linchpin-bio/linchpin/network"
)

// edges spells a graph out, as in "A-B A-C".
func edges(g *network.Graph) string {
	var words []string
	for _, e := range g.Edges() {
		words = append(words, g.Name(e.U)+"-"+g.Name(e.V))
	}
	return strings.Join(words, " ")
}

func TestBuilderMergesAndCounts(t *testing.T) {
	var b network.Builder
	for _, e := range []string{"CA", "AB", "BA", "AB", "DD", "AA"} {
		b.AddEdge(e[:1], e[1:])
	}
	b.AddProtein("E")
	g, summary, err := b.Graph()
	require.NoError(t, err)
	assert.Equal(t, []string{"A", "B", "C", "E"}, g.Names())
	assert.Equal(t, "A-B A-C", edges(g))
	assert.Equal(t, "kept 2 of 6 rows, 4 proteins (dropped: 2 repeated edge, 2 self edge)", summary.String())
}

func TestBuilderErrors(t *testing.T) {
	for want, fill := range map[error]func(*network.Builder){
		network.ErrEmpty:   func(b *network.Builder) { b.AddEdge("A", "A") },
		network.ErrInvalid: func(b *network.Builder) { b.AddEdge("A", "") },
		network.ErrLimit: func(b *network.Builder) {
			for i := range 500_001 {
				b.AddProtein(fmt.Sprint(i))
			}
		},
	} {
		var b network.Builder
		fill(&b)
		_, _, err := b.Graph()
		assert.ErrorIs(t, err, want)
	}
}

func TestTopologyAgainstNaive(t *testing.T) {
	for seed := range uint64(40) {
		g := testkit.RandomGraph(t, seed)
		shared, err := g.SharedNeighbors(t.Context())
		require.NoError(t, err)
		for e, ends := range g.Edges() {
			both := slices.DeleteFunc(slices.Collect(g.Neighbors(ends.U)), func(w int) bool {
				return !slices.Contains(slices.Collect(g.Neighbors(ends.V)), w)
			})
			assert.Len(t, both, shared[e])
			index, ok := g.EdgeIndex(ends.V, ends.U)
			assert.True(t, ok && index == e)
		}
		assert.Len(t, g.Components(), len(topo.ConnectedComponents(g.Undirected())))

		copied, err := network.FromUndirected(g.Undirected(), nil)
		require.NoError(t, err)
		assert.Equal(t, g.Names(), copied.Names())
		assert.Equal(t, edges(g), edges(copied))
	}
}

func TestFilterKeepsEveryProtein(t *testing.T) {
	g := testkit.Graph(t, "AB BC CD").Filter(func(e int, _ network.Edge) bool { return e == 1 })
	assert.Equal(t, "B-C", edges(g))
	assert.Equal(t, [][]int{{1, 2}, {0}, {3}}, g.Components())
}

// Gonum's own contract suite, on the cases whose IDs can be our numbers.
func TestUndirectedContract(t *testing.T) {
	build := func(nodes []graph.Node, lines []testgraph.WeightedLine, self, absent float64) (graph.Graph, []graph.Node, []testgraph.Edge, float64, float64, bool) {
		var (
			b    network.Builder
			kept []testgraph.Edge
		)
		name := func(n graph.Node) string { return fmt.Sprintf("%09d", n.ID()) }
		for _, n := range nodes {
			if n.ID() < 0 || n.ID() >= int64(len(nodes)) {
				return nil, nil, nil, 0, 0, false
			}
			b.AddProtein(name(n))
		}
		for _, l := range lines {
			if l.From().ID() != l.To().ID() {
				b.AddEdge(name(l.From()), name(l.To()))
				kept = append(kept, l)
			}
		}
		g, _, err := b.Graph()
		if err != nil {
			return nil, nil, nil, 0, 0, false
		}
		return g.Undirected(), graph.NodesOf(g.Undirected().Nodes()), kept, self, absent, true
	}
	testgraph.NodeExistence(t, build)
	testgraph.ReturnAllNodes(t, build, true)
	testgraph.ReturnAdjacentNodes(t, build, true, true)
	testgraph.EdgeExistence(t, build, true)
}

func TestFromUndirectedRefusesSharedNames(t *testing.T) {
	g := simple.NewUndirectedGraph()
	g.SetEdge(simple.Edge{F: simple.Node(1), T: simple.Node(2)})
	_, err := network.FromUndirected(g, func(graph.Node) string { return "same" })
	assert.ErrorIs(t, err, network.ErrInvalid)
}

func TestRanking(t *testing.T) {
	g, tenth := testkit.Graph(t, "A B C D"), 0.1
	r, err := network.NewRanking(g, []float64{-1, 0.3, tenth + 0.2, 7})
	require.NoError(t, err)
	assert.Equal(t, []network.Entry{{1, "D", 7}, {2, "B", 0.3}, {3, "C", 0.3}, {4, "A", -1}}, r.Top(99), "equal on paper is a tie")
	assert.Empty(t, r.Top(-1))

	for _, scores := range [][]float64{{1, 2}, {1, 2, 3, math.NaN()}, {math.Inf(1), 2, 3, 4}} {
		_, err := network.NewRanking(g, scores)
		assert.ErrorIs(t, err, network.ErrInvalid)
	}
}

func TestPartialRanking(t *testing.T) {
	g := testkit.Graph(t, "A B C D")
	r, err := network.NewPartialRanking(g, map[string]float64{"C": -2, "D": 0, "Z": 9})
	require.NoError(t, err)
	assert.Equal(t, []int{3, 2, 0, 1}, r.Order())
	assert.Equal(t, r.Scores()[0], r.Scores()[1])

	_, err = network.NewPartialRanking(g, map[string]float64{"Z": 9})
	assert.ErrorIs(t, err, network.ErrEmpty)
}
