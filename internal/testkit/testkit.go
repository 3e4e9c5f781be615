// Package testkit builds the inputs of tests: lettered graphs, random data sets,
// and the real benchmarks in the folder that LINCHPIN_SHARED names.
package testkit

import (
	"archive/zip"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/bio/manifest"
	"github.com/linchpin-bio/linchpin/bio/synthetic"
	"github.com/linchpin-bio/linchpin/eval"
	"github.com/linchpin-bio/linchpin/network"
)

// Shared returns a path in the folder of real data, or skips the test. A relative
// folder is taken from the module's root.
func Shared(t testing.TB, path string) string {
	t.Helper()
	dir := os.Getenv("LINCHPIN_SHARED")
	if dir == "" {
		t.Skip("LINCHPIN_SHARED is not set")
	}
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(Root(t), dir)
	}
	return filepath.Join(dir, path)
}

// Root returns the module's root.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	require.NoError(t, err)
	for {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		require.NotEqual(t, filepath.Dir(dir), dir, "no go.mod above the test")
		dir = filepath.Dir(dir)
	}
}

// Manifest returns the path of a benchmark: dip, biogrid, gavin, fly or human.
func Manifest(t testing.TB, name string) string {
	t.Helper()
	folder := "yeast"
	if name == "fly" || name == "human" {
		folder = name
	}
	return Shared(t, filepath.Join("data", folder, name+".json"))
}

// Load reads a benchmark.
func Load(t testing.TB, name string) (*bio.Dataset, *bio.Labels) {
	t.Helper()
	o, err := manifest.Load(t.Context(), Manifest(t, name))
	require.NoError(t, err)
	return o.Data, o.Labels
}

// Expected returns the columns of a table of reference values, in g's order.
func Expected(t testing.TB, file string, g *network.Graph) map[string][]float64 {
	t.Helper()
	text, err := os.ReadFile(Shared(t, filepath.Join("expected", file)))
	require.NoError(t, err)
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")
	require.Len(t, lines, g.Len()+1)
	header, columns := strings.Fields(lines[0]), map[string][]float64{}
	for u, line := range lines[1:] {
		cells := strings.Fields(line)
		require.Equal(t, g.Name(u), cells[0])
		for i, cell := range cells[1:] {
			x, err := strconv.ParseFloat(cell, 64)
			require.NoError(t, err)
			columns[header[i+1]] = append(columns[header[i+1]], x)
		}
	}
	return columns
}

// Synthetic returns a synthetic organism.
func Synthetic(t testing.TB, proteins int, seed uint64) (*bio.Dataset, *bio.Labels) {
	t.Helper()
	data, labels, err := synthetic.New(synthetic.Options{Proteins: proteins, Seed: seed})
	require.NoError(t, err)
	return data, labels
}

// Graph builds a graph from words like "AB", an edge, and "C", a protein.
func Graph(t testing.TB, words string) *network.Graph {
	t.Helper()
	var b network.Builder
	for word := range strings.FieldsSeq(words) {
		if b.AddProtein(word[:1]); len(word) > 1 {
			b.AddEdge(word[:1], word[1:])
		}
	}
	g, _, err := b.Graph()
	require.NoError(t, err)
	return g
}

func newRand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// RandomGraph returns up to 40 proteins, from a forest with isolated ones to a
// dense graph.
func RandomGraph(t testing.TB, seed uint64) *network.Graph {
	t.Helper()
	rng := newRand(seed)
	n := 2 + rng.IntN(39)
	name := func(u int) string { return fmt.Sprintf("P%02d", u) }
	var b network.Builder
	for u := range n {
		b.AddProtein(name(u))
	}
	for range n * (1 << (seed % 5)) / 2 {
		b.AddEdge(name(rng.IntN(n)), name(rng.IntN(n)))
	}
	g, _, err := b.Graph()
	require.NoError(t, err)
	return g
}

// Sets builds sets from words like "x:ABC", the set x of three proteins.
func Sets(words string) *bio.Sets {
	byProtein := map[string][]string{}
	for word := range strings.FieldsSeq(words) {
		set, members, _ := strings.Cut(word, ":")
		for _, protein := range members {
			byProtein[string(protein)] = append(byProtein[string(protein)], set)
		}
	}
	return bio.NewSets(byProtein)
}

// Expression builds profiles.
func Expression(t testing.TB, profiles map[string][]float64) *bio.Expression {
	t.Helper()
	var probes []bio.Probe
	for protein, levels := range profiles {
		probes = append(probes, bio.Probe{Protein: protein, Levels: levels})
	}
	e, err := bio.NewExpression(probes, bio.Layout{})
	require.NoError(t, err)
	return e
}

// Judge scores the data and measures the ranking.
func Judge(t testing.TB, scorer eval.Scorer, data *bio.Dataset, labels *bio.Labels) *eval.Metrics {
	t.Helper()
	ranking, err := scorer.Score(t.Context(), data)
	require.NoError(t, err)
	m, err := eval.Measure(ranking, labels, eval.Seen(scorer)...)
	require.NoError(t, err)
	return m
}

// Hits returns the essential proteins at the six usual cuts.
func Hits(m *eval.Metrics) []int {
	var hits []int
	for _, percent := range eval.Percents() {
		hits = append(hits, m.TopPercent(percent).Hits)
	}
	return hits
}

// RequireBalanced checks that a summary accounts for every row.
func RequireBalanced(t testing.TB, s network.Summary) {
	t.Helper()
	rows := s.Kept
	for _, dropped := range s.Dropped {
		rows += dropped
	}
	require.Equal(t, s.Rows, rows, "%v", s)
}

// Folder writes files by name into a new folder, and returns its path.
func Folder(t testing.TB, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	return dir
}

// Zip returns an archive of files by name.
func Zip(t testing.TB, files map[string]string) string {
	t.Helper()
	var archive strings.Builder
	z := zip.NewWriter(&archive)
	for name, text := range files {
		w, err := z.Create(name)
		require.NoError(t, err)
		_, err = io.WriteString(w, text)
		require.NoError(t, err)
	}
	require.NoError(t, z.Close())
	return archive.String()
}
