package table

import (
	"fmt"
	"slices"
	"strings"
)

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
