package bio

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/linchpin-bio/linchpin/internal/table"
	"github.com/linchpin-bio/linchpin/network"
)

// ReadGO reads Gene Ontology terms from [Pairs], [GAF] or [SGDSlim]. Terms are
// taken as they stand, without their ancestors. Rows with no GO ID are dropped,
// and so are GAF's NOT and ND rows.
func ReadGO(r io.Reader, opt ReadOptions) (*Sets, network.Summary, error) {
	return read(r, opt, "GO terms", readSets(func(s *setScan) error {
		if len(opt.ExcludeEvidence) > 0 && s.summary.Format != GAF {
			return fmt.Errorf("%w: evidence codes can be excluded only from a GAF file, which states them", network.ErrInvalid)
		}
		switch s.summary.Format {
		case GAF:
			return s.gaf()
		case SGDSlim:
			return s.sgdSlim()
		}
		return s.goPairs()
	}), Pairs, GAF, SGDSlim)
}

var goID = regexp.MustCompile(`(?i)\bGO[:_]\d+`)

func goTerm(id string) string {
	if strings.HasPrefix(id, "GO:") {
		return id
	}
	return "GO:" + id[3:]
}

// addGO adds every GO ID in the cells. UniProt and eggNOG put many in one.
func (s *setScan) addGO(id func(int) string, cells ...string) error {
	for _, cell := range cells {
		if table.IsGOTerm(cell) {
			s.addTerm(goTerm(cell), id)
		} else if strings.ContainsAny(cell, ":_") {
			for _, term := range goID.FindAllString(cell, -1) {
				s.addTerm(goTerm(term), id)
			}
		}
	}
	return s.dropIfEmpty("without a GO ID")
}

func (s *setScan) goPairs() error {
	ids, term, err := s.pairColumns(goID.MatchString)
	if err != nil {
		return err
	}
	if rows := s.table.Head(); len(s.opt.Columns) == 0 && !table.Most(rows, term, goID.MatchString) {
		if err := s.table.Refuse(rows, term, "GO IDs", table.Domains, table.Compartments, table.Measurements); err != nil {
			return err
		}
	}
	return s.each(1, func(row table.Row) error {
		if len(s.opt.Columns) > 0 {
			return s.addGO(cells(row, ids), row.Cell(term))
		}
		return s.addGO(cells(row, ids), row...)
	})
}

// Columns of GAF 2.1 and 2.2, from the GO Consortium's specification. The last
// two of the 17 are optional.
const (
	gafID        = 1
	gafSymbol    = 2
	gafQualifier = 3
	gafTerm      = 4
	gafEvidence  = 6
	gafSynonyms  = 10
	gafTaxon     = 12
	gafColumns   = 15
)

var evidenceCodes = strings.Fields("EXP IDA IPI IMP IGI IEP HTP HDA HMP HGI HEP IBA IBD IKR IRD ISS ISO ISA ISM IGC RCA TAS NAS IC ND IEA")

func (s *setScan) gaf() error {
	excluded := map[string]bool{}
	for _, code := range s.opt.ExcludeEvidence {
		if !slices.Contains(evidenceCodes, strings.ToUpper(code)) {
			return fmt.Errorf("%w: %q is not one of GO's evidence codes, %s", network.ErrInvalid, code, evidenceCodes)
		}
		excluded[strings.ToUpper(code)] = true
	}
	s.table.SkipTitles(gafColumns)
	s.useIDs("the object ID", "the symbol", "the synonyms")
	return s.each(gafColumns, func(row table.Row) error {
		// Version 2.1 writes NOT alone, and 2.2 writes NOT|involved_in.
		negated := slices.Contains(strings.Split(strings.ToUpper(row[gafQualifier]), "|"), "NOT")
		// A second taxon is the other party, such as a pathogen.
		taxon, _, _ := strings.Cut(row[gafTaxon], "|")
		switch code := strings.ToUpper(row[gafEvidence]); {
		case negated:
			return s.drop("negated by NOT")
		case code == "ND":
			return s.drop("without data (ND)")
		case excluded[code]:
			return s.drop("with an excluded evidence code")
		case s.opt.Taxon != 0 && !strings.HasSuffix(taxon, ":"+strconv.Itoa(s.opt.Taxon)):
			return s.drop("of another taxon")
		}
		synonyms := row[gafSynonyms]
		if table.CheckID(synonyms) != nil {
			synonyms = "" // Free text, and no use as an ID.
		}
		ids := [...]string{row[gafID], row[gafSymbol], synonyms}
		return s.addGO(func(kind int) string { return ids[kind] }, row[gafTerm])
	})
}

// sgdSlim reads rows of ORF, gene, SGD ID, aspect, term name, GO ID and feature
// type. The term "other" has no GO ID.
func (s *setScan) sgdSlim() error {
	s.table.SkipTitles(6)
	s.useIDs("the systematic name", "the gene name", "the SGD ID")
	return s.each(5, func(row table.Row) error { return s.addGO(row.Cell, row.Cell(5)) })
}
