package sesn_test

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/eval"
	"github.com/linchpin-bio/linchpin/internal/round"
	"github.com/linchpin-bio/linchpin/internal/testkit"
	"github.com/linchpin-bio/linchpin/network"
	"github.com/linchpin-bio/linchpin/sesn"
)

func TestContract(t *testing.T) {
	for _, removal := range []sesn.Removal{"", sesn.NoSubnetworks, sesn.NoCorrection, sesn.WmatrixOnly, sesn.InitialOnly, sesn.AllCompartments} {
		testkit.ScorerContract(t, func(*bio.Labels) eval.Scorer { return sesn.Scorer{Removal: removal} })
	}
}

func TestActivityByHand(t *testing.T) {
	// The mean is 1 and σ is 2, so the thresholds are 2.6, 4.2 and 5.8.
	assert.Equal(t, []float64{0, 0, 0, 0.68, 0}, sesn.Activity([]float64{0, 0, 0, 4, math.NaN()}))
	// The mean is 1 and σ is 3: 3.7, 6.4 and 9.1.
	assert.Equal(t, 0.95, sesn.Activity([]float64{9, 0, 0, 0, 0, 0, 0, 0, 0})[0])
	// The mean is 0.5 and σ² is 0.5: 0.74, 0.97 and 1.21.
	assert.Equal(t, []float64{0, 0.95}, sesn.Activity([]float64{0, 1}))
	assert.Equal(t, []float64{0, 0.99}, sesn.Activity([]float64{0, 0.1}))
	assert.Equal(t, []float64{0, 0, 0}, sesn.Activity([]float64{0.1, 0.1, 0.1}))
}

func TestWeightsByHand(t *testing.T) {
	data := &bio.Dataset{
		Network:    testkit.Graph(t, "AB BC"),
		GO:         testkit.Sets("x:ABC y:A"),                                                            // GOW: 1/2, 1.
		Complexes:  testkit.Sets("x:ABC y:B"),                                                            // PCW: 1/2, 1/2.
		Locations:  testkit.Sets("Nucleus:ABC Cytosol:B Mitochondrion:ABC"),                              // SW: 3/4, 1, 3/4.
		Expression: testkit.Expression(t, map[string][]float64{"A": {0, 1}, "B": {0, 0.1}, "C": {1, 0}}), // GW: 1, 0.
	}
	for _, test := range []struct {
		scorer  sesn.Scorer
		initial []float64
		edge    float64
	}{
		{sesn.Scorer{}, []float64{3.0 / 16, 0.25, 0}, 0.5 * 0.95 * 0.99 * 0.75},
		{sesn.Fly(), []float64{0.25, 0.25, 0}, 0.5 * 0.95 * 0.99 * 0.5 * 0.75},
		{sesn.Scorer{Exponents: &sesn.Exponents{}}, []float64{1, 2, 1}, 1},
		{sesn.Scorer{Exponents: &sesn.Exponents{InitialGO: 2, EdgeActivity: 2}}, []float64{0.25, 1.25, 1}, 0.95 * 0.99 * 0.95 * 0.99},
		{sesn.Scorer{Removal: sesn.AllCompartments}, []float64{0.25 * 6 / 7, 0.25, 0}, 0.5 * 0.95 * 0.99 * 6 / 7},
		{sesn.Scorer{Compartments: []string{"cytosol"}}, []float64{0, 0.25, 0}, 0},
	} {
		initial, err := test.scorer.Initial(t.Context(), data)
		require.NoError(t, err)
		assert.InDeltaSlice(t, test.initial, initial, 1e-15)
		subs, err := test.scorer.Wmatrix(t.Context(), data)
		require.NoError(t, err)
		assert.Empty(t, subs[0].Edges)
		assert.Equal(t, []int{0}, subs[1].Edges)
		assert.InDelta(t, test.edge, subs[1].Weights[0], 1e-15)
	}
	sums, err := sesn.Scorer{Removal: sesn.WmatrixOnly}.Score(t.Context(), data)
	require.NoError(t, err)
	assert.InDeltaSlice(t, []float64{0.17634375, 0.17634375, 0}, sums.Scores(), 1e-12)

	bare, err := sesn.Scorer{}.Score(t.Context(), data.Without(bio.SourceGO, bio.SourceExpression))
	require.NoError(t, err)
	assert.Contains(t, bare.Notes(), "factors dropped for lack of go, expression")
}

