package table

import (
	"fmt"
	"slices"
	"strings"
)

// A Content is what a column holds, where that is plainly not IDs of proteins.
type Content string

// The contents that give away a file of the wrong kind.
const (
	GOTerms      Content = "GO terms (--go)"
	Domains      Content = "domains (--domains)"
	Compartments Content = "compartments (--locations)"
	Measurements Content = "measurements (--expression)"
)

// ContentOf returns what a column of the head holds, or "".
func ContentOf(rows []Row, column int) Content {
	places := 0
	for _, row := range rows {
		if cell := row.Cell(column); len(cell) < 30 && isCompartment(Key(cell)) {
			places++
		}
	}
	switch {
	case Most(rows, column, IsGOTerm):
		return GOTerms
	case Most(rows, column, IsDomain):
		return Domains
	case 50*places > len(rows): // COMPARTMENTS has a dozen other terms to each.
		return Compartments
	case Most(rows, column, func(cell string) bool { return IsNumber(cell) && strings.ContainsAny(cell, ".,") }):
		return Measurements
	}
	return ""
}

func isCompartment(key string) bool {
	return slices.Contains([]string{
		"nucleus", "cytosol", "cytoplasm", "cytoskeleton", "mitochondrion", "endoplasmicreticulum", "golgiapparatus", "plasmamembrane",
	}, key)
}

// Refuse returns an error if a column holds one of the unwanted contents, in place
// of what is wanted.
func (t *Reader) Refuse(rows []Row, column int, wanted string, unwanted ...Content) error {
	if content := ContentOf(rows, column); slices.Contains(unwanted, content) {
		return fmt.Errorf("%w: %s holds %s, not %s; give the file by that flag, or name its columns", ErrFormat, t.ColumnName(column), content, wanted)
	}
	return nil
}
