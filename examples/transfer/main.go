// Transfer trains on one organism, ranks another, and explains the top ten.
//
//	go run ./examples/transfer [TRAINING.json TARGET.json]
//
// Without the two manifests, both organisms are synthetic.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/bio/manifest"
	"github.com/linchpin-bio/linchpin/bio/synthetic"
	"github.com/linchpin-bio/linchpin/ensemble"
)

func main() {
	if err := run(context.Background(), os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, manifests []string) error {
	known, target, err := organisms(ctx, manifests)
	if err != nil {
		return err
	}
	model, err := ensemble.Train(ctx, known) // model.Write would save it.
	if err != nil {
		return err
	}
	ranking, err := model.Score(ctx, target)
	if err != nil {
		return err
	}
	fmt.Println(ranking.Notes())

	var top []string
	for _, p := range ranking.Top(10) {
		top = append(top, p.Name)
	}
	explanations, err := ensemble.Explain(ctx, model, target, top...)
	if err != nil {
		return err
	}
	for _, e := range explanations {
		first := e.Contributions[1] // After the baseline.
		fmt.Printf("%2d %s %.2f, most from %s (%+.2f); nothing known of %v\n", e.Rank, e.Protein, e.Score, first.Source, first.Value, e.Missing)
	}
	return nil
}

func organisms(ctx context.Context, manifests []string) (known bio.Organism, target *bio.Dataset, err error) {
	switch len(manifests) {
	case 0:
		known.Name = "synthetic"
		if known.Data, known.Labels, err = synthetic.New(synthetic.Options{Seed: 1}); err != nil {
			return known, nil, err
		}
		if target, _, err = synthetic.New(synthetic.Options{Proteins: 800, Seed: 2}); err != nil {
			return known, nil, err
		}
		return known, target.Without(bio.SourceExpression), nil // A new organism has less data.
	case 2:
		first, err := manifest.Load(ctx, manifests[0])
		if err != nil {
			return known, nil, err
		}
		second, err := manifest.Load(ctx, manifests[1])
		if err != nil {
			return known, nil, err
		}
		return first.Organism, second.Data, nil
	}
	return known, nil, errors.New("give two manifests, or none")
}
