package bio_test

import (
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/internal/testkit"
	"github.com/linchpin-bio/linchpin/network"
)

// A reader spells out what it read.
type reader func(string, bio.ReadOptions) (string, network.Summary, error)

func spelled[T any](read func(io.Reader, bio.ReadOptions) (T, network.Summary, error), spell func(T, func(...any))) reader {
	return func(text string, opt bio.ReadOptions) (string, network.Summary, error) {
		result, summary, err := read(strings.NewReader(text), opt)
		var parts []string
		if err == nil {
			spell(result, func(args ...any) { parts = append(parts, strings.TrimSpace(fmt.Sprintln(args...))) })
		}
		return strings.Join(parts, "; "), summary, err
	}
}

func readers() map[string]reader {
	sets := func(s *bio.Sets, say func(...any)) {
		for name, members := range s.All() {
			say(name, members)
		}
	}
	return map[string]reader{
		"go": spelled(bio.ReadGO, sets), "locations": spelled(bio.ReadLocations, sets),
		"domains": spelled(bio.ReadDomains, sets), "complexes": spelled(bio.ReadComplexes, sets),
		"orthologs": spelled(bio.ReadOrthologs, func(v *bio.Values, say func(...any)) {
			for protein, x := range v.All() {
				say(protein, x)
			}
		}),
		"expression": spelled(bio.ReadExpression, func(e *bio.Expression, say func(...any)) {
			for protein, levels := range e.All() {
				say(protein, levels)
			}
		}),
		"labels": spelled(bio.ReadLabels, func(l *bio.Labels, say func(...any)) {
			say(l.Proteins(bio.Essential), l.Proteins(bio.Nonessential))
		}),
		"ranking": spelled(bio.ReadRanking, func(r *network.Ranking, say func(...any)) { say(r.Top(1)[0].Name, r.Top(2)[1].Name) }),
		"ids": spelled(bio.ReadIDMap, func(m *bio.IDMap, say func(...any)) {
			say(strings.Join(bio.Resolve(smallNetwork(), []string{"x1", "x2", "x3"}, m), ","))
		}),
	}
}

func tabbed(text string) string { return strings.ReplaceAll(text, "¦", "\t") }

func smallNetwork() *network.Graph {
	g, _, err := network.Read(strings.NewReader("AA1 BB2\nBB2 CC3\nCC3 P11111\nP11111 P22222\n"), network.ReadOptions{})
	if err != nil {
		panic(err)
	}
	return g
}

func gaf(symbol, qualifier, term, code string) string {
	return fmt.Sprintf("DB¦id%s¦%[1]s¦%s¦%s¦PMID:1¦%s¦¦P¦name¦¦protein¦taxon:1¦20200101¦DB¦¦\n", symbol, qualifier, term, code)
}

type sample struct {
	kind       string
	format     network.Format
	text, want string
	opt        bio.ReadOptions
}

