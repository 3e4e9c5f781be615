package ensemble_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/ensemble"
	"github.com/linchpin-bio/linchpin/eval"
	"github.com/linchpin-bio/linchpin/internal/testkit"
	"github.com/linchpin-bio/linchpin/network"
)

func train(t *testing.T, data *bio.Dataset, labels *bio.Labels) *ensemble.Model {
	model, err := ensemble.Train(t.Context(), bio.Organism{Name: "one", Data: data, Labels: labels})
	require.NoError(t, err)
	return model
}

func scores(t *testing.T, scorer eval.Scorer, data *bio.Dataset) []float64 {
	ranking, err := scorer.Score(t.Context(), data)
	require.NoError(t, err)
	return ranking.Scores()
}

func join(t *testing.T, labels *bio.Labels, g *network.Graph) []bio.Label {
	known, err := labels.Join(g)
	require.NoError(t, err)
	return known
}

func unjoin(t *testing.T, known []bio.Label, g *network.Graph) *bio.Labels {
	names := map[bio.Label][]string{}
	for u, label := range known {
		names[label] = append(names[label], g.Name(u))
	}
	labels, err := bio.NewLabels(names[bio.Essential], names[bio.Nonessential])
	require.NoError(t, err)
	return labels
}

func TestContract(t *testing.T) {
	data, labels := testkit.Synthetic(t, 200, 5)
	model := train(t, data, labels)
	testkit.ScorerContract(t, func(*bio.Labels) eval.Scorer { return ensemble.Consensus{} })
	testkit.ScorerContract(t, func(*bio.Labels) eval.Scorer { return model })
	testkit.ScorerContract(t, func(l *bio.Labels) eval.Scorer { return ensemble.Learned{Labels: l} })
	testkit.ScorerContract(t, func(l *bio.Labels) eval.Scorer { return ensemble.Learned{Labels: l, ByComplex: true} })
}

func TestConsensusByHand(t *testing.T) {
	counts, err := bio.NewValues(map[string]float64{"A": 2, "B": 1})
	require.NoError(t, err)
	// In sixths, the centered ranks are (2, 0, -2) for conservation, and (-1, 2, -1)
	// for both degrees. Those sum to (5, 6, -11), which ranks as (0, 2, -2), so the
	// neighbors' rank as (1, -2, 1). The weights are 4, 2 + 1 and 1.
	data := &bio.Dataset{Network: testkit.Graph(t, "AB BC"), Orthologs: counts}
	assert.InDeltaSlice(t, []float64{0.5 + 6.0/48, 0.5 + 4.0/48, 0.5 - 10.0/48}, scores(t, ensemble.Consensus{}, data), 1e-10)

	unknown := *data
	unknown.GO = bio.NewSets(map[string][]string{"C": {"GO:0008150"}})
	assert.Equal(t, scores(t, ensemble.Consensus{}, data), scores(t, ensemble.Consensus{}, &unknown), "a root term says nothing")
}

func TestOwnLabelNeverCounts(t *testing.T) {
	data, labels := testkit.Synthetic(t, 300, 0)
	known := join(t, labels, data.Network)
	known[0] = bio.Untested
	folds, err := eval.Folds(known, nil, 5, 0)
	require.NoError(t, err)
	before := scores(t, ensemble.Learned{Labels: unjoin(t, known, data.Network), Assignment: folds}, data)
	for _, u := range []int{7, 100, slices.Index(known, bio.Essential)} {
		flipped := slices.Clone(known)
		flipped[u] = bio.Essential + bio.Nonessential - known[u]
		after := scores(t, ensemble.Learned{Labels: unjoin(t, flipped, data.Network), Assignment: folds}, data)
		for v := range after {
			assert.Equal(t, folds[v] == folds[u], after[v] == before[v], "flipping %d changes just the other folds, and the untested", u)
		}
	}
}

func TestShuffledLabelsTeachNothing(t *testing.T) {
	data, labels := testkit.Synthetic(t, 2000, 0)
	known := join(t, labels, data.Network)
	rand.New(rand.NewPCG(1, 0)).Shuffle(len(known), func(i, j int) { known[i], known[j] = known[j], known[i] })
	shuffled := unjoin(t, known, data.Network)
	assert.InDelta(t, 0.5, testkit.Judge(t, ensemble.Learned{Labels: shuffled}, data, shuffled).AUROC, 0.05)
	assert.Greater(t, testkit.Judge(t, ensemble.Learned{Labels: labels}, data, labels).AUROC, 0.75, "the planted signal is found")
}

