package eval

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/network"
)

// ErrOneClass means that the judged proteins are all essential, or all not.
var ErrOneClass = errors.New("both essential and nonessential proteins are needed")

// Metrics are a ranking set against labels.
type Metrics struct {
	Proteins  int // Those judged.
	Essential int // Among them.

	// AUROC is the chance that an essential protein outranks another, with a
	// tie as half. Constant scores give 0.5.
	AUROC float64
	// AP is the average precision: the mean, over the essential proteins, of the
	// precision down to the end of their block of ties. Constant scores give the
	// share of essential proteins.
	AP float64

	ranked []judged
}

type judged struct {
	name      string
	score     float64
	essential bool
	endsBlock bool
	byName    int32 // Its place in name order.
}

// Measure judges a ranking. It leaves out the untested proteins, and any that are
// named, such as those [Seen] by the scorer.
func Measure(r *network.Ranking, labels *bio.Labels, leaveOut ...string) (*Metrics, error) {
	if r == nil {
		return nil, fmt.Errorf("%w: no ranking", network.ErrEmpty)
	}
	g := r.Graph()
	known, err := labels.Join(g)
	if err != nil {
		return nil, err
	}
	if len(leaveOut) > 0 {
		for _, name := range bio.Resolve(g, leaveOut) {
			if u, ok := g.Index(name); ok {
				known[u] = bio.Untested
			}
		}
	}
	ranked, scores := make([]judged, 0, g.Len()), r.Scores()
	for _, u := range r.Order() {
		if known[u] != bio.Untested {
			ranked = append(ranked, judged{name: g.Name(u), score: scores[u], essential: known[u] == bio.Essential, byName: int32(u)})
		}
	}
	return newMetrics(ranked)
}

func newMetrics(ranked []judged) (*Metrics, error) {
	m, last := &Metrics{Proteins: len(ranked), ranked: ranked}, int32(0)
	for i, p := range ranked {
		if p.essential {
			m.Essential++
		}
		ranked[i].endsBlock, last = i+1 == len(ranked) || ranked[i+1].score != p.score, max(last, p.byName)
	}
	if m.Essential == 0 || m.Essential == m.Proteins {
		return nil, fmt.Errorf("%w: %d of the %d proteins to judge are essential", ErrOneClass, m.Essential, m.Proteins)
	}
	// Close the gaps, so that the same proteins are numbered alike in any ranking.
	place := make([]int32, last+2)
	for _, p := range ranked {
		place[p.byName+1] = 1
	}
	for i := range last {
		place[i+1] += place[i]
	}
	for i, p := range ranked {
		ranked[i].byName = place[p.byName]
	}
	m.AUROC, m.AP = m.areas(slices.Repeat([]int32{1}, len(ranked)))
	return m, nil
}

// areas counts each protein as often as its weight, given in name order.
func (m *Metrics) areas(weights []int32) (auroc, ap float64) {
	var hits, misses, hitsBefore, missesBefore int64
	for i := range m.ranked {
		p := &m.ranked[i]
		if p.essential {
			hits += int64(weights[p.byName])
		} else {
			misses += int64(weights[p.byName])
		}
		if !p.endsBlock {
			continue
		}
		auroc += float64((misses - missesBefore) * (hits + hitsBefore))
		ap += float64((hits-hitsBefore)*hits) / float64(max(1, hits+misses))
		hitsBefore, missesBefore = hits, misses
	}
	return auroc / float64(2*hits*misses), ap / float64(hits)
}

// shared returns both metrics on the proteins that both judge.
func shared(a, b *Metrics) (_, _ *Metrics, err error) {
	if a, err = a.within(b); err == nil {
		b, err = b.within(a)
	}
	return a, b, err
}

func (m *Metrics) within(other *Metrics) (*Metrics, error) {
	essential := make(map[string]bool, other.Proteins)
	for _, p := range other.ranked {
		essential[p.name] = p.essential
	}
	var kept []judged
	for _, p := range m.ranked {
		if label, ok := essential[p.name]; ok && label != p.essential {
			return nil, fmt.Errorf("%w: the two were judged on different labels for %q", network.ErrInvalid, p.name)
		} else if ok {
			kept = append(kept, p)
		}
	}
	return newMetrics(kept)
}

// A Cut is the outcome of calling the top K proteins essential.
type Cut struct {
	K int
	// Hits is the number of essential proteins among them, with ties in name
	// order. Expected is its mean over all orders of the ties.
	Hits     int
	Expected float64
	// Sensitivity, specificity, the positive and negative predictive values, the
	// F-measure and accuracy, from Hits. A ratio of nothing is 0.
	SN, SP, PPV, NPV, F, ACC float64
}

// Top cuts after the first k judged proteins, or after all if there are fewer.
func (m *Metrics) Top(k int) Cut {
	c := Cut{K: max(0, min(k, m.Proteins))}
	if c.K > 0 {
		c.Expected = m.Jackknife()[c.K].Y
	}
	for _, p := range m.ranked[:c.K] {
		if p.essential {
			c.Hits++
		}
	}
	ratio := func(a, b int) float64 { return float64(a) / float64(max(1, b)) }
	rejected := m.Proteins - c.K - (m.Essential - c.Hits)
	c.SN, c.SP = ratio(c.Hits, m.Essential), ratio(rejected, m.Proteins-m.Essential)
	c.PPV, c.NPV = ratio(c.Hits, c.K), ratio(rejected, m.Proteins-c.K)
	c.F, c.ACC = ratio(2*c.Hits, c.K+m.Essential), ratio(c.Hits+rejected, m.Proteins)
	return c
}

// TopPercent cuts after a percentage of the judged proteins, rounded up.
func (m *Metrics) TopPercent(percent float64) Cut {
	return m.Top(int(math.Ceil(float64(m.Proteins)*min(percent, 100)/100 - 1e-9)))
}

// Percents returns the cuts that the literature reports: 1, 5, 10, 15, 20, 25.
func Percents() []float64 { return []float64{1, 5, 10, 15, 20, 25} }
