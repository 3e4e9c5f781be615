package bio

import (
	"fmt"
	"slices"
	"strings"

	"github.com/linchpin-bio/linchpin/internal/table"
	"github.com/linchpin-bio/linchpin/network"
)

// What an ID leads to, when that is not one protein's number.
const (
	unknown   = -1
	ambiguous = -2
)

// either combines two findings about one ID.
func either(a, b int) int {
	switch {
	case a == unknown || a == b:
		return b
	case b == unknown:
		return a
	}
	return ambiguous
}

func exact(g *network.Graph, id string) int {
	if u, ok := g.Index(id); ok {
		return u
	}
	return unknown
}

func fold(id string) string { return strings.ToUpper(id) }

// foldedIndex finds proteins whatever the letter case.
func foldedIndex(g *network.Graph) map[string]int {
	index := make(map[string]int, g.Len())
	for u := range g.Len() {
		key := fold(g.Name(u))
		if _, taken := index[key]; taken {
			index[key] = ambiguous
		} else {
			index[key] = u
		}
	}
	return index
}

// join returns the protein of g that each distinct name means, or a negative
// number. No two names get the same protein.
func join(g *network.Graph, names []string) ([]int, error) {
	if g == nil {
		return nil, fmt.Errorf("%w: no network to join", network.ErrEmpty)
	}
	proteins := make([]int, len(names))
	claims := make([]int, g.Len())
	var byCase []int
	for i, name := range names {
		if proteins[i] = exact(g, name); proteins[i] >= 0 {
			claims[proteins[i]]++
		} else {
			byCase = append(byCase, i)
		}
	}
	if byCase != nil {
		folded := foldedIndex(g)
		for _, i := range byCase {
			if u, ok := folded[fold(names[i])]; ok && u >= 0 {
				proteins[i] = u
				claims[u]++
			}
		}
		// Evidence that has both dl and Dl is telling two genes apart.
		for _, i := range byCase {
			if u := proteins[i]; u >= 0 && claims[u] > 1 {
				proteins[i] = ambiguous
			}
		}
	}
	if !slices.ContainsFunc(proteins, func(u int) bool { return u >= 0 }) {
		return nil, noOverlap(g, names)
	}
	return proteins, nil
}

func checkOverlap(g *network.Graph, names []string) error {
	if slices.ContainsFunc(names, func(name string) bool { return exact(g, name) >= 0 }) {
		return nil
	}
	_, err := join(g, names)
	return err
}

// noOverlap shows a typical ID from each side, given names in order.
func noOverlap(g *network.Graph, names []string) error {
	if len(names) == 0 || g.Len() == 0 {
		return fmt.Errorf("%w: no proteins to join", network.ErrEmpty)
	}
	return fmt.Errorf("%w: it has IDs like %s, and the network has IDs like %s; add an ID map or a platform table (--ids)",
		ErrNoOverlap, examples(len(names), func(i int) string { return names[i] }), examples(g.Len(), g.Name))
}

func examples(n int, name func(int) string) string {
	if n == 1 {
		return table.Quote(name(0))
	}
	return table.Quote(name(0)) + " and " + table.Quote(name(n/2))
}
