package bio

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/linchpin-bio/linchpin/internal/table"
	"github.com/linchpin-bio/linchpin/network"
)

// ReadComplexes reads protein complexes from [Lines], [Pairs], [GMT],
// [ComplexPortal] or [CORUM]. The first two are told apart by which columns join
// the network. Where that does not settle it, the format must be named.
func ReadComplexes(r io.Reader, opt ReadOptions) (*Sets, network.Summary, error) {
	return read(r, opt, "complexes", readSets(func(s *setScan) error {
		switch s.summary.Format {
		case GMT:
			s.table.SkipTitles(3)
			return s.memberLines(2)
		case ComplexPortal:
			return s.complexPortal()
		case CORUM:
			return s.corum()
		}
		return s.plainComplexes()
	}), Lines, Pairs, GMT, ComplexPortal, CORUM)
}

func (s *setScan) plainComplexes() error {
	s.table.Plain(s.opt.Header, 1)
	first := 0
	if len(s.opt.Columns) > 0 {
		s.summary.Format = Pairs
	} else if s.opt.Format == "" {
		var err error
		if s.summary.Format, first, err = s.complexLayout(); err != nil {
			return err
		}
	}
	if s.summary.Format == Lines {
		return s.memberLines(first)
	}
	ids, name, err := s.pairColumns(func(string) bool { return false }, "complex", "complexid", "complexname")
	if err != nil {
		return err
	}
	if len(s.opt.Columns) == 0 && s.opt.Format == "" {
		if err := s.table.Refuse(s.table.Head(), name, "complexes", table.GOTerms, table.Domains, table.Compartments, table.Measurements); err != nil {
			return err
		}
	}
	return s.each(1, func(row table.Row) error {
		if row.Cell(name) == "" {
			return s.drop("without a complex")
		}
		s.addTerm(row.Cell(name), cells(row, ids))
		return nil
	})
}

// complexLayout tells pairs from lines, and for lines returns the column in
// which the members start.
func (s *setScan) complexLayout() (format network.Format, first int, err error) {
	rows := s.table.Head()
	columns := table.FilledColumns(rows)
	if len(rows) == 0 {
		return Lines, 0, nil
	}
	if len(columns) == 1 {
		return "", 0, fmt.Errorf("%w: one column, like a list of proteins; a complex needs its members in a row, or a name beside each", network.ErrFormat)
	}
	ragged := slices.ContainsFunc(rows, func(row table.Row) bool { return row.Filled() != rows[0].Filled() })
	var joined []int
	for _, c := range columns {
		joined = append(joined, countCells(rows, c, func(cell string) bool { return slices.ContainsFunc(members(cell), s.joins) }))
	}
	most := slices.Max(joined)
	var holding []int // The columns that hold proteins.
	for i, n := range joined {
		if 10*n > most {
			holding = append(holding, i)
		}
	}
	lists := len(holding) == 1 && slices.ContainsFunc(rows, func(row table.Row) bool { return len(members(row.Cell(columns[holding[0]]))) > 1 })
	switch {
	case most == 0 && ragged && s.table.Header() == nil:
		return Lines, 0, nil
	case most == 0 && s.resolver != nil && s.table.Header() == nil && len(columns) > 2:
		return Lines, 0, nil // Which ends in an error that shows IDs from both sides.
	case most == 0 && s.table.Header().Find("complex", "complexid", "complexname") >= 0:
		return Pairs, 0, nil
	case lists:
		return Lines, columns[holding[0]], nil
	case len(holding) == 1 && holding[0] < 3:
		return Pairs, 0, nil
	case len(holding) > 1 && (ragged || len(holding) > 2 || 2*joined[holding[0]] >= most && 2*joined[holding[1]] >= most):
		if len(holding) == 2 && !ragged && len(rows) > 100 && s.areEdges(rows) {
			return "", 0, errEdgeList
		}
		return Lines, columns[holding[0]], nil
	}
	err = fmt.Errorf("%w: the columns do not show whether a row is a whole complex, or a protein and its complex; name the format, %q or %q",
		network.ErrFormat, Lines, Pairs)
	if most == 0 && s.resolver != nil {
		err = fmt.Errorf("%w (%w)", err, noOverlap(s.opt.Network, rows[0]))
	}
	return "", 0, err
}

// areEdges reports whether every row starts with an edge of the network.
func (s *setScan) areEdges(rows []table.Row) bool {
	return !slices.ContainsFunc(rows, func(row table.Row) bool {
		u, v := s.resolver.one(row.Cell(0)).protein, s.resolver.one(row.Cell(1)).protein
		if u < 0 || v < 0 {
			return true
		}
		_, ok := s.opt.Network.EdgeIndex(u, v)
		return !ok
	})
}

// members splits a cell that lists proteins. A comma before a lone digit is
// part of a name, as in yeast's ARG5,6.
func members(cell string) []string {
	var list []string
	for part := range strings.FieldsFuncSeq(cell, func(r rune) bool { return r == ';' || r == ',' || r == ' ' }) {
		if last := len(list) - 1; last >= 0 && len(part) == 1 && table.IsDigits(part) && !table.IsDigits(list[last]) &&
			strings.Contains(cell, list[last]+","+part) {
			list[last] += "," + part
		} else {
			list = append(list, part)
		}
	}
	return list
}

// memberLines reads a set from each row. The members start at a column, and if
// that is not the first, the first is the name.
func (s *setScan) memberLines(first int) error {
	s.useIDs("the members")
	return s.each(1, func(row table.Row) error {
		if first > 0 {
			s.startSet(row[0])
		} else {
			s.startSet("")
		}
		for _, cell := range row[min(first, len(row)):] {
			for _, member := range members(cell) {
				s.addMember(only(0, member))
			}
		}
		return s.dropIfEmpty("without a protein")
	})
}
