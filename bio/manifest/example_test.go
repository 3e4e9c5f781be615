package manifest_test

import (
	"context"
	"fmt"
	"log"

	"github.com/linchpin-bio/linchpin/bio/manifest"
)

func ExampleLoad() {
	organism, err := manifest.Load(context.Background(), "testdata/organism.json")
	if err != nil {
		log.Fatal(err)
	}
	for _, input := range organism.Inputs {
		fmt.Printf("%s: %v\n", input.Key, input.Summary)
	}
	// Output:
	// ppi: kept 2 of 3 rows, 3 proteins (dropped: 1 below the score cut-off)
	// domains: kept 2 of 3 rows, 2 proteins, 66.7% of the network (dropped: 1 not in the network)
	// essential: kept 1 of 1 rows, 1 proteins, 33.3% of the network
}

func ExampleManifest_Load() {
	m := manifest.Manifest{PPI: manifest.File{Path: "testdata/links.txt"}, Domains: manifest.File{Path: "testdata/domains.tsv"}}
	organism, err := m.Load(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(organism.Data.Network.Names(), organism.Data.Domains.Len())
	// Output: [P1 P2 P3 P4] 2
}

func ExampleInspect() {
	d, err := manifest.Inspect(context.Background(), "testdata/links.txt")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s, for the key %q\n", d.Title, d.Key)
	// Output: STRING links, for the key "ppi"
}
