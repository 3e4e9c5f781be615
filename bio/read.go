package bio

import (
	"fmt"
	"io"
	"slices"

	"github.com/linchpin-bio/linchpin/internal/table"
	"github.com/linchpin-bio/linchpin/network"
)

// The formats of evidence. Each reader names those that it takes.
const (
	Pairs  network.Format = "pairs"  // A protein and a term, or two IDs, in a row.
	Lines  network.Format = "lines"  // A complex in a row.
	Matrix network.Format = "matrix" // A protein and its levels in a row.
	Counts network.Format = "counts" // A protein and a number in a row.
	List   network.Format = "list"   // A protein in a row, perhaps with its status or score.

	GAF           network.Format = "gaf"            // GO annotation file 2.1 or 2.2.
	SGDSlim       network.Format = "sgd-slim"       // SGD's go_slim_mapping.tab.
	Compartments  network.Format = "compartments"   // COMPARTMENTS, with 5 or 7 columns.
	InterProScan  network.Format = "interproscan"   // InterProScan's TSV.
	GMT           network.Format = "gmt"            // Gene sets: a name, a description, the members.
	ComplexPortal network.Format = "complex-portal" // Complex Portal's ComplexTAB.
	CORUM         network.Format = "corum"          // CORUM's table of complexes.
	GEO           network.Format = "geo"            // A GEO series matrix.
	InParanoid    network.Format = "inparanoid"     // InParanoid's sqltable.
	OrthoFinder   network.Format = "orthofinder"    // OrthoFinder's Orthogroups.tsv.
	OGEE          network.Format = "ogee"           // OGEE's table of statuses.
	DepMap        network.Format = "depmap"         // DepMap's lists of "SYMBOL (Entrez ID)".
	Hart          network.Format = "hart"           // The Hart lab's gene lists.
	UniProt       network.Format = "uniprot"        // UniProt's idmapping.dat.
	STRINGAliases network.Format = "string-aliases" // STRING's protein.aliases.
	SOFT          network.Format = "soft"           // A GEO platform table.
)

// ReadOptions adjusts the readers of evidence. The zero value suits most files.
// A reader ignores the options of other kinds of evidence.
//
// Every reader takes gzipped input too, and its errors are a
// [*network.ReadError].
type ReadOptions struct {
	// Format is recognized from the content if it is empty.
	Format network.Format

	// Header says whether a plain table has a header. If it is nil, one is
	// known by its words, or by being unlike the rows below it.
	Header *bool

	// Columns gives a plain table's column of proteins, and then its columns of
	// data, by name or by number from 1.
	Columns []string

	// Network, if it is not nil, is what the IDs are joined to. The result then
	// holds its proteins only, under its names. Otherwise every row is kept,
	// under the format's first ID.
	Network *network.Graph

	// IDs translates the IDs that are not in Network as they stand.
	IDs []*IDMap

	// Taxon, if it is not 0, is the NCBI taxon to keep in GAF, Complex Portal
	// and CORUM files.
	Taxon int

	// ExcludeEvidence lists the evidence codes, such as "IMP", to drop from a
	// GAF file.
	ExcludeEvidence []string

	// Compartments lists the locations to keep, by name in any letter case or
	// by GO ID. If it is empty, they are the [StandardCompartments].
	Compartments []string

	// MinScore, if it is not nil, is the lowest confidence to keep in a
	// COMPARTMENTS file, where it runs from 0 to 5.
	MinScore *float64

	// Layout says which columns of expression repeat each other.
	Layout Layout
}

// A scan is the state of one reader. A format adds records to it, each with an
// ID in one or more columns. After the last row, settle finds which column to
// go by and hands over the records that join.
type scan struct {
	table    *table.Reader
	opt      ReadOptions
	resolver *resolver // Nil without a network.
	summary  network.Summary

	columns []*idColumn
	rowOf   []int32 // Of each record.
	err     error
}

