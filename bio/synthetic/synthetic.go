// Package synthetic makes up an organism of any size, for examples, tests and
// benchmarks.
//
// The organism has every kind of evidence. Its proteins fall into modules that
// bind, work and are expressed together, and some modules are planted as
// essential. Degrees are heavy-tailed with a mean of 10, and there is one domain
// family to five proteins, up to 8,000.
//
// The signal is put there by hand, so a method's accuracy on it says nothing
// about its accuracy on real data.
package synthetic

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/network"
)

const (
	meanDegree  = 10
	maxFamilies = 8000
	timePoints  = 12
	cycles      = 3
)

// Options describes an organism. The zero value is the demo organism.
type Options struct {
	Proteins int // From 20 to 500,000; 0 means 2,000.
	Seed     uint64
}

// New generates an organism and its labels. The same options give the same one.
func New(opt Options) (*bio.Dataset, *bio.Labels, error) {
	n := cmp.Or(opt.Proteins, 2000)
	if n < 20 || n > 500_000 {
		return nil, nil, fmt.Errorf("%w: %d synthetic proteins; choose from 20 to 500,000", network.ErrInvalid, n)
	}
	o := plant(n, rand.New(rand.NewPCG(opt.Seed, 0)))
	data := &bio.Dataset{Domains: o.domains(), Locations: o.locations(), GO: o.terms(), Complexes: o.complexes()}
	var err error
	if data.Network, err = o.network(); err != nil {
		return nil, nil, err
	}
	if data.Orthologs, err = o.orthologs(); err != nil {
		return nil, nil, err
	}
	if data.Expression, err = o.expression(); err != nil {
		return nil, nil, err
	}
	var essential []string
	for _, p := range o.proteins {
		if p.essential {
			essential = append(essential, p.name)
		}
	}
	labels, err := bio.NewLabels(essential, nil)
	return data, labels, err
}

type organism struct {
	rng      *rand.Rand
	proteins []protein
	modules  []module
}

type protein struct {
	name      string
	module    int
	essential bool
}

type module struct {
	members   []int
	essential bool
}

func (o *organism) chance(p float64) bool { return o.rng.Float64() < p }

func choose(condition bool, ifSo, otherwise float64) float64 {
	if condition {
		return ifSo
	}
	return otherwise
}

// plant deals the proteins into modules of 3 to 12, of which every fifth is
// essential. Names are dealt at random, so that name order tells nothing.
func plant(n int, rng *rand.Rand) *organism {
	o := &organism{rng: rng, proteins: make([]protein, n)}
	for order := rng.Perm(n); len(order) > 0; {
		size := min(3+rng.IntN(10), len(order))
		m := module{members: order[:size], essential: len(o.modules)%5 == 0}
		for i, u := range m.members {
			o.proteins[u] = protein{
				name:      fmt.Sprintf("SYN%0*d", len(strconv.Itoa(n)), u+1),
				module:    len(o.modules),
				essential: m.essential && i == 0 || o.chance(choose(m.essential, 0.75, 0.07)),
			}
		}
		o.modules, order = append(o.modules, m), order[size:]
	}
	return o
}

// network wires up each module, and adds edges between proteins drawn by
// Pareto-distributed weights until the mean degree is reached.
func (o *organism) network() (*network.Graph, error) {
	var b network.Builder
	seen := map[[2]int]bool{}
	link := func(u, v int) {
		if key := [2]int{min(u, v), max(u, v)}; u != v && !seen[key] {
			seen[key] = true
			b.AddEdge(o.proteins[u].name, o.proteins[v].name)
		}
	}
	for _, m := range o.modules {
		for i, u := range m.members {
			b.AddProtein(o.proteins[u].name)
			for j, v := range m.members[:i] {
				if j == i-1 || o.chance(choose(m.essential, 0.45, 0.25)) {
					link(u, v)
				}
			}
		}
	}
	n := len(o.proteins)
	cumulative := make([]float64, n)
	for u, p := range o.proteins {
		cumulative[u] = min(math.Pow(1-o.rng.Float64(), -1/1.6), math.Sqrt(float64(n))) * choose(p.essential, 1.3, 1)
	}
	floats.CumSum(cumulative, cumulative)
	draw := func() int {
		u, _ := slices.BinarySearch(cumulative, o.rng.Float64()*cumulative[n-1])
		return u
	}
	for len(seen) < n*meanDegree/2 {
		link(draw(), draw())
	}
	g, _, err := b.Graph()
	return g, err
}
