package centrality

import (
	"context"
	"math/bits"

	"github.com/linchpin-bio/linchpin/internal/parallel"
	"github.com/linchpin-bio/linchpin/network"
)

// Closeness returns CC, which is n − 1 over the sum of each protein's distances
// to all others (Wuchty and Stadler 2003). One that cannot be reached is at
// distance n. The only protein of a graph gets 0.
func Closeness(ctx context.Context, g *network.Graph) ([]float64, error) {
	n, values := g.Len(), make([]float64, g.Len())
	for i, component := range split(g, g.Components()) {
		k := component.Len()
		sums, err := distanceSums(ctx, stepName("closeness", i), component)
		if err != nil {
			return nil, err
		}
		for at, u := range component.proteins {
			values[u] = float64(n-1) / max(1, float64(sums[at])+float64(n)*float64(n-k))
		}
	}
	return values, nil
}

// distanceSums runs 64 breadth-first searches at once, one to each bit of a word
// (Then et al. 2014). Distance is symmetric, so a node's sum is that of the
// levels at which the searches reach it.
func distanceSums(ctx context.Context, step string, component part) ([]int64, error) {
	n := component.Len()
	waves := make(chan *wave, blocks(n, 64))
	err := parallel.ForWorkers(ctx, step, blocks(n, 64), func() func(int) error {
		w := &wave{part: component, seen: make([]uint64, n), now: make([]uint64, n), next: make([]uint64, n), sums: make([]int64, n)}
		waves <- w
		return func(block int) error { return w.run(ctx, 64*block, min(64*block+64, n)) }
	})
	close(waves)
	sums := make([]int64, n)
	for w := range waves {
		for u, sum := range w.sums {
			sums[u] += sum
		}
	}
	return sums, err
}

// A wave holds, for each node, which searches have seen it, reach it now, and
// will reach it next.
type wave struct {
	part
	seen, now, next []uint64
	front, ahead    []int32
	sums            []int64
}

func (w *wave) run(ctx context.Context, first, last int) error {
	clear(w.seen)
	for u := first; u < last; u++ {
		w.seen[u], w.now[u], w.front = 1<<(u-first), 1<<(u-first), append(w.front, int32(u))
	}
	all := ^uint64(0) >> (64 - (last - first))
	for distance := int64(1); len(w.front) > 0 && ctx.Err() == nil; distance++ {
		edges := 0
		for _, u := range w.front {
			edges += len(w.Row(int(u)))
		}
		if 6*edges < w.Entries() {
			w.push()
		} else {
			w.pull(all)
		}
		for _, u := range w.front {
			w.now[u] = 0
		}
		for _, u := range w.ahead {
			w.seen[u] |= w.next[u]
			w.sums[u] += distance * int64(bits.OnesCount64(w.next[u]))
		}
		w.now, w.next, w.front, w.ahead = w.next, w.now, w.ahead, w.front[:0]
	}
	return ctx.Err()
}

// push suits a small front.
func (w *wave) push() {
	for _, u := range w.front {
		for _, v := range w.Row(int(u)) {
			if fresh := w.now[u] &^ w.seen[v]; fresh != 0 {
				if w.next[v] == 0 {
					w.ahead = append(w.ahead, v)
				}
				w.next[v] |= fresh
			}
		}
	}
}

// pull suits a large one, and skips the nodes that all searches have seen.
func (w *wave) pull(all uint64) {
	now := w.now
	for v, seen := range w.seen {
		if seen == all {
			continue
		}
		var reached uint64
		for _, u := range w.Row(v) {
			reached |= now[u]
		}
		if w.next[v] = reached &^ seen; w.next[v] != 0 {
			w.ahead = append(w.ahead, int32(v))
		}
	}
}
