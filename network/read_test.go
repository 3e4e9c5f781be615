package network_test

import (
	"cmp"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/linchpin-bio/linchpin/internal/testkit"
	"github.com/linchpin-bio/linchpin/network"
)

// The samples are made up, in the layout of each specification.

func tabs(rows ...string) string { return strings.ReplaceAll(strings.Join(rows, "\n"), "¦", "\t") }

func bioGRID(rows ...string) string {
	return tabs(append([]string{"#BioGRID Interaction ID¦Systematic Name Interactor A¦Systematic Name Interactor B¦" +
		"Official Symbol Interactor A¦Official Symbol Interactor B¦Experimental System¦Experimental System Type¦" +
		"Organism ID Interactor A¦Organism ID Interactor B"}, rows...)...)
}

// mitab returns a row of version 2.7, with some cells set by their number from 1.
func mitab(a, b string, set map[int]string) string {
	const protein = `psi-mi:"MI:0326"(protein)`
	usual := map[int]string{1: a, 2: b, 10: "taxid:9606(human)", 11: "taxid:9606(human)", 12: `psi-mi:"MI:0915"(physical association)`, 21: protein, 22: protein}
	cells := make([]string, 42)
	for i := range cells {
		cells[i] = cmp.Or(set[i+1], usual[i+1], "-")
	}
	return strings.Join(cells, "\t") + "\n"
}

type sample struct {
	name, text string
	opt        network.ReadOptions
	format     network.Format
	edges      string
	dropped    map[string]int
}