func TestLearnedErrors(t *testing.T) {
	data, labels := testkit.Synthetic(t, 50, 0)
	lone, err := bio.NewLabels([]string{data.Network.Name(0)}, nil)
	require.NoError(t, err)
	for _, test := range []struct {
		scorer ensemble.Learned
		is     error
	}{
		{ensemble.Learned{}, bio.ErrMissing},
		{ensemble.Learned{Labels: lone}, eval.ErrOneClass},
		{ensemble.Learned{Labels: labels, Folds: 1}, network.ErrInvalid},
		{ensemble.Learned{Labels: labels, Assignment: []int{0}}, network.ErrInvalid},
		{ensemble.Learned{Labels: labels, Assignment: slices.Repeat([]int{-1}, 50)}, network.ErrInvalid},
	} {
		_, err := test.scorer.Score(t.Context(), data)
		assert.ErrorIs(t, err, test.is)
	}
}

func TestLabelFeaturesByHand(t *testing.T) {
	data := &bio.Dataset{Network: testkit.Graph(t, "AB AC AD"), Complexes: testkit.Sets("x:AB")}
	training := []bio.Label{bio.Nonessential, bio.Essential, bio.Untested, bio.Untested}
	table, err := ensemble.Features(t.Context(), data, ensemble.FeatureOptions{Training: training})
	require.NoError(t, err)
	column := func(name string) []float64 { return mat.Col(nil, slices.Index(table.Names(), name), table) }
	// Two pseudo-members at the prevalence of a half make one label odds of 2 to 1.
	assert.InDeltaSlice(t, []float64{math.Ln2, -math.Ln2, -math.Ln2, -math.Ln2}, column("essential_neighbors"), 1e-12)
	assert.InDeltaSlice(t, []float64{math.Log(3), -math.Log(3), 0, 0}, column("essential_complex_mates"), 1e-12)
	assert.InDeltaSlice(t, []float64{1, 1, -1, -1}, column("complexes"), 1e-12)
}

func TestExplain(t *testing.T) {
	data, labels := testkit.Synthetic(t, 200, 0)
	model := train(t, data, labels)
	data = data.Without(bio.SourceExpression)
	for _, scorer := range []eval.Scorer{ensemble.Consensus{}, ensemble.Learned{Labels: labels}, model, eval.ScorerFunc(model.Score)} {
		explanations, err := ensemble.Explain(t.Context(), scorer, data, data.Network.Names()...)
		require.NoError(t, err)
		want := scores(t, scorer, data)
		for u, e := range explanations {
			sum := 0.0
			for _, c := range e.Contributions {
				sum += c.Value
				assert.NotEqual(t, bio.SourceExpression, c.Source)
			}
			assert.Equal(t, want[u], e.Score)
			assert.InDelta(t, want[u], sum, 1e-10)
			assert.Len(t, e.Neighbors, min(5, data.Network.Degree(u)))
			assert.Equal(t, []bio.Source{bio.SourceExpression}, e.Absent)
			assert.Equal(t, len(e.Complexes) == 0, slices.Contains(e.Missing, bio.SourceComplexes))
		}
	}
	_, err := ensemble.Explain(t.Context(), model, data, "nobody")
	assert.ErrorContains(t, err, "nobody")
}

func TestAccuracyFloors(t *testing.T) {
	dip, labels := testkit.Load(t, "dip")
	model := eval.ScorerFunc(train(t, dip, labels).Score)
	for name, floors := range map[string][]float64{ // AUROC and AP of consensus, learned, and the model.
		"dip":     {0.790, 0.590, 0.860, 0.735},
		"biogrid": {0.810, 0.595, 0.880, 0.745},
		"gavin":   {0.775, 0.710, 0.870, 0.825},
		"fly":     {0.730, 0.140, 0.780, 0.205, 0.735, 0.155},
		"human":   {0.870, 0.505, 0.930, 0.680, 0.855, 0.435},
	} {
		data, labels := testkit.Load(t, name)
		for i, scorer := range []eval.Scorer{ensemble.Consensus{}, ensemble.Learned{Labels: labels}, model}[:len(floors)/2] {
			m := testkit.Judge(t, scorer, data, labels)
			assert.GreaterOrEqual(t, m.AUROC, floors[2*i], "%s %d", name, i)
			assert.GreaterOrEqual(t, m.AP, floors[2*i+1], "%s %d", name, i)
		}
	}
	for i, hits := range testkit.Hits(testkit.Judge(t, ensemble.Consensus{}, dip, labels)) {
		assert.Greater(t, hits, []int{50, 212, 371, 488, 580, 674}[i])
	}
}

func TestProbabilitiesAreCalibrated(t *testing.T) {
	data, labels := testkit.Load(t, "dip")
	known, predicted, observed := join(t, labels, data.Network), make([][]float64, 5), make([]float64, 5)
	for u, p := range scores(t, ensemble.Learned{Labels: labels}, data) {
		bin := min(4, int(5*p))
		if predicted[bin] = append(predicted[bin], p); known[u] == bio.Essential {
			observed[bin]++
		}
	}
	for bin, ps := range predicted {
		expected := floats.Sum(ps)
		assert.InDelta(t, expected, observed[bin], 3*math.Sqrt(expected-floats.Dot(ps, ps)), "three standard errors")
	}
}
