// Package ktcs implements KTCSPM, the key target convergence sets prediction
// model of Peng et al. 2021, doi:10.3389/fgene.2021.721486.
//
// The method joins proteins and their domains in one weighted network. From each
// protein it runs two random walks with restart: one over the intact set (IS) of
// all nodes, and one confined to the key target convergence set (KTCS), the 200
// domains nearest to the protein's own. The mass of those walks is averaged with
// an initial score from location and conservation.
//
// [Scorer] does it all, and its zero value is the paper's setting. It needs
// domains, and locations or orthologs.
//
// # Step by step
//
// [Initial] is the initial score, and [Prior] ranks by that alone. It carries
// most of the method's accuracy, so compare the two. [Scorer.Walker] builds the
// network, whose [Walker] gives any node's target set and walks.
//
// # Cost
//
// Time grows with the sum of the squared degrees and with the square of the
// number of domains, and memory with the latter. Scoring uses all cores, and a
// Walker may be shared between goroutines.
package ktcs
