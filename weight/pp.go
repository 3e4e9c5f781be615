package weight

import (
	"context"
	"slices"
	"sync"

	"gonum.org/v1/gonum/mat"

	"github.com/linchpin-bio/linchpin/internal/parallel"
	"github.com/linchpin-bio/linchpin/internal/sparse"
	"github.com/linchpin-bio/linchpin/network"
)

// PP weights every pair of proteins, the diagonal included,
//
//	W_PP(i,j) = (LGKS(i,j) + c² / ((dᵢ+1)·(dⱼ+1))) / 2
//
// where d is the degree and c the number of shared neighbors (KTCSPM Eq. 4). It
// is a [mat.Symmetric], and every entry is positive.
//
// Most pairs share no neighbor, and their weight depends on the degrees alone.
// So a row costs little more than visiting the neighbors of the neighbors.
type PP struct {
	g         *network.Graph
	adjacency *sparse.Matrix
	halfLGKS  []float64 // By dᵢ + dⱼ − 2c.
	degree    []int32
	inverse   []float64 // 1 / (d+1).
	degrees   []int32   // The distinct ones.
	class     []int32   // Each protein's place in degrees.
	counters  sync.Pool
}

// NewPP returns the weights that follow from a kernel.
func NewPP(k *Kernel) *PP {
	g, n := k.g, k.g.Len()
	w := &PP{g: g, adjacency: sparse.New(n, g.Neighbors), degree: make([]int32, n), inverse: make([]float64, n), class: make([]int32, n)}
	for u := range n {
		w.degree[u], w.inverse[u] = int32(g.Degree(u)), 1/float64(g.Degree(u)+1)
	}
	w.degrees = slices.Compact(slices.Sorted(slices.Values(w.degree)))
	for u, d := range w.degree {
		class, _ := slices.BinarySearch(w.degrees, d)
		w.class[u] = int32(class)
	}
	for distance := range 2*int(slices.Max(w.degrees)) + 1 {
		w.halfLGKS = append(w.halfLGKS, Logistic(k.atDistance(distance))/2)
	}
	w.counters.New = func() any { return &counter{shared: make([]int32, n), near: make([]int32, n+1)} }
	return w
}

// At returns W_PP(i,j).
func (w *PP) At(i, j int) float64 {
	return w.entry(int32(min(i, j)), int32(max(i, j)), int32(sharedNeighbors(w.g, i, j)))
}

func (w *PP) entry(i, j, shared int32) float64 {
	c := float64(shared)
	return w.halfLGKS[w.degree[i]+w.degree[j]-2*shared] + c*c*(w.inverse[i]/2)*w.inverse[j]
}

// excess is what shared neighbors add to the weight that the degrees give.
func (w *PP) excess(i, j, shared int32) float64 {
	return w.entry(i, j, shared) - w.halfLGKS[w.degree[i]+w.degree[j]]
}

// Dims returns the number of proteins, twice.
func (w *PP) Dims() (rows, columns int) { return w.g.Len(), w.g.Len() }

// SymmetricDim returns the number of proteins.
func (w *PP) SymmetricDim() int { return w.g.Len() }

// T returns w, which is its own transpose.
func (w *PP) T() mat.Matrix { return w }

// MulVec sets dst to the product of w and x, which must not overlap. It takes
// the sum of the squared degrees in steps, on all cores.
func (w *PP) MulVec(ctx context.Context, dst, x []float64) error {
	if len(dst) != w.g.Len() || len(x) != len(dst) {
		panic(mat.ErrShape)
	}
	byClass, base := make([]float64, len(w.degrees)), make([]float64, len(w.degrees))
	for u, class := range w.class {
		byClass[class] += x[u]
	}
	for a, da := range w.degrees {
		for b, db := range w.degrees {
			base[a] += w.halfLGKS[da+db] * byClass[b]
		}
	}
	const batch = 16 // Rows are too quick to hand out singly.
	return parallel.For(ctx, "", (len(dst)+batch-1)/batch, func(b int) error {
		for i := b * batch; i < min((b+1)*batch, len(dst)); i++ {
			c, sum := w.count(i), 0.0
			for _, j := range c.near {
				sum += w.excess(int32(i), j, c.shared[j]) * x[j]
			}
			dst[i] = base[w.class[i]] + sum
			w.release(c)
		}
		return nil
	})
}

// meanRow sets dst to the mean of some rows.
func (w *PP) meanRow(ctx context.Context, dst []float64, rows []int32) error {
	share, base := 1/float64(len(rows)), make([]float64, len(w.degrees))
	for _, i := range rows {
		for class, d := range w.degrees {
			base[class] += share * w.halfLGKS[w.degree[i]+d]
		}
	}
	for j, class := range w.class {
		dst[j] = base[class]
	}
	for _, i := range rows {
		if err := ctx.Err(); err != nil {
			return err
		}
		c := w.count(int(i))
		for _, j := range c.near {
			dst[j] += share * w.excess(i, j, c.shared[j])
		}
		w.release(c)
	}
	return nil
}
