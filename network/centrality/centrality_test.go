package centrality_test

import (
	"context"
	"fmt"
	"log"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/floats"
	gonet "gonum.org/v1/gonum/graph/network"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/mat"

	"github.com/linchpin-bio/linchpin/internal/testkit"
	"github.com/linchpin-bio/linchpin/network"
	"github.com/linchpin-bio/linchpin/network/centrality"
)

// All the measures are called like this one.
func ExampleBetweenness() {
	g, _, err := network.Read(strings.NewReader("A B\nB C\nC D\n"), network.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	values, err := centrality.Betweenness(context.Background(), g)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Names(), values)
	// Output: [A B C D] [0 4 4 0]
}

func measures() map[string]func(context.Context, *network.Graph) ([]float64, error) {
	return map[string]func(context.Context, *network.Graph) ([]float64, error){
		"dc": centrality.Degree, "bc": centrality.Betweenness, "cc": centrality.Closeness, "ec": centrality.Eigenvector,
		"sc": centrality.Subgraph, "ic": centrality.Information, "nc": centrality.Neighborhood, "lac": centrality.LocalAverage,
		"sigep": centrality.Significance,
	}
}

func measure(t *testing.T, name string, g *network.Graph) []float64 {
	values, err := measures()[name](t.Context(), g)
	require.NoError(t, err, name)
	require.Len(t, values, g.Len())
	return values
}

func requireClose(t *testing.T, want, got []float64, relative, absolute float64, name string) {
	t.Helper()
	for u := range want {
		if !(math.Abs(want[u]-got[u]) <= absolute+relative*math.Abs(want[u])) {
			t.Fatalf("%s of protein %d: want %v, got %v", name, u, want[u], got[u])
		}
	}
}

func TestWorkedGraph(t *testing.T) {
	g := testkit.Graph(t, "AB AC BC BD CD DE FG")
	for name, w := range map[string][5]float64{ // A, B and C, D, E, F and G.
		"dc":    {2, 3, 3, 1, 1},
		"bc":    {0, 2, 6, 0, 0},
		"cc":    {0.285714, 0.315789, 0.315789, 0.272727, 0.166667},
		"ec":    {0.406694, 0.537077, 0.474750, 0.179749, 0},
		"sc":    {3.027419, 4.333263, 3.820266, 1.669770, 1.543081},
		"ic":    {0.784314, 0.987654, 1.025641, 0.533333, 0.333333},
		"nc":    {2, 2.5, 1, 0, 0},
		"lac":   {1, 1.333333, 0.666667, 0, 0},
		"sigep": {0.085184, 1.266793, -0.399340, -1.888979, -1.888979},
	} {
		requireClose(t, []float64{w[0], w[1], w[1], w[2], w[3], w[4], w[4]}, measure(t, name, g), 0, 1e-6, name)
		assert.Empty(t, measure(t, name, &network.Graph{}))
	}
}

func TestAgainstDenseVersions(t *testing.T) {
	for seed := range uint64(60) {
		g := testkit.RandomGraph(t, seed)
		for name, want := range dense(t, g) {
			requireClose(t, want, measure(t, name, g), 1e-8, 1e-10, fmt.Sprint(name, " seed ", seed))
		}
	}
}

