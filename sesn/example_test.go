package sesn_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/bio/synthetic"
	"github.com/linchpin-bio/linchpin/network"
	"github.com/linchpin-bio/linchpin/sesn"
)

func ExampleScorer() {
	data, _, err := synthetic.New(synthetic.Options{Proteins: 200})
	if err != nil {
		log.Fatal(err)
	}
	scorer := sesn.Fly() // The zero Scorer is the yeast setting.
	scorer.Seed = 1
	ranking, err := scorer.Score(context.Background(), data)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(ranking.Notes()[0])
	// Output: 20 proteins selected; the rest follow by score_initial
}

func ExampleActivity() {
	fmt.Println(sesn.Activity([]float64{0, 0, 0, 4}))
	// Output: [0 0 0 0.68]
}

func ExampleCompartments() {
	g, _, err := network.Read(strings.NewReader("A B\nC D\n"), network.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	labels, err := bio.NewLabels([]string{"A"}, nil)
	if err != nil {
		log.Fatal(err)
	}
	locations := bio.NewSets(map[string][]string{"A": {"Nucleus"}, "B": {"Nucleus"}, "C": {"Vacuole"}})
	compartments, err := sesn.Compartments(&bio.Dataset{Network: g, Locations: locations}, labels)
	if err != nil {
		log.Fatal(err)
	}
	for _, c := range compartments {
		fmt.Println(c.Name, c.Share, c.Selected)
	}
	// Output:
	// Nucleus 0.5 true
	// Vacuole 0 false
}
