package table

import (
	"regexp"
	"slices"
	"strings"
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
	defer t.learnSpelling()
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
		if t.isHeader(rows[i], rows[i+1:], last >= 0 && hasHeaderWords(rows[last])) {
			if rows[i].Filled() >= width || last < 0 {
				// A row of units below the names is no better a header than they.
				if last < 0 || hasHeaderWords(rows[i]) || !hasHeaderWords(rows[last]) {
					last = i
				}
			}
			first = i + 1
		} else if i == first && (last < 0 || isWordy(rows[i])) && t.isTitle(rows[i], rows[i+1:], at[i], width) {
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

// isHeader reports whether a row at the top names the columns. It takes more to
// think so if a row above has named them already.
func (t *Reader) isHeader(row Row, below []Row, named bool) bool {
	// "A B weight" is a header even if A is a node.
	if isHeaderName(row.Cell(2)) && isAboveNumbers(row, below) && IsNumeric(below, 2) {
		return true
	}
	if recurs(row, below) {
		return false
	}
	if t.words && hasHeaderWords(row) || isAboveRowNumbers(row, below) {
		return true
	}
	s := spellingOf(below)
	if isAboveNumbers(row, below) {
		// Two IDs and a bad score are still an edge.
		a, b := row[0], row.Cell(1)
		isEdge := !IsNumeric(below, 1) && (s.has(b) || s.resembles(b) && (IsSerial(b) || named && s.resembles(a)))
		return !isEdge
	}
	return !named && s.isNamedBy(row)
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
	if len(below) == 0 {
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

// isAboveRowNumbers reports whether a row leaves just a first column of whole
// numbers unnamed, as R and pandas do.
func isAboveRowNumbers(row Row, below []Row) bool {
	return len(row) > 1 && row[0] == "" && row.Filled() == len(row)-1 && Most(below, 0, IsDigits)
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
