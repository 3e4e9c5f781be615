// Package eval judges rankings against known labels.
//
// # One ranking
//
// [Measure] returns [Metrics]: the areas under the ROC and precision-recall
// curves, the curves themselves, and the counts at any cut. A lab tests the top of
// a list, so average precision and the top counts matter more than AUROC.
//
// Untested proteins are left out before anything is counted. Tied proteins are
// one block, so that name order cannot earn a method anything.
//
// # Several methods
//
// A [Scorer] is anything that ranks a data set, your own type included. [Compare]
// runs several, skips those that lack their inputs, and gives each figure an
// interval. It leaves out the proteins whose labels an [Informed] scorer has seen.
// [Difference] and [Overlap] set two rankings side by side. Package eval/report
// draws the outcome.
//
// # Robustness
//
// [Stability] shows which top proteins survive the loss of some edges, and
// [Folds] splits labels for cross-validation.
//
// Everything random takes a seed, and no result depends on the number of cores.
// Metrics never change, and may be shared between goroutines.
package eval