// The samples are made up, in the layout of each specification.
func samples() []sample {
	annotations := "!gaf-version: 2.2\n" + gaf("AA1", "enables", "GO:0000001", "IDA") + gaf("BB2", "NOT|enables", "GO:0000001", "IDA") +
		gaf("BB2", "involved_in", "GO:0008150", "ND") + gaf("CC3", "enables", "GO:0000002", "IMP")
	const (
		scan    = "¦0123456789abcdef0123456789abcdef¦100¦%s¦name¦1¦50¦1e-9¦T¦01-01-2020\n"
		series  = "!Series_title¦\"t\"\n!series_matrix_table_begin\n\"ID_REF\"¦\"GSM1\"¦\"GSM2\"\n\"x1\"¦1¦2\n\"x2\"¦3¦null\n!series_matrix_table_end\n"
		located = "E1¦AA1¦GO:0005634¦Nucleus¦UniProtKB¦CURATED¦5\nE2¦BB2¦GO:0005634¦Nucleus¦UniProtKB¦IEA¦1\nE2¦BB2¦GO:0005575¦cellular_component¦UniProtKB¦IEA¦5\n"
	)
	return []sample{
		{kind: "go", format: bio.Pairs, text: "AA1¦GO:0008150\naa1x¦GO:0000002\nbb2¦go:0008150\nCC3¦\n", want: "GO:0008150 [AA1 BB2]"},
		{kind: "go", format: bio.Pairs, text: "term;gene\nGO:0000001;AA1\n", want: "GO:0000001 [AA1]"},
		{kind: "go", format: bio.Pairs, text: "AA1¦GO:0000001,GO:0000002\n", want: "GO:0000001 [AA1]; GO:0000002 [AA1]"},
		{kind: "go", format: bio.GAF, text: annotations, want: "GO:0000001 [AA1]; GO:0000002 [CC3]"},
		{kind: "go", format: bio.GAF, text: annotations, opt: bio.ReadOptions{ExcludeEvidence: []string{"imp"}}, want: "GO:0000001 [AA1]"},
		{kind: "go", format: bio.SGDSlim, text: "Y1¦AA1¦S000000001¦C¦nucleus¦GO:0005634¦ORF\nY2¦BB2¦S000000002¦C¦other¦¦ORF\n", want: "GO:0005634 [AA1]"},

		{kind: "locations", format: bio.Pairs, text: "AA1,NUCLEUS\nBB2,GO:0005634\nCC3,cell\n", want: "Nucleus [AA1 BB2]"},
		{kind: "locations", format: bio.Pairs, text: "AA1 golgi apparatus\nBB2 Cytosol\n", want: "Cytosol [BB2]; Golgi apparatus [AA1]"},
		{kind: "locations", format: bio.Pairs, text: "AA1¦periplasm\nBB2¦Nucleus\n", opt: bio.ReadOptions{Compartments: []string{"Periplasm"}}, want: "Periplasm [AA1]"},
		{kind: "locations", format: bio.Compartments, text: "E1¦AA1¦GO:0005829¦Cytosol¦4.5\n", want: "Cytosol [AA1]"},
		{kind: "locations", format: bio.Compartments, text: located, want: "Nucleus [AA1 BB2]"},
		{kind: "locations", format: bio.Compartments, text: located, opt: bio.ReadOptions{MinScore: new(3.0)}, want: "Nucleus [AA1]"},

		{kind: "domains", format: bio.Pairs, text: "AA1¦PF00001.7\r\nAA1¦PF00001\r\nBB2¦PF00001;PF00002", want: "PF00001 [AA1 BB2]; PF00002 [BB2]"},
		{kind: "domains", format: bio.InterProScan, text: fmt.Sprintf("AA1"+scan+"BB2"+scan, "Pfam¦PF00001", "SMART¦SM00001"), want: "PF00001 [AA1]"},

		{kind: "complexes", format: bio.Lines, text: "AA1 BB2\nBB2 CC3 ZZ9\n", want: "AA1, BB2 [AA1 BB2]; BB2, CC3 [BB2 CC3]"},
		{kind: "complexes", format: bio.Lines, text: "ring¦AA1;BB2\nrod¦CC3;BB2\n", want: "ring [AA1 BB2]; rod [BB2 CC3]"},
		{kind: "complexes", format: bio.Pairs, text: "AA1¦c1\nBB2¦c1\n", want: "c1 [AA1 BB2]"},
		{kind: "complexes", format: bio.Pairs, text: "c1¦AA1\nc1¦BB2\n", want: "c1 [AA1 BB2]"},
		{kind: "complexes", format: bio.GMT, text: "ring¦https://example.org¦AA1¦BB2\n", want: "ring [AA1 BB2]"},
		{kind: "complexes", format: bio.ComplexPortal, want: "ring (CPX-1) [P11111 P22222]",
			text: "#Complex ac¦Recommended name¦Taxonomy identifier¦Expanded participant list\nCPX-1¦ring¦1¦P11111(2)|[P22222-PRO_01,P33333](1)|CHEBI:1(0)\n"},
		{kind: "complexes", format: bio.CORUM, want: "ring (CORUM 1) [AA1 BB2]",
			text: "ComplexID¦ComplexName¦Organism¦subunits(UniProt IDs)¦subunits(Gene name)\n1¦ring¦Human¦Q1;Q2¦AA1;BB2\n2¦rod¦Mouse¦Q3;Q4¦Cc3;Zz9\n"},

		{kind: "expression", format: bio.Matrix, text: "AA1¦1¦2\nAA1¦3¦NA\nBB2¦¦5\n", want: "AA1 [2 2]; BB2 [NaN 5]"},
		{kind: "expression", format: bio.Matrix, text: "Levels by hour\ngene;note;0;6\nAA1;fine;1,5;-2\n", want: "AA1 [1.5 -2]"},
		{kind: "expression", format: bio.Matrix, text: "t0 t1\nAA1 1 2\nBB2 3 4\n", want: "AA1 [1 2]; BB2 [3 4]"},
		{kind: "expression", format: bio.Matrix, text: "TIME COURSE 2\nAA1,1,2\nBB2,3,4\nCC3,5,6\n(3 rows)\n", want: "AA1 [1 2]; BB2 [3 4]; CC3 [5 6]"},
		{kind: "expression", format: bio.GEO, text: series, want: "AA1 [2 2]",
			opt: bio.ReadOptions{IDs: []*bio.IDMap{bio.NewIDMap(map[string][]string{"x1": {"AA1"}, "x2": {"AA1"}})}}},

		{kind: "orthologs", format: bio.Counts, text: "who¦how many\nAA1¦3\nAA1¦5\nBB2¦NA\n", want: "AA1 5"},
		{kind: "orthologs", format: bio.Counts, text: "YEAST PPI NETWORK\nAA1¦3\nBB2¦4\nCC3¦5\nSource: our lab\n", want: "AA1 3; BB2 4; CC3 5"},
		{kind: "orthologs", format: bio.InParanoid, want: "AA1 2; BB2 1", text: "1¦90¦us¦1.0¦AA1\n1¦90¦fly¦1.0¦f1\n1¦90¦fly¦0.5¦f2\n" +
			"1¦80¦us¦1.0¦AA1\n1¦80¦us¦0.4¦BB2\n1¦80¦worm¦1.0¦w1\n"},
		{kind: "orthologs", format: bio.OrthoFinder, text: "Orthogroup¦fly¦us¦worm\nOG1¦f1, f2, f3¦AA1, BB2¦w1\nOG2¦¦CC3¦\n", want: "AA1 2; BB2 2; CC3 0"},

		{kind: "labels", format: bio.List, text: "Essential genes\nAA1\n\nbb2\nZZ9\n", want: "[AA1 BB2] []"},
		{kind: "labels", format: bio.List, text: "AA1, BB2, CC3", want: "[AA1 BB2 CC3] []"},
		{kind: "labels", format: bio.List, text: "gene,essential\nAA1,1\nBB2,0\nCC3,1\nCC3,0\n", want: "[AA1] [BB2]"},
		{kind: "labels", format: bio.List, text: "Yeast PPI essentials\nAA1\nBB2\nCC3\n", want: "[AA1 BB2 CC3] []"},
		{kind: "labels", format: bio.OGEE, text: "locus,symbols,essentiality consensus\nAA1,,Essential\nBB2,,Nonessential\nCC3,,Conditional\n", want: "[AA1] [BB2]"},
		{kind: "labels", format: bio.DepMap, text: "Essentials\nAA1 (14)\nBB2 (15)\n", want: "[AA1 BB2] []"},
		{kind: "labels", format: bio.Hart, text: "GENE¦HGNC_ID¦ENTREZ_ID\nAA1¦HGNC:1¦14\n", want: "[AA1] []"},

		{kind: "ranking", format: bio.List, text: "CC3\nBB2\n", want: "CC3 BB2"},
		{kind: "ranking", format: bio.List, text: "BB2¦0.1\nCC3¦0.9\n", want: "CC3 BB2"},
		{kind: "ranking", format: bio.List, text: "gene,p-value\nBB2,0.5\nCC3,0.01\n", want: "CC3 BB2"},
		{kind: "ranking", format: bio.List, text: "rank¦protein¦score\n1¦CC3¦-1\n2¦BB2¦-2\n", want: "CC3 BB2"},

		{kind: "ids", format: bio.Pairs, text: "x1¦AA1\nx2¦AA1\nx2¦BB2\nCC3¦x3\n", want: "AA1,,CC3"},
		{kind: "ids", format: bio.UniProt, text: "P11111¦Gene_Name¦x1\nQ99999¦Gene_Name¦AA1\nQ99999¦GeneID¦x2\nP11111¦UniRef50¦x3\n", want: "P11111,AA1,"},
		{kind: "ids", format: bio.STRINGAliases, want: "AA1,,",
			text: "#string_protein_id¦alias¦source\n9.AA1¦x1¦a\n9.AA1¦x2¦a\n9.ZZ9¦x2¦a\n9.x3¦AA1¦paralog\n"},
		{kind: "ids", format: bio.SOFT, want: "AA1,,",
			text: "^PLATFORM = GPL1\n!platform_table_begin\nID¦Gene Symbol\nx1¦AA1\nx2¦BB2 /// CC3\nx3¦\n!platform_table_end\n"},
	}
}

