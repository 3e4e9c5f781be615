package table

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// maxTitles is how many rows may stand above a header.
const maxTitles = 20

// The words that column names are made of; docs/inputs.md lists them too.
const (
	proteinWords = "protein|prot|gene|node|interactor|partner|vertex|orf|locus|symbol|uniprot|accession|entrez|ensembl|" +
		"probe|member|subunit|id|identifier|name"
	otherWords = "source|target|from|to|bait|prey|systematic|official|standard|stable|tag|ref|alias|synonym|" +
		"domain|pfam|family|go|term|location|localization|localisation|compartment|complex|ortholog|orthologue|count|" +
		"score|weight|confidence|value|rank|essential|nonessential|essentiality|status|label|interaction|type|column"
)

var (
	headerName  = regexp.MustCompile(`^(?:(?:(?:` + proteinWords + `|` + otherWords + `)s?[ab12]?)+|[vx][12])$`)
	proteinName = regexp.MustCompile(`^(?:systematic|official|standard)?(?:(?:` + proteinWords + `)s?(?:tag|ref|stable)?)+$`)
	// No real protein has such a name, unlike the human genes ID1 and ID2.
	surelyHeader = regexp.MustCompile(`^(?:protein|gene|node|interactor)(?:id|name)?[ab12]?$`)
)

func isHeaderName(cell string) bool { return len(cell) < 60 && headerName.MatchString(Key(cell)) }

// IsProteinColumn reports whether a column's name says that it holds IDs.
func IsProteinColumn(name string) bool { return proteinName.MatchString(Key(name)) }

// Plain finds where the rows of a hand-made table start. A row needs at least
// width cells. If header is not nil it says whether the table has a header.
// Only the first call counts.
func (t *Reader) Plain(header *bool, width int) {
	if t.plain {
		return
	}
	t.plain = true
	var (
		rows []Row
		at   []int // Each row's place in the head.
	)
	for i, l := range t.head {
		if isData(l.text) {
			row, _ := t.split(nil, l.text)
			rows, at = append(rows, row), append(at, i)
		}
	}
	if len(rows) == 0 || header != nil && !*header {
		return
	}
	top := rows[:min(len(rows), maxTitles)]
	named := 0
	for _, row := range top {
		if hasHeaderWords(row) {
			named++
		}
	}
	t.words = named == 1 || 2*named < len(top) || named == 2 && slices.Equal(top[0], top[len(top)-1])

	first, last := 0, -1 // The first row of data, and the header.
	for i := range top {
		if t.IsProtein != nil && t.IsProtein(rows[i][0]) && !hasHeaderWords(rows[i]) {
			break
		}
		if t.words && hasHeaderWords(rows[i]) && !recurs(rows[i], rows[i+1:]) || isAboveNumbers(rows[i], rows[i+1:]) {
			if rows[i].Filled() >= width || last < 0 {
				// A row of units below the names is no better a header than they.
				if last < 0 || hasHeaderWords(rows[i]) || !hasHeaderWords(rows[last]) {
					last = i
				}
			}
			first = i + 1
		} else if i == first && t.isTitle(rows[i], rows[i+1:], at[i], width) {
			first = i + 1
		} else if first > 0 && last >= 0 || !isWordy(rows[i]) && rows[i].Filled() >= width {
			break
		}
	}
	if header != nil && last < 0 && first < len(rows) {
		last = first
		first++
	}
	for i := range first {
		if i != last {
			t.titles = append(t.titles, strings.Join(strings.Fields(strings.Join(rows[i], " ")), " "))
		}
	}
	if last >= 0 {
		t.header = rows[last]
	} else if first < len(rows) {
		t.header = t.commentedHeader(at[first], rows[first])
	}
	if first > 0 {
		t.head = t.head[at[first-1]+1:]
	}
	// R leaves the column of row names out of the header.
	if t.header != nil && first < len(rows) && len(t.header) == len(rows[first])-1 && strings.Contains(t.head[0].text, `"`) &&
		rows[first][0] == "1" {
		t.header = slices.Insert(t.header, 0, "")
	}
}

// hasHeaderWords reports whether a row names two columns, or the only one, or
// starts with a word for protein and goes on with other words or numbers.
func hasHeaderWords(row Row) bool {
	names := 0
	for _, cell := range row[:min(len(row), 10)] {
		if isHeaderName(cell) {
			names++
		}
	}
	first := Key(row[0])
	return names >= 2 && (row[0] == "" || isHeaderName(row[0]) || isWordy(row[:1])) ||
		names == 1 && row.Filled() == 1 || IsProteinColumn(first) && len(first) > 3 || first == "id"
}

// recurs reports whether a row's first cell is also a value further down.
func recurs(row Row, below []Row) bool {
	return row[0] != "" && slices.ContainsFunc(below, func(r Row) bool {
		return slices.Contains(r[:min(2, len(r))], row[0]) && !slices.Equal(r, row)
	})
}

