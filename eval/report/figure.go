// Package report draws the outcome of a comparison.
//
// A [Page] is one self-contained HTML file, with the table of an
// [eval.Comparison], all its figures, and the inputs and settings used. It has no
// scripts and loads nothing.
//
// [Jackknife], [ROC], [PR], [TopCounts], [Gains] and [Overlap] each return one
// [Figure], to save as SVG or PNG. A curve is readable with up to six methods.
//
// This is the only package of linchpin that imports gonum/plot.
package report

import (
	"fmt"
	"image/color"
	"io"
	"math"
	"strings"
	"unicode"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/linchpin-bio/linchpin/eval"
	"github.com/linchpin-bio/linchpin/network"
)

const (
	width  vg.Length = 300
	margin vg.Length = 8
)

// A Figure is one plot.
type Figure struct {
	plot   *plot.Plot
	height vg.Length
}

// WriteSVG saves the figure as SVG.
func (f *Figure) WriteSVG(w io.Writer) error {
	canvas := vgsvg.New(width, f.height)
	f.draw(canvas)
	var svg strings.Builder
	if _, err := canvas.WriteTo(&svg); err != nil {
		return err
	}
	// Few computers have the font that the text was measured in, but Arial is as wide.
	_, err := io.WriteString(w, strings.ReplaceAll(svg.String(), `"font-family:Liberation Sans;`, `"font-family:Liberation Sans,Arial,sans-serif;`))
	return err
}

// WritePNG saves the figure as PNG, at 300 dots per inch.
func (f *Figure) WritePNG(w io.Writer) error {
	canvas := vgimg.NewWith(vgimg.UseWH(width, f.height), vgimg.UseDPI(300))
	f.draw(canvas)
	_, err := vgimg.PngCanvas{Canvas: canvas}.WriteTo(w)
	return err
}

func (f *Figure) draw(canvas vg.CanvasSizer) {
	c := draw.New(canvas)
	c.SetColor(color.White)
	c.Fill(c.Path())
	f.plot.Draw(draw.Crop(c, margin, -margin, margin, -margin))
}

func newPlot(title, x, y string) *plot.Plot {
	p := plot.New()
	p.Title.Text, p.X.Label.Text, p.Y.Label.Text = title, x, y
	p.Title.TextStyle.Font, p.Title.Padding = sans(11), 6
	p.Legend.TextStyle.Font, p.Legend.Padding = sans(9), 1
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Label.TextStyle.Font, axis.Tick.Label.Font = sans(9.5), sans(9)
		axis.Tick.Length, axis.Padding, axis.Label.Padding = 3, 2, 3
		axis.Tick.Marker = plot.TickerFunc(roundTicks)
	}
	return p
}

// roundTicks labels up to seven multiples of 1, 2 or 5. The default has three,
// gives counts decimals, and can skip zero.
func roundTicks(low, high float64) []plot.Tick {
	unit := math.Pow(10, math.Floor(math.Log10((high-low)/7)))
	step := 10 * unit
	for _, factor := range []float64{5, 2} {
		if (high-low)/(factor*unit) <= 7 {
			step = factor * unit
		}
	}
	var ticks []plot.Tick
	for i := int(math.Ceil(low / step)); float64(i)*step <= high; i++ {
		ticks = append(ticks, plot.Tick{Value: float64(i) * step, Label: fmt.Sprintf("%.6g", float64(i)*step)})
	}
	return ticks
}

func addGrid(p *plot.Plot, horizontal bool) {
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = color.Gray{232}, nil
	if horizontal {
		grid.Horizontal.Color = grid.Vertical.Color
	}
	p.Add(grid)
}

func sans(size vg.Length) font.Font {
	return font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}
}

// shade returns the colors of Okabe and Ito, which color-blind readers can tell
// apart.
func shade(i int) color.Color {
	palette := [...]color.RGBA{
		{0, 0, 0, 255}, {0, 114, 178, 255}, {213, 94, 0, 255}, {0, 158, 115, 255}, {204, 121, 167, 255}, {230, 159, 0, 255}, {86, 180, 233, 255},
	}
	return palette[i%len(palette)]
}

// label makes a name short enough for a plot, and free of what XML forbids.
func label(name string) string {
	const most = 22
	runes := []rune(strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, name))
	if len(runes) > most {
		return string(runes[:most-8]) + "…" + string(runes[len(runes)-7:])
	}
	return string(runes)
}

func check(results []eval.Result) error {
	if len(results) == 0 {
		return fmt.Errorf("%w: no results to draw", network.ErrEmpty)
	}
	for _, r := range results {
		if r.Metrics == nil {
			return fmt.Errorf("%w: the result %q has no metrics", network.ErrInvalid, r.Name)
		}
	}
	return nil
}
