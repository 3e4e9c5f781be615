package eval_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/bio/synthetic"
	"github.com/linchpin-bio/linchpin/eval"
	"github.com/linchpin-bio/linchpin/eval/baseline"
	"github.com/linchpin-bio/linchpin/network"
	"github.com/linchpin-bio/linchpin/network/centrality"
)

func ExampleMeasure() {
	g, _, err := network.Read(strings.NewReader("A B\nC D\n"), network.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	ranking, err := network.NewRanking(g, []float64{0.9, 0.7, 0.4, 0.1})
	if err != nil {
		log.Fatal(err)
	}
	labels, err := bio.NewLabels([]string{"A", "C"}, nil)
	if err != nil {
		log.Fatal(err)
	}
	m, err := eval.Measure(ranking, labels)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("AUROC %.2f, AP %.2f, %d of the top 2\n", m.AUROC, m.AP, m.Top(2).Hits)
	// Output: AUROC 0.75, AP 0.83, 1 of the top 2
}

// A function of your own competes on equal terms.
func ExampleCompare() {
	data, labels, err := synthetic.New(synthetic.Options{Proteins: 500})
	if err != nil {
		log.Fatal(err)
	}
	conserved := func(_ context.Context, data *bio.Dataset) (*network.Ranking, error) {
		counts, _, err := data.Orthologs.Join(data.Network)
		if err != nil {
			return nil, err
		}
		return network.NewRanking(data.Network, counts)
	}
	c, err := eval.Compare(context.Background(), data.Without(bio.SourceExpression), labels, []eval.Method{
		{Name: "degree", Scorer: baseline.Centrality(centrality.Degree)},
		{Name: "mine", Scorer: eval.ScorerFunc(conserved)},
		{Name: "PeC", Scorer: baseline.PeC{}},
	}, eval.CompareOptions{})
	if err != nil {
		log.Fatal(err)
	}
	gain := c.Results[1].Gain.AP
	fmt.Printf("on synthetic data, mine gains %.2f (%.2f to %.2f) over %s\n", gain.Value, gain.Low, gain.High, c.Reference)
	fmt.Println(c.Skipped)
	// Output:
	// on synthetic data, mine gains 0.10 (0.01 to 0.19) over degree
	// [{PeC missing input: expression}]
}

func ExampleStability() {
	g, _, err := network.Read(strings.NewReader("A B\nA C\nA D\nA E\nA F\nB C\n"), network.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	degree := baseline.Centrality(centrality.Degree)
	shares, err := eval.Stability(context.Background(), degree, &bio.Dataset{Network: g}, eval.StabilityOptions{Top: 3})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%v %.1f\n", g.Names(), shares)
	// Output:
	// [A B C D E F] [1.0 0.9 0.9 0.1 0.1 0.1]
}

func ExampleFolds() {
	labels := []bio.Label{bio.Essential, bio.Essential, bio.Nonessential, bio.Nonessential, bio.Untested}
	folds, err := eval.Folds(labels, nil, 2, 0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(folds)
	// Output:
	// [0 1 1 0 -1]
}
