package report

import (
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"

	"github.com/linchpin-bio/linchpin/eval"
)

// Jackknife plots the essential proteins found against the proteins taken, over
// the top quarter. Like the other curves, it needs only each result's Name and
// Metrics, and draws what chance gives the first as a dotted line.
func Jackknife(results ...eval.Result) (*Figure, error) {
	if err := check(results); err != nil {
		return nil, err
	}
	p := newPlot("Jackknife", "Top proteins", "Essential among them")
	p.Legend.Top, p.Legend.Left, p.Legend.XOffs = true, true, 4
	k := float64(results[0].Metrics.TopPercent(25).K)
	return curves(p, results, plotter.XYs{{}, {X: k, Y: k * prevalence(results[0])}}, func(m *eval.Metrics) []eval.Point {
		return m.Jackknife()[:m.TopPercent(25).K+1]
	})
}

// ROC plots the true against the false positive rate.
func ROC(results ...eval.Result) (*Figure, error) {
	if err := check(results); err != nil {
		return nil, err
	}
	p := newPlot("ROC", "False positive rate", "True positive rate")
	p.Legend.YOffs = 4
	return curves(p, results, plotter.XYs{{}, {X: 1, Y: 1}}, (*eval.Metrics).ROC)
}

// PR plots precision against recall, in steps whose area is the average precision.
func PR(results ...eval.Result) (*Figure, error) {
	if err := check(results); err != nil {
		return nil, err
	}
	p := newPlot("Precision and recall", "Recall", "Precision")
	p.Legend.Top, p.Y.Min, p.Y.Max = true, 0, 1
	chance := prevalence(results[0])
	return curves(p, results, plotter.XYs{{Y: chance}, {X: 1, Y: chance}}, func(m *eval.Metrics) []eval.Point {
		var steps []eval.Point
		recall := 0.0
		for _, point := range m.PR() {
			if point.X > recall {
				steps, recall = append(steps, eval.Point{X: recall, Y: point.Y}, point), point.X
			}
		}
		return steps
	})
}

func prevalence(r eval.Result) float64 {
	return float64(r.Metrics.Essential) / float64(r.Metrics.Proteins)
}

func curves(p *plot.Plot, results []eval.Result, chance plotter.XYs, curve func(*eval.Metrics) []eval.Point) (*Figure, error) {
	addGrid(p, true)
	dotted := &plotter.Line{XYs: chance}
	dotted.Color, dotted.Width, dotted.Dashes = color.Gray{130}, 0.8, []vg.Length{1, 2}
	p.Add(dotted)
	for i, r := range results {
		line := &plotter.Line{XYs: thin(curve(r.Metrics))}
		line.Color, line.Width = shade(i), 1.2
		if i >= 7 {
			line.Dashes = []vg.Length{vg.Length(2 * (i / 7)), 2}
		}
		p.Add(line)
		p.Legend.Add(label(r.Name), line)
	}
	return &Figure{p, 260}, nil
}

// thin drops the points that are less than a pixel from the last one kept.
func thin(points []eval.Point) plotter.XYs {
	const pixels = 300
	var span eval.Point
	for _, p := range points {
		span = eval.Point{X: max(span.X, p.X), Y: max(span.Y, p.Y)}
	}
	var kept plotter.XYs
	for i, p := range points {
		if last := len(kept) - 1; last < 0 || i == len(points)-1 ||
			pixels*math.Abs(p.X-kept[last].X) > span.X || pixels*math.Abs(p.Y-kept[last].Y) > span.Y {
			kept = append(kept, plotter.XY(p))
		}
	}
	return kept
}
