package network

import (
	"fmt"
	"slices"
	"strings"

	"github.com/linchpin-bio/linchpin/internal/table"
)

// sif reads rows of a source, a relation and any number of targets, or of one
// protein alone. Each target counts as a row.
func (l *loader) sif() (rowReader, error) {
	l.table.Named("interaction", "interactiontype", "relation", "relationship")
	l.table.SkipTitles(3)
	physical := map[string]bool{}
	// A table of edges may go on with weights, where SIF would have more targets.
	head := l.table.Head()
	oneTarget := l.table.Header() != nil || table.IsNumeric(head, 3) && !table.IsNumeric(head, 2)
	return func(row table.Row) error {
		switch row.Filled() {
		case 1:
			b := l.builder(0)
			b.AddProtein(strings.Join(row, ""))
			l.summary.Rows++
			l.summary.Kept++
			return b.err
		case 2:
			return fmt.Errorf("%w: two cells, where SIF has a source, a relation and a target", ErrFormat)
		}
		keep, known := physical[row[1]]
		if !known {
			keep = isPhysicalRelation(table.Key(row[1]))
			if len(physical) < 20 {
				physical[strings.Clone(row[1])] = keep
				if keep {
					l.note("relation %s taken as physical", table.Quote(row[1]))
				}
			}
		}
		if oneTarget {
			row = row[:3]
		}
		for _, target := range row[2:] {
			var err error
			switch {
			case target == "":
			case keep:
				err = l.add(row[0], target, 0, 0)
			default:
				err = l.drop("not protein-protein")
			}
			if err != nil {
				return err
			}
		}
		return nil
	}, nil
}

// isPhysicalRelation excludes the other relations of Cytoscape's manual and of
// Pathway Commons. SIF has no closed vocabulary, so an unknown one stays.
func isPhysicalRelation(key string) bool {
	if slices.Contains([]string{"pd", "pr", "rc", "cr", "gl", "pm", "mp", "gi"}, key) {
		return false
	}
	return !slices.ContainsFunc(
		[]string{"genetic", "lethal", "dna", "rna", "expression", "control", "catalysis", "chemical", "reactswith", "usedtoproduce"},
		func(word string) bool { return strings.Contains(key, word) })
}
