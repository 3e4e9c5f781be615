package weight

import (
	"cmp"
	"fmt"
	"math"

	"gonum.org/v1/gonum/mat"

	"github.com/linchpin-bio/linchpin/network"
)

// KernelOptions adjusts a [Kernel]. The zero value is KTCSPM's setting.
type KernelOptions struct {
	// Gamma is the bandwidth γ′; 0 means 1.
	Gamma float64
	// SumNorms divides γ′ by the sum of the profiles' squared norms, as KTCSPM's
	// Eq. 2 is printed, which makes all pairs nearly alike. The default is their
	// mean, as in the kernel's source (van Laarhoven et al. 2011).
	SumNorms bool
}

// A Kernel is the Gaussian interaction profile similarity of proteins,
//
//	GKS(i,j) = exp(−γ·‖IP(i) − IP(j)‖²)
//
// where IP(i) is row i of the adjacency matrix (KTCSPM Eqs. 1-2). It is a
// [mat.Symmetric].
type Kernel struct {
	g     *network.Graph
	gamma float64
}

// NewKernel returns the kernel of g. Without any edge, all proteins are alike.
func NewKernel(g *network.Graph, opt KernelOptions) (*Kernel, error) {
	if g == nil || g.Len() == 0 {
		return nil, fmt.Errorf("%w: no proteins to weight", network.ErrEmpty)
	}
	norms := float64(max(1, 2*g.NumEdges()))
	if !opt.SumNorms {
		norms /= float64(g.Len())
	}
	gamma := cmp.Or(opt.Gamma, 1) / norms
	if !(gamma > 0) || math.IsInf(gamma, 0) {
		return nil, fmt.Errorf("%w: the bandwidth gamma is %v; it must be positive and finite", network.ErrInvalid, opt.Gamma)
	}
	return &Kernel{g, gamma}, nil
}

// At returns GKS(i,j).
func (k *Kernel) At(i, j int) float64 {
	return k.atDistance(k.g.Degree(i) + k.g.Degree(j) - 2*sharedNeighbors(k.g, i, j))
}

// atDistance takes the number of proteins adjacent to just one of the two.
func (k *Kernel) atDistance(squared int) float64 { return math.Exp(-k.gamma * float64(squared)) }

// Dims returns the number of proteins, twice.
func (k *Kernel) Dims() (rows, columns int) { return k.g.Len(), k.g.Len() }

// SymmetricDim returns the number of proteins.
func (k *Kernel) SymmetricDim() int { return k.g.Len() }

// T returns k, which is its own transpose.
func (k *Kernel) T() mat.Matrix { return k }

// Logistic sharpens a similarity, taking 0 to 0.0001 and 1 to 0.94:
//
//	LGKS = 1 / (1 + exp(−12·GKS + ln 9999))
//
// as in KTCSPM Eq. 3.
func Logistic(similarity float64) float64 { return 1 / (1 + 9999*math.Exp(-12*similarity)) }

func sharedNeighbors(g *network.Graph, i, j int) int {
	if g.Degree(i) > g.Degree(j) {
		i, j = j, i
	}
	shared := 0
	for v := range g.Neighbors(i) {
		if _, ok := g.EdgeIndex(v, j); ok {
			shared++
		}
	}
	return shared
}
