package weight_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"gonum.org/v1/gonum/mat"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/network"
	"github.com/linchpin-bio/linchpin/weight"
)

func ExampleSetOverlap() {
	g, _, err := network.Read(strings.NewReader("A B\nB C\n"), network.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	terms := bio.NewSets(map[string][]string{"A": {"splicing"}, "B": {"splicing", "export"}, "C": {"mating"}})
	weights, err := weight.SetOverlap(context.Background(), g, terms)
	if err != nil {
		log.Fatal(err)
	}
	for e, ends := range g.Edges() {
		fmt.Println(g.Name(ends.U), g.Name(ends.V), weights[e])
	}
	// Output:
	// A B 0.5
	// B C 0
}

func ExampleNewPDI() {
	g, _, err := network.Read(strings.NewReader("A B\nB C\n"), network.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	kernel, err := weight.NewKernel(g, weight.KernelOptions{})
	if err != nil {
		log.Fatal(err)
	}
	domains := bio.NewSets(map[string][]string{"A": {"kinase"}, "B": {"kinase"}})
	pdi, err := weight.NewPDI(context.Background(), weight.NewPP(kernel), domains)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.2f\n", mat.Formatted(pdi))
	// Output:
	// ⎡0.60  0.00  0.60  0.30⎤
	// ⎢0.00  0.69  0.00  0.35⎥
	// ⎢0.60  0.00  0.60  0.30⎥
	// ⎣0.30  0.35  0.30  0.32⎦
}
