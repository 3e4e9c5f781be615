package rwr_test

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/linchpin-bio/linchpin/internal/testkit"
	"github.com/linchpin-bio/linchpin/network"
	"github.com/linchpin-bio/linchpin/rwr"
)

func TestAgainstADirectSolve(t *testing.T) {
	for seed := range uint64(30) {
		g, rng := testkit.RandomGraph(t, seed), rand.New(rand.NewPCG(seed, 1))
		n, weights := g.Len(), make([]float64, g.NumEdges())
		weighted, directed := mat.NewSymDense(n, nil), mat.NewDense(n, n, nil)
		for e, ends := range g.Edges() {
			weights[e] = float64(rng.IntN(4)) // With zeros, which can strand a node.
			weighted.SetSym(ends.U, ends.V, weights[e])
			directed.Set(ends.U, ends.V, weights[e])
		}
		check := func(matrix mat.Matrix) func(rwr.Operator, error) {
			return func(op rwr.Operator, err error) {
				require.NoError(t, err)
				checkWalks(t, op, matrix, rng)
			}
		}
		check(testkit.Adjacency(g))(rwr.NewGraph(g, nil))
		check(weighted)(rwr.NewGraph(g, weights))
		check(directed)(rwr.NewMatrix(directed))
	}
}

func checkWalks(t *testing.T, op rwr.Operator, matrix mat.Matrix, rng *rand.Rand) {
	n, opt := op.Len(), rwr.Options{Restart: 0.1 + 0.9*rng.Float64()}
	var starts [][]float64
	for range 11 {
		starts = append(starts, rwr.StartAt(op, rng.IntN(n), rng.IntN(n)))
	}
	many, err := rwr.WalkMany(t.Context(), op, starts, opt)
	require.NoError(t, err)
	for i, start := range starts {
		assert.Less(t, floats.Distance(testkit.DenseWalk(t, matrix, start, nil, opt.Restart), many[i].Mass, 1), 1e-10/opt.Restart)
		one, err := rwr.Walk(t.Context(), op, start, opt)
		require.NoError(t, err)
		assert.Equal(t, many[i], one, "company changes nothing")
	}
	set := rng.Perm(n)[:n/2]
	within, err := rwr.WalkWithin(t.Context(), op, starts[0], set, opt)
	require.NoError(t, err)
	assert.InDeltaSlice(t, testkit.DenseWalk(t, matrix, starts[0], set, opt.Restart), within.Mass, 1e-9)
}

// doubling makes mass out of nothing.
type doubling struct{ rwr.Operator }

func (doubling) Step(_ context.Context, to, from []float64) error {
	floats.ScaleTo(to, 2, from)
	return nil
}

func TestErrors(t *testing.T) {
	g := testkit.Graph(t, "AB BC CD DE")
	op, err := rwr.NewGraph(g, nil)
	require.NoError(t, err)
	failure := func(_ any, err error) error { return err }
	ctx, start := t.Context(), rwr.StartAt(op, 0)
	for i, err := range []error{
		failure(rwr.NewGraph(g, []float64{1})),
		failure(rwr.NewGraph(g, []float64{1, 1, -1, 1})),
		failure(rwr.NewGraph(g, []float64{1, 1, math.NaN(), 1})),
		failure(rwr.NewMatrix(mat.NewDense(1, 2, nil))),
		failure(rwr.Walk(ctx, op, rwr.StartAt(op), rwr.Options{})),
		failure(rwr.Walk(ctx, op, []float64{1}, rwr.Options{})),
		failure(rwr.Walk(ctx, op, start, rwr.Options{Restart: 1.5})),
		failure(rwr.Walk(ctx, op, start, rwr.Options{Tol: math.NaN()})),
		failure(rwr.Walk(ctx, doubling{op}, start, rwr.Options{})),
		failure(rwr.WalkWithin(ctx, op, start, []int{5}, rwr.Options{})),
	} {
		assert.ErrorIs(t, err, network.ErrInvalid, i)
	}
	assert.ErrorIs(t, failure(rwr.Walk(ctx, op, start, rwr.Options{MaxSteps: 2})), network.ErrNotConverged)
	assert.ErrorIs(t, failure(rwr.WalkWithin(ctx, op, start, []int{0, 1}, rwr.Options{MaxSteps: 2})), network.ErrNotConverged)

	canceled, cancel := context.WithCancel(ctx)
	cancel()
	assert.ErrorIs(t, failure(rwr.Walk(canceled, op, start, rwr.Options{})), context.Canceled)
}
