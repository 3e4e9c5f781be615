package sesn

import (
	"context"
	"slices"

	"github.com/linchpin-bio/linchpin/internal/parallel"
	"github.com/linchpin-bio/linchpin/internal/queue"
	"github.com/linchpin-bio/linchpin/internal/round"
	"github.com/linchpin-bio/linchpin/network"
)

// An expansion is the state of Algorithm 1. A step changes only the neighbors of
// three proteins, so queues hold the candidates between steps. Their priorities
// are rounded, so that scores which are equal on paper tie, and go by name.
type expansion struct {
	g       *network.Graph
	initial []float64
	slots   []slot
	slotsOf [][]int32

	entered  []int // A protein's place in history, from 1; 0 outside K.
	history  []int
	removed  []bool
	touching []int // A protein's neighbors in K.

	best, strongest, weakest, anywhere queue.Queue
}

// A slot is one protein in one sub-network.
type slot struct {
	protein int
	links   []link
	score   float64 // Eq. 20; kept up to date while the protein is outside K.
}

type link struct {
	to     int32
	weight float64
}

func newExpansion(ctx context.Context, g *network.Graph, ends []network.Edge, subs []Subnetwork, initial []float64) (*expansion, error) {
	n := g.Len()
	x := &expansion{
		g: g, initial: make([]float64, n), slotsOf: make([][]int32, n),
		entered: make([]int, n), removed: make([]bool, n), touching: make([]int, n),
	}
	for u, score := range initial {
		x.initial[u] = round.Score(score)
		x.anywhere.Push(queue.Entry{Priority: x.initial[u], Protein: u})
	}
	for _, sub := range subs {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		first := int32(len(x.slots))
		slotOf := func(u int) int32 {
			if own := x.slotsOf[u]; len(own) == 0 || own[len(own)-1] < first {
				x.slotsOf[u], x.slots = append(own, int32(len(x.slots))), append(x.slots, slot{protein: u})
			}
			return x.slotsOf[u][len(x.slotsOf[u])-1]
		}
		for i, e := range sub.Edges {
			if w := sub.Weights[i]; w > 0 {
				a, b := slotOf(ends[e].U), slotOf(ends[e].V)
				x.slots[a].links, x.slots[b].links = append(x.slots[a].links, link{b, w}), append(x.slots[b].links, link{a, w})
			}
		}
	}
	return x, nil
}

func (x *expansion) grow(ctx context.Context, seeds []int, size int, correct bool) ([]int, error) {
	for _, u := range seeds {
		x.add(u)
	}
	meter := parallel.NewMeter(ctx, "seed expansion", size-len(seeds))
	outside := func(e queue.Entry) bool { return !x.has(e.Protein) }
	for range size - len(seeds) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		best, ok := x.best.Best(func(e queue.Entry) bool { return outside(e) && e.Priority == round.Score(x.slots[e.Tag].score) })
		if !ok {
			best, _ = x.anywhere.Best(outside)
		}
		strongest, anyNeighbor := x.strongest.Best(func(e queue.Entry) bool { return outside(e) && x.touching[e.Protein] > 0 })
		weakest, anyMember := x.weakest.Best(func(e queue.Entry) bool { return !x.removed[e.Protein] })
		x.add(best)
		if correct && anyNeighbor && anyMember && strongest != best && x.initial[strongest] > x.initial[weakest] {
			x.add(strongest)
			x.remove(weakest)
		}
		meter.Add(1)
	}
	members := make([]int, 0, size)
	for i, u := range x.history {
		if x.entered[u] == i+1 {
			members = append(members, u)
		}
	}
	return slices.Clip(members), nil
}

func (x *expansion) has(u int) bool { return x.entered[u] > 0 }

func (x *expansion) add(u int) {
	x.history = append(x.history, u)
	x.entered[u] = len(x.history)
	x.weakest.Push(queue.Entry{Priority: -x.initial[u], Protein: u})
	for v := range x.g.Neighbors(u) {
		if x.touching[v]++; x.touching[v] == 1 {
			x.strongest.Push(queue.Entry{Priority: x.initial[v], Protein: v})
		}
	}
	for _, own := range x.slotsOf[u] {
		for _, l := range x.slots[own].links {
			if s := &x.slots[l.to]; !x.has(s.protein) {
				x.offer(l.to, s.score+l.weight)
			}
		}
	}
}

func (x *expansion) remove(u int) {
	x.entered[u], x.removed[u] = 0, true
	x.anywhere.Push(queue.Entry{Priority: x.initial[u], Protein: u})
	x.strongest.Push(queue.Entry{Priority: x.initial[u], Protein: u})
	for v := range x.g.Neighbors(u) {
		x.touching[v]--
	}
	for _, own := range x.slotsOf[u] {
		x.recount(own)
		for _, l := range x.slots[own].links {
			if !x.has(x.slots[l.to].protein) {
				x.recount(l.to)
			}
		}
	}
}

// recount sums a slot's score anew. Subtracting would leave rounding dust, which
// would pass for a tie to K.
func (x *expansion) recount(at int32) {
	score := 0.0
	for _, l := range x.slots[at].links {
		if x.has(x.slots[l.to].protein) {
			score += l.weight
		}
	}
	x.offer(at, score)
}

func (x *expansion) offer(at int32, score float64) {
	if x.slots[at].score = score; score > 0 {
		x.best.Push(queue.Entry{Priority: round.Score(score), Protein: x.slots[at].protein, Tag: int(at)})
	}
}
