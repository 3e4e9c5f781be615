package ktcs_test

import (
	"context"
	"fmt"
	"log"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/bio/synthetic"
	"github.com/linchpin-bio/linchpin/ktcs"
)

func ExampleScorer() {
	data, _, err := synthetic.New(synthetic.Options{Proteins: 200})
	if err != nil {
		log.Fatal(err)
	}
	ranking, err := ktcs.Scorer{}.Score(context.Background(), data)
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range ranking.Top(2) {
		fmt.Printf("%d %s %.3f\n", p.Rank, p.Name, p.Score)
	}
	// Output:
	// 1 SYN104 0.768
	// 2 SYN111 0.765
}

func ExampleWalker_Walk() {
	ctx := context.Background()
	data, _, err := synthetic.New(synthetic.Options{Proteins: 200})
	if err != nil {
		log.Fatal(err)
	}
	walker, err := ktcs.Scorer{SetSize: 10}.Walker(ctx, data)
	if err != nil {
		log.Fatal(err)
	}
	firstDomain := data.Network.Len()
	walks, err := walker.Walk(ctx, firstDomain)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("intact %.3f, within the target set %.3f\n", floats.Sum(walks.Intact), floats.Sum(walks.Target))
	// Output:
	// intact 1.000, within the target set 0.024
}
