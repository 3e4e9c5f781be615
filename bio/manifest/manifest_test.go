package manifest_test

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/bio/manifest"
	"github.com/linchpin-bio/linchpin/internal/testkit"
	"github.com/linchpin-bio/linchpin/network"
)

func load(t *testing.T, text string, files map[string]string) (*manifest.Contents, error) {
	all := map[string]string{"m.json": text, "ppi": "A1 B2\nB2 C3\nC3 D4\n"}
	maps.Copy(all, files)
	return manifest.Load(t.Context(), filepath.Join(testkit.Folder(t, all), "m.json"))
}

// Users keep their manifests, so this one must load in every release.
const everyKey = "\ufeff" + `{
 "name": "made-up",
 "ppi": {"path": "wide", "format": "edges", "header": false, "columns": [2, "3"], "rename": "new"},
 "ids": ["aliases"], "essential": "yes", "nonessential": "no", "orthologs": ["fly", {"path": "worm"}],
 "domains": "domains", "go": "go", "complexes": "complexes",
 "locations": {"path": "locations", "compartments": ["Periplasm"]},
 "expression": "levels", "cycles": 2, "replicates": 1
}`

func TestEveryKey(t *testing.T) {
	o, err := load(t, everyKey, map[string]string{
		"wide": "e1 old B2\ne2 B2 C3\n", "new": "old A1\n", "aliases": "alpha A1\n", "yes": "alpha\n", "no": "B2\n",
		"fly": "A1 1\nB2 1\n", "worm": "A1 1\n", "domains": "A1 PF00001\n", "go": "A1 GO:0000001\n", "complexes": "A1 B2 C3\n",
		"locations": "A1,periplasm\n", "levels": "A1 1 2 3 4\n",
	})
	require.NoError(t, err)
	assert.Equal(t, []string{"A1", "B2", "C3"}, o.Data.Network.Names())
	assert.NoError(t, o.Data.Check(bio.Sources()...))
	assert.Equal(t, map[string]float64{"A1": 2, "B2": 1}, maps.Collect(o.Data.Orthologs.All()))
	assert.Equal(t, 2, o.Data.Expression.Averaged().Samples())
	labels, err := o.Labels.Join(o.Data.Network)
	require.NoError(t, err)
	assert.Equal(t, []bio.Label{bio.Essential, bio.Nonessential, bio.Untested}, labels)
}

func TestOnlyReadsWhatIsNeeded(t *testing.T) {
	m := manifest.Manifest{PPI: manifest.File{Path: "testdata/links.txt"}, Domains: manifest.File{Path: "testdata/domains.tsv"}, GO: manifest.File{Path: "absent"}}
	o, err := m.Only(bio.SourceDomains).Load(t.Context())
	require.NoError(t, err)
	assert.NotNil(t, o.Data.Domains)

	_, err = m.Load(t.Context())
	assert.ErrorIs(t, err, fs.ErrNotExist)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = m.Load(ctx)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestZip(t *testing.T) {
	o, err := load(t, `{"ppi": "x"}`, map[string]string{"x": testkit.Zip(t, map[string]string{"net.txt": "A B\n", "__MACOSX/._net.txt": "junk"})})
	require.NoError(t, err)
	assert.Equal(t, 1, o.Data.Network.NumEdges())
}

func TestErrorsNameTheFile(t *testing.T) {
	whole := testkit.Zip(t, map[string]string{"net.txt": "A B\n"})
	for _, test := range []struct{ manifest, x, says string }{
		{"{\n\"ppi\": \"ppi\",\n\"domain\": \"x\"}", "", `m.json: line 3: .*unknown key "domain"`},
		{`{"ppi": "ppi", "ids": "x", "ids": "x"}`, "", `m.json.*twice`},
		{`{"ppi": {"path": "ppi", "score": 1}}`, "", `m.json.*unknown field "score"`},
		{`{"ppi": ["ppi"]}`, "", `m.json.*one path`},
		{`{"ppi": "ppi"`, "", `m.json`},
		{"A\tB\n", "", `m.json.*--ppi`},
		{`{"ppi": "ppi", "domains": {"path": "x", "min_score": 1}}`, "A1 d", `x: .*does not apply`},
		{`{"ppi": "ppi", "orthologs": "x"}`, "A1 1\nB2 two\nC3 3\n", `x: line 2`},
		{`{"ppi": "ppi", "essential": "x", "nonessential": "x"}`, "A1\n", `x: .*both`},
		{`{"ppi": {"path": "ppi", "rename": "x"}}`, "Q1 Q2\n", `ppi: .*renames none`},
		{`{"ppi": "."}`, "", `a folder`},
		{`{"ppi": "x"}`, testkit.Zip(t, map[string]string{"[Content_Types].xml": "", "xl/workbook.xml": ""}), `x: .*workbook; save the sheet`},
		{`{"ppi": "x"}`, testkit.Zip(t, map[string]string{"a": "", "b": ""}), `x: .*2 files`},
		{`{"ppi": "x"}`, whole[:len(whole)/2], `x: .*truncated`},
	} {
		_, err := load(t, test.manifest, map[string]string{"x": test.x})
		assert.ErrorAs(t, err, new(*network.ReadError), test.manifest)
		assert.Regexp(t, test.says, err)
	}
	_, err := load(t, `{}`, nil)
	assert.ErrorIs(t, err, bio.ErrMissing)
}

func TestBenchmarks(t *testing.T) {
	for name, want := range map[string][]int{
		"dip": {5093, 24743, 1167}, "biogrid": {5640, 59748, 1200}, "gavin": {1855, 7669, 714},
		"fly": {7783, 35015, 493}, "human": {17085, 310813, 1509},
	} {
		data, labels := testkit.Load(t, name)
		assert.Equal(t, want, []int{data.Network.Len(), data.Network.NumEdges(), len(labels.Proteins(bio.Essential))}, name)
	}
}

func TestInspectNamesEveryDatabase(t *testing.T) {
	paths, err := filepath.Glob(testkit.Shared(t, "data/formats/*/*"))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		d, err := manifest.Inspect(t.Context(), path)
		name := filepath.Base(path)
		assert.Equal(t, name == "GSE99709_series_matrix.txt.gz", errors.Is(err, network.ErrEmpty), name)
		assert.Equal(t, name == "complexes_CYC.txt", d.Key == "", name)
	}
}

