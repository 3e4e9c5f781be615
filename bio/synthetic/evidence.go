package synthetic

import (
	"fmt"
	"math"

	"github.com/linchpin-bio/linchpin/bio"
)

// skewed draws one of n things, the first ones more often.
func (o *organism) skewed(n int) int { return int(float64(n) * math.Pow(o.rng.Float64(), 2)) }

// domains gives every family a founder, and then most proteins a family or two.
func (o *organism) domains() *bio.Sets {
	families := min(len(o.proteins)/5, maxFamilies)
	byProtein := map[string][]string{}
	add := func(u, family int) {
		name := o.proteins[u].name
		byProtein[name] = append(byProtein[name], fmt.Sprintf("SYNFAM%04d", family+1))
	}
	for family, u := range o.rng.Perm(len(o.proteins))[:families] {
		add(u, family)
	}
	for u := range o.proteins {
		for range 2 {
			if o.chance(0.4) {
				add(u, o.skewed(families))
			}
		}
	}
	return bio.NewSets(byProtein)
}

// locations gives each module a home, which for essential ones is often the
// nucleus, the first of the compartments.
func (o *organism) locations() *bio.Sets {
	compartments := bio.StandardCompartments()
	byProtein := map[string][]string{}
	for i, m := range o.modules {
		home := compartments[o.skewed(len(compartments))]
		if i == 0 || m.essential && o.chance(0.4) {
			home = compartments[0]
		}
		for j, u := range m.members {
			name := o.proteins[u].name
			if j == 0 || o.chance(0.8) {
				byProtein[name] = append(byProtein[name], home)
			}
			if o.chance(0.4) {
				byProtein[name] = append(byProtein[name], compartments[o.skewed(len(compartments))])
			}
		}
	}
	return bio.NewSets(byProtein)
}

// terms gives each module three GO terms, from numbers that GO does not use.
func (o *organism) terms() *bio.Sets {
	vocabulary := max(10, len(o.proteins)/10)
	term := func() string { return fmt.Sprintf("GO:%07d", 9_000_000+o.skewed(vocabulary)) }
	byProtein := map[string][]string{}
	for _, m := range o.modules {
		shared := []string{term(), term(), term()}
		for _, u := range m.members {
			own := []string{term()}
			for _, t := range shared {
				if o.chance(0.7) {
					own = append(own, t)
				}
			}
			byProtein[o.proteins[u].name] = own
		}
	}
	return bio.NewSets(byProtein)
}

func (o *organism) complexes() *bio.Sets {
	var lists [][]string
	for i, m := range o.modules {
		// Catalogs of complexes list the well-studied ones more than once.
		for again := i == 0 || o.chance(choose(m.essential, 0.7, 0.35)); again; again = o.chance(0.3) {
			var members []string
			for j, u := range m.members {
				if j < 2 || o.chance(0.8) {
					members = append(members, o.proteins[u].name)
				}
			}
			lists = append(lists, members)
		}
	}
	return bio.NewComplexes(lists)
}

func (o *organism) orthologs() (*bio.Values, error) {
	counts := map[string]float64{}
	for _, p := range o.proteins {
		counts[p.name] = math.Round(max(0, min(99, choose(p.essential, 60, 38)+27*o.rng.NormFloat64())))
	}
	return bio.NewValues(counts)
}

// expression makes each module rise and fall in its own phase of a cycle.
func (o *organism) expression() (*bio.Expression, error) {
	var probes []bio.Probe
	for _, m := range o.modules {
		phase := o.rng.Float64()
		for _, u := range m.members {
			base := math.Exp(choose(o.proteins[u].essential, 0.3, 0) + 0.7*o.rng.NormFloat64())
			levels := make([]float64, timePoints*cycles)
			for t := range levels {
				levels[t] = base * math.Exp(0.6*math.Sin(2*math.Pi*(float64(t)/timePoints+phase))+0.4*o.rng.NormFloat64())
			}
			probes = append(probes, bio.Probe{Protein: o.proteins[u].name, Levels: levels})
		}
	}
	return bio.NewExpression(probes, bio.Layout{Cycles: cycles})
}
