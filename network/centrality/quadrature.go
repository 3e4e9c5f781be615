package centrality

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// A quadrature is the tridiagonal matrix of a Lanczos run. It bounds a diagonal
// entry of exp(A) from both sides, so the run knows when it is done.
type quadrature struct {
	diagonal []float64
	beside   []float64 // The last links the matrix to the row that comes next.

	term, next, sum []float64
}

func (q *quadrature) reset() { q.diagonal, q.beside = q.diagonal[:0], q.beside[:0] }

func (q *quadrature) extend(diagonal, beside float64) {
	q.diagonal, q.beside = append(q.diagonal, diagonal), append(q.beside, beside)
}

// gauss returns the logarithm of a lower bound.
func (q *quadrature) gauss() float64 { return q.logExp(q.diagonal) }

// radau returns the logarithm of an upper bound. It adds the row that gives the
// matrix an eigenvalue at bound, which lies above those of A.
func (q *quadrature) radau(bound float64) float64 {
	carried := 0.0
	for i, d := range q.diagonal {
		carried = q.beside[i] * q.beside[i] / (bound - d - carried)
	}
	// A larger entry only raises the bound, and a very negative one is slow.
	return q.logExp(append(slices.Clip(q.diagonal), max(bound-carried, -bound)))
}

// logExp returns ln exp(T)₀₀, as the squared length of exp(T/2)·e₀. Shifting T
// to have no negative entry makes a series that never cancels. Eigenvectors
// would lose the tiny entries through which a far-off dense cluster counts.
func (q *quadrature) logExp(diagonal []float64) float64 {
	n, shift := len(diagonal), max(0, -floats.Min(diagonal))
	q.term, q.next, q.sum = zeros(q.term, n), zeros(q.next, n), zeros(q.sum, n)
	q.term[0], q.sum[0] = 1, 1
	logScale := 0.0
	for k, settled := 1, false; !settled; k++ {
		factor, largest := 0.5/float64(k), 0.0
		settled = k >= n
		for i, d := range diagonal {
			x := (d + shift) * q.term[i]
			if i > 0 {
				x += q.beside[i-1] * q.term[i-1]
			}
			if i+1 < n {
				x += q.beside[i] * q.term[i+1]
			}
			x *= factor
			q.next[i] = x
			q.sum[i] += x
			if x > 1e-14*q.sum[i] {
				settled = false
			}
			if x > largest {
				largest = x
			}
		}
		if q.term, q.next = q.next, q.term; largest > 0x1p400 {
			floats.Scale(0x1p-400, q.term)
			floats.Scale(0x1p-400, q.sum)
			logScale += 400 * math.Ln2
		}
	}
	return 2*(math.Log(floats.Norm(q.sum, 2))+logScale) - shift
}

func zeros(old []float64, n int) []float64 {
	x := slices.Grow(old[:0], n)[:n]
	clear(x)
	return x
}
