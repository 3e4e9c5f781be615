// Package weight turns topology and evidence into weights.
//
// Measured interactions include many false ones. An edge is more credible when
// its ends share partners, functions or a compartment, or are expressed together.
// A weight is a strength: the higher, the closer.
//
// # Edges and proteins
//
// [SetOverlap], [Correlation], [Coexpression] and [Complexes] give a weight for each
// edge, in the graph's order. [LargestCompartment], [CompartmentSum] and
// [Conservation] give one for each protein. Each returns bio.ErrMissing for
// evidence that is nil.
//
// # All pairs
//
// KTCSPM weights every pair of proteins and domains: [NewKernel] and [Logistic]
// lead to [NewPP], and that to [NewPDI]. They are gonum matrices that compute
// their entries when asked, so nothing with a place for each pair of proteins is
// stored. Copy a small one with mat.DenseCopyOf. They never change, and may be
// shared between goroutines.
//
// # Sources
//
// KTCSPM: Peng et al. 2021, doi:10.3389/fgene.2021.721486.
// SESN: Zhao, Liu and Cao 2023, doi:10.1186/s12859-023-05583-8.
package weight
