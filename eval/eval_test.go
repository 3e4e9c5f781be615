package eval_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/integrate"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/eval"
	"github.com/linchpin-bio/linchpin/eval/baseline"
	"github.com/linchpin-bio/linchpin/internal/testkit"
	"github.com/linchpin-bio/linchpin/network"
	"github.com/linchpin-bio/linchpin/network/centrality"
)

func letters(t *testing.T, essential, nonessential string) *bio.Labels {
	labels, err := bio.NewLabels(strings.Split(essential, ""), strings.Split(nonessential, ""))
	require.NoError(t, err)
	return labels
}

// ranked gives the proteins A to F their scores.
func ranked(t *testing.T, scores ...float64) *network.Ranking {
	r, err := network.NewRanking(testkit.Graph(t, "A B C D E F"), scores)
	require.NoError(t, err)
	return r
}

func measure(t *testing.T, r *network.Ranking, labels *bio.Labels, leaveOut ...string) *eval.Metrics {
	m, err := eval.Measure(r, labels, leaveOut...)
	require.NoError(t, err)
	return m
}

func TestByHandWithTies(t *testing.T) {
	// The blocks are A | B C D | E | F, and A, B and E are essential.
	m := measure(t, ranked(t, 4, 3, 3, 3, 2, 1), letters(t, "ABE", ""))
	assert.InDelta(t, (3+2+1)/9.0, m.AUROC, 1e-15)
	assert.InDelta(t, (1+2.0/4+3.0/5)/3, m.AP, 1e-15)
	cut := m.Top(2)
	assert.InDelta(t, 4.0/3, cut.Expected, 1e-15)
	assert.Equal(t, eval.Cut{K: 2, Hits: 2, Expected: cut.Expected, SN: 2.0 / 3, SP: 1, PPV: 1, NPV: 0.75, F: 0.8, ACC: 5.0 / 6}, cut)
	assert.Equal(t, []eval.Point{{0, 0}, {0, 1.0 / 3}, {2.0 / 3, 2.0 / 3}, {2.0 / 3, 1}, {1, 1}}, m.ROC())
	assert.Equal(t, []eval.Point{{1.0 / 3, 1}, {2.0 / 3, 0.5}, {1, 0.6}, {1, 0.5}}, m.PR())
	assert.Equal(t, eval.Point{5, 3}, m.Jackknife()[5])
	assert.Equal(t, []int{0, 1, 3, 6}, []int{m.Top(-1).K, m.TopPercent(1).K, m.TopPercent(50).K, m.Top(9).K})
}

func TestConstantScores(t *testing.T) {
	m := measure(t, ranked(t, 1, 1, 1, 1, 1, 1), letters(t, "AB", ""))
	assert.Equal(t, []float64{0.5, 1.0 / 3, 1}, []float64{m.AUROC, m.AP, m.Top(3).Expected})
}

func TestUntestedAndSeenAreLeftOut(t *testing.T) {
	r, labels := ranked(t, 6, 5, 4, 3, 2, 1), letters(t, "BD", "CE")
	assert.Equal(t, 0.75, measure(t, r, labels).AUROC)
	assert.Equal(t, 1, measure(t, r, labels).Top(1).Hits)
	assert.Equal(t, 0.5, measure(t, r, labels, "B").AUROC)

	_, err := eval.Measure(r, labels, "B", "D")
	assert.ErrorIs(t, err, eval.ErrOneClass)
	_, err = eval.Measure(r, letters(t, "ABCDEF", ""))
	assert.ErrorIs(t, err, eval.ErrOneClass)
}

