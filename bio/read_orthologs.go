package bio

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/linchpin-bio/linchpin/internal/table"
	"github.com/linchpin-bio/linchpin/network"
)

// ReadOrthologs reads conservation from [Counts], [InParanoid] or
// [OrthoFinder]. From the last two, a protein's value is the number of other
// species in which it has an ortholog. A protein that is listed more than once
// keeps its largest value.
func ReadOrthologs(r io.Reader, opt ReadOptions) (*Values, network.Summary, error) {
	return read(r, opt, "orthologs", func(s *scan) (*Values, error) {
		switch s.summary.Format {
		case InParanoid:
			return s.inParanoid()
		case OrthoFinder:
			return s.orthoFinder()
		}
		return s.counts()
	}, Counts, InParanoid, OrthoFinder)
}

func (s *scan) largestValues(values []float64) (*Values, error) {
	byProtein, err := s.largest(values)
	if err != nil {
		return nil, err
	}
	return NewValues(byProtein)
}

func (s *scan) counts() (*Values, error) {
	s.table.Plain(s.opt.Header, 2)
	ids, column, err := s.valueColumns("orthologs", "orthologcount", "orthologues", "count", "species", "conservation", "value", "score")
	if err != nil {
		return nil, err
	}
	if column < 0 && len(s.table.Head()) > 0 {
		return nil, fmt.Errorf("%w: no column of numbers; each row needs a protein and its count of orthologs", network.ErrFormat)
	}
	values, err := s.numbers(ids, column, checkValue)
	if err != nil {
		return nil, err
	}
	return s.largestValues(values)
}

// inParanoid reads rows of cluster, bit score, species, inparalog score and
// protein. A table is of two species, and a file may be several tables end to
// end, each of which numbers its clusters anew.
func (s *scan) inParanoid() (*Values, error) {
	s.table.SkipTitles(5)
	s.useIDs("the protein")
	var (
		species   names
		speciesOf []int32 // Of each record.
		clusters  []int   // The record at which each starts.
		current   string
	)
	err := s.each(5, func(row table.Row) error {
		if cluster := row[0] + "\t" + row[1]; cluster != current {
			current, clusters = cluster, append(clusters, len(speciesOf))
		}
		id, err := species.intern(row[2])
		speciesOf = append(speciesOf, id)
		s.add(only(0, row[4]))
		return err
	})
	if err != nil {
		return nil, err
	}
	partnerOf := make([]int32, len(speciesOf))
	for i, start := range clusters {
		end := len(speciesOf)
		if i+1 < len(clusters) {
			end = clusters[i+1]
		}
		pair := []int32{0, 1}
		if len(species.list) != 2 {
			pair = slices.Compact(slices.Sorted(slices.Values(speciesOf[start:end])))
		}
		if len(pair) != 2 {
			return nil, fmt.Errorf("%w: the cluster at row %d does not have two species; keep each cluster's rows together", network.ErrFormat, start+1)
		}
		for record := start; record < end; record++ {
			partnerOf[record] = pair[0] + pair[1] - speciesOf[record]
		}
	}
	partners := map[string][]int32{}
	err = s.settle(func(record int, protein string) bool {
		isNew := !slices.Contains(partners[protein], partnerOf[record])
		if isNew {
			partners[protein] = append(partners[protein], partnerOf[record])
		}
		return isNew
	})
	if err != nil {
		return nil, err
	}
	s.note("%d species", len(species.list))
	counts := make(map[string]float64, len(partners))
	for protein, list := range partners {
		counts[protein] = float64(len(list))
	}
	return NewValues(counts)
}

// orthoFinder reads a row for each orthogroup, with a column for each species
// that lists its genes between commas.
func (s *scan) orthoFinder() (*Values, error) {
	if _, err := s.table.RequireNamed("OrthoFinder", "orthogroup"); err != nil {
		return nil, err
	}
	var species []int
	for c, name := range s.table.Header() {
		if key := table.Key(name); key != "" && key != "orthogroup" {
			species = append(species, c)
		}
	}
	// Species may share gene names, so only the one that joins best is read.
	if s.resolver != nil && len(species) > 0 {
		return s.orthoFinderRows(species, []int{s.bestSpecies(species)})
	}
	return s.orthoFinderRows(species, species)
}

func (s *scan) bestSpecies(species []int) int {
	rows, best, most := s.table.Head(), species[0], 0
	for _, c := range species {
		joined := 0
		for _, row := range rows {
			for _, gene := range genes(row.Cell(c)) {
				// An exact ID counts for more, so that human SMN1 beats mouse Smn1.
				if m := s.resolver.one(gene); m.protein >= 0 && m.byCase {
					joined++
				} else if m.protein >= 0 {
					joined += 2
				}
			}
		}
		if joined > most {
			best, most = c, joined
		}
	}
	s.note("joined by %s", s.table.ColumnName(best))
	return best
}

func genes(cell string) []string {
	return strings.FieldsFunc(cell, func(r rune) bool { return r == ',' || r == ' ' })
}

func (s *scan) orthoFinderRows(species, own []int) (*Values, error) {
	s.useIDs("the genes")
	var values []float64
	err := s.each(1, func(row table.Row) error {
		others := -1.0
		for _, c := range species {
			if len(genes(row.Cell(c))) > 0 {
				others++
			}
		}
		for _, c := range own {
			for _, gene := range genes(row.Cell(c)) {
				values = append(values, others)
				s.add(only(0, gene))
			}
		}
		return s.dropIfEmpty("without a gene of this species")
	})
	if err != nil {
		return nil, err
	}
	s.note("%d species", len(species))
	return s.largestValues(values)
}
