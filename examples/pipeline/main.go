// Pipeline embeds a scorer in a program that has its data in memory. The eight
// proteins and all that is said of them are made up.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/ensemble"
	"github.com/linchpin-bio/linchpin/eval"
	"github.com/linchpin-bio/linchpin/network"
)

// A gene is the pipeline's own record.
type gene struct {
	name, place string
	species     float64
	partners    []string
}

func main() {
	genes := []gene{
		{"polA", "Nucleus", 90, []string{"polB", "polC", "kinase"}},
		{"polB", "Nucleus", 85, []string{"polC"}},
		{"polC", "Nucleus", 40, nil},
		{"kinase", "Cytosol", 70, []string{"sensor", "pump", "porin"}},
		{"sensor", "Plasma membrane", 10, nil},
		{"pump", "Plasma membrane", 55, []string{"porin"}},
		{"porin", "Mitochondrion", 20, nil},
		{"orphan", "Cytosol", 0, nil},
	}
	// Any other scorer fits here, such as ktcs.Prior{} or sesn.Scorer{}.
	if err := shortlist(context.Background(), ensemble.Consensus{}, genes); err != nil {
		log.Fatal(err)
	}
}

func shortlist(ctx context.Context, scorer eval.Scorer, genes []gene) (err error) {
	var b network.Builder
	places, species := map[string][]string{}, map[string]float64{}
	for _, g := range genes {
		b.AddProtein(g.name)
		for _, partner := range g.partners {
			b.AddEdge(g.name, partner)
		}
		places[g.name], species[g.name] = []string{g.place}, g.species
	}
	data := &bio.Dataset{Locations: bio.NewSets(places)}
	if data.Network, _, err = b.Graph(); err != nil {
		return err
	}
	if data.Orthologs, err = bio.NewValues(species); err != nil {
		return err
	}

	ranking, err := scorer.Score(ctx, data)
	if err != nil {
		return err
	}
	for _, p := range ranking.Top(3) {
		fmt.Printf("%d %s %.2f\n", p.Rank, p.Name, p.Score)
	}
	fmt.Println(ranking.Notes()[0])
	return nil
}
