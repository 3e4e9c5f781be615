package main

import (
	"fmt"
	"slices"

	"github.com/linchpin-bio/linchpin/eval"
	"github.com/linchpin-bio/linchpin/eval/baseline"
	"github.com/linchpin-bio/linchpin/eval/report"
	"github.com/linchpin-bio/linchpin/ktcs"
	"github.com/linchpin-bio/linchpin/network/centrality"
)

// publishedOnDIP returns a method's counts in the literature; the page names the sources.
func publishedOnDIP(method string) string {
	return map[string]string{
		"KTCSPM": "46 209 360 474 569 651", "SESN": "46 212 371 488 577 660",
		"DC": "22 101 207 320 413 502", "BC": "24 95 182 271 361 433", "CC": "24 104 193 284 364 448",
		"EC": "24 96 195 279 377 467", "SC": "24 96 195 279 377 467", "IC": "24 102 210 316 406 504",
		"NC": "32 159 282 373 464 544", "LAC": "29 156 267 376 473 552", "ION": "41 188 331 445 547 634",
		"PeC": "39 173 293 372 438 494", "WDC": "31 157 287 390 470 533",
	}[method]
}

// Comparison sets KTCSPM against the comparators: the counts, and the overlap at 200.
func (l *lab) Comparison(b benchmark) (string, error) {
	type c = baseline.Centrality
	results, err := l.compare(b, []eval.Method{
		{Name: "KTCSPM", Scorer: ktcs.Scorer{}}, {Name: "its initial score", Scorer: ktcs.Prior{}},
		{Name: "DC", Scorer: c(centrality.Degree)}, {Name: "BC", Scorer: c(centrality.Betweenness)},
		{Name: "CC", Scorer: c(centrality.Closeness)}, {Name: "EC", Scorer: c(centrality.Eigenvector)},
		{Name: "SC", Scorer: c(centrality.Subgraph)}, {Name: "IC", Scorer: c(centrality.Information)},
		{Name: "NC", Scorer: c(centrality.Neighborhood)}, {Name: "LAC", Scorer: c(centrality.LocalAverage)},
		{Name: "PeC", Scorer: baseline.PeC{}}, {Name: "CoEWC", Scorer: baseline.CoEWC{}}, {Name: "WDC", Scorer: baseline.WDC{}},
		{Name: "JDC", Scorer: baseline.JDC{}}, {Name: "ION", Scorer: baseline.ION{}},
	}...)
	if err != nil {
		return "", err
	}
	withPublished := func(published string, cells ...string) []string {
		if b.Name != "DIP" {
			return cells
		}
		return slices.Insert(cells, 2, published)
	}
	t := newTable(withPublished("Published", "Method", cuts, "AUROC / AP", "Shared of 200", "Only KTCSPM's", "Only the other's")...)
	for i, r := range results {
		both, ours, theirs, err := eval.Overlap(results[0].Metrics, r.Metrics, 200)
		if err != nil {
			return "", err
		}
		overlap := []string{fmt.Sprint(len(both.Proteins)), fmt.Sprintf("%.0f%%", 100*ours.Share()), fmt.Sprintf("%.0f%%", 100*theirs.Share())}
		if i == 0 {
			clear(overlap)
		}
		t.row(withPublished(publishedOnDIP(r.Name), append([]string{r.Name, counts(r), areasOf(r)}, overlap...)...)...)
	}
	shown := slices.DeleteFunc(slices.Clone(results), func(r eval.Result) bool {
		return !slices.Contains([]string{"KTCSPM", "DC", "BC", "NC", "PeC", "ION"}, r.Name)
	})
	text := t.String() + "\n"
	for _, curve := range []struct {
		name string
		draw func(...eval.Result) (*report.Figure, error)
	}{{"jackknife", report.Jackknife}, {"roc", report.ROC}, {"pr", report.PR}} {
		image, err := l.figure(b, "ktcspm-"+curve.name)(curve.draw(shown...))
		if err != nil {
			return "", err
		}
		text += "\n" + image
	}
	return text, nil
}

// Alphas varies KTCSPM's restart probability.
func (l *lab) Alphas(b benchmark) (string, error) {
	var methods []eval.Method
	for tenths := 1.0; tenths <= 9; tenths++ {
		methods = append(methods, eval.Method{Name: fmt.Sprint(tenths / 10), Scorer: ktcs.Scorer{Restart: tenths / 10}})
	}
	results, err := l.compare(b, methods...)
	t := newTable("α", cuts, "AUROC / AP")
	for _, r := range results {
		t.row(r.Name, counts(r), areasOf(r))
	}
	return t.String(), err
}
