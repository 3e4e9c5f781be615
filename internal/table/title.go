package table

import (
	"slices"
	"strings"
)

// isTitle reports whether a row at the top is words, and unlike the table. It is
// line at of the head.
func (t *Reader) isTitle(row Row, below []Row, at, width int) bool {
	if len(below) == 0 {
		return false
	}
	cells := row
	if t.separator == '\t' { // A line without a tab was split at its spaces.
		cells, _ = splitAt(nil, t.head[at].text, t.separator)
	}
	switch s := spellingOf(below); {
	case recurs(row, below):
		// "TP53 partners" lacks the separator, and no ID is such a word.
		return t.separator == '\t' && cells.Filled() == 1 && width > 1 && isWord(row.Cell(1)) && !s.words
	case !isWordy(row):
		return s.isTitleInCapitals(cells, below[len(below)/2].Filled(), t.separator)
	case t.separator != ' ':
		return cells.Filled() < width || cells.Filled() == 1 && strings.Contains(cells[0], " ") || strings.HasSuffix(row[0], ":")
	case s.startsWithIDs(row):
		return false
	}
	rest := below[len(below)/2:]
	if slices.ContainsFunc(rest, func(r Row) bool { return len(r) != len(rest[0]) }) {
		return len(row) < width
	}
	return len(row) != len(rest[0]) || isBlank(t.head[at+1].text) && !slices.ContainsFunc(rest, func(r Row) bool { return isWordy(r) })
}

// startsWithIDs reports whether a row is two IDs and then a remark.
func (s spelling) startsWithIDs(row Row) bool {
	return len(row) > 2 && s.resembles(row[0]) && !isWord(row[0]) && (s.has(row[1]) || mixesDigits(row[0]) && mixesDigits(row[1]))
}

// isTitleInCapitals reports whether a line without small letters is a title, and
// not a row that lacks a cell or was typed with spaces. Rows have width cells.
func (s spelling) isTitleInCapitals(cells Row, width int, separator byte) bool {
	if width < 2 || cells.Filled() == width || separator != ' ' && cells.Filled() != 1 {
		return false
	}
	words := strings.Fields(strings.Join(cells, " "))
	if slices.ContainsFunc(words, s.has) {
		return false
	}
	plausible := 0
	for _, word := range leading(words) {
		if s.resembles(word) || mixesDigits(word) {
			plausible++
		}
	}
	if separator == ' ' {
		return plausible == 0 || !s.numbers && !hasLetter(words[min(1, len(words)-1)])
	}
	return plausible < min(2, len(words)) || len(words) > width
}

// learnSpelling notes how the rows that have the separator spell their IDs.
func (t *Reader) learnSpelling() {
	var rows []Row
	for _, l := range t.head {
		if row, _ := splitAt(nil, l.text, t.separator); isData(l.text) && row.Filled() > 1 {
			rows = append(rows, row)
		}
	}
	t.ids = spellingOf(rows)
}

// IsRemark reports whether the current row of a plain table is a heading or a
// footnote, and not data that was typed with a space.
func (t *Reader) IsRemark(row Row) bool {
	if t.separator == ' ' {
		return strings.HasSuffix(row[0], ":") && isWord(row[0])
	}
	if row.Filled() > 1 && strings.IndexByte(t.text, t.separator) >= 0 {
		return false
	}
	words := leading(strings.Fields(strings.Join(row, " ")))
	return len(words) > 1 && slices.ContainsFunc(words, func(word string) bool {
		return isWord(word) && !t.ids.has(word) && (!t.ids.words || strings.HasSuffix(word, ":"))
	})
}
