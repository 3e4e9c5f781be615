package table

import (
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
)

// The head is what Open looks at before any row is read.
const (
	headRows  = 200
	headLines = 5000
	headBytes = 8 << 20
)

// maxQuotedLines bounds a quoted cell, so that a stray quote is an error near
// its own line.
const maxQuotedLines = 100

// A Reader streams the rows of one table.
type Reader struct {
	// IsProtein, if it is set, knows some IDs. A row that starts with one is
	// data with a bad value, where it might have passed for a header.
	IsProtein func(string) bool

	lines     *lines
	head      []line // Read ahead, and not yet consumed.
	separator byte
	mark      decimalMark

	header Row
	titles []string
	plain  bool   // The table was written by a person, not a database.
	words  bool   // Header words are not how this table names its proteins.
	end    string // The line that closes the section, if any.
	ids    spelling

	line int
	text string // Of the current row.
	err  error
}

// Open starts reading a table, which may be gzipped. The Reader is never nil,
// so that Line can place an error.
func Open(r io.Reader) (*Reader, error) {
	t := &Reader{}
	if t.lines, t.err = newLines(r); t.err != nil {
		return t, t.err
	}
	if t.readAhead(); t.err != nil {
		return t, t.err
	}
	if len(t.head) == 0 {
		return t, fmt.Errorf("%w: the file is empty", ErrEmpty)
	}
	if first := strings.ToLower(strings.TrimSpace(t.head[0].text)); strings.HasPrefix(first, "<!doctype") ||
		strings.HasPrefix(first, "<html") || strings.HasPrefix(first, "<?xml") || strings.HasPrefix(first, "%pdf") ||
		first == "{" || first == "[" || strings.HasPrefix(first, `{"`) || strings.HasPrefix(first, `[{`) {
		return t, fmt.Errorf("%w: a web page, PDF, XML or JSON, not a table; download the tab-separated version", ErrFormat)
	}
	return t, nil
}

// readAhead fills the head and finds the separator and decimal mark in it.
func (t *Reader) readAhead() {
	for rows, size := 0, 0; rows < headRows && len(t.head) < headLines && size < headBytes; {
		l, ok := t.fetch()
		if !ok {
			break
		}
		if len(t.head) == 0 && isBlank(l.text) {
			continue
		}
		t.head = append(t.head, l)
		size += len(l.text)
		if isData(l.text) {
			rows++
		}
	}
	t.separator = findSeparator(t.head)
	t.mark = findDecimalMark(t.Head(), t.separator)
}

// fetch reads a line from behind the head.
func (t *Reader) fetch() (line, bool) {
	l, ok := t.lines.next()
	if t.lines.err != nil {
		t.err, t.line = t.lines.err, t.lines.count+1
	}
	return l, ok
}

func (t *Reader) nextLine() (line, bool) {
	if len(t.head) == 0 {
		return t.fetch()
	}
	l := t.head[0]
	t.head = t.head[1:]
	return l, true
}

// Head returns the first rows that Rows will yield, up to 200.
func (t *Reader) Head() []Row {
	var rows []Row
	for _, l := range t.head {
		if isData(l.text) {
			if row, _ := t.split(nil, l.text); !t.repeatsHeader(row) {
				rows = append(rows, row)
			}
		}
	}
	return rows
}

// Rows yields each row that holds data. The Row is reused, and its cells keep
// a whole block of the input alive: clone those that are kept. Check Err after.
func (t *Reader) Rows() iter.Seq[Row] {
	return func(yield func(Row) bool) {
		var row Row
		for t.err == nil {
			l, ok := t.nextLine()
			if !ok {
				break
			}
			if t.end != "" && hasMarker(l.text, t.end) {
				t.end = ""
				break
			}
			if !isData(l.text) {
				continue
			}
			t.line, t.text = l.number, l.text
			if row = t.record(row, l.text); t.err == nil && !t.repeatsHeader(row) && !yield(row) {
				return
			}
		}
		if t.err == nil && t.end != "" {
			t.err = fmt.Errorf("the file is truncated before %s; download it again: %w", t.end, io.ErrUnexpectedEOF)
		}
		if t.err == nil {
			t.line = 0
		}
	}
}

// record splits a line, and the following ones while a quoted cell is open.
// Databases do not quote, so in their files an open quote is only text.
func (t *Reader) record(dst Row, text string) Row {
	row, open := t.split(dst, text)
	for extra := 0; open && t.plain; extra++ {
		l, ok := t.nextLine()
		if !ok || extra == maxQuotedLines || len(text) > MaxLineBytes {
			if t.err == nil {
				t.err = fmt.Errorf("%w: a quote is opened and never closed; close or remove it", ErrFormat)
			}
			break
		}
		text += "\n" + l.text
		if row, open = t.split(row, text); !open && slices.ContainsFunc(row, startsWithQuote) {
			open = true // The quote that was found does not end the cell.
		}
	}
	return row
}

func startsWithQuote(cell string) bool { return strings.HasPrefix(cell, `"`) }

// Section skips to the line begin, and makes the line end close the table.
// The section's first row is its header.
func (t *Reader) Section(begin, end string) error {
	for {
		l, ok := t.nextLine()
		if t.err != nil {
			return t.err
		}
		if !ok {
			return fmt.Errorf("%w: no %s line; is the download complete?", ErrFormat, begin)
		}
		if hasMarker(l.text, begin) {
			break
		}
	}
	if t.readAhead(); t.err != nil {
		return t.err
	}
	t.end = end
	if len(t.head) > 0 && isData(t.head[0].text) {
		t.takeHeader(0)
	}
	return nil
}

// HasMarker reports whether a line of the head starts with the marker.
func (t *Reader) HasMarker(marker string) bool {
	return slices.ContainsFunc(t.head, func(l line) bool { return hasMarker(l.text, marker) })
}

func hasMarker(text, marker string) bool {
	text = strings.TrimLeft(text, `" `)
	return len(text) >= len(marker) && strings.EqualFold(text[:len(marker)], marker)
}

// Err returns what ended Rows early.
func (t *Reader) Err() error { return t.err }

// Line returns the number of the current row's line, or of the line that
// failed. Before the first row and after the last it is 0.
func (t *Reader) Line() int { return t.line }

// Separator returns the character between cells; a space stands for any run.
func (t *Reader) Separator() byte { return t.separator }

// Header returns the names of the columns, or nil.
func (t *Reader) Header() Row { return t.header }

// Notes says what was taken for a title or a header in a plain table.
func (t *Reader) Notes() []string {
	var notes []string
	for _, title := range t.titles {
		notes = append(notes, "skipped as a title: "+Quote(title))
	}
	if t.plain && t.header != nil {
		notes = append(notes, "header: "+Quote(strings.Join(t.header, ", ")))
	}
	return notes
}
