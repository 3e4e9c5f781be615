package bio

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/linchpin-bio/linchpin/network"
)

// Sets are named groups of proteins, which may overlap: domain families, GO
// terms, compartments or complexes.
type Sets struct {
	proteins []string // In order.
	sets     []set    // By name, then by members.
}

type set struct {
	name    string
	members []int32 // Places in proteins, in order.
}

// NewSets builds sets from the names of each protein's sets.
func NewSets(byProtein map[string][]string) *Sets {
	members := map[string][]string{}
	for protein, names := range byProtein {
		for _, name := range names {
			members[name] = append(members[name], protein)
		}
	}
	var names []string
	var lists [][]string
	for name, list := range members {
		names, lists = append(names, name), append(lists, list)
	}
	return newSets(names, lists)
}

// NewComplexes builds sets from lists of members. A list that is given twice
// counts twice. Each set is named after its first members.
func NewComplexes(members [][]string) *Sets {
	return newSets(make([]string, len(members)), members)
}

func newSets(names []string, members [][]string) *Sets {
	place := map[string]int32{}
	for _, list := range members {
		for _, protein := range list {
			place[protein] = 0
		}
	}
	s := &Sets{proteins: slices.Sorted(maps.Keys(place))}
	for i, protein := range s.proteins {
		place[protein] = int32(i)
	}
	for i, list := range members {
		places := make([]int32, len(list))
		for j, protein := range list {
			places[j] = place[protein]
		}
		slices.Sort(places)
		if places = slices.Compact(places); len(places) > 0 {
			s.sets = append(s.sets, set{names[i], places})
		}
	}
	for i, group := range s.sets {
		if group.name == "" {
			s.sets[i].name = s.nameAfter(group.members)
		}
	}
	slices.SortFunc(s.sets, func(a, b set) int {
		return cmp.Or(strings.Compare(a.name, b.name), slices.Compare(a.members, b.members))
	})
	return s
}

func (s *Sets) nameAfter(members []int32) string {
	const shown = 3
	name := strings.Join(s.lookUp(members[:min(shown, len(members))]), ", ")
	if len(members) > shown {
		name += fmt.Sprintf(" and %d more", len(members)-shown)
	}
	return name
}

func (s *Sets) lookUp(members []int32) []string {
	names := make([]string, len(members))
	for i, member := range members {
		names[i] = s.proteins[member]
	}
	return names
}

// Len returns the number of sets.
func (s *Sets) Len() int { return len(s.sets) }

// All yields each set's name and members, in name order.
func (s *Sets) All() iter.Seq2[string, []string] {
	return func(yield func(string, []string) bool) {
		for _, group := range s.sets {
			if !yield(group.name, s.lookUp(group.members)) {
				return
			}
		}
	}
}

// Select returns the sets that have one of the names, in any letter case.
func (s *Sets) Select(names ...string) *Sets {
	return s.Filter(func(name string) bool {
		return slices.ContainsFunc(names, func(wanted string) bool { return strings.EqualFold(name, wanted) })
	})
}

// Filter returns the sets whose names keep accepts.
func (s *Sets) Filter(keep func(name string) bool) *Sets {
	used := make([]bool, len(s.proteins))
	kept := &Sets{}
	for _, group := range s.sets {
		if keep(group.name) {
			kept.sets = append(kept.sets, set{group.name, slices.Clone(group.members)})
			for _, member := range group.members {
				used[member] = true
			}
		}
	}
	place := make([]int32, len(s.proteins))
	for i, protein := range s.proteins {
		if used[i] {
			place[i] = int32(len(kept.proteins))
			kept.proteins = append(kept.proteins, protein)
		}
	}
	for _, group := range kept.sets {
		for i, member := range group.members {
			group.members[i] = place[member]
		}
	}
	return kept
}

// Join lines the sets up with the proteins of g. Sets with no member in g are
// left out. Nil sets are [ErrMissing].
func (s *Sets) Join(g *network.Graph) (*Membership, error) {
	if s == nil {
		return nil, ErrMissing
	}
	proteins, err := join(g, s.proteins)
	if err != nil {
		return nil, err
	}
	m := &Membership{}
	m.members.start = []int{0}
	for _, group := range s.sets {
		first := len(m.members.items)
		for _, member := range group.members {
			if u := proteins[member]; u >= 0 {
				m.members.items = append(m.members.items, int32(u))
			}
		}
		if len(m.members.items) > first {
			slices.Sort(m.members.items[first:])
			m.names = append(m.names, group.name)
			m.members.start = append(m.members.start, len(m.members.items))
		}
	}
	m.sets = m.members.transpose(g.Len())
	return m, nil
}
