// Package ensemble holds linchpin's own scorers, which weigh all the evidence.
//
// No one sign marks an essential protein. It tends to be conserved, well
// connected and nuclear, and above all to work with other essential proteins,
// since a complex or a pathway fails as a whole.
//
// # Which scorer
//
// [Consensus] needs no labels, and runs on anything down to a bare network.
// Start with it.
//
// [Learned] is for an organism that has some labels. It gives probabilities, and
// scores each labeled protein by a model that never saw that label.
//
// [Train] fits a [Model] on organisms that have labels, to rank one that has
// none. [Model.Write] and [ReadModel] save and load it.
//
// # Looking inside
//
// [Explain] says why a protein ranks where it does. [Features] gives the table
// that the learners see, for a learner of your own.
//
// # Cost and concurrency
//
// Time and memory are nearly linear in the edges and annotations. Scorers,
// models and tables may be shared between goroutines.
package ensemble