func TestAreasAgainstTheirDefinitions(t *testing.T) {
	for seed := range uint64(20) {
		data, labels := testkit.Synthetic(t, 60, seed)
		known, err := labels.Join(data.Network)
		require.NoError(t, err)
		scores, rng := make([]float64, len(known)), rand.New(rand.NewPCG(seed, 0))
		for u := range scores {
			scores[u] = float64(rng.IntN(8))
		}
		var wins, pairs, precision float64
		for u, x := range scores {
			if known[u] != bio.Essential {
				continue
			}
			var above, hits float64
			for v, y := range scores {
				if y >= x {
					above++
				}
				if known[v] != bio.Essential {
					wins, pairs = wins+(1+max(-1, min(1, x-y)))/2, pairs+1
				} else if y >= x {
					hits++
				}
			}
			precision += hits / above
		}
		r, err := network.NewRanking(data.Network, scores)
		require.NoError(t, err)
		m := measure(t, r, labels)
		var x, y []float64
		for _, p := range m.ROC() {
			x, y = append(x, p.X), append(y, p.Y)
		}
		assert.InDeltaSlice(t, []float64{wins / pairs, wins / pairs, precision / float64(m.Essential)}, []float64{m.AUROC, integrate.Trapezoidal(x, y), m.AP}, 1e-12)
	}
}

func TestOverlap(t *testing.T) {
	labels := letters(t, "ABF", "")
	both, a, b, err := eval.Overlap(measure(t, ranked(t, 6, 5, 4, 3, 2, 1), labels), measure(t, ranked(t, 6, 1, 2, 4, 5, 3), labels), 3)
	require.NoError(t, err)
	assert.Equal(t, []eval.Group{{[]string{"A"}, 1}, {[]string{"B", "C"}, 1}, {[]string{"E", "D"}, 0}}, []eval.Group{both, a, b})
	assert.Equal(t, 0.5, a.Share())
}

func TestBootstrap(t *testing.T) {
	data, labels := testkit.Synthetic(t, 1000, 0)
	constant := eval.ScorerFunc(func(_ context.Context, d *bio.Dataset) (*network.Ranking, error) {
		return network.NewRanking(d.Network, make([]float64, d.Network.Len()))
	})
	byName := eval.ScorerFunc(func(_ context.Context, d *bio.Dataset) (*network.Ranking, error) {
		scores := make([]float64, d.Network.Len())
		for u := range scores {
			scores[u] = float64(u)
		}
		return network.NewRanking(d.Network, scores)
	})
	m := testkit.Judge(t, byName, data, labels)
	got, err := eval.Bootstrap(t.Context(), m, eval.BootstrapOptions{})
	require.NoError(t, err)
	// Names are dealt at random, so the Mann-Whitney variance applies.
	p, n := float64(m.Essential), float64(m.Proteins-m.Essential)
	assert.InEpsilon(t, 2*1.96*math.Sqrt((p+n+1)/(12*p*n)), got.AUROC.High-got.AUROC.Low, 0.1)

	same, err := eval.Difference(t.Context(), m, testkit.Judge(t, byName, data, labels), eval.BootstrapOptions{})
	require.NoError(t, err)
	assert.Zero(t, same, "pairing cancels all noise")

	gain, err := eval.Difference(t.Context(), m, testkit.Judge(t, constant, data, labels), eval.BootstrapOptions{})
	require.NoError(t, err)
	assert.InDelta(t, got.AUROC.Low-0.5, gain.AUROC.Low, 1e-12)

	other, err := eval.Bootstrap(t.Context(), m, eval.BootstrapOptions{Seed: 1})
	require.NoError(t, err)
	assert.NotEqual(t, got, other)
	_, err = eval.Bootstrap(t.Context(), m, eval.BootstrapOptions{Level: 95})
	assert.ErrorIs(t, err, network.ErrInvalid)
}

// A cheat ranks what it has seen first, and ties the rest.
type cheat []string

func (c cheat) Seen() []string { return c }

func (c cheat) Score(_ context.Context, data *bio.Dataset) (*network.Ranking, error) {
	scores := map[string]float64{}
	for _, name := range c {
		scores[name] = 1
	}
	return network.NewPartialRanking(data.Network, scores)
}

