package bio

import (
	"slices"
	"strings"

	"github.com/linchpin-bio/linchpin/internal/table"
	"github.com/linchpin-bio/linchpin/network"
)

// Resolve returns the protein of g that each ID means, as a reader finds it, or
// "" where there is none or there could be several.
func Resolve(g *network.Graph, ids []string, idMaps ...*IDMap) []string {
	names := make([]string, len(ids))
	for i, match := range newResolver(g, idMaps).all(ids) {
		if match.protein >= 0 {
			names[i] = g.Name(match.protein)
		}
	}
	return names
}

// A resolver leads the IDs of a file to the proteins of a network.
type resolver struct {
	g      *network.Graph
	maps   []*IDMap
	folded map[string]int
}

func newResolver(g *network.Graph, idMaps []*IDMap) *resolver {
	return &resolver{g: g, maps: slices.DeleteFunc(slices.Clone(idMaps), func(m *IDMap) bool { return m == nil }), folded: foldedIndex(g)}
}

type match struct {
	protein int
	byAlias bool
	byCase  bool
}

// all resolves the distinct IDs of one column.
func (r *resolver) all(ids []string) []match {
	matches := make([]match, len(ids))
	unmatched := map[string]int{}
	for i, id := range ids {
		if matches[i] = r.one(id); matches[i].protein == unknown {
			unmatched[fold(id)] = unknown
		}
	}
	r.findFoldedAliases(unmatched)
	var spellings map[string]int
	for i, id := range ids {
		if u, ok := unmatched[fold(id)]; ok && matches[i].protein == unknown {
			matches[i] = match{protein: u, byAlias: true, byCase: true}
		}
		if !matches[i].byCase || matches[i].protein < 0 || table.IsSerial(id) {
			continue
		}
		// A file that has both dl and Dl is telling two genes apart.
		if spellings == nil {
			spellings = map[string]int{}
			for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
				spellings[fold(id)]++
			}
		}
		if spellings[fold(id)] > 1 {
			matches[i].protein = ambiguous
		}
	}
	return matches
}

// findFoldedAliases looks the keys up among the aliases in any letter case.
func (r *resolver) findFoldedAliases(found map[string]int) {
	if len(found) == 0 {
		return
	}
	for _, m := range r.maps {
		for alias := range m.index {
			key := fold(alias)
			if u, wanted := found[key]; wanted {
				found[key] = either(u, r.alias(alias))
			}
		}
	}
}

func (r *resolver) one(id string) match {
	if u := exact(r.g, id); u >= 0 {
		return match{protein: u}
	}
	if u := r.alias(id); u != unknown {
		return match{protein: u, byAlias: true}
	}
	if u, ok := r.folded[fold(id)]; ok {
		return match{protein: u, byCase: true}
	}
	// An ID may be wrapped: in a list or a FASTA name between bars, behind
	// STRING's taxon, or behind the apostrophe that keeps a cell as text.
	if strings.Contains(id, "|") {
		found := match{protein: unknown}
		for part := range strings.SplitSeq(id, "|") {
			if m := r.one(part); !m.byCase && m.protein != unknown {
				found = match{protein: either(found.protein, m.protein), byAlias: m.byAlias}
			}
		}
		return found
	}
	if _, rest := table.CutTaxon(strings.TrimLeft(id, "'")); rest != id {
		return r.one(rest)
	}
	return match{protein: unknown}
}

// alias looks an ID up in every map. A probe may need two: one to its gene's
// symbol, and another from there to the network.
func (r *resolver) alias(id string) int {
	found := unknown
	for _, m := range r.maps {
		found = either(found, m.find(id, r.lookUp(m), func(alias string) int {
			next := unknown
			for _, other := range r.maps {
				if other != m && !m.keysAreFinal {
					next = either(next, other.find(alias, r.lookUp(other), nil))
				}
			}
			return next
		}))
	}
	return found
}

// lookUp finds a map's names in the network. Another letter case will do, unless
// the map also has the network's spelling, which may then be another gene.
func (r *resolver) lookUp(m *IDMap) func(name string) int {
	return func(name string) int {
		u := exact(r.g, name)
		if u != unknown {
			return u
		}
		if u, ok := r.folded[fold(name)]; ok && u >= 0 && m.index[r.g.Name(u)] == nil {
			return u
		}
		return unknown
	}
}
