// Package queue is the priority queue of the methods that grow a set of
// proteins one at a time.
package queue

import "container/heap"

// An Entry is a protein waiting at some priority. Tag is the caller's own.
type Entry struct {
	Priority     float64
	Protein, Tag int
}

// A Queue yields the highest priority first, and among equals the lowest
// protein, which is the first by name. Entries are never updated: the caller
// pushes a new one, and disowns the old one in Best. The zero value is empty.
type Queue struct{ entries entries }

// Push adds an entry.
func (q *Queue) Push(e Entry) {
	q.entries = append(q.entries, e)
	heap.Fix(&q.entries, len(q.entries)-1)
}

// Best discards entries until the first is current, and returns its protein
// without removing it. It returns false if none is left.
func (q *Queue) Best(current func(Entry) bool) (protein int, ok bool) {
	for len(q.entries) > 0 {
		if current(q.entries[0]) {
			return q.entries[0].Protein, true
		}
		heap.Pop(&q.entries)
	}
	return 0, false
}

type entries []Entry

func (h entries) Len() int      { return len(h) }
func (h entries) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h entries) Less(i, j int) bool {
	if h[i].Priority != h[j].Priority {
		return h[i].Priority > h[j].Priority
	}
	return h[i].Protein < h[j].Protein
}

// Queue moves the entries itself, which spares boxing each in an interface.
func (h *entries) Push(any) {}
func (h *entries) Pop() any { *h = (*h)[:len(*h)-1]; return nil }