func dense(t *testing.T, g *network.Graph) map[string][]float64 {
	n, a := g.Len(), testkit.Adjacency(g)
	bc, cc, ec, sc, ic := make([]float64, n), make([]float64, n), make([]float64, n), make([]float64, n), make([]float64, n)
	for id, x := range gonet.Betweenness(g.Undirected()) {
		bc[id] = x
	}
	var (
		exp, vectors mat.Dense
		eigen        mat.EigenSym
	)
	exp.Exp(a)
	paths := path.DijkstraAllPaths(g.Undirected())
	for u := range n {
		for v := range n {
			cc[u] += min(paths.Weight(int64(u), int64(v)), float64(n))
		}
		cc[u], sc[u] = float64(n-1)/cc[u], exp.At(u, u)
	}
	require.True(t, eigen.Factorize(a, true))
	eigen.VectorsTo(&vectors)
	for i, value := range eigen.Values(nil) {
		if vector := mat.Col(nil, i, &vectors); value > eigen.Values(nil)[n-1]-1e-9 {
			floats.AddScaled(ec, floats.Sum(vector), vector)
		}
	}
	floats.Scale(1/floats.Norm(ec, 2), ec)
	for _, members := range g.Components() {
		k, c := float64(len(members)), mat.NewDense(len(members), len(members), nil)
		for i, u := range members {
			for j, v := range members {
				c.Set(i, j, 1-a.At(u, v))
			}
			c.Set(i, i, 1+float64(g.Degree(u)))
		}
		require.NoError(t, c.Inverse(c))
		for i, u := range members {
			if k > 1 {
				ic[u] = k / (k*c.At(i, i) + c.Trace() - 2*mat.Sum(c.RowView(i))) * (k - 1) / float64(n-1)
			}
		}
	}
	return map[string][]float64{"bc": bc, "cc": cc, "ec": ec, "sc": sc, "ic": ic}
}

func build(t *testing.T, add func(edge func(u, v int))) *network.Graph {
	var b network.Builder
	add(func(u, v int) { b.AddEdge(fmt.Sprintf("%05d", u), fmt.Sprintf("%05d", v)) })
	g, _, err := b.Graph()
	require.NoError(t, err)
	return g
}

// A chain of k diamonds has 2^k shortest paths, more than a float can hold.
func TestBetweennessOfCountlessPaths(t *testing.T) {
	const k = 1100
	g := build(t, func(edge func(u, v int)) {
		for i := 0; i < 3*k; i += 3 {
			edge(i, i+1)
			edge(i, i+2)
			edge(i+1, i+3)
			edge(i+2, i+3)
		}
	})
	// A joint has all paths between its sides, and half of those across two diamonds.
	assert.InEpsilon(t, 2*1500*1800+2, measure(t, "bc", g)[1500], 1e-12)
}

// The end of a long tail owes most of its walks to the far-off clique.
func TestSubgraphOfALollipop(t *testing.T) {
	g := build(t, func(edge func(u, v int)) {
		for u := range 100 {
			for v := range u {
				edge(u, v)
			}
		}
		for u := 99; u < 109; u++ {
			edge(u, u+1)
		}
	})
	// The series itself has no negative term, and so is accurate in every entry.
	a, want := testkit.Adjacency(g), 1.0
	term, next := mat.NewVecDense(110, nil), mat.NewVecDense(110, nil)
	term.SetVec(109, 1)
	for k := 1; k < 400; k++ {
		next.MulVec(a, term)
		term.ScaleVec(1/float64(k), next)
		want += term.AtVec(109)
	}
	assert.Greater(t, want, 10.0, "a path's end alone has 1.6")
	assert.InEpsilon(t, want, measure(t, "sc", g)[109], 1e-8)
}

func TestSubgraphDoesNotOverflow(t *testing.T) {
	g := build(t, func(edge func(u, v int)) {
		for u := range 720 {
			for v := range u {
				edge(u, v)
			}
		}
		edge(0, 720)
	})
	values := measure(t, "sc", g)
	assert.InEpsilon(t, math.Exp(700), values[0], 1e-9)
	assert.InEpsilon(t, 719*719, values[0]/values[720], 1e-4, "the leaf's eigenvector entry is 1/λ of its neighbor's")
}

func TestReferenceValues(t *testing.T) {
	for _, benchmark := range []string{"dip", "gavin"} {
		data, _ := testkit.Load(t, benchmark)
		for name, want := range testkit.Expected(t, "centrality-"+benchmark+".tsv", data.Network) {
			relative, absolute := 1e-6, 0.0
			if name == "ec" {
				relative, absolute = 0, 1e-9
			}
			requireClose(t, want, measure(t, name, data.Network), relative, absolute, benchmark+" "+name)
		}
	}
}
