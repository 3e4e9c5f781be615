package table

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Shape reduces a cell to its spelling: "YAL001c" gives "AAA000a".
func Shape(cell string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsDigit(r):
			return '0'
		case unicode.IsUpper(r):
			return 'A'
		case unicode.IsLower(r):
			return 'a'
		}
		return r
	}, cell)
}

// isWordy reports whether some cell is like prose: a word with a small letter
// and no digit.
func isWordy(cells []string) bool {
	for _, cell := range cells {
		for word := range strings.FieldsSeq(cell) {
			if strings.ContainsFunc(word, unicode.IsLower) && !strings.ContainsFunc(word, unicode.IsDigit) {
				return true
			}
		}
	}
	return false
}

// A spelling is what the IDs in a table's first two columns look like. It tells
// a header or a title that has none of the known words from a row of data.
type spelling struct {
	shapes, ids map[string]bool
	// The rest is from the later rows only, as the first may be a header too.
	rows, shortest         int
	words, spaces, numbers bool
}

func spellingOf(rows []Row) spelling {
	s := spelling{shapes: map[string]bool{}, ids: map[string]bool{}, rows: len(rows), shortest: MaxIDBytes}
	for i, row := range rows {
		for _, id := range leading(row) {
			s.shapes[Shape(id)], s.ids[strings.ToUpper(id)] = true, true
			if i >= min(len(rows)/2, maxTitles) {
				s.shortest = min(s.shortest, len(id))
				s.words = s.words || isWord(id)
				s.spaces = s.spaces || strings.Contains(id, " ")
				s.numbers = s.numbers || !hasLetter(id)
			}
		}
	}
	return s
}

// leading returns the first two cells that are filled.
func leading(row Row) []string {
	var cells []string
	for _, cell := range row {
		if cell != "" && len(cells) < 2 {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (s spelling) has(cell string) bool { return s.ids[strings.ToUpper(cell)] }

func (s spelling) resembles(cell string) bool { return s.has(cell) || s.shapes[Shape(cell)] }

// excludes reports whether a cell is not only new, but of another kind.
func (s spelling) excludes(cell string) bool {
	// In fewer rows, it may be chance that no gene is named like a word.
	const enough = 10
	return strings.Contains(cell, " ") && !s.spaces || s.rows >= enough &&
		(isWord(cell) && !s.words && !IsMissing(cell) || !hasLetter(cell) && !s.numbers)
}

// isNamedBy reports whether a row names the columns of IDs in words of its own.
// Being spelled like no other row is not enough: rare names sort to the top.
func (s spelling) isNamedBy(row Row) bool {
	names := leading(row)
	if len(names) < 2 || s.rows < 2 || slices.ContainsFunc(names, s.resembles) {
		return false
	}
	return slices.ContainsFunc(names, s.excludes) || areNumbered(names[0], names[1]) && s.shortest > 2 && !s.words && !s.numbers
}

// areNumbered reports whether two names are like "A" and "B", or "col1" and
// "col2", but not like the paralogs CKA1 and CKA2.
func areNumbered(a, b string) bool {
	stem := a[:len(a)-1]
	if len(a) != len(b) || !strings.HasPrefix(b, stem) {
		return false
	}
	switch strings.ToLower(a[len(stem):] + b[len(stem):]) {
	case "ab", "uv", "xy", "ij":
		return stem == ""
	case "01", "12":
		return stem == "" || stem == "P" || isWord(stem)
	}
	return false
}

// mixesDigits reports whether a word has letters and digits, as most IDs do.
func mixesDigits(word string) bool {
	return hasLetter(word) && strings.ContainsFunc(word, unicode.IsDigit)
}

func hasLetter(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) }

// isWord reports whether a cell is wordy, or in a script without letter case.
func isWord(cell string) bool {
	return isWordy([]string{cell}) || strings.ContainsFunc(cell, func(r rune) bool { return r >= utf8.RuneSelf && unicode.Is(unicode.Lo, r) })
}
