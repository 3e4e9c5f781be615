package eval

// A Group is some proteins, in the order of a ranking.
type Group struct {
	Proteins  []string
	Essential int
}

// Share returns the share of the proteins that are essential, or 0 without any.
func (g Group) Share() float64 { return float64(g.Essential) / float64(max(1, len(g.Proteins))) }

func (g *Group) add(p judged) {
	if g.Proteins = append(g.Proteins, p.name); p.essential {
		g.Essential++
	}
}

// Overlap splits the top k of two rankings into the proteins that both have, and
// those that only one has, as in Fig. 6 of Peng et al. 2021. It ranks only the
// proteins that both judge, with ties in name order.
func Overlap(a, b *Metrics, k int) (both, onlyA, onlyB Group, err error) {
	if a, b, err = shared(a, b); err != nil {
		return both, onlyA, onlyB, err
	}
	k = max(0, min(k, a.Proteins))
	lists := make([]int, a.Proteins) // How many have each protein.
	for i := range k {
		lists[a.ranked[i].byName]++
		lists[b.ranked[i].byName]++
	}
	for i := range k {
		if p := a.ranked[i]; lists[p.byName] == 2 {
			both.add(p)
		} else {
			onlyA.add(p)
		}
		if p := b.ranked[i]; lists[p.byName] == 1 {
			onlyB.add(p)
		}
	}
	return both, onlyA, onlyB, nil
}
