package bio

import (
	"fmt"
	"slices"
	"strings"

	"github.com/linchpin-bio/linchpin/internal/table"
	"github.com/linchpin-bio/linchpin/network"
)

// Limits on one file of evidence. Human COMPARTMENTS has 3 million rows.
const (
	maxRecords = 30_000_000
	maxNames   = 5_000_000
)

// names numbers distinct strings in the order that they are met.
type names struct {
	list   []string
	number map[string]int32
}

func (n *names) intern(name string) (int32, error) {
	if i, ok := n.number[name]; ok {
		return i, nil
	}
	if len(n.list) == maxNames {
		return 0, fmt.Errorf("%w: more than %d distinct IDs; keep one organism's rows", network.ErrLimit, maxNames)
	}
	if err := table.CheckID(name); err != nil {
		return 0, err
	}
	if n.number == nil {
		n.number = map[string]int32{}
	}
	name, i := strings.Clone(name), int32(len(n.list))
	n.list, n.number[name] = append(n.list, name), i
	return i, nil
}

// An idColumn holds one kind of ID for every record.
type idColumn struct {
	title string
	ids   names
	of    []int32 // Each record's ID, or -1.
}

// useIDs declares the kinds of ID that each record has, the preferred first.
func (s *scan) useIDs(titles ...string) {
	for _, title := range titles {
		s.columns = append(s.columns, &idColumn{title: title})
	}
}

// useColumns is useIDs for columns of the table, which it returns.
func (s *scan) useColumns(columns ...int) []int {
	for _, c := range columns {
		s.useIDs(s.table.ColumnName(c))
	}
	return columns
}

// add appends a record to the current row, with an ID of each kind, or "".
func (s *scan) add(id func(kind int) string) {
	if len(s.rowOf) == maxRecords {
		s.err = fmt.Errorf("%w: more than %d annotations; keep one organism's rows", network.ErrLimit, maxRecords)
	}
	if s.err != nil {
		return
	}
	s.rowOf = append(s.rowOf, int32(s.summary.Rows))
	for kind, column := range s.columns {
		number := int32(-1)
		if text := id(kind); text != "" && s.err == nil {
			number, s.err = column.ids.intern(text)
		}
		column.of = append(column.of, number)
	}
}

// dropIfEmpty drops the current row if it has added no record.
func (s *scan) dropIfEmpty(reason string) error {
	if n := len(s.rowOf); s.err != nil || n > 0 && int(s.rowOf[n-1]) == s.summary.Rows {
		return s.err
	}
	return s.drop(reason)
}

// cells is the argument of add for IDs that stand in columns of a row.
func cells(row table.Row, columns []int) func(int) string {
	return func(kind int) string { return row.Cell(columns[kind]) }
}

// only is the argument of add for a record that has just one kind of ID.
func only(kind int, id string) func(int) string {
	return func(k int) string {
		if k == kind {
			return id
		}
		return ""
	}
}

// What became of a row, from worst to best. A row with several records has the
// best of their fates.
const (
	fateNoID = iota
	fateUnknown
	fateAmbiguous
	fateRepeated
	fateKept
)

// settle hands each record that joins to keep, which reports whether it told
// anything new, and completes the summary.
func (s *scan) settle(keep func(record int, protein string) bool) error {
	if len(s.rowOf) == 0 {
		return s.errNoRows()
	}
	column, matches := s.chooseColumn()
	fates := []string{fateNoID: "without an ID", fateUnknown: "not in the network", fateAmbiguous: "with an ambiguous ID", fateRepeated: "repeated"}
	proteins := map[int]bool{}
	fate := fateNoID
	for record, id := range column.of {
		switch {
		case id < 0:
		case matches[id].protein == unknown:
			fate = max(fate, fateUnknown)
		case matches[id].protein == ambiguous:
			fate = max(fate, fateAmbiguous)
		default:
			name := column.ids.list[id]
			if s.resolver != nil {
				name = s.opt.Network.Name(matches[id].protein)
			}
			proteins[matches[id].protein] = true
			if fate = max(fate, fateRepeated); keep(record, name) {
				fate = fateKept
			}
		}
		if record+1 == len(s.rowOf) || s.rowOf[record+1] != s.rowOf[record] {
			if fate == fateKept {
				s.summary.Kept++
			} else {
				_ = s.drop(fates[fate])
			}
			fate = fateNoID
		}
	}
	s.summary.Proteins = len(proteins)
	if s.resolver != nil {
		s.reportJoin(column, matches)
		if len(proteins) == 0 {
			return noOverlap(s.opt.Network, slices.Sorted(slices.Values(column.ids.list)))
		}
	}
	if s.summary.Kept == 0 {
		return s.errNoRows()
	}
	return nil
}

// chooseColumn returns the kind of ID that joins best, and where each of its
// IDs leads. Without a network it is the first, and each ID stands for itself.
func (s *scan) chooseColumn() (best *idColumn, matches []match) {
	if s.resolver == nil {
		best, matches = s.columns[0], make([]match, len(s.columns[0].ids.list))
		for i := range matches {
			matches[i].protein = i
		}
		return best, matches
	}
	most := 0
	for _, column := range s.columns {
		found := s.resolver.all(column.ids.list)
		reached := map[int]bool{}
		for _, m := range found {
			if m.protein >= 0 {
				reached[m.protein] = true
			}
		}
		// Later kinds are less exact, synonyms above all, so they must win clearly.
		if best == nil || 10*len(reached) > 11*most {
			best, matches, most = column, found, len(reached)
		}
	}
	if len(s.columns) > 1 && most > 0 {
		s.note("joined by %s", best.title)
	}
	return best, matches
}

func (s *scan) reportJoin(column *idColumn, matches []match) {
	var byAlias, byCase []string
	for i, m := range matches {
		switch id := column.ids.list[i]; {
		case m.protein == unknown:
			s.summary.Unjoined = append(s.summary.Unjoined, id)
		case m.protein == ambiguous:
			s.summary.Ambiguous = append(s.summary.Ambiguous, id)
		case m.byCase:
			byCase = append(byCase, id)
		case m.byAlias:
			byAlias = append(byAlias, id)
		}
	}
	slices.Sort(s.summary.Unjoined)
	slices.Sort(s.summary.Ambiguous)
	s.summary.Coverage = float64(s.summary.Proteins) / float64(max(1, s.opt.Network.Len()))
	if byAlias != nil {
		s.note("IDs like %s joined through an ID map (%d in all)", table.Quote(slices.Min(byAlias)), len(byAlias))
	}
	if byCase != nil {
		s.note("IDs like %s joined in another letter case (%d in all)", table.Quote(slices.Min(byCase)), len(byCase))
	}
	if hint := table.DamageHint(s.summary.Unjoined); hint != "" {
		s.note("%s", hint)
	}
}
