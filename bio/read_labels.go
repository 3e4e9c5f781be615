package bio

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/linchpin-bio/linchpin/internal/table"
	"github.com/linchpin-bio/linchpin/network"
)

// ReadLabels reads labels from a [List], [OGEE], [DepMap] or [Hart].
//
// A bare list names the essential proteins, and all others count as
// nonessential. A table with a column of statuses gives both kinds, and leaves
// the rest untested, with the conditional proteins and those whose rows disagree.
func ReadLabels(r io.Reader, opt ReadOptions) (*Labels, network.Summary, error) {
	return read(r, opt, "labels", (*scan).labels, List, OGEE, DepMap, Hart)
}

// parseStatus reads the words that screens and databases use.
func parseStatus(cell string) (Label, bool) {
	if cell == "1.0" || cell == "0.0" || cell == "1,0" || cell == "0,0" {
		cell = cell[:1]
	} else if table.IsNumber(cell) && !table.IsDigits(cell) {
		return Untested, false
	}
	switch table.Key(cell) {
	case "essential", "e", "es", "ess", "yes", "y", "true", "t", "1", "inviable", "lethal":
		return Essential, true
	case "nonessential", "notessential", "ne", "noness", "no", "n", "false", "f", "0", "viable", "dispensable":
		return Nonessential, true
	case "conditional", "conditionallyessential", "c", "unknown", "untested", "uncertain", "unclear", "ambiguous", "nd", "":
		return Untested, true
	}
	return Untested, table.IsMissing(cell)
}

func (s *scan) labels() (*Labels, error) {
	var labels []Label
	var err error
	wide := len(table.FilledColumns(s.table.Head())) > 1
	if s.summary.Format == DepMap {
		err = s.depMap()
	} else {
		labels, err = s.labelTable()
	}
	if err != nil {
		return nil, err
	}
	byProtein := map[string]Label{}
	disputed := map[string]bool{}
	err = s.settle(func(record int, protein string) bool {
		label := Essential
		if labels != nil {
			label = labels[record]
		}
		old, repeated := byProtein[protein]
		if repeated && old != label {
			label, disputed[protein] = Untested, true
		}
		byProtein[protein] = label
		return !repeated
	})
	if err != nil {
		return nil, err
	}
	if len(disputed) > 0 {
		s.note("%d proteins whose rows disagree are untested", len(disputed))
	}
	result := newLabels(byProtein)
	if labels == nil {
		// Essential proteins are a minority; a table of nearly all is one of scores.
		if s.summary.Coverage > 0.75 && s.summary.Proteins > 100 && wide && s.summary.Format == List {
			return nil, fmt.Errorf("%w: the table lists %.0f%% of the network and has no column of statuses; list the essential proteins only",
				network.ErrFormat, 100*s.summary.Coverage)
		}
		return result, nil
	}
	if slices.Contains(labels, Nonessential) {
		result.rest = Untested
	}
	s.note("%d essential, %d nonessential, %d untested",
		len(result.Proteins(Essential)), len(result.Proteins(Nonessential)), len(result.Proteins(Untested)))
	return result, nil
}

// labelTable adds a record for each row, and returns their labels if the table
// has a column of them.
func (s *scan) labelTable() ([]Label, error) {
	ids, status, err := s.labelColumns()
	if err != nil {
		return nil, err
	}
	inverted := table.Key(s.table.Header().Cell(status)) == "nonessential"
	var labels []Label
	err = s.each(1, func(row table.Row) error {
		if status == severalInARow {
			for _, id := range row {
				s.add(only(0, id))
			}
			return nil
		}
		s.add(cells(row, ids))
		if status < 0 {
			return nil
		}
		label, ok := parseStatus(row.Cell(status))
		if !ok {
			return fmt.Errorf("%w: the status %s is not understood; write essential, nonessential or unknown", network.ErrFormat, table.Quote(row.Cell(status)))
		}
		if inverted && label != Untested {
			label = Essential + Nonessential - label
		}
		labels = append(labels, label)
		return nil
	})
	return labels, err
}

// In place of a column of statuses.
const (
	noStatus      = -1
	severalInARow = -2 // A list typed across the page.
)

