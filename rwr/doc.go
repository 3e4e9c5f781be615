// Package rwr runs random walks with restart.
//
// A walker moves from node to node, and at each step goes back to its start with
// probability α. Where it is found in the long run measures how close each node
// is to the start, by all paths at once. With W the matrix of transitions and s
// the start, that distribution is the fixed point of
//
//	x ← (1 − α)·Wᵀ·x + α·s
//
// # Operators
//
// An [Operator] takes one step. [NewGraph] makes one from a plain or weighted
// network and [NewMatrix] from a gonum matrix, and your own type can be one.
//
// # Walks
//
// [Walk] runs one walk, [WalkMany] a block of them, and [WalkWithin] one that is
// confined to a set. [StartAt] makes a start from one node or several.
//
// A dangling node has no way out. Its mass goes back to the start, so that the
// result still sums to 1. Not converging is an error.
//
// # Cost and concurrency
//
// A step on a graph costs its edges. Walks on a graph are solved by conjugate
// gradients, eight at a time on each core, in a few dozen steps. Results do not
// depend on the number of cores, or on which walks run together. The operators
// of this package may be shared between goroutines.
package rwr
