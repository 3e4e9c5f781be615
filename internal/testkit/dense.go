package testkit

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/network"
)

// Adjacency returns g's adjacency matrix.
func Adjacency(g *network.Graph) *mat.SymDense {
	a := mat.NewSymDense(g.Len(), nil)
	for _, e := range g.Edges() {
		a.SetSym(e.U, e.V, 1)
	}
	return a
}

// RandomDomains puts some of g's proteins in up to a dozen families.
func RandomDomains(g *network.Graph, seed uint64) *bio.Sets {
	rng, byProtein := newRand(seed), map[string][]string{}
	for range g.Len() {
		name := g.Name(rng.IntN(g.Len()))
		byProtein[name] = append(byProtein[name], string(rune('a'+rng.IntN(12))))
	}
	return bio.NewSets(byProtein)
}

// DensePDI is KTCSPM's Eqs. 1-7 as they are written, for a bandwidth γ. It also
// returns each domain's members.
func DensePDI(t testing.TB, g *network.Graph, domains *bio.Sets, gamma float64) (*mat.Dense, [][]int) {
	t.Helper()
	joined, err := domains.Join(g)
	require.NoError(t, err)
	n, a := g.Len(), Adjacency(g)
	m, members := mat.NewDense(n+joined.Len(), n+joined.Len(), nil), make([][]int, joined.Len())
	for i := range n {
		for j := range n {
			p, q := mat.Row(nil, i, a), mat.Row(nil, j, a)
			gks := math.Exp(-gamma * math.Pow(floats.Distance(p, q, 2), 2))
			lgks := 1 / (1 + math.Exp(-12*gks+math.Log(9999)))
			m.Set(i, j, (lgks+math.Pow(floats.Dot(p, q), 2)/((floats.Sum(p)+1)*(floats.Sum(q)+1)))/2)
		}
	}
	sum := func(rows []int, column int) (s float64) {
		for _, i := range rows {
			s += m.At(i, column)
		}
		return s
	}
	for d := range members {
		members[d] = slices.Collect(joined.Members(d))
		for i := range n {
			w := sum(members[d], i) / float64(len(members[d]))
			m.Set(i, n+d, w)
			m.Set(n+d, i, w)
		}
	}
	for d := range members {
		for e := range members {
			m.Set(n+d, n+e, (sum(members[d], n+e)+sum(members[e], n+d))/float64(len(members[d])+len(members[e])))
		}
	}
	return m, members
}

// DenseWalk solves for a walk's fixed point directly. A dangling node leads to
// the start, and a set that is not nil confines the walk.
func DenseWalk(t testing.TB, weights mat.Matrix, start []float64, set []int, restart float64) []float64 {
	t.Helper()
	n := len(start)
	system, b := mat.NewDense(n, n, nil), mat.NewVecDense(n, nil)
	for from := range n {
		row := mat.Row(nil, from, weights)
		if floats.Sum(row) == 0 {
			row = start
		}
		for to := range n {
			if set == nil || slices.Contains(set, to) {
				system.Set(to, from, -(1-restart)*row[to]/floats.Sum(row))
				b.SetVec(to, restart*start[to]/floats.Sum(start))
			}
		}
		system.Set(from, from, system.At(from, from)+1)
	}
	var x mat.VecDense
	require.NoError(t, x.SolveVec(system, b))
	return x.RawVector().Data
}
