// Ktcspm goes through KTCSPM (Peng et al. 2021) step by step, on a synthetic
// organism.
package main

import (
	"context"
	"fmt"
	"log"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/bio/synthetic"
	"github.com/linchpin-bio/linchpin/ktcs"
	"github.com/linchpin-bio/linchpin/weight"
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
	g := data.Network

	// The whole method is one call. The rest of this program retraces its winner.
	ranking, err := ktcs.Scorer{}.Score(ctx, data)
	if err != nil {
		return err
	}
	u, partner := ranking.Order()[0], 0
	for partner = range g.Neighbors(u) {
		break
	}
	fmt.Printf("synthetic organism: %s ranks first, with %.4f\n", g.Name(u), ranking.Scores()[u])

	// Eqs. 1-4 weight every pair of proteins by how alike their partners are.
	kernel, err := weight.NewKernel(g, weight.KernelOptions{})
	if err != nil {
		return err
	}
	similarity := kernel.At(u, partner)
	fmt.Printf("with %s: GKS %.4f, LGKS %.4f, W_PP %.4f\n", g.Name(partner), similarity, weight.Logistic(similarity), weight.NewPP(kernel).At(u, partner))

	// Eqs. 5-7 add the domains as further nodes.
	walker, err := ktcs.Scorer{}.Walker(ctx, data)
	if err != nil {
		return err
	}
	fmt.Printf("network: %d proteins and %d domains\n", g.Len(), walker.PDI().Domains().Len())

	// Eqs. 8-11 score location and conservation.
	initial, err := ktcs.Initial(data)
	if err != nil {
		return err
	}
	fmt.Printf("initial score: %.4f\n", initial[u])

	// Eqs. 12-13 find the domains nearest to the protein's own.
	set, err := walker.TargetSet(ctx, u)
	if err != nil {
		return err
	}
	fmt.Printf("target set: %d domains, from %s\n", len(set), walker.PDI().Domains().Name(set[0]-g.Len()))

	// Eqs. 14-19 walk over all nodes, and within that set.
	walks, err := walker.Walk(ctx, u)
	if err != nil {
		return err
	}
	fmt.Printf("mass of the walks: intact %.4f, target %.4f\n", floats.Sum(walks.Intact), floats.Sum(walks.Target))

	// Eq. 20 averages their mass with the initial score.
	fmt.Printf("final score: %.4f\n", (floats.Sum(walks.Combined)+initial[u])/2)
	return nil
}
