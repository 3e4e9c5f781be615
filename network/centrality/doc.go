// Package centrality measures how central each protein is in a network.
//
// Removing a central protein tends to be lethal (Jeong et al. 2001), so these are
// the oldest predictors of essentiality, and the yardstick for all others. The
// definitions are those of CytoNCA (Tang et al. 2015), which published
// comparisons use. Package eval/baseline turns them into scorers.
//
// Every measure takes a graph and returns a value for each of its proteins, in
// order. Each is defined on disconnected graphs and on isolated proteins.
//
// # Cost and concurrency
//
// With n proteins and m edges, [Degree], [Neighborhood] and [LocalAverage] are
// nearly linear in m, and [Eigenvector] takes a few dozen passes over the edges.
// [Closeness] takes about n·m/64 steps, and [Betweenness], [Subgraph] and
// [Information] a multiple of n·m. Memory is linear in n + m. All cores are used,
// and no result depends on their number.
package centrality
