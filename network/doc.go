// Package network holds a protein interaction network, and rankings of its
// proteins.
//
// Proteins that bind each other are joined by an edge. Those with many
// partners, and those inside tight clusters, are more often essential, so every
// scorer of linchpin starts from a [Graph].
//
// # Getting a graph
//
// [Read] takes an edge list or a database's file, and returns a [Summary] of
// what it made of it. A [Builder] takes edges that are already in memory, and
// [FromUndirected] takes a gonum graph. [Graph.Undirected] goes the other way.
//
// # Numbering
//
// Proteins are numbered from 0 in the byte order of their names. Edges are
// numbered from 0 in the order of their two ends. Throughout linchpin, a value
// for each protein or each edge is a slice in that order. The numbering does
// not depend on the order of the input, and so neither does any result.
//
// # Rankings
//
// A scorer returns a [Ranking], made from one score for each protein by
// [NewRanking]. A higher score means more likely essential.
//
// # Cost and concurrency
//
// A Graph takes 8 bytes for each edge. Graphs and rankings never change, and
// any number of goroutines may share them. Long jobs throughout linchpin stop
// when their context ends, and report to a callback set by [WithProgress].
package network
