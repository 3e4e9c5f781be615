package network

import (
	"fmt"
	"slices"
	"strings"

	"github.com/linchpin-bio/linchpin/internal/table"
)

func (l *loader) edgeList() (rowReader, error) {
	t := l.table
	t.Plain(l.opt.Header, 2)
	columns, err := l.edgeColumns()
	if err != nil {
		return nil, err
	}
	u, v := columns[0], columns[1]
	if u+v != 1 {
		l.note("proteins from %s and %s", t.ColumnName(u), t.ColumnName(v))
	}
	if l.opt.MinScore != nil {
		if len(columns) < 3 {
			return nil, fmt.Errorf("%w: a lowest score was given, but no one column holds scores; name the columns", ErrInvalid)
		}
		l.note("%s at least %v", t.ColumnName(columns[2]), *l.opt.MinScore)
	}
	return func(row table.Row) error {
		a, b := row.Cell(u), row.Cell(v)
		unpaired := (a == "") != (b == "")
		if t.IsRemark(row) || unpaired && strings.EqualFold(a+b, "total") {
			return l.drop("of remarks or totals")
		}
		if unpaired {
			return fmt.Errorf("%w: %s has no partner; an edge needs two proteins, with the same separator as the other rows",
				ErrFormat, table.Quote(a+b))
		}
		if l.opt.MinScore != nil && a != "" {
			if table.IsMissing(row.Cell(columns[2])) {
				return l.drop("without a score")
			}
			score, err := t.Number(row.Cell(columns[2]))
			if err != nil {
				return err
			}
			if score < *l.opt.MinScore {
				return l.drop("below the score cut-off")
			}
		}
		return l.add(a, b, 0, 0)
	}, nil
}

// edgeColumns returns the two columns of proteins, and then that of the score
// if just one other holds numbers.
func (l *loader) edgeColumns() ([]int, error) {
	if n := len(l.opt.Columns); n == 2 || n == 3 {
		return l.table.Columns(l.opt.Columns)
	} else if n != 0 {
		return nil, fmt.Errorf("%w: name two columns of proteins, and at most one of scores", ErrInvalid)
	}
	rows := l.table.Head()
	if len(rows) == 0 {
		return []int{0, 1, 2}, nil
	}
	filled := table.FilledColumns(rows)
	if header := l.table.Header(); len(filled) > 2 && filled[0] == 0 && header != nil && header[0] == "" && table.Most(rows, 0, table.IsDigits) {
		filled = filled[1:] // The row numbers of R or pandas.
	}
	var text, numeric []int
	for _, c := range filled {
		if table.IsNumeric(rows, c) {
			numeric = append(numeric, c)
		} else {
			text = append(text, c)
		}
	}
	columns := namedEnds(l.table.Header())
	switch {
	case columns != nil:
	case len(filled) < 2:
		return nil, fmt.Errorf("%w: one column, like a list of proteins; a network needs two proteins in a row, separated by a tab, comma, semicolon or space", ErrFormat)
	case l.table.Header() == nil && listsProteins(rows):
		return nil, fmt.Errorf("%w: rows of few and of many proteins, like complexes (--complexes) or an adjacency list; write an edge in each row, or name the columns", ErrFormat)
	case table.Most(rows, filled[0], table.IsDigits) && table.Most(rows, filled[1], table.IsDigits):
		columns = filled[:2:2] // Numbers as IDs, such as Entrez's.
	case len(text) >= 2:
		columns = text[:2:2]
	default:
		return nil, fmt.Errorf("%w: a table of values like %s, not pairs of proteins; if it is a network, name its columns",
			ErrFormat, table.Quote(strings.Join(rows[0], " ")))
	}
	for _, c := range columns {
		if err := l.table.Refuse(rows, c, "proteins", table.GOTerms, table.Domains, table.Compartments); err != nil {
			return nil, err
		}
	}
	numeric = slices.DeleteFunc(numeric, func(c int) bool { return slices.Contains(columns, c) })
	if score := l.table.Header().Find("combinedscore", "score", "weight", "confidence"); score >= 0 {
		numeric = []int{score}
	}
	if len(numeric) == 1 {
		columns = append(columns, numeric[0])
	}
	return columns, nil
}

// listsProteins reports whether rows differ in length, and the longer ones go on
// with more proteins: names that also start a row, or are spelled like those.
func listsProteins(rows []table.Row) bool {
	names, ragged := map[string]bool{}, false
	for _, row := range rows {
		names[row[0]], names[row.Cell(1)], ragged = true, true, ragged || row.Filled() != rows[0].Filled()
	}
	longer, known, alike := 0, 0, 0
	for _, row := range rows {
		if third := row.Cell(2); third != "" && !table.IsNumber(third) {
			longer++
			if names[third] && third != row[0] && third != row[1] {
				known++
			}
			if strings.EqualFold(table.Shape(third), table.Shape(row[1])) && len(third) > 3 {
				alike++
			}
		}
	}
	return ragged && (50*known > longer || 2*alike > longer)
}

// namedEnds returns the first two columns that are named as a pair, like
// "gene_a" and "gene_b", or nil.
func namedEnds(header table.Row) []int {
	for i, name := range header[:min(len(header), 100)] {
		key := table.Key(name)
		for _, pair := range [][2]string{{"source", "target"}, {"from", "to"}, {"bait", "prey"}, {"1", "2"}, {"a", "b"}} {
			for at := range len(key) {
				rest, ok := strings.CutPrefix(key[at:], pair[0])
				if stem := key[:at] + rest; !ok || stem != "" && !table.IsProteinColumn(stem) {
					continue
				}
				if j := header.Find(key[:at] + pair[1] + rest); j >= 0 {
					return []int{i, j}
				}
			}
		}
	}
	return nil
}
