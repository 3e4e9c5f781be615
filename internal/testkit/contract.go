package testkit

import (
	"context"
	"runtime"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/eval"
	"github.com/linchpin-bio/linchpin/network"
)

// ScorerContract tests what every scorer promises. A scorer that takes labels
// gets them through newScorer.
func ScorerContract(t *testing.T, newScorer func(*bio.Labels) eval.Scorer) {
	data, labels := Synthetic(t, 300, 1)
	scorer := newScorer(labels)
	want, err := scorer.Score(t.Context(), data)
	require.NoError(t, err)

	t.Run("any number of cores and goroutines", func(t *testing.T) {
		for _, cores := range []int{1, 5} {
			before := runtime.GOMAXPROCS(cores)
			var wg sync.WaitGroup
			for range 2 {
				wg.Go(func() {
					if got, err := scorer.Score(t.Context(), data); assert.NoError(t, err) {
						assert.Equal(t, want.Scores(), got.Scores())
					}
				})
			}
			wg.Wait()
			runtime.GOMAXPROCS(before)
		}
	})
	t.Run("canceled", func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		_, err := scorer.Score(ctx, data)
		assert.ErrorIs(t, err, context.Canceled)
	})
	t.Run("no network", func(t *testing.T) {
		for _, empty := range []*bio.Dataset{nil, {}, {Network: &network.Graph{}}} {
			_, err := scorer.Score(t.Context(), empty)
			assert.ErrorIs(t, err, network.ErrEmpty)
		}
	})
	t.Run("evidence of another organism", func(t *testing.T) {
		other := *data
		other.GO = Sets("x:AB")
		_, err := scorer.Score(t.Context(), &other)
		assert.ErrorIs(t, err, bio.ErrNoOverlap)
	})
	t.Run("each source absent", func(t *testing.T) {
		for _, without := range [][]bio.Source{bio.Sources(), bio.Sources()[:3], bio.Sources()[3:], {bio.SourceLocations}, {bio.SourceOrthologs}} {
			if _, err := scorer.Score(t.Context(), data.Without(without...)); err != nil {
				assert.ErrorIs(t, err, bio.ErrMissing)
			}
		}
	})
	t.Run("degenerate input", func(t *testing.T) { degenerate(t, newScorer) })
}

// degenerate relies on a Ranking refusing any score that is not finite.
func degenerate(t *testing.T, newScorer func(*bio.Labels) eval.Scorer) {
	zeros, err := bio.NewValues(map[string]float64{"A": 0, "B": 0})
	require.NoError(t, err)
	labels, err := bio.NewLabels([]string{"A", "C"}, nil)
	require.NoError(t, err)
	for _, edges := range []string{"A", "A B C D", "AB", "AB AC AD AE AF", "AB BC AC D E", "AB CD EF"} {
		data := &bio.Dataset{
			Network: Graph(t, edges), Orthologs: zeros,
			Domains: Sets("d:A"), Locations: Sets("Nucleus:AB"), GO: Sets("g:A"), Complexes: Sets("c:AB"),
			Expression: Expression(t, map[string][]float64{"A": {0.1, 0.1, 0.1}, "B": {0, 0, 0}}),
		}
		ranking, err := newScorer(labels).Score(t.Context(), data)
		if err != nil {
			assert.ErrorIs(t, err, eval.ErrOneClass, edges)
		} else {
			assert.Equal(t, data.Network.Len(), ranking.Len(), edges)
		}
	}
}
