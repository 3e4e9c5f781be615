package bio

import (
	"iter"
	"slices"
)

// A Membership is [Sets] joined to a graph. Proteins have the graph's numbers,
// and sets are numbered from 0 in name order.
type Membership struct {
	names   []string
	members lists // Of each set.
	sets    lists // Of each protein.
}

// Len returns the number of sets.
func (m *Membership) Len() int { return len(m.names) }

// Name returns the name of a set.
func (m *Membership) Name(set int) string { return m.names[set] }

// Size returns the number of proteins in a set.
func (m *Membership) Size(set int) int { return len(m.members.at(set)) }

// Members yields the proteins of a set, in order.
func (m *Membership) Members(set int) iter.Seq[int] { return each(m.members.at(set)) }

// Count returns the number of sets that hold protein u.
func (m *Membership) Count(u int) int { return len(m.sets.at(u)) }

// Sets yields the sets that hold protein u, in order.
func (m *Membership) Sets(u int) iter.Seq[int] { return each(m.sets.at(u)) }

// Shared returns the number of sets that hold both proteins.
func (m *Membership) Shared(u, v int) int {
	a, b, shared := m.sets.at(u), m.sets.at(v), 0
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0] < b[0]:
			a = a[1:]
		case a[0] > b[0]:
			b = b[1:]
		default:
			a, b = a[1:], b[1:]
			shared++
		}
	}
	return shared
}

// lists packs many short lists of numbers into one slice.
type lists struct {
	start []int
	items []int32
}

func (l lists) at(i int) []int32 { return l.items[l.start[i]:l.start[i+1]] }

// transpose returns, for each of n numbers, the lists that hold it.
func (l lists) transpose(n int) lists {
	t := lists{make([]int, n+1), make([]int32, len(l.items))}
	for _, item := range l.items {
		t.start[item+1]++
	}
	for i := range n {
		t.start[i+1] += t.start[i]
	}
	next := slices.Clone(t.start)
	for i := range len(l.start) - 1 {
		for _, item := range l.at(i) {
			t.items[next[item]] = int32(i)
			next[item]++
		}
	}
	return t
}

func each(items []int32) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, item := range items {
			if !yield(int(item)) {
				return
			}
		}
	}
}
