package bio

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/linchpin-bio/linchpin/internal/table"
	"github.com/linchpin-bio/linchpin/network"
)

// complexPortal reads participants like "P32797(2)|[P0CX51,P0CX52](1)", where
// the number is a stoichiometry and the brackets hold paralogs that stand in
// for each other. The expanded list spells out the complexes inside a complex.
func (s *setScan) complexPortal() error {
	columns, err := s.table.RequireNamed("Complex Portal", "complexac", "recommendedname", "taxonomyidentifier",
		"expandedparticipantlist|identifiersandstoichiometryofmoleculesincomplex")
	if err != nil {
		return err
	}
	id, name, taxon, participants := columns[0], columns[1], columns[2], columns[3]
	s.useIDs("the UniProt accession")
	return s.each(slices.Max(columns)+1, func(row table.Row) error {
		if s.opt.Taxon != 0 && row[taxon] != strconv.Itoa(s.opt.Taxon) {
			return s.drop("of another taxon")
		}
		s.startSet(row[name] + " (" + row[id] + ")")
		for part := range strings.FieldsFuncSeq(row[participants], func(r rune) bool { return strings.ContainsRune("|[](), ", r) }) {
			if accession, ok := table.Accession(part); ok {
				s.addMember(only(0, accession))
			}
		}
		return s.dropIfEmpty("without a protein")
	})
}

// corum reads one organism's complexes. The others must go, because mouse Smn1
// would join human SMN1.
func (s *setScan) corum() error {
	columns, err := s.table.RequireNamed("CORUM", "complexid", "complexname", "organism",
		"subunitsuniprotids|subunitsuniprotid", "subunitsgenename")
	if err != nil {
		return err
	}
	id, name, organism, subunits := columns[0], columns[1], columns[2], columns[3:]
	if entrez := s.table.Header().Find("subunitsentrezids", "subunitsentrezid"); entrez >= 0 {
		subunits = append(subunits, entrez)
	}
	s.useColumns(subunits...)
	var organisms []string // Of each set.
	joined := map[string]int{}
	err = s.each(slices.Max(columns)+1, func(row table.Row) error {
		s.startSet(row[name] + " (CORUM " + row[id] + ")")
		species := strings.ToLower(strings.Clone(row[organism]))
		organisms = append(organisms, species)
		for kind, c := range subunits {
			for _, member := range members(row.Cell(c)) {
				if accession, ok := table.Accession(member); ok && kind == 0 {
					member = accession
				}
				if member == "None" {
					continue
				}
				s.addMember(only(kind, member))
				if s.resolver != nil {
					if m := s.resolver.one(member); m.protein >= 0 && !m.byCase {
						joined[species]++
					}
				}
			}
		}
		return s.dropIfEmpty("without a protein")
	})
	if err != nil {
		return err
	}
	wanted, err := corumOrganism(s.opt.Taxon, joined)
	if wanted != "" {
		s.note("organism %s", table.Quote(wanted))
		s.retain(func(set int32) bool { return organisms[set] == wanted }, "of another organism")
	}
	return err
}

// corumOrganism returns CORUM's name for the taxon, or else for the organism
// whose subunits joined most often, or "".
func corumOrganism(taxon int, joined map[string]int) (string, error) {
	if taxon != 0 {
		name, ok := map[int]string{9606: "human", 10090: "mouse", 10116: "rat", 9913: "bovine", 9615: "dog", 9823: "pig", 9986: "rabbit"}[taxon]
		if !ok {
			return "", fmt.Errorf("%w: CORUM has no taxon %d", network.ErrInvalid, taxon)
		}
		return name, nil
	}
	if len(joined) == 0 {
		return "", nil
	}
	return slices.MaxFunc(slices.Sorted(maps.Keys(joined)), func(a, b string) int { return cmp.Compare(joined[a], joined[b]) }), nil
}

// retain drops the records of the other sets, each of which was one row.
func (s *setScan) retain(keep func(set int32) bool, reason string) {
	old, rowOf, setOf := s.columns, s.rowOf, s.setOf
	s.columns, s.rowOf, s.setOf = nil, nil, nil
	for _, column := range old {
		s.useIDs(column.title)
	}
	for record, set := range setOf {
		if !keep(set) {
			if record == 0 || setOf[record-1] != set {
				_ = s.drop(reason)
			}
			continue
		}
		s.setOf = append(s.setOf, set)
		s.add(func(kind int) string {
			if id := old[kind].of[record]; id >= 0 {
				return old[kind].ids.list[id]
			}
			return ""
		})
		s.rowOf[len(s.rowOf)-1] = rowOf[record]
	}
}
