package round

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestScoreAgreesWithDecimalPrinting(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		x := rng.NormFloat64() * math.Pow10(rng.IntN(60)-30)
		want, err := strconv.ParseFloat(strconv.FormatFloat(x, 'e', 10, 64), 64)
		require.NoError(t, err)
		require.Equal(t, want, Score(x))
	}
	assert.Equal(t, 0.3, Score(math.Nextafter(0.3, 1)))
	assert.False(t, math.Signbit(Score(math.Copysign(0, -1))))
	assert.False(t, math.IsInf(Score(math.MaxFloat64), 0))
}
