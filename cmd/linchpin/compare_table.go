package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/linchpin-bio/linchpin/eval"
)

// A figure is one named cell of a method's row.
type figure struct{ name, value string }

func writeComparison(out *output, c *eval.Comparison) error {
	return out.result(c, func(row func(...string)) {
		for i, r := range c.Results {
			figures := headline(r)
			if out.aligned() {
				gain := "the reference"
				if r.Name != c.Reference {
					gain = fmt.Sprintf("%+.3f (%+.3f to %+.3f)", r.Gain.AP.Value, r.Gain.AP.Low, r.Gain.AP.High)
				}
				figures = append(figures, figure{"ap gain (95%)", gain}, figure{"judged", strconv.Itoa(r.Metrics.Proteins)})
			} else {
				figures = append(figures, details(r)...)
			}
			var names, values []string
			for _, f := range figures {
				names, values = append(names, f.name), append(values, f.value)
			}
			if i == 0 {
				row(names...)
			}
			row(values...)
		}
	})
}

func headline(r eval.Result) []figure {
	figures := []figure{{"method", text(r.Name)}, {"auroc", area(r.AUROC.Value)}, {"ap", area(r.AP.Value)}}
	for i, percent := range eval.Percents() {
		figures = append(figures, figure{fmt.Sprint("top", percent), count(r.Hits[i])})
	}
	return figures
}

func details(r eval.Result) []figure {
	var figures []figure
	bounds := func(name string, i eval.Interval) {
		figures = append(figures, figure{name + "_low", area(i.Low)}, figure{name + "_high", area(i.High)})
	}
	bounds("auroc", r.AUROC)
	bounds("ap", r.AP)
	figures = append(figures, figure{"auroc_gain", area(r.Gain.AUROC.Value)})
	bounds("auroc_gain", r.Gain.AUROC)
	figures = append(figures, figure{"ap_gain", area(r.Gain.AP.Value)})
	bounds("ap_gain", r.Gain.AP)
	for i, percent := range eval.Percents() {
		figures = append(figures, figure{fmt.Sprint("top", percent, "_expected"), count(r.Expected[i])})
	}
	return append(figures, figure{"judged", strconv.Itoa(r.Metrics.Proteins)}, figure{"notes", text(strings.Join(r.Notes, "; "))})
}

func area(x float64) string { return strconv.FormatFloat(x, 'f', 4, 64) }

func count(x float64) string { return number(math.Round(10*x) / 10) }
