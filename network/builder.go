package network

import (
	"fmt"
	"slices"
	"strings"

	"github.com/linchpin-bio/linchpin/internal/table"
)

// Limits on a network. Human STRING has 20,000 proteins and 14 million rows.
const (
	maxProteins = 500_000
	maxEdges    = 40_000_000
)

// Edges are held in blocks, because growing one slice would need room for two.
const blockEdges = 1 << 16

// A Builder collects proteins and edges for a [Graph]. The zero value is ready
// to use. The first error is kept, and returned by [Builder.Graph].
type Builder struct {
	names  []string
	ids    map[string]int32
	listed []int32 // Proteins that stay even without an edge.
	blocks [][][2]int32
	edges  int
	err    error
}

// AddProtein adds a protein, which stays in the graph even if it has no edge.
func (b *Builder) AddProtein(name string) {
	if id := b.id(name); b.err == nil {
		b.listed = append(b.listed, id)
	}
}

// AddEdge adds an interaction. A-B and B-A are the same edge. An edge from a
// protein to itself is dropped, and does not put the protein in the graph.
func (b *Builder) AddEdge(u, v string) {
	ends := [2]int32{b.id(u), b.id(v)}
	if b.err == nil && b.edges == maxEdges {
		b.err = fmt.Errorf("%w: more than %d edges; keep the more confident ones", ErrLimit, maxEdges)
	}
	if b.err != nil {
		return
	}
	if b.edges%blockEdges == 0 {
		b.blocks = append(b.blocks, make([][2]int32, 0, min(b.edges, blockEdges)))
	}
	last := &b.blocks[len(b.blocks)-1]
	*last = append(*last, ends)
	b.edges++
}

func (b *Builder) id(name string) int32 {
	id, ok := b.ids[name]
	switch {
	case ok || b.err != nil:
		return id
	case name == "":
		b.err = fmt.Errorf("%w: a protein has no name", ErrInvalid)
	case len(b.names) == maxProteins:
		b.err = fmt.Errorf("%w: more than %d proteins; keep one organism", ErrLimit, maxProteins)
	default:
		b.err = table.CheckID(name)
	}
	if b.ids == nil {
		b.ids = map[string]int32{}
	}
	name, id = strings.Clone(name), int32(len(b.names))
	b.names, b.ids[name] = append(b.names, name), id
	return id
}

// Graph returns the graph, and a summary that counts the self edges and the
// repeated ones. A graph without proteins is an error.
func (b *Builder) Graph() (*Graph, Summary, error) {
	summary := Summary{Rows: b.edges}
	g, err := b.build(b.names, &summary)
	return g, summary, err
}

// build makes the graph with the i-th protein added called names[i]. Proteins
// that get the same name become one.
func (b *Builder) build(names []string, summary *Summary) (*Graph, error) {
	if b.err != nil {
		return nil, b.err
	}
	sorted, index, number := b.number(names)

	// Bucket the edges by their lower end, then sort and merge each bucket.
	firstEdge := make([]int, len(sorted)+1)
	b.eachEdge(number, func(u, _ int32) { firstEdge[u+1]++ })
	for u := range sorted {
		firstEdge[u+1] += firstEdge[u]
	}
	higher := make([]int32, firstEdge[len(sorted)])
	next := slices.Clone(firstEdge)
	b.eachEdge(number, func(u, v int32) { higher[next[u]] = v; next[u]++ })
	kept := 0
	for u := range sorted {
		bucket := higher[firstEdge[u]:next[u]]
		slices.Sort(bucket)
		firstEdge[u] = kept
		kept += copy(higher[kept:], slices.Compact(bucket))
	}
	firstEdge[len(sorted)] = kept

	summary.drop("self edge", b.edges-len(higher))
	summary.drop("repeated edge", len(higher)-kept)
	summary.Kept += kept
	summary.Proteins = len(sorted)
	if len(sorted) == 0 {
		return nil, fmt.Errorf("%w: the network has no edge between two proteins%s", ErrEmpty, summary.reasons())
	}
	return newGraph(sorted, index, firstEdge, higher[:kept]), nil
}

// number puts the proteins that stay in name order, and gives the new number
// of each old one, or -1.
func (b *Builder) number(names []string) (sorted []string, index map[string]int, number []int32) {
	stays := make([]bool, len(names))
	for _, id := range b.listed {
		stays[id] = true
	}
	for _, block := range b.blocks {
		for _, ends := range block {
			if u, v := ends[0], ends[1]; (!stays[u] || !stays[v]) && names[u] != names[v] {
				stays[u], stays[v] = true, true
			}
		}
	}
	for id, name := range names {
		if stays[id] {
			sorted = append(sorted, name)
		}
	}
	slices.Sort(sorted)
	sorted = slices.Compact(sorted)
	index = make(map[string]int, len(sorted))
	for u, name := range sorted {
		index[name] = u
	}
	number = make([]int32, len(names))
	for id, name := range names {
		number[id] = -1
		if u, ok := index[name]; ok {
			number[id] = int32(u)
		}
	}
	return sorted, index, number
}

// eachEdge visits all but the self edges, with the lower end first.
func (b *Builder) eachEdge(number []int32, visit func(u, v int32)) {
	for _, block := range b.blocks {
		for _, ends := range block {
			if u, v := number[ends[0]], number[ends[1]]; u != v {
				visit(min(u, v), max(u, v))
			}
		}
	}
}
