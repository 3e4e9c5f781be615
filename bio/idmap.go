package bio

import (
	"maps"
	"slices"
)

// An IDMap says which IDs mean the same protein. It works in both directions,
// so the network may use any of them.
type IDMap struct {
	entries [][]string         // Each a key, and then its aliases.
	index   map[string][]int32 // The entries that an ID is in.

	// keysAreGenes is set if no two entries are the same gene, so that a shared
	// alias is ambiguous even when the network has only one of them.
	keysAreGenes bool
	// keysAreFinal is set if Rename leads to a key, and not away from it.
	keysAreFinal bool
}

// NewIDMap builds a map from IDs, such as probes, to their other names.
func NewIDMap(aliases map[string][]string) *IDMap {
	m := &IDMap{index: make(map[string][]int32, len(aliases))}
	for i, key := range slices.Sorted(maps.Keys(aliases)) {
		entry := append([]string{key}, aliases[key]...)
		slices.Sort(entry[1:])
		entry = entry[:1+len(slices.DeleteFunc(slices.Compact(entry[1:]), func(id string) bool { return id == key }))]
		m.entries = append(m.entries, entry)
		for _, id := range entry {
			m.index[id] = append(m.index[id], int32(i))
		}
	}
	return m
}

// Rename returns the one name that id translates to, or "" if there is none or
// there are several. It suits network.ReadOptions. Pairs and platform tables
// translate from their first column, and STRING's and UniProt's files to it.
func (m *IDMap) Rename(id string) string {
	for _, i := range m.index[id] {
		switch entry := m.entries[i]; {
		case m.keysAreFinal && (entry[0] == id || len(m.index[id]) == 1):
			return entry[0]
		case !m.keysAreFinal && entry[0] == id && len(entry) == 2:
			return entry[1]
		}
	}
	return ""
}

// find returns the protein that an ID means, given how to look its other names
// up. If a key's names lead nowhere, they are tried with onward, unless it is nil.
func (m *IDMap) find(id string, lookUp, onward func(name string) int) int {
	found := unknown
	for _, i := range m.index[id] {
		entry := m.entries[i]
		u := lookUp(entry[0])
		if u == unknown {
			u = m.findAlias(entry, lookUp)
		}
		if u == unknown && entry[0] == id && onward != nil {
			u = m.findAlias(entry, onward)
		}
		if m.keysAreGenes && entry[0] == id {
			return u // A gene's own ID outranks its being another's alias.
		}
		found = either(found, u)
	}
	if m.keysAreGenes && found >= 0 && len(m.index[id]) > 1 {
		return ambiguous
	}
	return found
}

func (m *IDMap) findAlias(entry []string, lookUp func(name string) int) int {
	found := unknown
	for _, alias := range entry[1:] {
		// STRING lists a gene's identical paralog among its aliases.
		if u := lookUp(alias); u != unknown && (!m.keysAreGenes || !m.isKey(alias)) {
			found = either(found, u)
		}
	}
	return found
}

func (m *IDMap) isKey(id string) bool {
	return slices.ContainsFunc(m.index[id], func(i int32) bool { return m.entries[i][0] == id })
}
