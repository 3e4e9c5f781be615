package bio

import (
	"fmt"
	"io"
	"strings"

	"github.com/linchpin-bio/linchpin/internal/table"
	"github.com/linchpin-bio/linchpin/network"
)

// ReadDomains reads protein domains from [Pairs], or the Pfam rows of
// [InterProScan]. A Pfam accession loses its version.
func ReadDomains(r io.Reader, opt ReadOptions) (*Sets, network.Summary, error) {
	return read(r, opt, "domains", readSets(func(s *setScan) error {
		if s.summary.Format == InterProScan {
			return s.interProScan()
		}
		return s.domainPairs()
	}), Pairs, InterProScan)
}

// domainsIn returns the accessions that a cell lists, or nil if it holds
// anything else.
func domainsIn(cell string) []string {
	parts := strings.FieldsFunc(cell, func(r rune) bool { return isListMark(r) || r == ' ' })
	for i, part := range parts {
		if !table.IsDomain(part) {
			return nil
		}
		parts[i], _, _ = strings.Cut(strings.ToUpper(part), ".")
	}
	return parts
}

func (s *setScan) domainPairs() error {
	ids, term, err := s.pairColumns(func(cell string) bool { return len(domainsIn(cell)) > 0 }, "domain", "domains", "pfam", "family")
	if err != nil {
		return err
	}
	if rows := s.table.Head(); len(s.opt.Columns) == 0 {
		if err := s.table.Refuse(rows, term, "domains", table.GOTerms, table.Compartments); err != nil {
			return err
		}
		if table.IsNumeric(rows, term) {
			return fmt.Errorf("%w: %s holds numbers, not domains; use the right flag, or name the columns", network.ErrFormat, s.table.ColumnName(term))
		}
	}
	return s.each(1, func(row table.Row) error {
		cell := row.Cell(term)
		if table.IsMissing(cell) {
			return s.drop("without a domain")
		}
		domains := domainsIn(cell)
		if len(domains) == 0 {
			domains = []string{cell}
		}
		for _, domain := range domains {
			s.addTerm(domain, cells(row, ids))
		}
		return nil
	})
}

// interProScan reads rows of protein, MD5, length, analysis and signature, and
// at least six more columns.
func (s *setScan) interProScan() error {
	s.table.SkipTitles(11)
	s.useIDs("the protein")
	return s.each(11, func(row table.Row) error {
		if !strings.EqualFold(row[3], "Pfam") {
			return s.drop("from another analysis than Pfam")
		}
		s.addTerm(row[4], row.Cell)
		return nil
	})
}
