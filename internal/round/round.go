// Package round removes the last digits of a score, in which numbers that are
// equal on paper differ with the order of their sums.
package round

import (
	"math"
	"strconv"
)

const digits = 11

// Score rounds x to 11 significant digits, giving the float that prints as
// those digits. It never returns a negative zero.
func Score(x float64) float64 {
	if x == 0 {
		return 0
	}
	// Powers of ten up to 1e22 are exact, so the division rounds correctly.
	if shift := digits - 1 - math.Floor(math.Log10(math.Abs(x))); 0 <= shift && shift <= 22 {
		scale := math.Pow10(int(shift))
		return math.RoundToEven(x*scale) / scale
	}
	rounded, err := strconv.ParseFloat(strconv.FormatFloat(x, 'e', digits-1, 64), 64)
	if err != nil {
		return x // Rounding up would overflow.
	}
	return rounded
}