// naiveGrow is the loop with every quantity found anew at every step.
func naiveGrow(g *network.Graph, subs []sesn.Subnetwork, initial []float64, seeds []int, size int, correct bool) []int {
	k, removed := slices.Clone(seeds), map[int]bool{}
	in := func(u int) bool { return slices.Contains(k, u) }
	highest := func(eligible func(int) bool, score func(int) float64) int {
		best := -1
		for u := range g.Len() {
			if eligible(u) && (best < 0 || round.Score(score(u)) > round.Score(score(best))) {
				best = u
			}
		}
		return best
	}
	tie := func(u int) (most float64) {
		for _, sub := range subs {
			sum := 0.0
			for v, e := range g.Incident(u) {
				if i, ok := slices.BinarySearch(sub.Edges, e); ok && in(v) {
					sum += sub.Weights[i]
				}
			}
			most = max(most, sum)
		}
		return most
	}
	own := func(u int) float64 { return round.Score(initial[u]) }
	for len(k) < size {
		best := highest(func(u int) bool { return !in(u) && tie(u) > 0 }, tie)
		if best < 0 {
			best = highest(func(u int) bool { return !in(u) }, own)
		}
		strongest := highest(func(u int) bool { return !in(u) && slices.ContainsFunc(slices.Collect(g.Neighbors(u)), in) }, own)
		weakest := highest(func(u int) bool { return in(u) && !removed[u] }, func(u int) float64 { return -own(u) })
		k = append(k, best)
		if correct && strongest >= 0 && weakest >= 0 && strongest != best && own(strongest) > own(weakest) {
			k, removed[weakest] = append(slices.DeleteFunc(k, func(u int) bool { return u == weakest }), strongest), true
		}
	}
	return k
}

func TestLoopAgainstNaive(t *testing.T) {
	for seed := range uint64(80) {
		rng := rand.New(rand.NewPCG(seed, 0))
		data, _ := testkit.Synthetic(t, 20+rng.IntN(30), seed)
		data = data.Without(slices.DeleteFunc(bio.Sources(), func(bio.Source) bool { return rng.IntN(4) > 0 })...)
		s := sesn.Scorer{Seed: seed, Share: []float64{0.1, 0.25, 0.5, 1}[rng.IntN(4)], Removal: []sesn.Removal{"", "", sesn.NoCorrection, sesn.NoSubnetworks}[seed%4]}
		initial, err := s.Initial(t.Context(), data)
		require.NoError(t, err)
		subs, err := s.Wmatrix(t.Context(), data)
		require.NoError(t, err)
		got, err := s.Select(t.Context(), data)
		require.NoError(t, err)

		size := int(s.Share * float64(data.Network.Len()))
		require.Len(t, got.Proteins, size)
		require.Equal(t, naiveGrow(data.Network, subs, initial, got.Seeds, size, s.Removal != sesn.NoCorrection), got.Proteins, "seed %d", seed)
		ranking, err := s.Score(t.Context(), data)
		require.NoError(t, err)
		assert.Equal(t, got.Proteins, ranking.Order()[:size])
	}
}

func TestSettingsOutOfRange(t *testing.T) {
	data, _ := testkit.Synthetic(t, 30, 0)
	for _, s := range []sesn.Scorer{
		{Share: 2}, {Share: math.NaN()}, {Removal: "all"}, {Exponents: &sesn.Exponents{EdgeGO: -1}}, {Compartments: []string{"Nowhere"}},
	} {
		_, err := s.Score(t.Context(), data)
		assert.ErrorIs(t, err, network.ErrInvalid, s)
	}
}

func TestPublishedFigures(t *testing.T) {
	data, labels := testkit.Load(t, "dip")
	initial, err := sesn.Scorer{}.Initial(t.Context(), data)
	require.NoError(t, err)
	assert.InDeltaSlice(t, testkit.Expected(t, "sesn-initial-dip.tsv", data.Network)["score_initial"], initial, 1e-9)

	text, err := os.ReadFile(testkit.Shared(t, "expected/sesn-dip-authors.tsv"))
	require.NoError(t, err)
	released, _, err := bio.ReadRanking(strings.NewReader(string(text)), bio.ReadOptions{Network: data.Network})
	require.NoError(t, err)
	theirs, err := eval.Measure(released, labels)
	require.NoError(t, err)
	ours := testkit.Judge(t, sesn.Scorer{}, data, labels)
	both, _, _, err := eval.Overlap(ours, theirs, 1273)
	require.NoError(t, err)
	assert.GreaterOrEqual(t, len(both.Proteins), 1190)
	assert.GreaterOrEqual(t, ours.Top(1273).Hits, 655)
	assert.InDeltaSlice(t, []float64{0.742, 0.537}, []float64{ours.AUROC, ours.AP}, 0.002)

	compartments, err := sesn.Compartments(data, labels)
	require.NoError(t, err)
	var selected []string
	for _, c := range compartments {
		if c.Selected {
			selected = append(selected, c.Name)
		}
	}
	assert.Equal(t, []string{"Cytoskeleton", "Cytosol", "Endoplasmic reticulum", "Golgi apparatus", "Nucleus"}, selected)

	data, labels = testkit.Load(t, "biogrid")
	assert.GreaterOrEqual(t, testkit.Judge(t, sesn.Scorer{}, data, labels).Top(1410).Hits, 710)
}
