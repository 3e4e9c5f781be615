package bio

import (
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/linchpin-bio/linchpin/internal/table"
	"github.com/linchpin-bio/linchpin/network"
)

// maxLevels bounds an expression table: 50,000 probes by 4,000 samples.
const maxLevels = 200_000_000

// ReadExpression reads expression from a [Matrix] or a [GEO] series matrix.
// Empty and NA cells are missing values. GEO's rows are probes, which need an
// [IDMap] to join a network. The probes of one protein are averaged.
func ReadExpression(r io.Reader, opt ReadOptions) (*Expression, network.Summary, error) {
	return read(r, opt, "expression", (*scan).expression, Matrix, GEO)
}

func (s *scan) expression() (*Expression, error) {
	layout := s.matrixColumns
	if s.summary.Format == GEO {
		layout = s.geoColumns
	}
	ids, samples, width, err := layout()
	if err != nil {
		return nil, err
	}
	var rows [][]float64
	lastSample := slices.Max(samples)
	err = s.each(1, func(row table.Row) error {
		if s.isRemark(row) {
			return s.drop("of remarks")
		}
		if !slices.ContainsFunc(ids, func(c int) bool { return row.Cell(c) != "" }) {
			return s.drop("without an ID")
		}
		if len(row) <= lastSample || len(s.opt.Columns) == 0 && row[min(width, len(row)):].Filled() > 0 {
			return fmt.Errorf("%w: %d columns where the table has %d; write NA for a missing value", network.ErrFormat, len(row), width)
		}
		if (len(rows)+1)*len(samples) > maxLevels {
			return fmt.Errorf("%w: more than %d expression levels; keep fewer samples", network.ErrLimit, maxLevels)
		}
		levels, known := make([]float64, len(samples)), false
		for i, c := range samples {
			if levels[i] = math.NaN(); !table.IsMissing(row[c]) {
				if levels[i], err = s.table.Number(row[c]); err != nil {
					return err
				}
				known = true
			}
		}
		if !known {
			return s.drop("without a value")
		}
		rows = append(rows, levels)
		s.add(cells(row, ids))
		return checkLevels(row.Cell(ids[0]), levels)
	})
	if err != nil {
		return nil, err
	}
	if s.summary.Format == GEO && s.summary.Rows == 0 {
		return nil, fmt.Errorf("%w: the series' table is empty, as it is for sequencing studies; download the counts from its supplementary files",
			network.ErrEmpty)
	}
	var probes []Probe
	err = s.settle(func(record int, protein string) bool {
		probes = append(probes, Probe{protein, rows[record]})
		return true
	})
	if err != nil {
		return nil, err
	}
	s.note("%d samples", len(samples))
	if extra := len(probes) - s.summary.Proteins; extra > 0 {
		s.note("%d further probes averaged into their proteins", extra)
	}
	return NewExpression(probes, s.opt.Layout)
}

func (s *scan) geoColumns() (ids, samples []int, width int, err error) {
	if err := s.table.Section("!series_matrix_table_begin", "!series_matrix_table_end"); err != nil {
		return nil, nil, 0, err
	}
	for c, name := range s.table.Header() {
		if c > 0 && name != "" {
			samples = append(samples, c)
		}
	}
	if samples == nil {
		return nil, nil, 0, fmt.Errorf("%w: the series' table has no samples", network.ErrEmpty)
	}
	return s.useColumns(0), samples, len(s.table.Header()), nil
}

// matrixColumns takes the columns of numbers as samples, and the rest as IDs.
func (s *scan) matrixColumns() (ids, samples []int, width int, err error) {
	s.table.Plain(s.opt.Header, 2)
	rows, header := s.table.Head(), s.table.Header()
	if given, err := s.givenColumns(3, math.MaxInt); err != nil {
		return nil, nil, 0, err
	} else if given != nil {
		return s.useColumns(given[0]), given[1:], slices.Max(given) + 1, nil
	}
	if len(rows) == 0 {
		return nil, nil, 0, s.errNoRows()
	}
	widths := make([]int, len(rows))
	for i, row := range rows {
		widths[i] = len(row)
	}
	slices.Sort(widths)
	if width = widths[len(widths)/2]; len(header) == width-1 {
		header = slices.Insert(slices.Clone(header), 0, "") // R does not name its column of IDs.
	}
	// A column with many bad values is still a sample, so that they are reported.
	isText := func(c int) bool {
		return 4*countCells(rows, c, table.IsNumber) < len(rows)-countCells(rows, c, table.IsMissing)
	}
	filled := table.FilledColumns(rows)
	for c := range width {
		// A first column of numbers is IDs, unless the only text stands last.
		numberedRows := c == filled[0] && table.Most(rows, c, table.IsDigits) && !s.holdsIDsLast(rows, header, width)
		_, isFilled := slices.BinarySearch(filled, c)
		if !isText(c) && !numberedRows && !table.IsProteinColumn(header.Cell(c)) && (header.Cell(c) != "" || isFilled) {
			samples = append(samples, c)
		}
	}
	if len(samples) < 2 {
		return nil, nil, 0, fmt.Errorf("%w: expression needs a protein and at least two columns of numbers in a row; is this the right kind of file?",
			network.ErrFormat)
	}
	ids, err = s.plainIDs(rows, samples...)
	return ids, samples, width, err
}

func (s *scan) holdsIDsLast(rows []table.Row, header table.Row, width int) bool {
	return !table.IsNumeric(rows, width-1) && !table.IsProteinColumn(header.Cell(0)) && table.IsNumeric(rows, 1) &&
		(table.IsProteinColumn(header.Cell(width-1)) || countCells(rows, width-1, s.joins) > countCells(rows, 0, s.joins))
}
