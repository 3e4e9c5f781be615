package bio_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/internal/testkit"
	"github.com/linchpin-bio/linchpin/network"
)

func TestMembership(t *testing.T) {
	m, err := testkit.Sets("y:ABZ x:BC gone:Z").Join(testkit.Graph(t, "AB CD"))
	require.NoError(t, err)
	assert.Equal(t, 2, m.Len())
	assert.Equal(t, "x", m.Name(0))
	assert.Equal(t, []int{0, 1}, slices.Collect(m.Members(1)))
	assert.Equal(t, []int{0, 1}, slices.Collect(m.Sets(1)))
	assert.Equal(t, []int{1, 0, 0}, []int{m.Shared(0, 1), m.Shared(0, 2), m.Count(3)})
}

func TestComplexesHaveACanonicalOrder(t *testing.T) {
	a := bio.NewComplexes([][]string{{"B", "A"}, {"C", "A", "C"}, {"A", "B"}})
	assert.Equal(t, bio.NewComplexes([][]string{{"A", "C"}, {"A", "B"}, {"B", "A"}}), a)
	assert.Equal(t, 3, a.Len(), "a complex listed twice counts twice")
}

func TestJoinByLetterCase(t *testing.T) {
	for _, test := range []struct {
		network, sets string
		want          []int
	}{
		{"AB", "x:aB", []int{0, 1}},
		{"dD", "x:d", []int{1}},      // The network tells them apart.
		{"DE", "x:dE y:D", []int{1}}, // The evidence does.
	} {
		m, err := testkit.Sets(test.sets).Join(testkit.Graph(t, test.network))
		require.NoError(t, err)
		assert.Equal(t, test.want, slices.Collect(m.Members(0)), test)
	}
}

func TestDatasetCheck(t *testing.T) {
	data := &bio.Dataset{Network: testkit.Graph(t, "AB"), GO: testkit.Sets("x:Z")}
	err := data.Check()
	assert.ErrorIs(t, err, bio.ErrNoOverlap)
	assert.Regexp(t, `go: .*"Z".*"A"`, err)

	data = data.Without(bio.SourceGO)
	assert.NoError(t, data.Check())
	assert.ErrorIs(t, data.Check(bio.SourceDomains), bio.ErrMissing)
}

func TestValuesMustBeSound(t *testing.T) {
	for _, x := range []float64{-1, math.NaN(), math.Inf(1)} {
		_, err := bio.NewValues(map[string]float64{"A": x})
		assert.ErrorIs(t, err, network.ErrInvalid)
	}
}

func TestExpressionViews(t *testing.T) {
	probes := []bio.Probe{{"A", []float64{1, 2, 3, 4, 5, math.NaN()}}, {"A", []float64{3, 4, 5, 6, 7, 13}}}
	for layout, want := range map[bio.Layout][]float64{
		{}:              {2, 3, 4, 5, 6, 13},
		{Cycles: 3}:     {4, 7}, // SESN Eq. 1.
		{Replicates: 3}: {3, 8}, // SESN Eq. 2.
		{Cycles: 2}:     {3.5, 4.5, 8.5},
	} {
		e, err := bio.NewExpression(probes, layout)
		require.NoError(t, err)
		assert.Equal(t, 6, e.Samples())
		profiles, err := e.Averaged().Join(testkit.Graph(t, "AB"))
		require.NoError(t, err)
		assert.Equal(t, [][]float64{want, nil}, profiles)
	}
	for _, layout := range []bio.Layout{{Cycles: 4}, {Cycles: 2, Replicates: 3}, {Replicates: -1}} {
		_, err := bio.NewExpression(probes, layout)
		assert.ErrorIs(t, err, network.ErrInvalid)
	}
}

func TestLabels(t *testing.T) {
	for rest, nonessential := range map[bio.Label][]string{bio.Nonessential: nil, bio.Untested: {"B"}} {
		labels, err := bio.NewLabels([]string{"A"}, nonessential)
		require.NoError(t, err)
		got, err := labels.Join(testkit.Graph(t, "AB BC"))
		require.NoError(t, err)
		assert.Equal(t, []bio.Label{bio.Essential, bio.Nonessential, rest}, got)
	}
	_, err := bio.NewLabels([]string{"A"}, []string{"A"})
	assert.ErrorIs(t, err, network.ErrInvalid)
}

func TestResolve(t *testing.T) {
	g := testkit.Graph(t, "AB CD")
	symbols := bio.NewIDMap(map[string][]string{"one": {"A"}, "both": {"A", "B"}, "C": {"D"}})
	probes := bio.NewIDMap(map[string][]string{"1_at": {"one"}, "small": {"b"}})
	assert.Equal(t, []string{"A", "", "C", "A", "B", "B", ""},
		bio.Resolve(g, []string{"one", "both", "C", "1_at", "small", "9606.B", "Z"}, symbols, probes))
}
