// Package linchpin predicts which proteins an organism cannot live without, from
// its protein interaction network and whatever else is known. This package is
// only a guide to the others.
//
// Data flows one way: files become a bio.Dataset, a scorer turns that into a
// network.Ranking, and package eval judges the ranking against labels.
//
// # Getting data
//
//   - network: the interaction graph, its readers, and rankings.
//   - bio: evidence and labels, and their readers.
//   - bio/manifest: a whole data set from its files, in one call.
//   - bio/synthetic: a made-up organism of any size.
//   - bio/fetch: the yeast benchmarks.
//
// # Scoring
//
//   - ensemble: linchpin's own scorers. Start with ensemble.Consensus.
//   - ktcs: KTCSPM (Peng et al. 2021, doi:10.3389/fgene.2021.721486).
//   - sesn: SESN (Zhao, Liu and Cao 2023, doi:10.1186/s12859-023-05583-8).
//   - eval/baseline: the methods that both papers compare with.
//
// # Judging
//
//   - eval: metrics, intervals, stability, and comparisons of scorers.
//   - eval/report: figures and an HTML page.
//
// # Building blocks
//
//   - network/centrality: nine measures of a protein's place in the graph.
//   - weight: weights of edges and proteins from evidence.
//   - rwr: random walks with restart.
//
// # Conventions
//
// Options and scorers are structs whose zero value works. Where 0 is a real
// setting the field is a pointer, to set as in new(0.0).
//
// The same input gives the same output, whatever the order of its rows and the
// number of cores. Everything random takes a seed. Values never change once built,
// so goroutines may share them.
//
// Bad data is an error, never a panic or a NaN. The kinds of error are in packages
// network and bio, for errors.Is. Long jobs stop when their context ends, and
// report to the callback of network.WithProgress.
package linchpin