func samples() []sample {
	yeast := bioGRID(
		"1¦Y1¦Y2¦AAA¦BBB¦Two-hybrid¦physical¦559292¦559292", "2¦Y1¦Y3¦AAA¦CCC¦Synthetic Lethality¦genetic¦559292¦559292",
		"3¦Y2¦Y3¦BBB¦CCC¦Affinity Capture-RNA¦physical¦559292¦559292", "4¦Y2¦-¦BBB¦TP53¦Two-hybrid¦physical¦559292¦9606")
	yeastDropped := map[string]int{"genetic": 1, "not protein-protein": 1, "between two taxa": 1}
	links := "protein1 protein2 experimental textmining combined_score\n9.A 9.B 0 900 900\n9.B 9.A 0 900 900\n9.A 9.C 699 0 699\n9.B 9.C 700 0 700\n"
	return []sample{
		{name: "weights", text: "A B 0.5\nC A 0.1\n", format: network.EdgeList, edges: "A-B A-C"},
		{name: "a word for a weight", text: "A B weak\nC B 0.1\nD E 0.2\n", format: network.EdgeList, edges: "A-B B-C D-E"},
		{name: "the same under a header", text: "from to score\nA B n.d.\nC D 0.1\nE F 0.2\n", format: network.EdgeList, edges: "A-B C-D E-F"},
		{name: "a header like an edge", text: "A,B,weight\nA,C,0.5\nB,C,0.1\n", format: network.EdgeList, edges: "A-C B-C"},
		{name: "remarks", text: "A1\tB1\nA1\tC1\nSecond screen\nB1 C1\nC1\tD1\nD1\tE1\nTotal\t\nSource: our lab\n", format: network.EdgeList,
			edges: "A1-B1 A1-C1 B1-C1 C1-D1 D1-E1", dropped: map[string]int{"of remarks or totals": 3}},
		{name: "fly genes and a space", text: "dl\tnan\nhh ptc\nwg\tdpp\n", format: network.EdgeList, edges: "dl-nan dpp-wg hh-ptc"},
		{name: "some notes", text: "A1\tB1\tY2H\tseen twice\nC1\tA1\n", format: network.EdgeList, edges: "A1-B1 A1-C1"},
		{name: "cut", text: "a;b;weight\nA1;B1;0,5\nC1;A1;0,1\n", opt: network.ReadOptions{MinScore: new(0.3)}, format: network.EdgeList,
			edges: "A1-B1", dropped: map[string]int{"below the score cut-off": 1}},
		{name: "R's row numbers", text: `"","from","to"` + "\n" + `"1","A","B"` + "\n" + `"2","B","C"`, format: network.EdgeList, edges: "A-B B-C"},
		{name: "pandas' row numbers", text: ",0,1\n0,A,B\n1,B,C\n", format: network.EdgeList, edges: "A-B B-C"},
		{name: "row numbers, and numbers as IDs", text: ",x,y\n0,7157,1026\n1,7157,4193\n", format: network.EdgeList, edges: "1026-7157 4193-7157"},
		{name: "NetworkX", text: "A B {'weight': 0.5, 'n': 1}\nB C {'weight': 0.7, 'n': 2}\nC D {}\n", format: network.EdgeList, edges: "A-B B-C C-D"},
		{name: "numbers as IDs", text: "7157,1026\n7157,4193\n", format: network.EdgeList, edges: "1026-7157 4193-7157"},
		{name: "named columns", text: "x1\tA\tB\nx2\tB\tC\n", opt: network.ReadOptions{Columns: []string{"2", "3"}}, format: network.EdgeList, edges: "A-B B-C"},
		{name: "said to have a header", text: "L R\nA B\n", opt: network.ReadOptions{Header: new(true)}, format: network.EdgeList, edges: "A-B"},
		{name: "said to have none", text: "gene protein\nA B\n", opt: network.ReadOptions{Header: new(false)}, format: network.EdgeList, edges: "A-B gene-protein"},
		{name: "fly genes", text: "dl\tnan\nDl\tN\n", format: network.EdgeList, edges: "Dl-N dl-nan"},
		{name: "two spellings", text: "yal001c YAL002W\nYAL001C YAL003W\n", format: network.EdgeList, edges: "YAL001C-YAL002W YAL001C-YAL003W"},
		{name: "SIF", text: "A pp B C\nA pd D\nE\n", format: network.SIF, edges: "A-B A-C", dropped: map[string]int{"not protein-protein": 1}},
		{name: "SIF with weights", text: "A\tpp\tB\t0.5\nB\tpp\tC\t0.7\n", format: network.SIF, edges: "A-B B-C"},
		{name: "BioGRID", text: yeast, format: network.BioGRID, edges: "Y1-Y2", dropped: yeastDropped},
		{name: "BioGRID symbols", text: yeast, opt: network.ReadOptions{Namespace: "symbol"}, format: network.BioGRID, edges: "AAA-BBB", dropped: yeastDropped},
		{name: "BioGRID human", text: bioGRID("1¦RP11-1¦-¦MDM2¦TP53¦Two-hybrid¦physical¦9606¦9606"), format: network.BioGRID, edges: "MDM2-TP53"},
		{
			name: "MITAB", format: network.MITAB, edges: "EBI-9-P11111 P11111-P22222",
			dropped: map[string]int{"negative": 1, "genetic or functional": 1, "not protein-protein": 1},
			text: mitab("uniprotkb:P11111-2", "intact:EBI-1", map[int]string{4: "intact:EBI-2|uniprotkb:P22222"}) +
				mitab("uniprotkb:P11111", "intact:EBI-9", nil) +
				mitab("uniprotkb:P11111", "uniprotkb:P33333", map[int]string{36: "true"}) +
				mitab("uniprotkb:P11111", "uniprotkb:P44444", map[int]string{12: `psi-mi:"MI:0208"(genetic interaction)`}) +
				mitab("uniprotkb:P11111", "intact:EBI-5", map[int]string{22: `psi-mi:"MI:0319"(deoxyribonucleic acid)`}),
		},
		{name: "STRING", text: links, format: network.STRING, edges: "A-B B-C", dropped: map[string]int{"below the score cut-off": 1, "repeated edge": 1}},
		{name: "STRING channels", text: links, opt: network.ReadOptions{Channels: []string{"experimental"}, MinScore: new(400.0)},
			format: network.STRING, edges: "A-C B-C", dropped: map[string]int{"below the score cut-off": 2}},
	}
}

func TestRead(t *testing.T) {
	for _, s := range samples() {
		g, summary, err := network.Read(strings.NewReader(s.text), s.opt)
		if assert.NoError(t, err, s.name) {
			assert.Equal(t, s.format, summary.Format, s.name)
			assert.Equal(t, s.edges, edges(g), s.name)
			assert.Equal(t, s.dropped, summary.Dropped, s.name)
		}
	}
}