func TestReaders(t *testing.T) {
	for _, s := range samples() {
		s.opt.Network = smallNetwork()
		got, summary, err := readers()[s.kind](tabbed(s.text), s.opt)
		if assert.NoError(t, err, s.text) {
			assert.Equal(t, s.want, got, s.text)
			assert.Equal(t, s.format, summary.Format, s.text)
			testkit.RequireBalanced(t, summary)
		}
	}
}

func TestReaderErrors(t *testing.T) {
	for _, test := range []struct {
		kind, text, says string
		is               error
	}{
		{"go", "Q1¦GO:0000001\n", `"Q1".*"AA1"`, bio.ErrNoOverlap},
		{"go", "AA1¦BB2\nBB2¦CC3\n", "--ppi", network.ErrFormat},
		{"domains", "AA1¦GO:0000001\n", "not domains", network.ErrFormat},
		{"domains", "!gaf-version: 2.2\nA¦B\n", "--go", network.ErrFormat},
		{"go", "AA1¦Nucleus\nBB2¦GO:0005829\nCC3¦Cytosol\n", "--locations", network.ErrFormat},
		{"complexes", "AA1¦GO:0000001\nBB2¦GO:0000001\n", "--go", network.ErrFormat},
		{"complexes", "AA1¦0.5¦1.5\nBB2¦2.5¦0.5\n", "--expression", network.ErrFormat},
		{"labels", "AA1 BB2\nBB2 CC3 P11111 P22222\nAA1 CC3\n", "--complexes", network.ErrFormat},
		{"ids", "AA1¦BB2\nBB2¦CC3\n", "--ppi", network.ErrFormat},
		{"locations", "AA1¦Periplasm\n", "--compartments", network.ErrEmpty},
		{"complexes", "Q1¦Q2\nQ3¦Q4\n", "name the format", network.ErrFormat},
		{"orthologs", "AA1¦1\nBB2¦-3\n", "line 2", network.ErrInvalid},
		{"orthologs", "AA1¦about 3\nBB2¦1\nCC3¦2\n", "line 1", network.ErrFormat},
		{"expression", "AA1¦1¦2¦3\nBB2¦1¦2\nCC3¦1¦2¦3\n", "line 2", network.ErrFormat},
		{"expression", "AA1¦1¦2¦3\nBB2¦1¦2¦#DIV/0!\nCC3¦1¦2¦#DIV/0!\n", "line 2", network.ErrFormat},
		{"expression", "!series_matrix_table_begin\nID_REF¦GSM1\n!series_matrix_table_end\n", "supplementary", network.ErrEmpty},
		{"expression", "!series_matrix_table_begin\nID_REF¦GSM1\nAA1¦1\n", "truncated", io.ErrUnexpectedEOF},
		{"labels", "gene,status\nAA1,essential\nBB2,perhaps\n", "line 3", network.ErrFormat},
	} {
		_, _, err := readers()[test.kind](tabbed(test.text), bio.ReadOptions{Network: smallNetwork()})
		assert.ErrorIs(t, err, test.is, test.text)
		assert.Regexp(t, test.says, err)
	}
}

