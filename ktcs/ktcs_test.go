package ktcs_test

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/eval"
	"github.com/linchpin-bio/linchpin/internal/testkit"
	"github.com/linchpin-bio/linchpin/ktcs"
	"github.com/linchpin-bio/linchpin/network"
	"github.com/linchpin-bio/linchpin/weight"
)

func TestContract(t *testing.T) {
	for _, scorer := range []eval.Scorer{ktcs.Scorer{}, ktcs.Prior{}} {
		testkit.ScorerContract(t, func(*bio.Labels) eval.Scorer { return scorer })
	}
}

// naiveTargetSet is the paper's Steps 1-3, with a full sort.
func naiveTargetSet(m *mat.Dense, members [][]int, node, size int) []int {
	total, _ := m.Dims()
	n := total - len(members)
	var own, candidates []int
	for other := range total {
		if (other < n) != (node < n) {
			candidates = append(candidates, other)
			if slices.Contains(members[max(node, other)-n], min(node, other)) {
				own = append(own, other)
			}
		}
	}
	distance := func(to int) float32 {
		sum := 0.0
		for _, from := range own {
			sum += 1 / m.At(from, to)
		}
		return float32(sum / float64(len(own)))
	}
	if own == nil {
		return []int{}
	}
	slices.SortStableFunc(candidates, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
	return slices.Sorted(slices.Values(candidates[:min(size, len(candidates))]))
}

func TestAgainstTheEquations(t *testing.T) {
	for seed := range uint64(15) {
		g := testkit.RandomGraph(t, seed)
		data := &bio.Dataset{Network: g, Domains: testkit.RandomDomains(g, seed), Locations: testkit.RandomDomains(g, seed+1)}
		s := ktcs.Scorer{Restart: 0.1 + float64(seed)/20, SetSize: 1 + int(seed), Tol: 1e-12, Kernel: weight.KernelOptions{Gamma: 0.5}}
		m, members := testkit.DensePDI(t, g, data.Domains, 0.5*float64(g.Len())/float64(max(1, 2*g.NumEdges())))

		walker, err := s.Walker(t.Context(), data)
		require.NoError(t, err)
		ranking, err := s.Score(t.Context(), data)
		require.NoError(t, err)
		initial, err := ktcs.Initial(data)
		require.NoError(t, err)
		node := 0
		for row, err := range walker.Stable(t.Context()) {
			require.NoError(t, err)
			want := naiveTargetSet(m, members, node, s.SetSize)
			set, err := walker.TargetSet(t.Context(), node)
			require.NoError(t, err)
			require.Equal(t, want, append([]int{}, set...))

			intact := testkit.DenseWalk(t, m, m.RawRowView(node), nil, s.Restart)
			target := testkit.DenseWalk(t, m, m.RawRowView(node), want, s.Restart)
			combined := floats.ScaleTo(make([]float64, len(row)), 0.5, floats.AddTo(make([]float64, len(row)), intact, target))
			got, err := walker.Walk(t.Context(), node)
			require.NoError(t, err)
			assert.Less(t, floats.Distance(slices.Concat(intact, intact, target, combined), slices.Concat(row, got.Intact, got.Target, got.Combined), 1), 1e-9)
			if node < g.Len() {
				assert.InDelta(t, (floats.Sum(combined)+initial[node])/2, ranking.Scores()[node], 1e-10)
			}
			node++
		}
		assert.Equal(t, g.Len()+len(members), node)
	}
}

func TestInitialByHand(t *testing.T) {
	counts, err := bio.NewValues(map[string]float64{"A": 1, "C": 4})
	require.NoError(t, err)
	data := &bio.Dataset{Network: testkit.Graph(t, "AB BC"), Locations: testkit.Sets("big:AB small:BC tiny:A").Select("big", "tiny"), Orthologs: counts}
	for without, want := range map[bio.Source][]float64{"": {0.625, 0.5, 0.5}, bio.SourceLocations: {0.25, 0, 1}, bio.SourceOrthologs: {1, 1, 0}} {
		got, err := ktcs.Initial(data.Without(without))
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	_, err = ktcs.Initial(data.Without(bio.Sources()...))
	assert.ErrorContains(t, err, "locations or orthologs")
	_, err = ktcs.Scorer{}.Score(t.Context(), data)
	assert.ErrorContains(t, err, "missing input: domains")
}

func TestSettingsOutOfRange(t *testing.T) {
	data, _ := testkit.Synthetic(t, 30, 0)
	for _, s := range []ktcs.Scorer{{Restart: 1}, {Restart: -0.1}, {Restart: math.NaN()}, {SetSize: -1}, {Tol: -1}, {Kernel: weight.KernelOptions{Gamma: -1}}} {
		_, err := s.Score(t.Context(), data)
		assert.ErrorIs(t, err, network.ErrInvalid, s)
	}
}

func TestReferenceValues(t *testing.T) {
	for name, hits := range map[string][]int{"dip": {43, 190, 334, 441, 525, 590}, "gavin": {17, 73, 146, 209, 274, 316}} {
		data, labels := testkit.Load(t, name)
		ranking, err := ktcs.Scorer{}.Score(t.Context(), data)
		require.NoError(t, err)
		assert.InDeltaSlice(t, testkit.Expected(t, "ktcspm-"+name+".tsv", data.Network)["final"], ranking.Scores(), 1e-6)
		assert.Equal(t, hits, testkit.Hits(testkit.Judge(t, ktcs.Scorer{}, data, labels)))
	}
}