func TestCompare(t *testing.T) {
	data, labels := testkit.Synthetic(t, 200, 0)
	essential, degree := labels.Proteins(bio.Essential), baseline.Centrality(centrality.Degree)
	methods := []eval.Method{
		{Name: "ion", Scorer: baseline.ION{}},
		{Name: "dc", Scorer: degree},
		{Name: "some", Scorer: cheat(essential[:10]), Redraws: []eval.Scorer{cheat(essential[5:15])}},
		{Name: "all", Scorer: cheat(essential)},
	}
	c, err := eval.Compare(t.Context(), data.Without(bio.SourceOrthologs), labels, methods, eval.CompareOptions{})
	require.NoError(t, err)
	assert.Equal(t, "dc", c.Reference)
	require.Len(t, c.Skipped, 2)
	assert.Equal(t, eval.Skip{"ion", "missing input: orthologs"}, c.Skipped[0])
	assert.Contains(t, c.Skipped[1].Reason, "has seen these labels")

	some, want := c.Results[1], 0.5
	assert.Equal(t, 0.5, some.AUROC.Value, "what it has seen earns it nothing")
	assert.Contains(t, strings.Join(some.Notes, ";"), "mean of 2 draws;judged without the 10 proteins")
	for _, seen := range [][]string{essential[:10], essential[5:15]} {
		want -= measure(t, c.Results[0].Ranking, labels, seen...).AUROC / 2
	}
	assert.InDelta(t, want, some.Gain.AUROC.Value, 1e-12, "the reference is judged on the same proteins")

	broken := errors.New("broken")
	methods[0].Scorer = eval.ScorerFunc(func(context.Context, *bio.Dataset) (*network.Ranking, error) { return nil, broken })
	_, err = eval.Compare(t.Context(), data, labels, methods, eval.CompareOptions{})
	assert.ErrorIs(t, err, broken)
	_, err = eval.Compare(t.Context(), data, labels, methods[3:], eval.CompareOptions{})
	assert.ErrorIs(t, err, network.ErrEmpty)
	_, err = eval.Compare(t.Context(), data, labels, []eval.Method{methods[1], methods[1]}, eval.CompareOptions{})
	assert.ErrorIs(t, err, network.ErrInvalid)
}

func TestFolds(t *testing.T) {
	labels, groups := make([]bio.Label, 300), make([]int, 300)
	for u := range labels {
		labels[u], groups[u] = []bio.Label{bio.Untested, bio.Essential, bio.Nonessential, bio.Nonessential, bio.Nonessential, bio.Nonessential}[u%6], u/4-10
	}
	for slack, groups := range map[float64][]int{0: nil, 2: groups} {
		folds, err := eval.Folds(labels, groups, 5, 1)
		require.NoError(t, err)
		counts, foldOf := map[[2]int]int{}, map[int]int{}
		for u, fold := range folds {
			counts[[2]int{fold, int(labels[u])}]++
			if groups != nil && groups[u] >= 0 && fold >= 0 {
				if first, ok := foldOf[groups[u]]; ok {
					assert.Equal(t, first, fold)
				}
				foldOf[groups[u]] = fold
			}
		}
		assert.Equal(t, 50, counts[[2]int{-1, int(bio.Untested)}])
		for fold := range 5 {
			assert.InDelta(t, 10, counts[[2]int{fold, int(bio.Essential)}], slack)
			assert.InDelta(t, 40, counts[[2]int{fold, int(bio.Nonessential)}], 2*slack)
		}
	}
	_, err := eval.Folds(labels, nil, 1, 0)
	assert.ErrorIs(t, err, network.ErrInvalid)
}

func TestStability(t *testing.T) {
	// With A-B's edge, A and B share the one place. Without, all three do.
	data, degree := &bio.Dataset{Network: testkit.Graph(t, "AB C")}, baseline.Centrality(centrality.Degree)
	got, err := eval.Stability(t.Context(), degree, data, eval.StabilityOptions{Top: 1, Drop: 0.3, Runs: 2000})
	require.NoError(t, err)
	assert.InDeltaSlice(t, []float64{0.45, 0.45, 0.1}, got, 0.01)

	got, err = eval.Stability(t.Context(), degree, data, eval.StabilityOptions{})
	require.NoError(t, err)
	assert.Equal(t, slices.Repeat([]float64{1}, 3), got)
	_, err = eval.Stability(t.Context(), degree, data, eval.StabilityOptions{Drop: 1})
	assert.ErrorIs(t, err, network.ErrInvalid)
}
