package bio

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/linchpin-bio/linchpin/internal/table"
	"github.com/linchpin-bio/linchpin/network"
)

var standardCompartments = [...]struct{ name, term string }{
	{"Nucleus", "GO:0005634"},
	{"Cytosol", "GO:0005829"},
	{"Cytoskeleton", "GO:0005856"},
	{"Endoplasmic reticulum", "GO:0005783"},
	{"Golgi apparatus", "GO:0005794"},
	{"Peroxisome", "GO:0005777"},
	{"Vacuole", "GO:0005773"},
	{"Lysosome", "GO:0005764"},
	{"Plasma membrane", "GO:0005886"},
	{"Endosome", "GO:0005768"},
	{"Extracellular region", "GO:0005576"},
	{"Mitochondrion", "GO:0005739"},
}

// StandardCompartments returns the eleven compartments of a eukaryotic cell
// that both papers use, with the vacuole and the lysosome listed apart.
func StandardCompartments() []string {
	var names []string
	for _, c := range standardCompartments {
		names = append(names, c.name)
	}
	return names
}

// ReadLocations reads subcellular locations from [Pairs] or [Compartments]. It
// keeps the compartments of the options, under the names given there.
func ReadLocations(r io.Reader, opt ReadOptions) (*Sets, network.Summary, error) {
	return read(r, opt, "locations", readSets(func(s *setScan) error {
		wanted := newCompartmentIndex(opt.Compartments)
		parse := s.locationPairs
		if s.summary.Format == Compartments {
			parse = s.compartments
		} else if opt.MinScore != nil {
			return fmt.Errorf("%w: a lowest score applies only to a COMPARTMENTS file", network.ErrInvalid)
		}
		if err := parse(wanted); err != nil || len(s.setOf) > 0 || s.summary.Rows == 0 {
			return err
		}
		return fmt.Errorf("%w; for other compartments than the standard ones, list them (--compartments)", s.errNoRows())
	}), Pairs, Compartments)
}

// A compartmentIndex finds the compartment that a name or a GO ID means.
type compartmentIndex struct {
	byKey map[string]string
	seen  map[string][]string // Cells met before, since files repeat few of them.
}

func newCompartmentIndex(wanted []string) *compartmentIndex {
	if len(wanted) == 0 {
		wanted = StandardCompartments()
	}
	index := &compartmentIndex{byKey: map[string]string{}, seen: map[string][]string{}}
	for _, name := range wanted {
		key := table.Key(name)
		index.byKey[key] = name
		for _, c := range standardCompartments {
			if key == table.Key(c.name) || key == table.Key(c.term) {
				index.byKey[table.Key(c.name)], index.byKey[table.Key(c.term)] = c.name, c.name
			}
		}
	}
	delete(index.byKey, "")
	return index
}

// find returns the compartments in a cell, which may list several.
func (c *compartmentIndex) find(cell string) []string {
	found, ok := c.seen[cell]
	if !ok {
		if found = c.parse(cell); len(c.seen) < 100_000 && len(cell) < 200 {
			c.seen[strings.Clone(cell)] = found
		}
	}
	return found
}

func (c *compartmentIndex) parse(cell string) (found []string) {
	if name := c.byKey[table.Key(cell)]; name != "" {
		return []string{name}
	}
	for part := range strings.FieldsFuncSeq(cell, isListMark) {
		if name := c.byKey[table.Key(part)]; name != "" {
			found = append(found, name)
		}
	}
	// GO has single names with a comma, such as "Chromosome, telomeric region".
	if !strings.ContainsAny(cell, ";|") && len(found) < 2 {
		return nil
	}
	return found
}

func isListMark(r rune) bool { return r == ';' || r == '|' || r == ',' }

const otherCompartment = "in another compartment"

func (s *setScan) locationPairs(wanted *compartmentIndex) error {
	var found []string
	isPlace := func(cell string) bool { found = wanted.find(cell); return len(found) > 0 }
	ids, term, err := s.pairColumns(isPlace, "location", "compartment", "localization", "localisation")
	if err != nil {
		return err
	}
	// Where spaces separate the cells, they also split "Golgi apparatus".
	spread := s.table.Separator() == ' ' && len(s.opt.Columns) == 0 && term > 0 &&
		(term == 1 && table.Width(s.table.Head()) == 2 ||
			slices.ContainsFunc(s.table.Head(), func(row table.Row) bool { return isPlace(wordsFrom(row, 1)) }))
	return s.each(1, func(row table.Row) error {
		cell := row.Cell(term)
		if spread {
			cell = wordsFrom(row, 1)
		}
		if !isPlace(cell) {
			return s.drop(otherCompartment)
		}
		for _, name := range found {
			s.addTerm(name, cells(row, ids))
		}
		return nil
	})
}

// wordsFrom joins the cells from a column on, less any numbers at the end.
func wordsFrom(row table.Row, column int) string {
	for len(row) > column+1 && table.IsNumber(row[len(row)-1]) {
		row = row[:len(row)-1]
	}
	return strings.Join(row[min(column, len(row)):], " ")
}

// compartments reads rows that start with a protein's ID and name and a GO ID
// and name. The confidence is the last of five columns in the integrated
// channel, and of seven in the knowledge, experiments and predictions channels.
// Text mining has it sixth, before a link.
func (s *setScan) compartments(wanted *compartmentIndex) error {
	s.table.SkipTitles(5)
	s.useIDs("the protein ID", "the protein name")
	score, rows := 4, s.table.Head()
	for c := 5; c < 7; c++ {
		if table.IsNumeric(rows, c) {
			score = c
		}
	}
	if s.opt.MinScore == nil {
		s.note("rows of any confidence are kept")
	} else if least := *s.opt.MinScore; !(0 <= least && least <= 5) {
		return fmt.Errorf("%w: a lowest score of %v; confidence runs from 0 to 5", network.ErrInvalid, least)
	} else {
		s.note("confidence at least %v", least)
	}
	return s.each(score+1, func(row table.Row) error {
		found := wanted.find(row[2])
		if found == nil {
			if found = wanted.find(row[3]); len(found) != 1 {
				return s.drop(otherCompartment)
			}
		}
		if s.opt.MinScore != nil {
			confidence, err := s.table.Number(row[score])
			if err != nil {
				return err
			}
			if confidence < *s.opt.MinScore {
				return s.drop("below the score cut-off")
			}
		}
		s.addTerm(found[0], row.Cell)
		return nil
	})
}
