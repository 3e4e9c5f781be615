package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/linchpin-bio/linchpin/eval"
	"github.com/linchpin-bio/linchpin/eval/report"
)

// A table is Markdown, built a row at a time.
type table struct{ strings.Builder }

func newTable(header ...string) *table {
	t := &table{}
	t.row(header...)
	t.WriteString("\n" + strings.Repeat("|---", len(header)) + "|")
	return t
}

func (t *table) row(cells ...string) {
	if t.Len() > 0 {
		t.WriteString("\n")
	}
	t.WriteString("| " + strings.Join(cells, " | ") + " |")
}

const cuts = "Top 1, 5, 10, 15, 20, 25%"

func counts(r eval.Result) string { return strings.Trim(fmt.Sprintf("%.0f", r.Hits), "[]") }

func areas(auroc, ap float64) string { return fmt.Sprintf("%.3f / %.3f", auroc, ap) }

func areasOf(r eval.Result) string { return areas(r.AUROC.Value, r.AP.Value) }

// figure returns a function that saves a figure, and gives the Markdown to show it.
func (l *lab) figure(b benchmark, name string) func(*report.Figure, error) (string, error) {
	return func(f *report.Figure, err error) (string, error) {
		var svg bytes.Buffer
		if err == nil {
			err = f.WriteSVG(&svg)
		}
		if err != nil {
			return "", err
		}
		path := "figures/" + strings.ToLower(b.Name) + "-" + name + ".svg"
		return fmt.Sprintf("![%s on %s](%s)", name, b.Name, path), os.WriteFile(filepath.Join(l.out, path), svg.Bytes(), 0o666)
	}
}