func TestAccount(t *testing.T) {
	ids := bio.NewIDMap(map[string][]string{"both": {"AA1", "BB2"}})
	_, summary, err := readers()["domains"]("AA1,d1\nAA1,d1\n2-Sep,d1\nboth,d2\nBB2,d2\n", bio.ReadOptions{Network: smallNetwork(), IDs: []*bio.IDMap{ids}})
	require.NoError(t, err)
	assert.Equal(t, "kept 2 of 5 rows, 2 proteins, 40.0% of the network (dropped: 1 not in the network, 1 repeated, 1 with an ambiguous ID)", summary.String())
	assert.Equal(t, []string{"2-Sep"}, summary.Unjoined)
	assert.Equal(t, []string{"both"}, summary.Ambiguous)
	assert.Contains(t, strings.Join(summary.Notes, "\n"), "spreadsheet")
}

// The counts were made a second time with a separate Python script.
func TestDatabaseFiles(t *testing.T) {
	for _, test := range []struct {
		kind, path     string
		format         network.Format
		rows, proteins int
		note           string
	}{
		{"go", "gaf/goa_human_sample.2.2.gaf.gz", bio.GAF, 4959, 797, "1027 sets"},
		{"go", "gaf/goa_yeast_sample.2.1.gaf", bio.GAF, 587, 81, "90 sets"},
		{"go", "sgd/go_slim_mapping.tab", bio.SGDSlim, 41737, 7014, "168 sets"},
		{"locations", "compartments/human_integrated_sample.tsv", bio.Compartments, 28, 3, "5 sets"},
		{"domains", "interproscan/Interpro_test.tsv", bio.InterProScan, 500, 46, "36 sets"},
		{"complexes", "complextab/559292.tsv", bio.ComplexPortal, 620, 1962, "620 sets"},
		{"complexes", "corum/coreComplexes.txt", bio.CORUM, 3512, 5637 + 2, "3511 sets"}, // Two accessions are mistyped.
		{"complexes", "gmt/h.all.v7.0.symbols.gmt", bio.GMT, 50, 4384, "50 sets"},
		{"expression", "geo/GSE14520-GPL571_series_matrix.txt.gz", bio.GEO, 22268, 22268, "43 samples"},
		{"orthologs", "inparanoid/sqltable.C.elegans-H.sapiens", bio.InParanoid, 13940, 13940, "2 species"},
		{"orthologs", "orthofinder/Orthogroups.tsv.gz", bio.OrthoFinder, 10, 2274, "2 species"},
		{"labels", "ogee/fly_labels.csv", bio.OGEE, 13781, 13781, "267 essential, 13373 nonessential, 141 untested"},
		{"labels", "depmap/CRISPRInferredCommonEssentials.csv", bio.DepMap, 1526, 1526, ""},
		{"labels", "hart/CEGv2.txt", bio.Hart, 684, 684, ""},
		{"ids", "geo/GPL96_family.short.soft.gz", bio.SOFT, 319, 312, ""},
		{"ids", "string/4932.protein.aliases.v12.0.txt.gz", bio.STRINGAliases, 287378, 6600, ""},
		{"ids", "uniprot/DROME_7227_idmapping_subset.dat", bio.UniProt, 100, 4, ""},
	} {
		text, err := os.ReadFile(testkit.Shared(t, "data/formats/"+test.path))
		require.NoError(t, err)
		_, summary, err := readers()[test.kind](string(text), bio.ReadOptions{})
		require.NoError(t, err, test.path)
		assert.Equal(t, []any{test.format, test.rows, test.proteins}, []any{summary.Format, summary.Rows, summary.Proteins}, test.path)
		assert.Contains(t, strings.Join(summary.Notes, "\n"), test.note)
	}
}