func TestDatabasesJoinTheSTRINGNetwork(t *testing.T) {
	at := func(path string) manifest.File { return manifest.File{Path: testkit.Shared(t, "data/formats/"+path)} }
	m := manifest.Manifest{PPI: at("string/4932.protein.physical.links.v12.0.txt.gz"), Complexes: at("cyc2008/complexes_CYC.txt")}
	o, err := m.Load(t.Context())
	require.NoError(t, err)
	assert.Equal(t, []any{bio.Pairs, 1920}, []any{o.Inputs[1].Format, o.Inputs[1].Rows})
	assert.InDelta(t, 408, o.Data.Complexes.Len(), 10, "CYC2008 has 408 complexes")

	m.Complexes = at("complextab/559292.tsv")
	_, err = m.Load(t.Context())
	assert.ErrorIs(t, err, bio.ErrNoOverlap)

	m.IDs = manifest.Files{at("string/4932.protein.aliases.v12.0.txt.gz")}
	o, err = m.Load(t.Context())
	require.NoError(t, err)
	assert.Greater(t, o.Data.Complexes.Len(), 600, "of 620")
}

func FuzzOpen(f *testing.F) {
	f.Add(everyKey)
	f.Fuzz(func(t *testing.T, text string) {
		open := func(text string) (*manifest.Manifest, error) {
			return manifest.Open(filepath.Join(testkit.Folder(t, map[string]string{"m.json": text}), "m.json"))
		}
		m, err := open(text)
		if err != nil {
			require.ErrorIs(t, err, network.ErrFormat)
			return
		}
		saved, err := json.Marshal(m)
		require.NoError(t, err)
		again, err := open(string(saved))
		require.NoError(t, err)
		require.Equal(t, m.Paths(), again.Paths())
	})
}

func TestEachFileUnderEachWrongKey(t *testing.T) {
	dip, err := manifest.Open(testkit.Manifest(t, "dip"))
	require.NoError(t, err)
	files := map[string]manifest.File{
		"ppi": dip.PPI, "go": dip.GO, "locations": dip.Locations, "domains": dip.Domains, "complexes": dip.Complexes,
		"expression": dip.Expression, "orthologs": dip.Orthologs[0], "essential": dip.Essential, "ids": {},
	}
	// GO terms include compartments, and a count may be the number of a cluster.
	plausible := map[[2]string]bool{{"go", "locations"}: true, {"orthologs", "complexes"}: true}
	for kind, file := range files {
		for key := range files {
			if kind == key || kind == "ids" || plausible[[2]string{kind, key}] {
				continue
			}
			spec := map[string]string{"ppi": dip.PPI.Path}
			spec[key] = file.Path
			text, err := json.Marshal(spec)
			require.NoError(t, err)
			_, err = load(t, string(text), nil)
			assert.ErrorContains(t, err, file.Path, "%s as %s", kind, key)
		}
	}
}
