package report

import (
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/linchpin-bio/linchpin/bio/manifest"
	"github.com/linchpin-bio/linchpin/eval"
	"github.com/linchpin-bio/linchpin/network"
)

//go:embed page.html
var pageTemplate string

const (
	overlapTop     = 200 // As in Peng et al. 2021, Fig. 6.
	curvesPerPanel = 5   // Beside the reference.
)

// A Page is a report for a browser. All its text is escaped.
type Page struct {
	Title      string
	Comparison *eval.Comparison
	// Inputs are listed by file name alone, since a report gets passed around.
	Inputs []manifest.Input
	// Settings are lines of text, such as the options used.
	Settings []string
}

// WriteHTML saves the page. Methods are listed by average precision, and those
// that were judged on fewer proteins come last.
func (p Page) WriteHTML(w io.Writer) error {
	if p.Comparison == nil {
		return fmt.Errorf("%w: the page has no comparison", network.ErrEmpty)
	}
	v, err := newView(p)
	if err != nil {
		return err
	}
	page, err := template.New("page").Funcs(template.FuncMap{
		"base":    filepath.Base,
		"percent": func(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) },
		"count":   func(x float64) string { return fmt.Sprint(math.Round(10*x) / 10) },
	}).Parse(pageTemplate)
	if err != nil {
		return err
	}
	return page.Execute(w, v)
}

// A view is what the template shows.
type view struct {
	Page
	Percents   []float64
	Prevalence float64
	Results    []eval.Result
	OverlapTop int
	Overlaps   []overlap

	Gains, Overlap template.HTML
	Counts         []template.HTML
	Curves         [][]template.HTML
	err            error
}

func newView(p Page) (*view, error) {
	c := p.Comparison
	if err := check(c.Results); err != nil {
		return nil, err
	}
	v := &view{Page: p, Percents: eval.Percents(), Prevalence: float64(c.Essential) / float64(c.Proteins), Results: slices.Clone(c.Results)}
	slices.SortStableFunc(v.Results, func(a, b eval.Result) int {
		return cmp.Or(b.Metrics.Proteins-a.Metrics.Proteins, cmp.Compare(b.AP.Value, a.AP.Value))
	})
	at := max(0, slices.IndexFunc(v.Results, func(r eval.Result) bool { return r.Name == c.Reference }))
	reference, others := v.Results[at], slices.Delete(slices.Clone(v.Results), at, at+1)

	for _, percent := range v.Percents {
		v.Counts = append(v.Counts, v.inline(TopCounts(percent, v.Results...)))
	}
	panels := max(1, (len(others)+curvesPerPanel-1)/curvesPerPanel)
	for i := range panels {
		panel := append([]eval.Result{reference}, others[i*len(others)/panels:(i+1)*len(others)/panels]...)
		v.Curves = append(v.Curves, []template.HTML{v.inline(Jackknife(panel...)), v.inline(ROC(panel...)), v.inline(PR(panel...))})
	}
	if len(others) == 0 {
		return v, v.err
	}
	v.OverlapTop = min(overlapTop, reference.Metrics.TopPercent(25).K)
	overlaps, err := overlapsWith(v.OverlapTop, reference, others)
	if err != nil {
		return nil, err
	}
	v.Gains = v.inline(Gains(v.Results...))
	v.Overlaps, v.Overlap = overlaps, v.inline(overlapFigure(v.OverlapTop, reference, others, overlaps), nil)
	return v, v.err
}

// inline returns a figure as an element, and keeps the first error.
func (v *view) inline(f *Figure, err error) template.HTML {
	var svg strings.Builder
	if err == nil {
		err = f.WriteSVG(&svg)
	}
	v.err = cmp.Or(v.err, err)
	_, element, _ := strings.Cut(svg.String(), "<svg")
	return template.HTML("<svg" + element) // The canvas has escaped the text in it.
}