func FuzzGO(f *testing.F)         { fuzz(f, "go") }
func FuzzLocations(f *testing.F)  { fuzz(f, "locations") }
func FuzzDomains(f *testing.F)    { fuzz(f, "domains") }
func FuzzComplexes(f *testing.F)  { fuzz(f, "complexes") }
func FuzzExpression(f *testing.F) { fuzz(f, "expression") }
func FuzzOrthologs(f *testing.F)  { fuzz(f, "orthologs") }
func FuzzLabels(f *testing.F)     { fuzz(f, "labels") }
func FuzzRanking(f *testing.F)    { fuzz(f, "ranking") }
func FuzzIDMap(f *testing.F)      { fuzz(f, "ids") }

// fuzz puts each input through every format of one reader.
func fuzz(f *testing.F, kind string) {
	formats := map[network.Format]bool{"": true}
	for _, s := range samples() {
		if s.kind == kind {
			f.Add(tabbed(s.text))
			formats[s.format] = true
		}
	}
	read, g := readers()[kind], smallNetwork()
	f.Fuzz(func(t *testing.T, text string) {
		for format := range formats {
			for _, against := range []*network.Graph{g, nil} {
				if _, summary, err := read(text, bio.ReadOptions{Format: format, Network: against}); err != nil {
					require.ErrorAs(t, err, new(*network.ReadError))
				} else {
					testkit.RequireBalanced(t, summary)
				}
			}
		}
	})
}
