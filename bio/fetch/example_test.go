package fetch_test

import (
	"context"
	"fmt"
	"log"

	"github.com/linchpin-bio/linchpin/bio/fetch"
	"github.com/linchpin-bio/linchpin/bio/manifest"
)

// This example needs the network, so the tests only compile it.
func ExampleYeast() {
	ctx := context.Background()
	benchmarks, err := fetch.Yeast(ctx, fetch.Options{})
	if err != nil {
		log.Fatal(err)
	}
	dip, err := manifest.Load(ctx, benchmarks.DIP)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(dip.Data.Network.Len(), "proteins")
	fmt.Println(fetch.YeastCredits)
}
