package network_test

import (
	"fmt"
	"log"
	"strings"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"

	"github.com/linchpin-bio/linchpin/network"
)

func ExampleRead() {
	const file = "bait,prey\nRPB1,RPB2\nRPB2,RPB1\nRPB2,RPB3\n"
	g, summary, err := network.Read(strings.NewReader(file), network.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Names())
	fmt.Println(summary)
	// Output:
	// [RPB1 RPB2 RPB3]
	// kept 2 of 3 rows, 3 proteins (dropped: 1 repeated edge)
}

func ExampleBuilder() {
	var b network.Builder
	b.AddEdge("RPB2", "RPB1")
	b.AddEdge("RPB2", "RPB3")
	b.AddProtein("ACT1")
	g, _, err := b.Graph()
	if err != nil {
		log.Fatal(err)
	}
	for u, name := range g.Names() {
		fmt.Println(u, name, g.Degree(u))
	}
	// Output:
	// 0 ACT1 0
	// 1 RPB1 1
	// 2 RPB2 2
	// 3 RPB3 1
}

func ExampleFromUndirected() {
	names := []string{"RPB1", "RPB2", "ACT1"}
	theirs := simple.NewUndirectedGraph()
	theirs.SetEdge(simple.Edge{F: simple.Node(0), T: simple.Node(1)})
	theirs.AddNode(simple.Node(2))

	g, err := network.FromUndirected(theirs, func(n graph.Node) string { return names[n.ID()] })
	if err != nil {
		log.Fatal(err)
	}
	// Undirected goes back, for gonum's algorithms.
	fmt.Println(g.Names(), len(topo.ConnectedComponents(g.Undirected())))
	// Output: [ACT1 RPB1 RPB2] 2
}

func ExampleNewRanking() {
	g, _, err := network.Read(strings.NewReader("A B\nB C\n"), network.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	ranking, err := network.NewRanking(g, []float64{0.2, 0.9, 0.2})
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range ranking.Top(3) {
		fmt.Println(p.Rank, p.Name, p.Score)
	}
	// Output:
	// 1 B 0.9
	// 2 A 0.2
	// 3 C 0.2
}
