// Package bio holds what is known about proteins besides their interactions.
//
// Essential proteins tend to be conserved across species, to work in the
// nucleus, to belong to complexes, and to be expressed together with their
// partners. A [Dataset] puts such evidence beside a network, and is what every
// scorer takes.
//
// # Kinds of evidence
//
// [Sets] are groups of proteins: domain families, GO terms, compartments and
// complexes. [Values] give each protein a number, such as its count of
// orthologs. [Expression] gives each a profile. All can be built from Go values
// or read from files, with [ReadGO], [ReadDomains] and the other readers.
// Package bio/manifest reads a whole data set in one call.
//
// [Labels] say which proteins are known to be essential. They are not part of a
// Dataset, so that a scorer cannot see them unless it is handed them.
//
// # Joining
//
// Evidence is keyed by protein name, and its Join method lines it up with a
// graph, so one set of annotations serves many networks. A name in another
// letter case joins if that is unambiguous. Evidence that joins no protein is
// an error, [ErrNoOverlap].
//
// A reader that is given the network does more: it picks the column of IDs
// that joins best, translates IDs through each [IDMap], and reports those that
// did not join.
//
// # Concurrency
//
// Evidence never changes once built, and any number of goroutines may share it.
package bio
