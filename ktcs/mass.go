package ktcs

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/internal/parallel"
)

// TargetMasses returns, for each protein, the sum of the Target vector that
// [Walker.Walk] would give, without running its walks. With T the transitions and
// S the target set, that sum is
//
//	α · T[i,S] · y,  where  y = (I − (1−α)·T[S,S])⁻¹ · 1
//
// Proteins with the same S share y.
func (w *Walker) TargetMasses(ctx context.Context) ([]float64, error) {
	groups, err := w.groupByTargets(ctx)
	if err != nil {
		return nil, err
	}
	masses := make([]float64, w.proteins)
	err = parallel.ForWorkers(ctx, "target walks", len(groups), func() func(int) error {
		system := newSystem(len(groups[0].nodes))
		row := make([]float64, len(system.visits))
		return func(i int) error {
			if err := system.solve(ctx, w, groups[i].nodes); err != nil {
				return err
			}
			for _, u := range groups[i].proteins {
				if err := ctx.Err(); err != nil {
					return err
				}
				w.pdi.Row(row, u, groups[i].nodes)
				masses[u] = w.walk.Restart * floats.Dot(row, system.visits) / w.pdi.RowSum(u)
			}
			return nil
		}
	})
	if err != nil {
		return nil, err
	}
	return masses, nil
}

// A group is the proteins that have one set of domains, or one target set.
type group struct{ nodes, proteins []int }

// groupByTargets finds a target set once for each distinct set of domains.
func (w *Walker) groupByTargets(ctx context.Context) ([]group, error) {
	var groups []group
	for u := range w.proteins {
		if own := w.domainsOf(u); own != nil {
			groups = append(groups, group{own, []int{u}})
		}
	}
	groups = merge(groups)
	err := parallel.ForWorkers(ctx, "target sets", len(groups), func() func(int) error {
		var f finder
		return func(i int) (err error) {
			groups[i].nodes, err = f.nearest(ctx, w, groups[i].nodes, w.nodes[w.proteins:])
			return err
		}
	})
	return merge(groups), err
}

// merge joins the groups that have the same nodes. It leaves similar ones next to
// each other, so that one finds most of its weights still in the cache.
func merge(groups []group) []group {
	slices.SortFunc(groups, func(a, b group) int { return slices.Compare(a.nodes, b.nodes) })
	merged := groups[:0]
	for _, g := range groups {
		if last := len(merged) - 1; last >= 0 && slices.Equal(merged[last].nodes, g.nodes) {
			merged[last].proteins = append(merged[last].proteins, g.proteins...)
		} else {
			merged = append(merged, g)
		}
	}
	return merged
}
