package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A Row is the cells of one line, without quotes or padding.
type Row []string

// Cell returns cell i, or "" if the row has none.
func (r Row) Cell(i int) string {
	if i < 0 || i >= len(r) {
		return ""
	}
	return r[i]
}

// Filled returns the number of cells that are not empty.
func (r Row) Filled() int {
	n := 0
	for _, cell := range r {
		if cell != "" {
			n++
		}
	}
	return n
}

// Find returns the first column whose name is one of keys, trying the keys in
// order, or -1. Names are compared by their [Key].
func (r Row) Find(keys ...string) int {
	for _, key := range keys {
		if i := slices.IndexFunc(r, func(cell string) bool { return Key(cell) == key }); i >= 0 {
			return i
		}
	}
	return -1
}

// Need returns an error unless the row has at least n cells.
func (r Row) Need(n int, format string) error {
	if len(r) < n {
		return fmt.Errorf("%w: %d columns where %s has at least %d; is the line cut short?", ErrFormat, len(r), format, n)
	}
	return nil
}

// Key reduces a name to its letters and digits, in lower case.
func Key(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// Quote makes a piece of the input short and safe for a message.
func Quote(text string) string {
	const most = 60
	if len(text) > most {
		text = strings.ToValidUTF8(text[:most], "") + "…"
	}
	return strconv.Quote(text)
}

// IsDigits reports whether s is one or more digits.
func IsDigits(s string) bool {
	for i := range len(s) {
		if s[i] < '0' || s[i] > '9' {
			return false
		}
	}
	return s != ""
}

// Most reports whether the cells of a column, where they are filled, pass the
// test in more than half of the rows.
func Most(rows []Row, column int, test func(string) bool) bool {
	filled, passed := 0, 0
	for _, row := range rows {
		if cell := row.Cell(column); cell != "" {
			filled++
			if test(cell) {
				passed++
			}
		}
	}
	return 2*passed > filled
}

// Width returns the largest number of cells in a row.
func Width(rows []Row) int {
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	return width
}

// FilledColumns returns the columns that hold anything.
func FilledColumns(rows []Row) []int {
	filled := make([]bool, Width(rows))
	for _, row := range rows {
		for i, cell := range row {
			filled[i] = filled[i] || cell != ""
		}
	}
	var columns []int
	for i, ok := range filled {
		if ok {
			columns = append(columns, i)
		}
	}
	return columns
}

// Columns finds the columns that a user named, by header or by number from 1.
func (t *Reader) Columns(names []string) ([]int, error) {
	columns := make([]int, len(names))
	for i, name := range names {
		columns[i] = t.header.Find(Key(name))
		if n, err := strconv.Atoi(name); err == nil {
			columns[i] = n - 1
		}
		if columns[i] < 0 || columns[i] >= max(len(t.header), Width(t.Head())) {
			return nil, fmt.Errorf("%w: no column %s; give a name from the header, or a number from 1", ErrFormat, Quote(name))
		}
	}
	return columns, nil
}

// ColumnName describes a column for a note.
func (t *Reader) ColumnName(i int) string {
	if name := t.header.Cell(i); name != "" {
		return "column " + Quote(name)
	}
	return fmt.Sprintf("column %d", i+1)
}
