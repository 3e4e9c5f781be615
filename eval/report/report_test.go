package report_test

import (
	"bytes"
	"context"
	"encoding/xml"
	"fmt"
	"image/png"
	"log"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/bio/manifest"
	"github.com/linchpin-bio/linchpin/bio/synthetic"
	"github.com/linchpin-bio/linchpin/eval"
	"github.com/linchpin-bio/linchpin/eval/baseline"
	"github.com/linchpin-bio/linchpin/eval/report"
	"github.com/linchpin-bio/linchpin/network"
	"github.com/linchpin-bio/linchpin/network/centrality"
)

func Example() {
	data, labels, err := synthetic.New(synthetic.Options{Proteins: 200})
	if err != nil {
		log.Fatal(err)
	}
	methods := []eval.Method{{Name: "ION", Scorer: baseline.ION{}}, {Name: "PeC", Scorer: baseline.PeC{}}}
	c, err := eval.Compare(context.Background(), data, labels, methods, eval.CompareOptions{})
	if err != nil {
		log.Fatal(err)
	}

	var page, svg strings.Builder // Or files.
	if err := (report.Page{Title: "A synthetic organism", Comparison: c}).WriteHTML(&page); err != nil {
		log.Fatal(err)
	}
	figure, err := report.ROC(c.Results...)
	if err != nil {
		log.Fatal(err)
	}
	if err := figure.WriteSVG(&svg); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Count(page.String(), "<svg"), "figures on the page")
	// Output: 11 figures on the page
}

const hostile = "<script>\x01&\"</text>"

func comparison(t *testing.T, methods int) *eval.Comparison {
	var b network.Builder
	b.AddEdge(hostile, "B")
	b.AddEdge("B", "C")
	g, _, err := b.Graph()
	require.NoError(t, err)
	labels, err := bio.NewLabels([]string{"B"}, nil)
	require.NoError(t, err)
	var list []eval.Method
	for i := range methods {
		list = append(list, eval.Method{Name: fmt.Sprint(hostile, i), Scorer: baseline.Centrality(centrality.Neighborhood)})
	}
	c, err := eval.Compare(t.Context(), &bio.Dataset{Network: g}, labels, append(list, eval.Method{Name: "<b>", Scorer: baseline.ION{}}), eval.CompareOptions{})
	require.NoError(t, err)
	return c
}

func TestPageKeepsTextAsText(t *testing.T) {
	for methods, figures := range map[int]int{1: 6 + 3, 20: 6 + 4*3 + 2} {
		var page strings.Builder
		require.NoError(t, report.Page{
			Title: hostile, Comparison: comparison(t, methods), Settings: []string{hostile},
			Inputs: []manifest.Input{{Key: "ppi", Path: "/home/private/<i>.tsv", Summary: network.Summary{Notes: []string{hostile}}}},
		}.WriteHTML(&page))
		for _, unwanted := range []string{"<script", "<b>", "<i>", "private", "NaN", "src=", "<link"} {
			assert.NotContains(t, page.String(), unwanted)
		}
		assert.Contains(t, page.String(), "skipped: missing input: orthologs")
		assert.Equal(t, figures, strings.Count(page.String(), "<svg"))
	}
	assert.ErrorIs(t, report.Page{}.WriteHTML(&bytes.Buffer{}), network.ErrEmpty)
}

func TestFiguresAreValidFiles(t *testing.T) {
	results := comparison(t, 9).Results
	for _, draw := range []func(...eval.Result) (*report.Figure, error){
		report.Jackknife, report.ROC, report.PR, report.Gains,
		func(r ...eval.Result) (*report.Figure, error) { return report.TopCounts(50, r...) },
		func(r ...eval.Result) (*report.Figure, error) { return report.Overlap(2, results[0], r...) },
	} {
		figure, err := draw(results...)
		require.NoError(t, err)
		var svg, image bytes.Buffer
		require.NoError(t, figure.WriteSVG(&svg))
		assert.Contains(t, svg.String(), "&lt;/text&gt;8")
		assert.NoError(t, xml.Unmarshal(svg.Bytes(), new(struct{})))
		require.NoError(t, figure.WritePNG(&image))
		config, err := png.DecodeConfig(&image)
		require.NoError(t, err)
		assert.Equal(t, 1250, config.Width)

		_, err = draw()
		assert.ErrorIs(t, err, network.ErrEmpty)
	}
}
