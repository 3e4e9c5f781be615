package weight_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/mat"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/internal/testkit"
	"github.com/linchpin-bio/linchpin/network"
	"github.com/linchpin-bio/linchpin/weight"
)

func TestKernelByHand(t *testing.T) {
	// On the path A-B-C the squared norms are 1, 2 and 1, and ‖A − B‖² is 3.
	for opt, want := range map[weight.KernelOptions]float64{{}: -9.0 / 4, {Gamma: 2}: -9.0 / 2, {SumNorms: true}: -3.0 / 4} {
		k, err := weight.NewKernel(testkit.Graph(t, "AB BC"), opt)
		require.NoError(t, err)
		x := math.Exp(want)
		assert.True(t, mat.EqualApprox(mat.NewSymDense(3, []float64{1, x, 1, x, 1, x, 1, x, 1}), k, 1e-15))
	}
	assert.InDelta(t, 1e-4, weight.Logistic(0), 1e-18)
	for _, gamma := range []float64{-1, math.NaN(), math.Inf(1)} {
		_, err := weight.NewKernel(testkit.Graph(t, "AB"), weight.KernelOptions{Gamma: gamma})
		assert.ErrorIs(t, err, network.ErrInvalid)
	}
}

func TestBlocksAgainstTheEquations(t *testing.T) {
	for seed := range uint64(25) {
		g := testkit.RandomGraph(t, seed)
		domains, n := testkit.RandomDomains(g, seed), g.Len()
		want, _ := testkit.DensePDI(t, g, domains, float64(n)/float64(max(1, 2*g.NumEdges())))
		size, _ := want.Dims()

		kernel, err := weight.NewKernel(g, weight.KernelOptions{})
		require.NoError(t, err)
		pp := weight.NewPP(kernel)
		pdi, err := weight.NewPDI(t.Context(), pp, domains)
		require.NoError(t, err)
		for i, pair := range [][2]mat.Matrix{
			{want, pdi}, {want.Slice(0, n, 0, n), pp}, {want.Slice(0, n, n, size), pdi.PD()}, {want.Slice(n, size, n, size), pdi.DD()},
		} {
			assert.True(t, mat.EqualApprox(pair[0], pair[1], 1e-13), "seed %d, block %d", seed, i)
		}

		x, all, got := mat.Row(nil, 0, want), make([]int, size), make([]float64, size)
		for i := range all {
			all[i] = i
		}
		for i := range all {
			pdi.Row(got, i, all)
			assert.InDeltaSlice(t, want.RawRowView(i), got, 1e-13)
			assert.InDelta(t, mat.Sum(want.RowView(i)), pdi.RowSum(i), 1e-12)
		}
		var product mat.VecDense
		product.MulVec(want, mat.NewVecDense(size, x))
		require.NoError(t, pdi.MulVec(t.Context(), got, x))
		assert.InDeltaSlice(t, product.RawVector().Data, got, 1e-12)
	}
}

func TestTooManyDomains(t *testing.T) {
	var families []string
	for i := range 20_001 {
		families = append(families, fmt.Sprint(i))
	}
	kernel, err := weight.NewKernel(testkit.Graph(t, "AB"), weight.KernelOptions{})
	require.NoError(t, err)
	_, err = weight.NewPDI(t.Context(), weight.NewPP(kernel), bio.NewSets(map[string][]string{"A": families}))
	assert.ErrorIs(t, err, network.ErrLimit)
}

func TestEvidenceWeightsByHand(t *testing.T) {
	ctx, g, sets := t.Context(), testkit.Graph(t, "AB AC BC CD"), testkit.Sets("x:ABC y:AB z:A")
	is := func(want ...float64) func([]float64, error) {
		return func(got []float64, err error) {
			t.Helper()
			require.NoError(t, err)
			require.Len(t, got, len(want))
			assert.InDeltaSlice(t, want, got, 1e-14)
		}
	}
	is(4.0/6, 1.0/3, 1.0/2, 0)(weight.SetOverlap(ctx, g, sets))
	is(6.0/9, 3.0/9, 2.0/9, 0)(weight.Complexes(ctx, g, sets))
	is(1, 5.0/6, 3.0/6, 0)(weight.CompartmentSum(g, sets))
	is(1, 1, 1, 1.0/3)(weight.LargestCompartment(g, testkit.Sets("x:ABC y:ADZ z:D").Select("X", "Z")))

	counts, err := bio.NewValues(map[string]float64{"A": 4, "C": 1, "Z": 100})
	require.NoError(t, err)
	is(1, 0, 0.25, 0)(weight.Conservation(g, counts))

	// B is constant, and D and C are measured together three times.
	e := testkit.Expression(t, map[string][]float64{"A": {4, 3, 2, 1}, "B": {0.1, 0.1, 0.1, 0.1}, "C": {1, 2, 3, 4}, "D": {1, 3, 2, math.NaN()}})
	is(0, -1, 0, 0.5)(weight.Correlation(ctx, g, e))
	is(0, 0, 0, 0.75)(weight.Coexpression(ctx, g, e))

	_, err = weight.Coexpression(ctx, g, nil)
	assert.ErrorIs(t, err, bio.ErrMissing)
}
