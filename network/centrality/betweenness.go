package centrality

import (
	"context"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/internal/parallel"
	"github.com/linchpin-bio/linchpin/network"
)

// Betweenness returns BC, the sum over ordered pairs of other proteins of the
// share of their shortest paths that pass through each protein (Freeman 1977).
// That is twice the usual value for undirected graphs. Pairs with no path add 0.
func Betweenness(ctx context.Context, g *network.Graph) ([]float64, error) {
	p, values := prune(g), make([]float64, g.Len())
	for i, core := range p.cores {
		if core.Len() == 1 {
			continue
		}
		through, err := brandes(ctx, stepName("betweenness", i), core, p.weightsOf(core))
		if err != nil {
			return nil, err
		}
		for at, u := range core.proteins {
			values[u] = through[at]
		}
	}
	// The other paths have an end in a tree that hangs from the protein: they
	// join two of its branches, of which the rest of the component is one.
	for u, weight := range p.weight {
		others, rest := p.total[u]-1, p.total[u]-weight
		values[u] += others*others - rest*rest
	}
	for _, u := range p.stripped {
		values[p.parent[u]] -= p.weight[u] * p.weight[u]
	}
	return values, ctx.Err()
}

// brandes sums the dependencies of every source (Brandes 2001), where a node
// stands for as many ends of paths as its weight.
func brandes(ctx context.Context, step string, core part, weight []float64) ([]float64, error) {
	// A fixed number of partial sums makes their order independent of the cores.
	n := core.Len()
	partial, meter := make([][]float64, min(64, blocks(n, 32))), parallel.NewMeter(ctx, step, n)
	err := parallel.ForWorkers(ctx, "", len(partial), func() func(int) error {
		s := newSearch(core)
		return func(i int) error {
			partial[i] = make([]float64, n)
			for source := i; source < n && ctx.Err() == nil; source += len(partial) {
				s.from(int32(source))
				s.accumulate(partial[i], weight)
				meter.Add(1)
			}
			return nil
		}
	})
	if err != nil {
		return nil, err
	}
	for _, sums := range partial[1:] {
		floats.Add(partial[0], sums)
	}
	return partial[0], nil
}

// A search finds the shortest paths from one source, a level at a time.
type search struct {
	core   part
	order  []int32 // The nodes, by distance.
	levels []level
	paths  []float64 // To each node, over a factor common to its level; 0 if not reached.
	unseen []int32
	pass   []float64 // What one level hands to the next; 0 elsewhere.
}

type level struct {
	nodes []int32
	edges int
	scale float64 // By which its counts of paths were divided.
}

func newSearch(core part) *search {
	n := core.Len()
	return &search{core: core, order: make([]int32, 0, n), paths: make([]float64, n), unseen: make([]int32, n), pass: make([]float64, n)}
}

func (s *search) from(source int32) {
	clear(s.paths)
	s.unseen = s.unseen[:s.core.Len()]
	for u := range s.unseen {
		s.unseen[u] = int32(u)
	}
	s.paths[source], s.order, s.levels = 1, append(s.order[:0], source), s.levels[:0]
	for first, edgesLeft := 0, s.core.Entries(); first < len(s.order); {
		l := level{nodes: s.order[first:], scale: 1}
		largest := 0.0
		for _, u := range l.nodes {
			l.edges += len(s.core.Row(int(u)))
			largest = max(largest, s.paths[u])
		}
		// Counts can double at each level, and would overflow in a long network.
		if largest > 0x1p500 {
			l.scale = 0x1p500
		}
		for _, u := range l.nodes {
			s.paths[u] /= l.scale
		}
		s.levels, first, edgesLeft = append(s.levels, l), len(s.order), edgesLeft-l.edges
		// In a small world a level or two hold most edges, and it is cheaper to
		// look back from the nodes that are left (Beamer et al. 2012).
		if 3*l.edges < edgesLeft {
			s.push(l.nodes)
		} else {
			s.pull(l.nodes)
		}
	}
}

func (s *search) push(nodes []int32) {
	first := len(s.order)
	for _, u := range nodes {
		for _, v := range s.core.Row(int(u)) {
			if s.paths[v] == 0 {
				if s.pass[v] == 0 {
					s.order = append(s.order, v)
				}
				s.pass[v] += s.paths[u]
			}
		}
	}
	for _, v := range s.order[first:] {
		s.paths[v], s.pass[v] = s.pass[v], 0
	}
}

func (s *search) pull(nodes []int32) {
	for _, u := range nodes {
		s.pass[u] = s.paths[u]
	}
	left := s.unseen[:0]
	for _, v := range s.unseen {
		if s.paths[v] != 0 {
			continue
		}
		if s.paths[v] = s.gather(v); s.paths[v] == 0 {
			left = append(left, v)
		} else {
			s.order = append(s.order, v)
		}
	}
	s.unseen = left
	s.reset(nodes)
}

// gather sums what a node's neighbors pass. Those on other levels pass 0, which
// is cheaper to add than to test for.
func (s *search) gather(u int32) float64 {
	var even, odd float64
	row, pass := s.core.Row(int(u)), s.pass
	for ; len(row) > 1; row = row[2:] {
		even, odd = even+pass[row[0]], odd+pass[row[1]]
	}
	if len(row) == 1 {
		even += pass[row[0]]
	}
	return even + odd
}

func (s *search) reset(nodes []int32) {
	for _, u := range nodes {
		s.pass[u] = 0
	}
}

// accumulate adds the source's dependency on each node to sums, from the last
// level back. It turns each count of paths into what its node passes up.
func (s *search) accumulate(sums, weight []float64) {
	source, below := s.order[0], level{scale: 1}
	for i := len(s.levels) - 1; i > 0; i-- {
		l := s.levels[i]
		// Go along the edges of whichever of the two levels has fewer.
		scatter := 2*below.edges < l.edges
		for _, v := range below.nodes {
			if share := s.paths[v]; scatter {
				for _, u := range s.core.Row(int(v)) {
					s.pass[u] += share
				}
			} else {
				s.pass[v] = share
			}
		}
		for _, u := range l.nodes {
			received := s.pass[u]
			if !scatter {
				received = s.gather(u)
			}
			dependency := s.paths[u] * received / below.scale
			sums[u] += weight[source] * dependency
			s.paths[u] = (weight[u] + dependency) / s.paths[u]
		}
		s.reset(l.nodes)
		s.reset(below.nodes)
		if i+2 < len(s.levels) {
			s.reset(s.levels[i+2].nodes)
		}
		below = l
	}
}
