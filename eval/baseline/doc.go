// Package baseline holds the published methods that new ones are compared with.
// Each is an [eval.Scorer].
//
// # Topology alone
//
// [Centrality] makes a scorer of any function of package network/centrality: DC,
// BC, CC, EC, SC, IC, NC, LAC and SIGEP.
//
// # With more evidence
//
// [PeC], [CoEWC], [WDC] and [JDC] add expression, of which they read the raw
// columns. [ION] adds orthologs. [CPPK] and [CEPPK] start from known essential
// proteins, which [Draw] picks for a benchmark. [TSPIN] thins the network before
// any other scorer.
//
// In the formulas, Σ runs over a protein's neighbors v, ECC is
// [centrality.EdgeClustering] and PCC is [weight.Correlation].
//
// POEM, TEGS, RWEP and RWO are absent, because their formulas were not available.
//
// All but the centralities are nearly linear in the edges. Scorers may be shared
// between goroutines.
package baseline
