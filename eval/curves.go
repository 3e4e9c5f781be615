package eval

import "iter"

// A Point is one point of a curve.
type Point struct{ X, Y float64 }

// blocks yields, at the end of each block of ties, the number of proteins so far
// and of essential ones among them.
func (m *Metrics) blocks() iter.Seq2[float64, float64] {
	return func(yield func(k, hits float64) bool) {
		hits := 0.0
		for i, p := range m.ranked {
			if p.essential {
				hits++
			}
			if p.endsBlock && !yield(float64(i+1), hits) {
				return
			}
		}
	}
}

// Jackknife returns the number of essential proteins in the top k, against each k
// from 0. Inside a block of ties it is the number expected over their orders.
func (m *Metrics) Jackknife() []Point {
	curve := make([]Point, 1, m.Proteins+1)
	for end, hits := range m.blocks() {
		from := curve[len(curve)-1]
		for k := from.X + 1; k <= end; k++ {
			curve = append(curve, Point{k, from.Y + (hits-from.Y)*(k-from.X)/(end-from.X)})
		}
	}
	return curve
}

// ROC returns the true positive rate against the false positive rate, at the
// origin and after each block of ties. The area under straight lines is AUROC.
func (m *Metrics) ROC() []Point {
	curve := []Point{{}}
	for k, hits := range m.blocks() {
		curve = append(curve, Point{(k - hits) / float64(m.Proteins-m.Essential), hits / float64(m.Essential)})
	}
	return curve
}

// PR returns precision against recall, after each block of ties. The area is AP
// when each point's precision holds back to the point before.
func (m *Metrics) PR() []Point {
	var curve []Point
	for k, hits := range m.blocks() {
		curve = append(curve, Point{hits / float64(m.Essential), hits / k})
	}
	return curve
}