// isAboveNumbers reports whether a row has text over a column of numbers, and
// no number over another such column, as a row with one bad value would.
func isAboveNumbers(row Row, below []Row) bool {
	if len(below) == 0 || recurs(row, below) {
		return false
	}
	text, first := false, true
	for i, cell := range row {
		if IsMissing(cell) && !IsSpreadsheetError(cell) || !IsNumeric(below, i) {
			continue
		}
		if IsNumber(cell) || IsSpreadsheetError(cell) {
			return false
		}
		// A first column of numbers may be IDs with one name among them.
		text, first = text || !first || i > 0 || isWordy(row), false
	}
	return text
}

// isTitle reports whether a row at the top is words, and unlike the table.
func (t *Reader) isTitle(row Row, below []Row, at, width int) bool {
	if len(below) == 0 || !isWordy(row) || recurs(row, below) {
		return false
	}
	text := t.head[at].text
	if t.separator != ' ' {
		cells, _ := splitAt(nil, text, t.separator)
		return cells.Filled() < width || cells.Filled() == 1 && strings.Contains(cells[0], " ") || strings.HasSuffix(row[0], ":")
	}
	rest := below[len(below)/2:]
	if slices.ContainsFunc(rest, func(r Row) bool { return len(r) != len(rest[0]) }) {
		return len(row) < width
	}
	return len(row) != len(rest[0]) || isBlank(t.head[at+1].text) && !slices.ContainsFunc(rest, func(r Row) bool { return isWordy(r) })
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

// commentedHeader returns the header that stands behind a # just above the
// first row, if there is one.
func (t *Reader) commentedHeader(at int, first Row) Row {
	if at == 0 || !strings.HasPrefix(t.head[at-1].text, "#") {
		return nil
	}
	row, _ := t.split(nil, strings.TrimLeft(t.head[at-1].text, "# "))
	if len(row) != len(first) || !hasHeaderWords(row) {
		return nil
	}
	return row
}

// repeatsHeader reports whether a row further down is a header, as in files
// that were sorted or joined end to end.
func (t *Reader) repeatsHeader(row Row) bool {
	if len(t.header) > 0 && row[0] == t.header[0] && row.Cell(1) == t.header.Cell(1) {
		return true
	}
	if !t.words || len(row[0]) < 4 {
		return false
	}
	switch start := [3]byte{row[0][0] | ' ', row[0][1] | ' ', row[0][2] | ' '}; string(start[:]) {
	case "pro", "gen", "nod", "int":
		first := Key(row[0])
		return surelyHeader.MatchString(first) && (surelyHeader.MatchString(Key(row.Cell(1))) || !strings.ContainsAny(first, "12") && isWordy(row[:1]))
	}
	return false
}

// Named skips to a database's header: the first line, commented or not, that
// has one of the keys as a column name. It reports whether there was one.
func (t *Reader) Named(keys ...string) bool {
	at := t.findHeader(keys)
	if at >= 0 {
		t.takeHeader(at)
	}
	return at >= 0
}

// RequireNamed is like Named, and then returns the place of each of the
// columns, which may each have several names separated by "|".
func (t *Reader) RequireNamed(format string, columns ...string) ([]int, error) {
	t.Named(strings.Split(columns[0], "|")...)
	places := make([]int, len(columns))
	for i, names := range columns {
		keys := strings.Split(names, "|")
		if places[i] = t.header.Find(keys...); places[i] < 0 {
			return nil, fmt.Errorf("%w: %s needs its header line, with a column like %q", ErrFormat, format, keys[0])
		}
	}
	return places, nil
}

func (t *Reader) findHeader(keys []string) int {
	return slices.IndexFunc(t.top(), func(l line) bool {
		row, _ := splitAt(nil, l.text, t.separator)
		return row.Find(keys...) >= 0
	})
}

// top returns the lines in which a header is looked for.
func (t *Reader) top() []line {
	rows := 0
	for i, l := range t.head {
		if isData(l.text) {
			if rows++; rows > maxTitles {
				return t.head[:i]
			}
		}
	}
	return t.head
}

func (t *Reader) takeHeader(at int) {
	t.header, _ = splitAt(nil, t.head[at].text, t.separator)
	t.head = t.head[at+1:]
}

// SkipTitles drops the prose above a database's rows, which have at least
// width cells.
func (t *Reader) SkipTitles(width int) {
	for len(t.head) > 1 {
		text := t.head[0].text
		if row, _ := splitAt(nil, text, t.separator); isData(text) {
			if row.Filled() >= width || !isWordy(row) || row.Filled() > 2 {
				return
			}
			t.titles = append(t.titles, row[0])
		}
		t.head = t.head[1:]
	}
}
