// Package sesn implements SESN, the seed expansion method of Zhao, Liu and Cao
// 2023, doi:10.1186/s12859-023-05583-8.
//
// Essential proteins bind each other, so SESN grows a set of them. It cuts the
// network into one sub-network for each sample of expression, holding the
// proteins that are active then. From a random seed in each, it keeps adding the
// protein that is tied most strongly to the set. An error correction swaps the
// set's weakest member for a stronger neighbor. Proteins rank in order of entry.
//
// [Scorer] does it all. Its zero value is the paper's yeast setting, and [Fly]
// gives the other. It uses GO terms, expression, complexes and locations, and
// does without any that are absent. The authors chose both settings on the labels
// that they report on, which flatters the method on those benchmarks.
//
// # Step by step
//
// [Activity] and [Subnetworks] cut the network. [Scorer.Initial] weights the
// proteins, and [Scorer.Wmatrix] the sub-networks' edges. [Scorer.Select] grows
// the set. [Compartments] repeats the paper's choice of compartments, and is the
// only function that takes labels.
//
// # Cost
//
// Time and memory are nearly linear in the edges of all sub-networks. A Scorer
// may be shared between goroutines.
package sesn
