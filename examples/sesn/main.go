// Sesn goes through SESN (Zhao, Liu and Cao 2023) step by step, on a synthetic
// organism.
package main

import (
	"context"
	"fmt"
	"log"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/bio/synthetic"
	"github.com/linchpin-bio/linchpin/sesn"
)

func main() {
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	data, _, err := synthetic.New(synthetic.Options{})
	if err != nil {
		return err
	}
	g, scorer := data.Network, sesn.Yeast()

	// Eqs. 1-6 average the cycles, and find when each protein is active.
	profiles, err := data.Expression.Averaged().Join(g)
	if err != nil {
		return err
	}
	fmt.Printf("synthetic organism: %s is active with probabilities %v\n", g.Name(0), sesn.Activity(profiles[0]))

	// Each sample has a sub-network of its active proteins, weighted by Eq. 19.
	subs, err := scorer.Wmatrix(ctx, data)
	if err != nil {
		return err
	}
	fmt.Printf("%d sub-networks; the first has %d of %d edges\n", len(subs), len(subs[0].Edges), g.NumEdges())

	// Eqs. 17-18 weight each protein in the whole network.
	initial, err := scorer.Initial(ctx, data)
	if err != nil {
		return err
	}
	fmt.Printf("highest score_initial: %s, %.3f\n", g.Name(floats.MaxIdx(initial)), floats.Max(initial))

	// The set grows from random seeds, and the correction removes its weak members.
	selection, err := scorer.Select(ctx, data)
	if err != nil {
		return err
	}
	stayed := slices.DeleteFunc(slices.Clone(selection.Seeds), func(u int) bool { return !slices.Contains(selection.Proteins, u) })
	fmt.Printf("%d proteins selected, with %d of the %d seeds\n", len(selection.Proteins), len(stayed), len(selection.Seeds))

	// Score does all of this, and ranks by the order of entry.
	ranking, err := scorer.Score(ctx, data)
	if err != nil {
		return err
	}
	for _, p := range ranking.Top(3) {
		fmt.Println(p.Rank, p.Name)
	}
	return nil
}
