package weight

import (
	"context"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/network"
)

// Correlation weights each edge by Pearson's r of its ends' profiles (SESN
// Eq. 8), over the samples in which both were measured. It is 0 where r is not
// defined: a profile is absent or constant, or missing values leave fewer than
// three samples.
func Correlation(ctx context.Context, g *network.Graph, expression *bio.Expression) ([]float64, error) {
	return correlate(ctx, g, expression, func(r float64) float64 { return r })
}

// Coexpression weights each edge by GW = (r + 1)/2, as in SESN Eq. 9. It is 0
// where the r of [Correlation] is not defined.
func Coexpression(ctx context.Context, g *network.Graph, expression *bio.Expression) ([]float64, error) {
	return correlate(ctx, g, expression, func(r float64) float64 { return (r + 1) / 2 })
}

func correlate(ctx context.Context, g *network.Graph, expression *bio.Expression, weigh func(r float64) float64) ([]float64, error) {
	profiles, err := expression.Join(g)
	if err != nil {
		return nil, fmt.Errorf("expression: %w", err)
	}
	// Complete profiles are standardized once, which makes r a dot product.
	complete := make([]bool, g.Len())
	for u, profile := range profiles {
		if complete[u] = !floats.HasNaN(profile); complete[u] && !standardize(profile) {
			profiles[u] = nil
		}
	}
	return eachEdge(ctx, g, func(u, v int) float64 {
		a, b := profiles[u], profiles[v]
		if a == nil || b == nil {
			return 0
		}
		if !complete[u] || !complete[v] {
			if a, b = measuredInBoth(a, b); len(a) < 3 || !standardize(a) || !standardize(b) {
				return 0
			}
		}
		return weigh(max(-1, min(1, floats.Dot(a, b))))
	})
}

func measuredInBoth(a, b []float64) (x, y []float64) {
	x, y = slices.Grow(x, len(a)), slices.Grow(y, len(a))
	for i := range a {
		if !math.IsNaN(a[i]) && !math.IsNaN(b[i]) {
			x, y = append(x, a[i]), append(y, b[i])
		}
	}
	return x, y
}

// standardize centers a profile and scales it to length 1, unless it is
// constant. Averaging can leave dust on a profile that is constant on paper.
func standardize(profile []float64) bool {
	if len(profile) == 0 {
		return false
	}
	if low, high := floats.Min(profile), floats.Max(profile); high-low <= 1e-12*max(-low, high) {
		return false
	}
	floats.AddConst(-floats.Sum(profile)/float64(len(profile)), profile)
	length := floats.Norm(profile, 2)
	for i := range profile {
		profile[i] /= length
	}
	return true
}
