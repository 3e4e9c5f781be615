package bio

import (
	"fmt"
	"slices"

	"github.com/linchpin-bio/linchpin/internal/table"
	"github.com/linchpin-bio/linchpin/network"
)

// valueColumns finds the columns of a table of proteins and numbers. The value
// is the column with one of the names, or the first of at most two columns of
// numbers, or -1 if there is none.
func (s *scan) valueColumns(names ...string) (ids []int, value int, err error) {
	if given, err := s.givenColumns(2, 2); err != nil {
		return nil, 0, err
	} else if given != nil {
		return s.useColumns(given[0]), given[1], nil
	}
	rows, header := s.table.Head(), s.table.Header()
	filled := table.FilledColumns(rows)
	numeric := slices.DeleteFunc(slices.Clone(filled), func(c int) bool {
		return !table.IsNumeric(rows, c) || table.IsProteinColumn(header.Cell(c))
	})
	// Numbers at the start are IDs or row numbers, unless there are no others.
	if len(numeric) > 0 && numeric[0] == filled[0] && (len(numeric) > 1 || len(filled) == 1) {
		numeric = numeric[1:]
	}
	switch value = header.Find(names...); {
	case value >= 0 && slices.Contains(filled, value):
	case len(numeric) == 0:
		value = -1
	case len(numeric) <= 2:
		value = numeric[0]
	default:
		return nil, 0, fmt.Errorf("%w: %d columns of numbers, like expression; name the columns of the proteins and of the value",
			network.ErrFormat, len(numeric))
	}
	if len(filled) > 2 && value >= 0 {
		s.note("values from %s", s.table.ColumnName(value))
	}
	ids, err = s.plainIDs(rows, value)
	return ids, value, err
}

// numbers adds a record for each row that has a number in the column.
func (s *scan) numbers(ids []int, column int, check func(protein string, x float64) error) ([]float64, error) {
	var values []float64
	err := s.each(1, func(row table.Row) error {
		if s.isRemark(row) {
			return s.drop("of remarks")
		}
		if table.IsMissing(row.Cell(column)) {
			return s.drop("without a value")
		}
		x, err := s.table.Number(row.Cell(column))
		if err != nil {
			return err
		}
		values = append(values, x)
		s.add(cells(row, ids))
		return check(row.Cell(ids[0]), x)
	})
	return values, err
}

// largest settles the records, and keeps the largest value of each protein.
func (s *scan) largest(values []float64) (map[string]float64, error) {
	byProtein := map[string]float64{}
	err := s.settle(func(record int, protein string) bool {
		old, repeated := byProtein[protein]
		if !repeated || values[record] > old {
			byProtein[protein] = values[record]
		}
		return !repeated
	})
	return byProtein, err
}
