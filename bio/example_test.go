package bio_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/network"
)

// Everything that a reader gives can also be built from Go values.
func ExampleDataset() {
	g, _, err := network.Read(strings.NewReader("RPB1 RPB2\nRPB2 ACT1\n"), network.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	orthologs, err := bio.NewValues(map[string]float64{"RPB1": 98, "ACT1": 99})
	if err != nil {
		log.Fatal(err)
	}
	data := &bio.Dataset{
		Network:   g,
		Orthologs: orthologs,
		Complexes: bio.NewComplexes([][]string{{"RPB1", "RPB2"}}),
		Locations: bio.NewSets(map[string][]string{"RPB1": {"Nucleus"}, "ACT1": {"Cytoskeleton"}}),
	}
	fmt.Println(data.Check())
	fmt.Println(data.Check(bio.SourceDomains))
	// Output:
	// <nil>
	// missing input: domains
}

// All readers of evidence work like this one.
func ExampleReadGO() {
	g, _, err := network.Read(strings.NewReader("YDL140C YOR151C\n"), network.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	symbols, _, err := bio.ReadIDMap(strings.NewReader("RPB1,YDL140C\n"), bio.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	const file = "gene,term\nRPB1,GO:0006366\nyor151c,GO:0006366\nACT1,GO:0007010\n"
	terms, summary, err := bio.ReadGO(strings.NewReader(file), bio.ReadOptions{Network: g, IDs: []*bio.IDMap{symbols}})
	if err != nil {
		log.Fatal(err)
	}
	for term, proteins := range terms.All() {
		fmt.Println(term, proteins)
	}
	fmt.Println("did not join:", summary.Unjoined)
	// Output:
	// GO:0006366 [YDL140C YOR151C]
	// did not join: [ACT1]
}

func ExampleReadExpression() {
	const file = "gene;a1;a2;b1;b2\nRPB1;1,0;2,0;5,0;NA\n"
	expression, _, err := bio.ReadExpression(strings.NewReader(file), bio.ReadOptions{Layout: bio.Layout{Replicates: 2}})
	if err != nil {
		log.Fatal(err)
	}
	for protein, levels := range expression.Averaged().All() {
		fmt.Println(protein, levels)
	}
	// Output: RPB1 [1.5 5]
}

func ExampleReadLabels() {
	const file = "gene,status\nRPB1,essential\nGAL4,nonessential\nTOR1,conditional\n"
	labels, _, err := bio.ReadLabels(strings.NewReader(file), bio.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(labels.Proteins(bio.Essential), labels.Proteins(bio.Nonessential), labels.Proteins(bio.Untested))
	// Output: [RPB1] [GAL4] [TOR1]
}

func ExampleSets_Join() {
	g, _, err := network.Read(strings.NewReader("RPB1 RPB2\nRPB2 ACT1\n"), network.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	complexes, err := bio.NewComplexes([][]string{{"RPB1", "RPB2", "RPB3"}}).Join(g)
	if err != nil {
		log.Fatal(err)
	}
	for u, name := range g.Names() {
		fmt.Println(name, complexes.Count(u))
	}
	// Output:
	// ACT1 0
	// RPB1 1
	// RPB2 1
}
