package ensemble_test

import (
	"bytes"
	"context"
	"fmt"
	"log"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/bio/synthetic"
	"github.com/linchpin-bio/linchpin/ensemble"
)

func ExampleConsensus() {
	data, _, err := synthetic.New(synthetic.Options{Proteins: 200})
	if err != nil {
		log.Fatal(err)
	}
	ranking, err := ensemble.Consensus{}.Score(context.Background(), data)
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range ranking.Top(2) {
		fmt.Printf("%d %s %.3f\n", p.Rank, p.Name, p.Score)
	}
	// Output:
	// 1 SYN178 0.879
	// 2 SYN084 0.866
}

func ExampleLearned() {
	data, labels, err := synthetic.New(synthetic.Options{Proteins: 200})
	if err != nil {
		log.Fatal(err)
	}
	ranking, err := ensemble.Learned{Labels: labels}.Score(context.Background(), data)
	if err != nil {
		log.Fatal(err)
	}
	best := ranking.Top(1)[0]
	fmt.Printf("%s is essential with probability %.2f\n", best.Name, best.Score)
	// Output:
	// SYN188 is essential with probability 0.91
}

func ExampleTrain() {
	data, labels, err := synthetic.New(synthetic.Options{Proteins: 200})
	if err != nil {
		log.Fatal(err)
	}
	model, err := ensemble.Train(context.Background(), bio.Organism{Name: "synthetic", Data: data, Labels: labels})
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if err := model.Write(&file); err != nil {
		log.Fatal(err)
	}
	// Later, load it, and call its Score on another organism.
	if model, err = ensemble.ReadModel(&file); err != nil {
		log.Fatal(err)
	}
	fmt.Println("trained on", len(model.Seen()), "proteins")
	// Output: trained on 200 proteins
}

func ExampleExplain() {
	data, _, err := synthetic.New(synthetic.Options{Proteins: 200})
	if err != nil {
		log.Fatal(err)
	}
	explanations, err := ensemble.Explain(context.Background(), ensemble.Consensus{}, data, "SYN001")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("score %.3f\n", explanations[0].Score)
	for _, c := range explanations[0].Contributions {
		fmt.Printf("%+.3f %s\n", c.Value, c.Source)
	}
	// Output:
	// score 0.603
	// +0.500 baseline
	// +0.074 complexes
	// +0.043 locations
	// +0.016 go
	// +0.015 orthologs
	// -0.044 network
}

func ExampleFeatures() {
	data, _, err := synthetic.New(synthetic.Options{Proteins: 200})
	if err != nil {
		log.Fatal(err)
	}
	table, err := ensemble.Features(context.Background(), data, ensemble.FeatureOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(table.Dims())
	fmt.Println(table.Names()[:3])
	// Output:
	// 200 48
	// [degree neighbors_degree confident_neighbors_degree]
}
