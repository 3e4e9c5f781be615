package linchpin_test

import (
	"context"
	"fmt"
	"log"

	"github.com/linchpin-bio/linchpin/bio/synthetic"
	"github.com/linchpin-bio/linchpin/ensemble"
)

func Example() {
	data, _, err := synthetic.New(synthetic.Options{}) // Or manifest.Load, for your own files.
	if err != nil {
		log.Fatal(err)
	}
	ranking, err := ensemble.Consensus{}.Score(context.Background(), data)
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range ranking.Top(3) {
		fmt.Printf("%d %s %.3f\n", p.Rank, p.Name, p.Score)
	}
	// Output:
	// 1 SYN0664 0.927
	// 2 SYN0657 0.911
	// 3 SYN1111 0.895
}
