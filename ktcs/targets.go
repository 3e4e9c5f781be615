package ktcs

import (
	"context"
	"math"
	"slices"
)

// TargetSet returns a node's KTCS in order: for a protein the domains nearest to
// its own, and for a domain the proteins nearest to its members. Nearest is by
// the mean of 1/W (Eqs. 12-13). A protein without domains has an empty set.
//
// Distances are compared in single precision, so that those equal on paper tie,
// and then by name.
func (w *Walker) TargetSet(ctx context.Context, node int) ([]int, error) {
	var f finder
	if node < w.proteins {
		return f.nearest(ctx, w, w.domainsOf(node), w.nodes[w.proteins:])
	}
	return f.nearest(ctx, w, slices.Collect(w.pdi.Domains().Members(node-w.proteins)), w.nodes[:w.proteins])
}

func (w *Walker) domainsOf(protein int) []int {
	var nodes []int
	for d := range w.pdi.Domains().Sets(protein) {
		nodes = append(nodes, w.proteins+d)
	}
	return nodes
}

// A finder is the scratch space for target sets among one kind of node.
type finder struct {
	row, distance []float64
	keys, work    []uint64
}

func (f *finder) nearest(ctx context.Context, w *Walker, own, candidates []int) ([]int, error) {
	if len(own) == 0 {
		return nil, nil
	}
	if n := len(candidates); f.row == nil {
		f.row, f.distance, f.keys, f.work = make([]float64, n), make([]float64, n), make([]uint64, n), make([]uint64, n)
	}
	clear(f.distance)
	for _, node := range own {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		w.pdi.Row(f.row, node, candidates)
		for c, weight := range f.row {
			f.distance[c] += 1 / weight
		}
	}
	// Positive floats are in the order of their bits.
	for c, sum := range f.distance {
		f.keys[c] = uint64(math.Float32bits(float32(sum/float64(len(own)))))<<32 | uint64(c)
	}
	copy(f.work, f.keys)
	set := make([]int, 0, min(w.setSize, len(candidates)))
	last := nth(f.work, cap(set)-1)
	for c, key := range f.keys {
		if key <= last {
			set = append(set, candidates[c])
		}
	}
	return set, nil
}

// nth returns what would be keys[n] if the distinct keys were sorted, and
// reorders them. It is Hoare's quickselect: a full sort would dominate the run.
func nth(keys []uint64, n int) uint64 {
	for len(keys) > 16 {
		a, b, c := keys[len(keys)/4], keys[len(keys)/2], keys[3*len(keys)/4]
		pivot, below := max(min(a, b), min(max(a, b), c)), 0
		for i, key := range keys {
			keys[i], keys[below] = keys[below], key
			if key < pivot {
				below++
			}
		}
		if n < below {
			keys = keys[:below]
		} else {
			keys, n = keys[below:], n-below
		}
	}
	slices.Sort(keys)
	return keys[n]
}