// read runs parse over r, with the format chosen from those allowed, of which
// the first is the plain one.
func read[T any](r io.Reader, opt ReadOptions, what string, parse func(*scan) (T, error), allowed ...network.Format) (T, network.Summary, error) {
	t, err := table.Open(r)
	s := &scan{table: t, opt: opt}
	if opt.Network != nil {
		s.resolver = newResolver(opt.Network, opt.IDs)
		t.IsProtein = func(id string) bool { return exact(opt.Network, id) >= 0 }
	}
	if err == nil {
		s.summary.Format, err = table.Choose(t, opt.Format, what, allowed...)
	}
	var result, none T
	if err == nil {
		result, err = parse(s)
	}
	s.summary.Notes = append(t.Notes(), s.summary.Notes...)
	if err != nil {
		return none, s.summary, &network.ReadError{Line: t.Line(), Err: err}
	}
	return result, s.summary, nil
}

// each hands over every row, which must have at least width cells.
func (s *scan) each(width int, read func(table.Row) error) error {
	for row := range s.table.Rows() {
		s.summary.Rows++
		if err := row.Need(width, "this format"); err != nil {
			return err
		}
		if err := read(row); err != nil {
			return err
		}
		if s.err != nil {
			return s.err
		}
	}
	return s.table.Err()
}

// drop counts a row that is left out.
func (s *scan) drop(reason string) error {
	if s.summary.Dropped == nil {
		s.summary.Dropped = map[string]int{}
	}
	s.summary.Dropped[reason]++
	return nil
}

func (s *scan) note(format string, args ...any) {
	s.summary.Notes = append(s.summary.Notes, fmt.Sprintf(format, args...))
}

// isRemark reports whether a row is a heading or a footnote, and no protein's.
func (s *scan) isRemark(row table.Row) bool { return s.table.IsRemark(row) && !s.joins(row[0]) }

// joins reports whether an ID leads to the network. It is for telling columns
// apart.
func (s *scan) joins(id string) bool { return s.resolver != nil && s.resolver.one(id).protein >= 0 }

// errNoRows says why nothing was kept.
func (s *scan) errNoRows() error {
	if s.summary.Rows == 0 {
		return fmt.Errorf("%w: the table has no rows", network.ErrEmpty)
	}
	return fmt.Errorf("%w: %v; is this the right kind of file?", network.ErrEmpty, s.summary)
}

// maxIDColumns is how many columns of a plain table are tried against the
// network.
const maxIDColumns = 4

// plainIDs makes the columns of a plain table that are not data its columns of
// IDs: first those named so, then those of text. Data is in order.
func (s *scan) plainIDs(rows []table.Row, data ...int) ([]int, error) {
	var named, text, numeric []int
	for _, c := range table.FilledColumns(rows) {
		switch _, isData := slices.BinarySearch(data, c); {
		case isData:
		case table.IsProteinColumn(s.table.Header().Cell(c)):
			named = append(named, c)
		case !table.IsNumeric(rows, c):
			text = append(text, c)
		case table.Most(rows, c, table.IsDigits):
			numeric = append(numeric, c)
		}
	}
	columns := slices.Concat(named, text, numeric)
	if len(columns) == 0 && len(rows) > 0 {
		return nil, fmt.Errorf("%w: no column of IDs beside the data; check the separator, and that this is the right kind of file", network.ErrFormat)
	}
	return s.useColumns(columns[:min(len(columns), maxIDColumns)]...), nil
}

// givenColumns returns the columns that the user named, of which there must be
// between least and most, or nil if there are none.
func (s *scan) givenColumns(least, most int) ([]int, error) {
	n := len(s.opt.Columns)
	if n == 0 {
		return nil, nil
	}
	if n < least || n > most {
		return nil, fmt.Errorf("%w: %d columns are named; give that of the proteins, and then the data", network.ErrInvalid, n)
	}
	return s.table.Columns(s.opt.Columns)
}

// holdsProteins reports whether nearly all of a column's cells are proteins of
// the network, as in an edge list that was given as something else.
func (s *scan) holdsProteins(rows []table.Row, column int) bool {
	return len(rows) > 0 && 10*countCells(rows, column, s.joins) >= 9*len(rows)
}

var errEdgeList = fmt.Errorf("%w: two columns hold proteins, as in a network; give the file as \"ppi\" (--ppi), or name its columns", network.ErrFormat)

func countCells(rows []table.Row, column int, test func(string) bool) int {
	n := 0
	for _, row := range rows {
		if test(row.Cell(column)) {
			n++
		}
	}
	return n
}
