package ensemble_test

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/bio/manifest"
	"github.com/linchpin-bio/linchpin/ensemble"
	"github.com/linchpin-bio/linchpin/internal/testkit"
	"github.com/linchpin-bio/linchpin/network"
)

func saved(t *testing.T, model *ensemble.Model) string {
	var text strings.Builder
	require.NoError(t, model.Write(&text))
	return text.String()
}

// At the optimum, each weight's prior balances its feature's product with the errors.
func TestTrainFindsTheOptimum(t *testing.T) {
	data, labels := testkit.Synthetic(t, 400, 0)
	model := train(t, data, labels)
	var file struct{ Weights map[string]float64 }
	require.NoError(t, json.Unmarshal([]byte(saved(t, model)), &file))
	table, err := ensemble.Features(t.Context(), data, ensemble.FeatureOptions{})
	require.NoError(t, err)

	residuals := scores(t, model, data)
	for u, label := range join(t, labels, data.Network) {
		if label == bio.Essential {
			residuals[u]--
		}
	}
	assert.InDelta(t, 0, floats.Sum(residuals), 1e-3)
	assert.Len(t, file.Weights, len(table.Names()))
	for j, name := range table.Names() {
		assert.InDelta(t, -file.Weights[name]/(0.14*0.14), floats.Dot(residuals, mat.Col(nil, j, table)), 1e-3, name)
	}
}

func TestTrainOnOrganismsThatLackSources(t *testing.T) {
	a, aLabels := testkit.Synthetic(t, 500, 1)
	b, bLabels := testkit.Synthetic(t, 90, 2)
	model, err := ensemble.Train(t.Context(),
		bio.Organism{Name: "a", Data: a.Without(bio.SourceGO), Labels: aLabels},
		bio.Organism{Name: "b", Data: b.Without(bio.SourceOrthologs), Labels: bLabels})
	require.NoError(t, err)
	assert.ElementsMatch(t, append(a.Network.Names(), b.Network.Names()...), model.Seen())

	read, err := ensemble.ReadModel(strings.NewReader(strings.ReplaceAll(saved(t, model), "\n", "\r\n")))
	require.NoError(t, err)
	assert.Equal(t, model, read)
	other, labels := testkit.Synthetic(t, 1000, 3)
	assert.Greater(t, testkit.Judge(t, read, other.Without(bio.SourceComplexes), labels).AUROC, 0.7)
}

// Users keep their models, so this one must give these scores in every release.
// The files in testdata are synthetic, and must never be made anew.
func TestVersion1(t *testing.T) {
	text, err := os.ReadFile("testdata/model-v1.json")
	require.NoError(t, err)
	model, err := ensemble.ReadModel(bytes.NewReader(text))
	require.NoError(t, err)
	o, err := manifest.Load(t.Context(), "testdata/organism.json")
	require.NoError(t, err)
	assert.Len(t, model.Seen(), 60)
	assert.InDeltaSlice(t, []float64{0.49774369245, 0.42800041378, 0.44137369811, 0.12840390298, 0.099457566733}, scores(t, model, o.Data), 1e-9)
}

func TestDamagedModels(t *testing.T) {
	text, err := os.ReadFile("testdata/model-v1.json")
	require.NoError(t, err)
	good := string(text)
	for bad, says := range map[string]string{
		"":                 "damaged",
		good[:len(good)/2]: "damaged",
		`{"ppi": "x"}`:     "not a linchpin model",
		strings.Replace(good, `"version": 1`, `"version": 2`, 1): "newer",
		strings.Replace(good, `"degree": `, `"degrey": `, 1):     "checksum",
		strings.Replace(good, `"SYN07",`, ``, 1):                 "checksum",
	} {
		_, err := ensemble.ReadModel(strings.NewReader(bad))
		assert.ErrorIs(t, err, network.ErrFormat)
		assert.ErrorContains(t, err, says)
	}
}

func FuzzReadModel(f *testing.F) {
	text, err := os.ReadFile("testdata/model-v1.json")
	require.NoError(f, err)
	want, err := ensemble.ReadModel(bytes.NewReader(text))
	require.NoError(f, err)
	f.Add(text)
	f.Fuzz(func(t *testing.T, text []byte) {
		if got, err := ensemble.ReadModel(bytes.NewReader(text)); err == nil {
			require.Equal(t, want, got, "no change to a value goes unnoticed")
		}
	})
}
