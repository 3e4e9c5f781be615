package network

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/linchpin-bio/linchpin/internal/table"
)

// A Format names a file format. Package bio has those of the evidence.
type Format string

// The formats of a network.
const (
	EdgeList Format = "edges"   // A plain table with two columns of proteins.
	SIF      Format = "sif"     // Cytoscape's simple interaction format.
	BioGRID  Format = "biogrid" // BioGRID TAB2 and TAB3.
	MITAB    Format = "mitab"   // PSI-MITAB 2.5 to 2.8.
	STRING   Format = "string"  // STRING's links, in all three levels of detail.
)

// ReadOptions adjusts [Read]. The zero value suits most files.
type ReadOptions struct {
	// Format is recognized from the content if it is empty.
	Format Format

	// Header says whether an edge list has a header. If it is nil, one is
	// known by its words, or by being unlike the rows below it.
	Header *bool

	// Columns gives an edge list's two columns of proteins, and then that of
	// the score, by name or by number from 1.
	Columns []string

	// Taxon is the NCBI taxon that both ends must have, in the formats that
	// state one. If it is 0, some taxon must have 90% of the usable rows.
	Taxon int

	// Namespace is the kind of ID to name proteins by: "systematic", "symbol",
	// "uniprot", "entrez", "refseq" or "biogrid" for BioGRID, and "uniprot",
	// "symbol", "entrez" or any database's prefix for MITAB. Rows without one
	// are dropped. By default BioGRID gives systematic names if the organism
	// has them and else symbols, and MITAB gives the UniProt accession where
	// there is one and else the first ID.
	Namespace string

	// MinScore is the lowest score kept. If it is nil, STRING is cut at 700 of
	// 1000, and an edge list is not cut.
	MinScore *float64

	// Channels lists the columns of STRING to combine, by STRING's rule, in
	// place of its combined score: to leave out text mining, for one.
	Channels []string

	// Rename, if it is not nil, gives each protein's final name. Proteins that
	// get the same name become one.
	Rename func(id string) string
}

// Read reads a network, which may be gzipped. It keeps the physical
// interactions between two proteins of one organism. Errors are a [*ReadError].
//
// A network may have up to 500,000 proteins and 40 million kept rows.
func Read(r io.Reader, opt ReadOptions) (*Graph, Summary, error) {
	t, err := table.Open(r)
	l := &loader{table: t, opt: opt, taxa: map[int]*Builder{}}
	var g *Graph
	if err == nil {
		g, err = l.load()
	}
	if err != nil {
		return nil, l.summary, &ReadError{Line: t.Line(), Err: err}
	}
	return g, l.summary, nil
}

// A loader is the state of one Read. A format is a function that looks at the
// head of the table and returns the function that reads a row.
type loader struct {
	table   *table.Reader
	opt     ReadOptions
	summary Summary

	taxa      map[int]*Builder // Taxon 0 holds the rows that state none.
	proteins  int
	edges     int
	finalName func(ids []string) []string // Set if naming must wait for the last row.
}

type rowReader func(table.Row) error

func (l *loader) load() (*Graph, error) {
	format, err := table.Choose(l.table, l.opt.Format, "a network", EdgeList, SIF, BioGRID, MITAB, STRING)
	if err != nil {
		return nil, err
	}
	l.summary.Format = format
	if err := l.opt.check(format); err != nil {
		return nil, err
	}
	read, err := map[Format]func() (rowReader, error){
		EdgeList: l.edgeList, SIF: l.sif, BioGRID: l.bioGRID, MITAB: l.mitab, STRING: l.stringLinks,
	}[format]()
	if err != nil {
		return nil, err
	}
	l.summary.Notes = append(l.table.Notes(), l.summary.Notes...)
	for row := range l.table.Rows() {
		if err := read(row); err != nil {
			return nil, err
		}
	}
	if err := l.table.Err(); err != nil {
		return nil, err
	}
	b, err := l.chooseTaxon()
	if err != nil {
		return nil, err
	}
	return b.build(l.names(b), &l.summary)
}

// check refuses a filter that the format would silently ignore.
func (opt ReadOptions) check(format Format) error {
	var option string
	switch {
	case opt.Taxon < 0:
		return fmt.Errorf("%w: taxon %d is negative", ErrInvalid, opt.Taxon)
	case opt.MinScore != nil && *opt.MinScore-*opt.MinScore != 0:
		return fmt.Errorf("%w: the lowest score is %v", ErrInvalid, *opt.MinScore)
	case opt.MinScore != nil && format != STRING && format != EdgeList:
		option = "a lowest score"
	case len(opt.Channels) > 0 && format != STRING:
		option = "a choice of channels"
	case opt.Namespace != "" && format != BioGRID && format != MITAB:
		option = "a namespace"
	case len(opt.Columns) > 0 && format != EdgeList:
		option = "a choice of columns"
	default:
		return nil
	}
	return fmt.Errorf("%w: %s does not apply to the format %q", ErrInvalid, option, format)
}

func (l *loader) note(format string, args ...any) {
	l.summary.Notes = append(l.summary.Notes, fmt.Sprintf(format, args...))
}

// drop counts a row that is left out.
func (l *loader) drop(reason string) error {
	l.summary.Rows++
	l.summary.drop(reason, 1)
	return nil
}

// add counts a row that is an edge between proteins of the given taxa.
func (l *loader) add(u, v string, taxonU, taxonV int) error {
	switch {
	case taxonU != taxonV:
		return l.drop("between two taxa")
	case u == "" || v == "" || u == "-" || v == "-":
		return l.drop("without an ID")
	case table.IsSpreadsheetError(u) || table.IsSpreadsheetError(v):
		return l.drop("with a spreadsheet error for an ID")
	}
	l.summary.Rows++
	b := l.builder(taxonU)
	known := len(b.names)
	b.AddEdge(u, v)
	// The limits hold for all taxa together, since all are in memory.
	l.proteins += len(b.names) - known
	if l.edges++; b.err == nil && (l.edges > maxEdges || l.proteins > maxProteins) {
		return fmt.Errorf("%w: more than %d proteins or %d edges; use a file of one organism", ErrLimit, maxProteins, maxEdges)
	}
	return b.err
}

func (l *loader) builder(taxon int) *Builder {
	b := l.taxa[taxon]
	if b == nil {
		b = &Builder{}
		l.taxa[taxon] = b
	}
	return b
}

func (l *loader) chooseTaxon() (*Builder, error) {
	if len(l.taxa) == 0 || len(l.taxa) == 1 && l.taxa[0] != nil {
		return l.builder(0), nil
	}
	rows := map[int]int{}
	for taxon, b := range l.taxa {
		rows[taxon] = b.edges
	}
	taxon := cmp.Or(l.opt.Taxon, byRows(rows)[0])
	if rows[taxon] == 0 || l.opt.Taxon == 0 && 10*rows[taxon] < 9*l.edges {
		return nil, &TaxonError{Wanted: l.opt.Taxon, Rows: rows}
	}
	l.note("taxon %d", taxon)
	l.summary.drop("of another taxon", l.edges-rows[taxon])
	return l.taxa[taxon], nil
}

// byRows returns the taxa, the most frequent first.
func byRows(rows map[int]int) []int {
	return slices.SortedFunc(maps.Keys(rows), func(a, b int) int { return cmp.Or(rows[b]-rows[a], a-b) })
}
