package eval

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/network"
)

// Folds deals proteins into k folds at random, each with about the same number of
// essential proteins, and of nonessential ones. It returns each protein's fold,
// from 0, or -1 if it is untested.
//
// Groups may be nil, or has a number for each protein. Proteins that have the
// same number, unless it is negative, stay in one fold.
func Folds(labels []bio.Label, groups []int, k int, seed uint64) ([]int, error) {
	if k < 2 || k > len(labels) || groups != nil && len(groups) != len(labels) {
		return nil, fmt.Errorf("%w: %d folds and %d groups for %d proteins; there must be from 2 folds to one for each",
			network.ErrInvalid, k, len(groups), len(labels))
	}
	type unit struct {
		members []int
		counts  [bio.Essential + 1]float64
	}
	var (
		units []unit
		whole unit
	)
	place := map[int]int{}
	for u, label := range labels {
		if label != bio.Essential && label != bio.Nonessential {
			continue
		}
		at := len(units)
		if groups != nil && groups[u] >= 0 {
			if _, ok := place[groups[u]]; !ok {
				place[groups[u]] = at
			}
			at = place[groups[u]]
		}
		if at == len(units) {
			units = append(units, unit{})
		}
		units[at].members = append(units[at].members, u)
		units[at].counts[label]++
		whole.counts[label]++
	}
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(units), func(i, j int) { units[i], units[j] = units[j], units[i] })
	slices.SortStableFunc(units, func(a, b unit) int { return len(b.members) - len(a.members) })

	// The largest go first, each to the fold that has least of what it brings.
	folds, filled := slices.Repeat([]int{-1}, len(labels)), make([]unit, k)
	for _, next := range units {
		load := func(fold int) (sum float64) {
			for label, n := range next.counts {
				sum += n * filled[fold].counts[label] / max(1, whole.counts[label]*whole.counts[label])
			}
			return sum
		}
		best := 0
		for fold := range k {
			if load(fold) < load(best) {
				best = fold
			}
		}
		for _, u := range next.members {
			folds[u] = best
			filled[best].counts[labels[u]]++
		}
	}
	return folds, nil
}
