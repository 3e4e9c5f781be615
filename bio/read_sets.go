package bio

import (
	"fmt"
	"strings"

	"github.com/linchpin-bio/linchpin/internal/table"
	"github.com/linchpin-bio/linchpin/network"
)

// A setScan is a scan whose records each put a protein in a set.
type setScan struct {
	*scan
	terms names
	sets  []string // The name of each set.
	setOf []int32  // Of each record.
}

// addTerm adds a record to the one set of this name.
func (s *setScan) addTerm(term string, id func(int) string) {
	set, err := s.terms.intern(term)
	if err != nil {
		s.err = err
	}
	s.sets, s.setOf = s.terms.list, append(s.setOf, set)
	s.add(id)
}

// startSet begins a set that is apart from all others, whatever its name.
func (s *setScan) startSet(name string) {
	s.sets = append(s.sets, strings.Clone(strings.ToValidUTF8(name, "?")))
}

// addMember adds a record to the set started last.
func (s *setScan) addMember(id func(int) string) {
	s.setOf = append(s.setOf, int32(len(s.sets)-1))
	s.add(id)
}

// readSets turns a function that adds records into one that returns their sets.
func readSets(parse func(*setScan) error) func(*scan) (*Sets, error) {
	return func(base *scan) (*Sets, error) {
		s := &setScan{scan: base}
		if err := parse(s); err != nil {
			return nil, err
		}
		type pair struct {
			set     int32
			protein string
		}
		seen := make(map[pair]bool, len(s.setOf)/2)
		members := make([][]string, len(s.sets))
		err := s.settle(func(record int, protein string) bool {
			p := pair{s.setOf[record], protein}
			if seen[p] {
				return false
			}
			seen[p], members[p.set] = true, append(members[p.set], protein)
			return true
		})
		if err != nil {
			return nil, err
		}
		sets := newSets(s.sets, members)
		s.note("%d sets", sets.Len())
		return sets, nil
	}
}

// pairColumns finds the columns of a plain table of proteins and terms. The
// terms are known by isTerm, by one of the names in the header, or as the one
// of the first two columns that joins the network less.
func (s *setScan) pairColumns(isTerm func(string) bool, names ...string) (ids []int, term int, err error) {
	s.table.Plain(s.opt.Header, 2)
	if given, err := s.givenColumns(2, 2); err != nil {
		return nil, 0, err
	} else if given != nil {
		return s.useColumns(given[0]), given[1], nil
	}
	rows := s.table.Head()
	filled := table.FilledColumns(rows)
	if len(rows) == 0 {
		return nil, 0, nil
	}
	if len(filled) < 2 {
		return nil, 0, fmt.Errorf("%w: one column, like a list of proteins; each row needs a protein and its annotation", network.ErrFormat)
	}
	term, most := s.table.Header().Find(names...), 0
	for _, c := range filled {
		if n := countCells(rows, c, isTerm); n > most {
			term, most = c, n
		}
	}
	if term < 0 {
		if term = filled[1]; countCells(rows, filled[1], s.joins) > 2*countCells(rows, filled[0], s.joins) {
			term = filled[0]
		}
		if s.holdsProteins(rows, filled[0]) && s.holdsProteins(rows, filled[1]) {
			return nil, 0, errEdgeList
		}
	}
	ids, err = s.plainIDs(rows, term)
	return ids, term, err
}
