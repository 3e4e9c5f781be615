package report

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/linchpin-bio/linchpin/eval"
)

// TopCounts draws a bar for each result: its essential proteins in the top
// percent of the ranking.
func TopCounts(percent float64, results ...eval.Result) (*Figure, error) {
	if err := check(results); err != nil {
		return nil, err
	}
	k := results[0].Metrics.TopPercent(percent).K
	f := rows(fmt.Sprintf("Top %v%% (%d proteins)", percent, k), "Essential proteins", results, 13)
	hits, labels := make([]float64, len(results)), plotter.XYLabels{}
	for i, r := range results {
		hits[i] = float64(r.Metrics.TopPercent(percent).Hits)
		if cut := slices.Index(eval.Percents(), percent); cut >= 0 && cut < len(r.Hits) {
			hits[i] = r.Hits[cut] // The mean, if there were several draws.
		}
		labels.XYs, labels.Labels = append(labels.XYs, plotter.XY{X: hits[i], Y: row(results, i)}), append(labels.Labels, fmt.Sprintf("%.0f", hits[i]))
	}
	numbers, err := plotter.NewLabels(labels)
	if err != nil {
		return nil, err
	}
	numbers.Offset.X = 2.5
	for i := range numbers.TextStyle {
		numbers.TextStyle[i].Font, numbers.TextStyle[i].YAlign = sans(8.5), -0.4
	}
	f.plot.Add(bars(hits, shade(1), 9, 0), numbers)
	f.plot.X.Min, f.plot.X.Max = 0, max(1, 1.1*slices.Max(hits))
	return f, nil
}

// Gains draws each result's gain in average precision over the reference of its
// comparison, with the paired interval.
func Gains(results ...eval.Result) (*Figure, error) {
	if err := check(results); err != nil {
		return nil, err
	}
	f := rows("Average precision", "Difference from the reference", results, 13)
	zero := &plotter.Line{XYs: plotter.XYs{{Y: -0.5}, {Y: float64(len(results)) - 0.5}}}
	zero.Color, zero.Width = color.Gray{130}, 0.8
	dots := &plotter.Scatter{GlyphStyle: draw.GlyphStyle{Color: shade(1), Radius: 2.2, Shape: draw.CircleGlyph{}}}
	f.plot.Add(zero)
	for i, r := range results {
		gain, y := r.Gain.AP, row(results, i)
		interval := &plotter.Line{XYs: plotter.XYs{{X: gain.Low, Y: y}, {X: gain.High, Y: y}}}
		interval.Color, interval.Width = shade(1), 1.2
		dots.XYs = append(dots.XYs, plotter.XY{X: gain.Value, Y: y})
		f.plot.Add(interval)
	}
	f.plot.Add(dots)
	return f, nil
}

// Overlap draws, for each of the others, the essential share of the proteins that
// only it has in its top k, beside that of those that only the reference has.
func Overlap(k int, reference eval.Result, others ...eval.Result) (*Figure, error) {
	if err := cmp.Or(check(others), check([]eval.Result{reference})); err != nil {
		return nil, err
	}
	overlaps, err := overlapsWith(k, reference, others)
	if err != nil {
		return nil, err
	}
	return overlapFigure(k, reference, others, overlaps), nil
}

type overlap struct {
	Name               string
	Both, Ours, Theirs eval.Group
}

func overlapsWith(k int, reference eval.Result, others []eval.Result) ([]overlap, error) {
	overlaps := make([]overlap, len(others))
	for i, other := range others {
		both, ours, theirs, err := eval.Overlap(reference.Metrics, other.Metrics, k)
		if err != nil {
			return nil, err
		}
		overlaps[i] = overlap{other.Name, both, ours, theirs}
	}
	return overlaps, nil
}

func overlapFigure(k int, reference eval.Result, others []eval.Result, overlaps []overlap) *Figure {
	ours, theirs := make([]float64, len(others)), make([]float64, len(others))
	for i, o := range overlaps {
		ours[i], theirs[i] = o.Ours.Share(), o.Theirs.Share()
	}
	f := rows(fmt.Sprintf("Where the top %d differ", k), "Essential share", others, 17)
	upper, lower := bars(ours, shade(1), 6, 3), bars(theirs, shade(5), 6, -3)
	f.plot.Add(upper, lower)
	f.plot.Legend.Add("only in "+label(reference.Name), upper)
	f.plot.Legend.Add("only in the other", lower)
	// Two empty rows make room for the legend.
	f.plot.Legend.Top, f.plot.X.Min, f.plot.X.Max, f.plot.Y.Max = true, 0, 1, f.plot.Y.Max+2
	f.height += 2 * 17
	return f
}

// rows returns a figure with a named row for each result, from the top.
func rows(title, x string, results []eval.Result, pitch vg.Length) *Figure {
	p := newPlot(title, x, "")
	addGrid(p, false)
	var names plot.ConstantTicks
	for i, r := range results {
		names = append(names, plot.Tick{Value: row(results, i), Label: label(r.Name)})
	}
	p.Y.Tick.Marker, p.Y.Tick.Length, p.Y.Width = names, 0, 0
	p.Y.Min, p.Y.Max = -0.5, float64(len(results))-0.5
	return &Figure{p, 75 + pitch*vg.Length(len(results))}
}

func row(results []eval.Result, i int) float64 { return float64(len(results) - 1 - i) }

func bars(fromTop []float64, fill color.Color, thickness, offset vg.Length) *plotter.BarChart {
	values := slices.Clone(fromTop)
	slices.Reverse(values)
	return &plotter.BarChart{Values: values, Width: thickness, Offset: offset, Color: fill, Horizontal: true}
}