func (s *scan) labelColumns() (ids []int, status int, err error) {
	if s.summary.Format == List {
		s.table.Plain(s.opt.Header, 1)
	} else if !s.table.Named("locus", "hgncid") {
		return nil, 0, fmt.Errorf("%w: the format %q needs its header line", network.ErrFormat, s.summary.Format)
	}
	if given, err := s.givenColumns(1, 2); err != nil {
		return nil, 0, err
	} else if given != nil {
		return s.useColumns(given[0]), append(given, noStatus)[1], nil
	}
	rows := s.table.Head()
	filled := table.FilledColumns(rows)
	if status = s.statusColumn(rows, filled); status < 0 && len(filled) > 1 {
		second, unwanted := filled[1], []table.Content{table.GOTerms, table.Domains}
		if s.table.Header() == nil { // Under a header, it may be a note on each protein.
			unwanted = append(unwanted, table.Compartments)
		}
		if err := s.table.Refuse(rows, second, "statuses", unwanted...); err != nil {
			return nil, 0, err
		}
		switch others := s.holdsOtherProteins(rows, filled[0], second); {
		case others && isRagged(rows):
			return nil, 0, fmt.Errorf("%w: rows of few and of many proteins, like complexes (--complexes); list one protein in a row", network.ErrFormat)
		case others && len(rows) > 1 && len(filled) <= 3 && rows[0].Filled() == rows[len(rows)-1].Filled():
			return nil, 0, errEdgeList
		case others || len(rows) == 1 && s.table.Header() == nil:
			s.useIDs("the list")
			return nil, severalInARow, nil
		}
	}
	if s.summary.Format == OGEE {
		ids = slices.DeleteFunc([]int{s.table.Header().Find("locus"), s.table.Header().Find("symbols", "gene")}, func(c int) bool { return c < 0 })
		if len(ids) == 0 {
			return nil, 0, fmt.Errorf("%w: OGEE has a column named locus", network.ErrFormat)
		}
		return s.useColumns(ids...), status, nil
	}
	ids, err = s.plainIDs(rows, status)
	return ids, status, err
}

// isRagged reports whether rows differ more than those of a wrapped list do.
func isRagged(rows []table.Row) bool {
	if len(rows) < 3 {
		return false
	}
	byLength := func(a, b table.Row) int { return a.Filled() - b.Filled() }
	rows = rows[:len(rows)-1]
	return 2*slices.MaxFunc(rows, byLength).Filled() >= 3*slices.MinFunc(rows, byLength).Filled()
}

// holdsOtherProteins reports whether a second column holds proteins of its own,
// and not just other names for those in the first.
func (s *scan) holdsOtherProteins(rows []table.Row, first, second int) bool {
	if s.resolver == nil {
		return false
	}
	others, filled := 0, 0
	for _, row := range rows {
		if row.Cell(second) != "" {
			filled++
			if u, v := s.resolver.one(row.Cell(first)).protein, s.resolver.one(row.Cell(second)).protein; u >= 0 && v >= 0 && u != v {
				others++
			}
		}
	}
	return 2*others > filled
}

// statusColumn finds the statuses by their header, or else by their words.
func (s *scan) statusColumn(rows []table.Row, filled []int) int {
	if len(filled) < 2 {
		return noStatus
	}
	isStatus := func(cell string) bool { label, ok := parseStatus(cell); return ok && label != Untested }
	header := s.table.Header()
	if c := header.Find("essentialityconsensus", "essentiality", "essentialitystatus", "isessential"); c >= 0 {
		return c
	}
	for _, name := range []string{"essential", "nonessential", "status", "label", "class", "phenotype"} {
		if c := header.Find(name); c >= 0 && countCells(rows, c, isStatus) > 0 && countCells(rows, c, s.joins) == 0 {
			return c
		}
	}
	for _, c := range slices.Backward(filled) {
		known := table.Most(rows, c, func(cell string) bool { _, ok := parseStatus(cell); return ok })
		if known && countCells(rows, c, isStatus) > 0 && (c != filled[0] || countCells(rows, c, s.joins) == 0 && s.resolver != nil) {
			return c
		}
	}
	return noStatus
}

// depMap reads rows like "AAMP (14)", under a one-word header.
func (s *scan) depMap() error {
	s.useIDs("the symbol", "the Entrez ID")
	return s.each(1, func(row table.Row) error {
		symbol, entrez, ok := strings.Cut(strings.TrimSpace(strings.Join(row, " ")), " (")
		if !ok && len(s.rowOf) == 0 {
			s.summary.Rows--
			return nil
		}
		ids := [...]string{symbol, strings.TrimSuffix(entrez, ")")}
		s.add(func(kind int) string { return ids[kind] })
		return nil
	})
}
