// Package sparse multiplies and solves with a graph's adjacency matrix, for
// several vectors at once. Following an edge costs more than the arithmetic, so
// eight vectors side by side take little longer than two.
package sparse

import "iter"

// Lanes is the number of vectors in a block.
const Lanes = 8

// A Cell holds one node's entry of each vector. A []Cell is a block of vectors.
type Cell = [Lanes]float64

// A Matrix is a symmetric matrix with a zero diagonal, stored by rows.
type Matrix struct {
	start   []int
	columns []int32
	weights []float64 // Nil if every entry is 1.
}

// New returns the n × n matrix that has a 1 in the columns of each row.
func New(n int, row func(u int) iter.Seq[int]) *Matrix {
	m := &Matrix{start: make([]int, n+1)}
	for u := range n {
		for v := range row(u) {
			m.columns = append(m.columns, int32(v))
		}
		m.start[u+1] = len(m.columns)
	}
	return m
}

// Weighted returns a matrix with other values in place of the ones, row by row.
func (m *Matrix) Weighted(weights []float64) *Matrix {
	return &Matrix{m.start, m.columns, weights}
}

// Len returns the number of rows.
func (m *Matrix) Len() int { return len(m.start) - 1 }

// Entries returns the number of entries, which is twice the edges.
func (m *Matrix) Entries() int { return len(m.columns) }

// Row returns the columns of row u. They must not be changed.
func (m *Matrix) Row(u int) []int32 { return m.columns[m.start[u]:m.start[u+1]] }

// MulVec sets dst to the product with x.
func (m *Matrix) MulVec(dst, x []float64) {
	for u := range dst {
		sum := 0.0
		for i, v := range m.Row(u) {
			if m.weights == nil {
				sum += x[v]
			} else {
				sum += m.weights[m.start[u]+i] * x[v]
			}
		}
		dst[u] = sum
	}
}

// Mul sets dst to the product with the block x. The sums are spelled out because
// the compiler keeps variables in registers, and arrays in memory.
func (m *Matrix) Mul(dst, x []Cell) {
	for u := range dst {
		var s0, s1, s2, s3, s4, s5, s6, s7 float64
		if m.weights == nil {
			for _, v := range m.Row(u) {
				c := &x[v]
				s0, s1, s2, s3 = s0+c[0], s1+c[1], s2+c[2], s3+c[3]
				s4, s5, s6, s7 = s4+c[4], s5+c[5], s6+c[6], s7+c[7]
			}
		} else {
			for i, v := range m.Row(u) {
				c, w := &x[v], m.weights[m.start[u]+i]
				s0, s1, s2, s3 = s0+w*c[0], s1+w*c[1], s2+w*c[2], s3+w*c[3]
				s4, s5, s6, s7 = s4+w*c[4], s5+w*c[5], s6+w*c[6], s7+w*c[7]
			}
		}
		d := &dst[u]
		d[0], d[1], d[2], d[3], d[4], d[5], d[6], d[7] = s0, s1, s2, s3, s4, s5, s6, s7
	}
}

// Dot returns the dot product of a and b in each lane.
func Dot(a, b []Cell) Cell {
	var s0, s1, s2, s3, s4, s5, s6, s7 float64
	for u := range a {
		x, y := &a[u], &b[u]
		s0, s1, s2, s3 = s0+x[0]*y[0], s1+x[1]*y[1], s2+x[2]*y[2], s3+x[3]*y[3]
		s4, s5, s6, s7 = s4+x[4]*y[4], s5+x[5]*y[5], s6+x[6]*y[6], s7+x[7]*y[7]
	}
	return Cell{s0, s1, s2, s3, s4, s5, s6, s7}
}

// AddScaled sets dst to x + k·y, with a factor for each lane.
func AddScaled(dst, x []Cell, k Cell, y []Cell) {
	k0, k1, k2, k3, k4, k5, k6, k7 := k[0], k[1], k[2], k[3], k[4], k[5], k[6], k[7]
	for u := range dst {
		d, a, b := &dst[u], &x[u], &y[u]
		d[0], d[1], d[2], d[3] = a[0]+k0*b[0], a[1]+k1*b[1], a[2]+k2*b[2], a[3]+k3*b[3]
		d[4], d[5], d[6], d[7] = a[4]+k4*b[4], a[5]+k5*b[5], a[6]+k6*b[6], a[7]+k7*b[7]
	}
}

// Scale multiplies x by a factor for each lane.
func Scale(x []Cell, k Cell) {
	k0, k1, k2, k3, k4, k5, k6, k7 := k[0], k[1], k[2], k[3], k[4], k[5], k[6], k[7]
	for u := range x {
		c := &x[u]
		c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7] = k0*c[0], k1*c[1], k2*c[2], k3*c[3], k4*c[4], k5*c[5], k6*c[6], k7*c[7]
	}
}
