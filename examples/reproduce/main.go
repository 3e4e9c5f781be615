// Reproduce reruns every experiment of both papers that the data allows, and
// those of linchpin's own scorers. It writes results.md and its figures.
//
//	linchpin fetch yeast --dir data
//	go run ./examples/reproduce -data data -out results
//
// It looks for dip.json, biogrid.json, gavin.json, fly.json and human.json in the
// folder and in those directly below it, and leaves out what is not there. Without
// -data it runs on a synthetic organism, which only shows how it works.
package main

import (
	"bytes"
	"context"
	_ "embed"
	"flag"
	"log"
	"os"
	"path/filepath"
	"text/template"
)

//go:embed results.tmpl
var page string

func main() {
	data := flag.String("data", "", "the `folder` of the manifests")
	out := flag.String("out", "results", "the `folder` to write to")
	flag.Parse()
	if err := run(context.Background(), *data, *out); err != nil {
		log.Fatal(err)
	}
	log.Print("wrote ", filepath.Join(*out, "results.md"))
}

// A lab holds the benchmarks. The page calls its methods, one for each experiment.
type lab struct {
	ctx        context.Context
	data, out  string
	benchmarks []benchmark
}

func run(ctx context.Context, data, out string) error {
	l := &lab{ctx: ctx, data: data, out: out}
	if err := l.load(); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(out, "figures"), 0o777); err != nil {
		return err
	}
	t, err := template.New("results").Parse(page)
	if err != nil {
		return err
	}
	var text bytes.Buffer
	if err := t.Execute(&text, l); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(out, "results.md"), text.Bytes(), 0o666)
}