func TestReadErrors(t *testing.T) {
	for text, says := range map[string]string{
		"A1\tB1\nC1\nD1\tE1\n":                            "line 2",
		"A1\nB1\nC1\n":                                    "one column",
		"A1\tGO:0005634\nB1\tGO:0005829\n":                "GO terms",
		"A1\tNucleus\nB1\tCell\n":                         "--locations",
		"A1 B1 C1\nC1 D1\n":                               "adjacency list",
		"A1\t1.5\t2.5\nB1\t0.5\t1.5\n":                    "table of values",
		"!gaf-version: 2.2\nA\tB\n":                       "--go",
		"protein1 protein2 combined_score\n9.A 9.B 7o0\n": "line 2",
		bioGRID("1¦Y1¦Y2¦AAA"):                            "cut short",
	} {
		_, _, err := network.Read(strings.NewReader(text), network.ReadOptions{})
		assert.ErrorIs(t, err, network.ErrFormat, text)
		assert.ErrorContains(t, err, says)
	}
	_, _, err := network.Read(strings.NewReader("A B\n"), network.ReadOptions{Namespace: "symbol"})
	assert.ErrorIs(t, err, network.ErrInvalid, "an option is never ignored")
}

func TestMixedTaxa(t *testing.T) {
	text := bioGRID("1¦A¦B¦A¦B¦Two-hybrid¦physical¦1¦1", "2¦C¦D¦C¦D¦Two-hybrid¦physical¦2¦2")
	_, _, err := network.Read(strings.NewReader(text), network.ReadOptions{})
	mixed, ok := errors.AsType[*network.TaxonError](err)
	require.True(t, ok)
	assert.Equal(t, map[int]int{1: 1, 2: 1}, mixed.Rows)
	assert.ErrorContains(t, err, "--taxon")

	g, _, err := network.Read(strings.NewReader(text), network.ReadOptions{Taxon: 2})
	require.NoError(t, err)
	assert.Equal(t, "C-D", edges(g))
}

// The counts were made a second time with a separate Python script.
func TestDatabaseFiles(t *testing.T) {
	for _, test := range []struct {
		path                         string
		taxon, rows, edges, proteins int
	}{
		{"biogrid/pombe_sample.tab2.txt", 0, 6, 2, 3},
		{"biogrid/yeast_sample.tab3.txt", 559292, 50, 3, 6},
		{"biogrid/yeast_sample.tab3.txt", 9606, 50, 16, 32},
		{"mitab/dip_sample.txt", 0, 3, 3, 5},
		{"mitab/flybase_physical_interactions.tsv.gz", 0, 86, 59, 97},
		{"mitab/intact_10075675.txt", 0, 3, 2, 3},
		{"mitab/mitab27_line_header.txt", 0, 2, 2, 4},
		{"sif/galFiltered.sif", 0, 359, 251, 274},
		{"string/4932.protein.physical.links.v12.0.txt.gz", 0, 352606, 43030, 3384},
		{"string/9606.protein.links.detailed.v12.0.sample.txt.gz", 0, 5000, 115, 120},
	} {
		text, err := os.ReadFile(testkit.Shared(t, "data/formats/"+test.path))
		require.NoError(t, err)
		g, summary, err := network.Read(strings.NewReader(string(text)), network.ReadOptions{Taxon: test.taxon})
		require.NoError(t, err, test.path)
		assert.Equal(t, []int{test.rows, test.edges, test.proteins}, []int{summary.Rows, g.NumEdges(), g.Len()}, test.path)
	}
}

func FuzzEdgeList(f *testing.F) { fuzz(f, network.EdgeList) }
func FuzzSIF(f *testing.F)      { fuzz(f, network.SIF) }
func FuzzBioGRID(f *testing.F)  { fuzz(f, network.BioGRID) }
func FuzzMITAB(f *testing.F)    { fuzz(f, network.MITAB) }
func FuzzSTRING(f *testing.F)   { fuzz(f, network.STRING) }

func fuzz(f *testing.F, format network.Format) {
	for _, s := range samples() {
		if s.format == format {
			f.Add(s.text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, opt := range []network.ReadOptions{{}, {Format: format}, {Format: format, Namespace: "symbol"}, {Format: format, MinScore: new(1.0)}} {
			g, summary, err := network.Read(strings.NewReader(text), opt)
			if err != nil {
				require.ErrorAs(t, err, new(*network.ReadError))
				continue
			}
			require.NotContains(t, g.Names(), "")
			testkit.RequireBalanced(t, summary)
		}
	})
}
