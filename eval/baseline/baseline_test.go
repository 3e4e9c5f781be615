package baseline_test

import (
	"context"
	"fmt"
	"log"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/eval"
	"github.com/linchpin-bio/linchpin/eval/baseline"
	"github.com/linchpin-bio/linchpin/internal/testkit"
	"github.com/linchpin-bio/linchpin/network"
	"github.com/linchpin-bio/linchpin/network/centrality"
)

// All the scorers are called like these.
func Example() {
	g, _, err := network.Read(strings.NewReader("A B\nB C\nC D\nC E\nD E\n"), network.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	for _, scorer := range []eval.Scorer{baseline.Centrality(centrality.Degree), baseline.CPPK{Known: []string{"E"}}} {
		ranking, err := scorer.Score(context.Background(), &bio.Dataset{Network: g})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(ranking.Top(3))
	}
	// Output:
	// [{1 C 3} {2 B 2} {3 D 2}]
	// [{1 E 5} {2 C 4} {3 D 3}]
}

func scorers() map[string]eval.Scorer {
	type c = baseline.Centrality
	return map[string]eval.Scorer{
		"dc": c(centrality.Degree), "bc": c(centrality.Betweenness), "cc": c(centrality.Closeness), "ec": c(centrality.Eigenvector),
		"sc": c(centrality.Subgraph), "ic": c(centrality.Information), "nc": c(centrality.Neighborhood), "lac": c(centrality.LocalAverage),
		"sigep": c(centrality.Significance), "pec": baseline.PeC{}, "coewc": baseline.CoEWC{}, "wdc": baseline.WDC{}, "jdc": baseline.JDC{},
		"jdc 1-V": baseline.JDC{Complement: true}, "ion": baseline.ION{},
		"tspin dc": baseline.TSPIN{Scorer: c(centrality.Degree)}, "tspin nc": baseline.TSPIN{Scorer: c(centrality.Neighborhood)},
	}
}

func TestContract(t *testing.T) {
	for name, scorer := range scorers() {
		t.Run(name, func(t *testing.T) { testkit.ScorerContract(t, func(*bio.Labels) eval.Scorer { return scorer }) })
	}
	testkit.ScorerContract(t, func(l *bio.Labels) eval.Scorer { return baseline.CPPK{Known: l.Proteins(bio.Essential)[:1]} })
	testkit.ScorerContract(t, func(l *bio.Labels) eval.Scorer { return baseline.CEPPK{Known: l.Proteins(bio.Essential)[:1]} })
}

func TestByHand(t *testing.T) {
	counts, err := bio.NewValues(map[string]float64{"A": 5, "D": 5})
	require.NoError(t, err)
	// ECC is 1 in the triangle and 0 on C-D. Only B is out of step with the others.
	data := &bio.Dataset{
		Network: testkit.Graph(t, "AB AC BC CD"), Orthologs: counts, Locations: testkit.Sets("x:ABC y:D"),
		Expression: testkit.Expression(t, map[string][]float64{"A": {0, 1}, "B": {1, 0}, "C": {0, 1}, "D": {0, 1}}),
	}
	for _, test := range []struct {
		scorer eval.Scorer
		want   []float64
	}{
		{baseline.PeC{}, []float64{0, -2, 1, 1}},
		{baseline.CoEWC{}, []float64{-2.0 / 3, -4.0 / 3, 0, 1.0 / 3}},
		{baseline.WDC{}, []float64{1, 0, 1.5, 0.5}},
		{baseline.WDC{Lambda: new(0.0)}, []float64{0, -2, 1, 1}},
		{baseline.JDC{}, []float64{0, 0, 0, 0}},                 // The threshold is 1.3.
		{baseline.JDC{Complement: true}, []float64{1, 0, 1, 0}}, // It is 0.7.
		{baseline.ION{}, []float64{0.6, 0.2, 0.2, 0.5}},
		{baseline.CPPK{Known: []string{"a", "Z"}}, []float64{4, 3, 2, 1}},
		{baseline.CEPPK{Known: []string{"A"}}, []float64{4, 1, 3, 2}},
		{baseline.TSPIN{Scorer: scorers()["dc"], Sigmas: 1}, []float64{1, 0, 1, 0}},
		{baseline.TSPIN{Scorer: baseline.ION{}, Sigmas: 1}, []float64{0.5, 0, 0, 0}},
	} {
		ranking, err := test.scorer.Score(t.Context(), data)
		require.NoError(t, err)
		assert.InDeltaSlice(t, test.want, ranking.Scores(), 1e-8, "%#v", test.scorer)
	}
	for _, scorer := range []eval.Scorer{baseline.WDC{Lambda: new(2.0)}, baseline.ION{Alpha: new(-1.0)}, baseline.TSPIN{}} {
		_, err := scorer.Score(t.Context(), data)
		assert.ErrorIs(t, err, network.ErrInvalid)
	}
	assert.Equal(t, []string{"A"}, eval.Seen(baseline.TSPIN{Scorer: baseline.CPPK{Known: []string{"A"}}}), "the filter hides no labels")
}

func TestDraw(t *testing.T) {
	for proteins, size := range map[int]int{300: 20, 3000: 100} {
		data, labels := testkit.Synthetic(t, proteins, 0)
		a, err := baseline.Draw(data.Network, labels, 0, 1)
		require.NoError(t, err)
		b, err := baseline.Draw(data.Network, labels, 0, 2)
		require.NoError(t, err)
		assert.Len(t, a, size)
		assert.Subset(t, labels.Proteins(bio.Essential), a)
		assert.NotEqual(t, a, b)
	}
}

// The counts down to PeC's are published. The rest, and the areas, come from a
// separate dense implementation, which did not join the four profiles whose IDs
// are in another letter case.
func TestFiguresOnDIP(t *testing.T) {
	data, labels := testkit.Load(t, "dip")
	for _, test := range []struct {
		name              string
		hits              []int
		within, auroc, ap float64
	}{
		{"dc", []int{22, 101, 207, 320, 413, 502}, 1, .671, .354},
		{"bc", []int{24, 95, 182, 271, 361, 433}, 1, .626, .318},
		{"cc", []int{24, 104, 193, 284, 364, 448}, 1, .629, .327},
		{"ec", []int{24, 96, 195, 279, 377, 467}, 1, .639, .331},
		{"sc", []int{24, 96, 195, 279, 377, 467}, 1, .639, .331},
		{"ic", []int{24, 102, 210, 316, 406, 504}, 1, .668, .359},
		{"nc", []int{32, 159, 282, 373, 464, 544}, 1, .689, .408},
		{"ion", []int{41, 188, 331, 445, 547, 634}, 1, .752, .522},
		{"lac", []int{29, 156, 267, 376, 473, 552}, 2, .690, .407},
		{"pec", []int{39, 173, 293, 372, 438, 494}, 5, .634, .417},
		{"wdc", []int{36, 165, 303, 399, 486, 572}, 1, .689, .447},
		{"coewc", []int{41, 176, 306, 390, 478, 551}, 1, .651, .439},
		{"jdc", []int{42, 181, 305, 394, 473, 545}, 1, .683, .439},
		{"jdc 1-V", []int{44, 194, 318, 420, 498, 567}, 3, .699, .469},
		{"sigep", []int{27, 151, 266, 373, 452, 540}, 1, .693, .406},
		{"tspin dc", []int{37, 160, 288, 390, 492, 578}, 1, .706, .427},
		{"tspin nc", []int{40, 176, 306, 417, 508, 580}, 1, .673, .422},
	} {
		m := testkit.Judge(t, scorers()[test.name], data, labels)
		assert.InDeltaSlice(t, test.hits, testkit.Hits(m), test.within, test.name)
		assert.InDeltaSlice(t, []float64{test.auroc, test.ap}, []float64{m.AUROC, m.AP}, 0.001, test.name)
	}
}
