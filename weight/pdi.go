package weight

import (
	"context"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/internal/parallel"
	"github.com/linchpin-bio/linchpin/network"
)

// maxDomains bounds W_DD to 1.6 GB. The human proteome has 7,000 Pfam families.
const maxDomains = 20_000

// PDI is the protein-domain network of KTCSPM Eq. 7,
//
//	⎡ W_PP   W_PD ⎤
//	⎣ W_PDᵀ  W_DD ⎦
//
// A domain's weight with any node is the mean of its members' (Eqs. 5-6). The
// nodes are the proteins in the graph's order, and then the domains in name
// order. It is a [mat.Symmetric], of which only W_DD is stored.
type PDI struct {
	pp      *PP
	domains *bio.Membership
	members [][]int32
	dd      [][]float64 // The lower triangle.
	sums    []float64
}

// NewPDI adds domains to the weights of proteins. It takes up to 20,000 domains
// with a member in the network, and 8 bytes for each pair of them.
func NewPDI(ctx context.Context, pp *PP, domains *bio.Sets) (*PDI, error) {
	joined, err := domains.Join(pp.g)
	if err != nil {
		return nil, fmt.Errorf("domains: %w", err)
	}
	n, k := pp.g.Len(), joined.Len()
	if k > maxDomains {
		return nil, fmt.Errorf("%w: %d domains, of at most %d; keep one database's, such as Pfam's", network.ErrLimit, k, maxDomains)
	}
	m := &PDI{pp: pp, domains: joined, members: make([][]int32, k), dd: make([][]float64, k), sums: make([]float64, n+k)}
	// All members stand in one slice, domain after domain, to be summed in one loop.
	var member, owner []int32
	ends, shares := make([]int, k), make([]float64, k)
	for d := range k {
		for u := range joined.Members(d) {
			member, owner = append(member, int32(u)), append(owner, int32(d))
		}
		ends[d], shares[d] = len(member), 1/float64(joined.Size(d))
	}
	for d, end := range ends {
		m.members[d] = member[end-joined.Size(d) : end]
	}
	err = parallel.ForWorkers(ctx, "domain weights", k, func() func(int) error {
		column, sums := make([]float64, n), make([]float64, k) // A column of W_PD, and its sum in each domain.
		return func(d int) error {
			err := pp.meanRow(ctx, column, m.members[d])
			clear(sums)
			for i, u := range member[:ends[d]] {
				sums[owner[i]] += column[u]
			}
			m.dd[d] = floats.MulTo(make([]float64, d+1), sums[:d+1], shares[:d+1])
			return err
		}
	})
	if err == nil {
		err = m.MulVec(ctx, m.sums, slices.Repeat([]float64{1}, n+k))
	}
	if err != nil {
		return nil, err
	}
	return m, nil
}

// Domains returns the domains. Domain d is the node d + the number of proteins.
func (m *PDI) Domains() *bio.Membership { return m.domains }

// At returns the weight between two nodes.
func (m *PDI) At(i, j int) float64 {
	i, j = min(i, j), max(i, j)
	switch n := m.pp.g.Len(); {
	case j < n:
		return m.pp.At(i, j)
	case i >= n:
		return m.dd[j-n][i-n]
	}
	var weight [1]float64
	m.Row(weight[:], i, []int{j})
	return weight[0]
}

// Row sets dst[c] to the weight between node i and columns[c]. It is much
// faster than asking for each.
func (m *PDI) Row(dst []float64, i int, columns []int) {
	n := m.pp.g.Len()
	if i >= n {
		// The stored part of the row comes first when the columns are in order.
		for c := gather(dst, m.dd[i-n], columns, n); c < len(columns); c++ {
			if j := columns[c]; j > i {
				dst[c] = m.dd[j-n][i-n]
			} else {
				dst[c] = m.At(i, j)
			}
		}
		return
	}
	counts := m.pp.count(i)
	defer m.pp.release(counts)
	for c, j := range columns {
		if j < n {
			dst[c] = m.pp.entry(int32(i), int32(j), counts.shared[j])
			continue
		}
		sum := 0.0
		for _, u := range m.members[j-n] {
			sum += m.pp.entry(int32(i), u, counts.shared[u])
		}
		dst[c] = sum / float64(len(m.members[j-n]))
	}
}

// gather copies from a row that starts at the column first, until it lacks a
// column, and returns how many it copied. Inlined, its variables would spill.
//
//go:noinline
func gather(dst, row []float64, columns []int, first int) int {
	dst = dst[:len(columns)]
	for c, j := range columns {
		at := uint(j - first)
		if at >= uint(len(row)) {
			return c
		}
		dst[c] = row[at]
	}
	return len(columns)
}

// RowSum returns the sum of node i's weights.
func (m *PDI) RowSum(i int) float64 { return m.sums[i] }

// MulVec sets dst to the product of m and x, at the cost of [PP.MulVec].
func (m *PDI) MulVec(ctx context.Context, dst, x []float64) error {
	if len(dst) != len(m.sums) || len(x) != len(dst) {
		panic(mat.ErrShape)
	}
	// The matrix is Cᵀ·W_PP·C, where C hands a domain's value out to its members.
	n := m.pp.g.Len()
	spread := slices.Clone(x[:n])
	for d, members := range m.members {
		for _, u := range members {
			spread[u] += x[n+d] / float64(len(members))
		}
	}
	if err := m.pp.MulVec(ctx, dst[:n], spread); err != nil {
		return err
	}
	for d, members := range m.members {
		sum := 0.0
		for _, u := range members {
			sum += dst[u]
		}
		dst[n+d] = sum / float64(len(members))
	}
	return nil
}

// Dims returns the number of nodes, twice.
func (m *PDI) Dims() (rows, columns int) { return len(m.sums), len(m.sums) }

// SymmetricDim returns the number of nodes.
func (m *PDI) SymmetricDim() int { return len(m.sums) }

// T returns m, which is its own transpose.
func (m *PDI) T() mat.Matrix { return m }

// PD returns the block W_PD, with a row for each protein and a column for each
// domain (KTCSPM Eq. 5).
func (m *PDI) PD() mat.Matrix { return block{m, 0, m.pp.g.Len()} }

// DD returns the block W_DD (KTCSPM Eq. 6).
func (m *PDI) DD() mat.Symmetric { return squareBlock{block{m, m.pp.g.Len(), len(m.members)}} }

// A block is some rows of the domains' columns.
type block struct {
	m           *PDI
	first, rows int
}

func (b block) Dims() (rows, columns int) { return b.rows, len(b.m.members) }
func (b block) T() mat.Matrix             { return mat.Transpose{Matrix: b} }
func (b block) At(i, j int) float64 {
	if i < 0 || i >= b.rows || j < 0 {
		panic(mat.ErrIndexOutOfRange)
	}
	return b.m.At(b.first+i, b.m.pp.g.Len()+j)
}

type squareBlock struct{ block }

func (b squareBlock) SymmetricDim() int { return b.rows }
