package rwr_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"gonum.org/v1/gonum/mat"

	"github.com/linchpin-bio/linchpin/network"
	"github.com/linchpin-bio/linchpin/rwr"
)

func ExampleWalkMany() {
	g, _, err := network.Read(strings.NewReader("A B\nB C\n"), network.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	op, err := rwr.NewGraph(g, nil)
	if err != nil {
		log.Fatal(err)
	}
	starts := [][]float64{rwr.StartAt(op, 0), rwr.StartAt(op, 1)}
	results, err := rwr.WalkMany(context.Background(), op, starts, rwr.Options{Restart: 0.5})
	if err != nil {
		log.Fatal(err)
	}
	for u, result := range results {
		fmt.Printf("from %s: %.3f\n", g.Name(u), result.Mass)
	}
	// Output:
	// from A: [0.583 0.333 0.083]
	// from B: [0.167 0.667 0.167]
}

// A matrix may be directed. Here node 1 is dangling, and sends the walker back.
func ExampleWalk() {
	op, err := rwr.NewMatrix(mat.NewDense(2, 2, []float64{0, 1, 0, 0}))
	if err != nil {
		log.Fatal(err)
	}
	result, err := rwr.Walk(context.Background(), op, rwr.StartAt(op, 0), rwr.Options{Restart: 0.5})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.3f\n", result.Mass)
	// Output: [0.667 0.333]
}

func ExampleWalkWithin() {
	op, err := rwr.NewMatrix(mat.NewDense(2, 2, []float64{1, 1, 1, 1}))
	if err != nil {
		log.Fatal(err)
	}
	result, err := rwr.WalkWithin(context.Background(), op, rwr.StartAt(op, 0), []int{0}, rwr.Options{Restart: 0.5})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.3f\n", result.Mass)
	// Output: [0.667 0.000]
}
