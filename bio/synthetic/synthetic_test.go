package synthetic_test

import (
	"fmt"
	"log"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/bio/synthetic"
	"github.com/linchpin-bio/linchpin/internal/testkit"
	"github.com/linchpin-bio/linchpin/network"
)

func ExampleNew() {
	data, _, err := synthetic.New(synthetic.Options{Proteins: 500, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(data.Network.Len(), "proteins,", data.Network.NumEdges(), "edges,", data.Domains.Len(), "domain families")
	// Output: 500 proteins, 2500 edges, 100 domain families
}

func TestShape(t *testing.T) {
	for n, families := range map[int]int{20: 4, 3000: 600, 41_000: 8000} {
		data, labels := testkit.Synthetic(t, n, 0)
		assert.NoError(t, data.Check(bio.Sources()...))
		assert.Equal(t, []int{n, 5 * n, families}, []int{data.Network.Len(), data.Network.NumEdges(), data.Domains.Len()})
		if n < 1000 {
			continue
		}
		hub := 0
		for u := range n {
			hub = max(hub, data.Network.Degree(u))
		}
		assert.Greater(t, hub, 80, "a heavy tail")
		assert.InDelta(t, 0.22, float64(len(labels.Proteins(bio.Essential)))/float64(n), 0.04)
	}
}

func TestSeeds(t *testing.T) {
	a, _ := testkit.Synthetic(t, 100, 1)
	same, _ := testkit.Synthetic(t, 100, 1)
	other, _ := testkit.Synthetic(t, 100, 2)
	assert.Equal(t, a, same)
	assert.NotEqual(t, a, other)

	_, _, err := synthetic.New(synthetic.Options{Proteins: -1})
	assert.ErrorIs(t, err, network.ErrInvalid)
}
