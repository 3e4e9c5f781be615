package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/bio/manifest"
	"github.com/linchpin-bio/linchpin/bio/synthetic"
	"github.com/linchpin-bio/linchpin/eval"
)

type benchmark = bio.Organism

func (l *lab) load() error {
	if l.Synthetic() {
		data, labels, err := synthetic.New(synthetic.Options{Proteins: 300})
		l.benchmarks = []benchmark{{Name: "synthetic", Data: data, Labels: labels}}
		return err
	}
	for _, name := range []string{"DIP", "BioGRID", "Gavin", "fly", "human"} {
		if path := l.find(strings.ToLower(name) + ".json"); path != "" {
			o, err := manifest.Load(l.ctx, path)
			if err != nil {
				return err
			}
			l.benchmarks = append(l.benchmarks, benchmark{Name: name, Data: o.Data, Labels: o.Labels})
		}
	}
	if len(l.benchmarks) == 0 {
		return fmt.Errorf("no benchmark in %s; get some with: linchpin fetch yeast --dir %[1]s", l.data)
	}
	return nil
}

// find returns the path of a file in or below the folder of data, or "".
func (l *lab) find(name string) string {
	for _, below := range []string{".", "*", "*/*"} {
		if paths, _ := filepath.Glob(filepath.Join(l.data, below, name)); len(paths) > 0 && !l.Synthetic() {
			return paths[0]
		}
	}
	return ""
}

// Synthetic reports whether there is no real data.
func (l *lab) Synthetic() bool { return l.data == "" }

// On returns those of the benchmarks that are at hand.
func (l *lab) On(names ...string) []benchmark {
	return slices.DeleteFunc(slices.Clone(l.benchmarks), func(b benchmark) bool { return !l.Synthetic() && !slices.Contains(names, b.Name) })
}

func (l *lab) measure(b benchmark, scorer eval.Scorer) (*eval.Metrics, error) {
	ranking, err := scorer.Score(l.ctx, b.Data)
	if err != nil {
		return nil, err
	}
	return eval.Measure(ranking, b.Labels, eval.Seen(scorer)...)
}

func (l *lab) compare(b benchmark, methods ...eval.Method) ([]eval.Result, error) {
	c, err := eval.Compare(l.ctx, b.Data, b.Labels, methods, eval.CompareOptions{})
	if err != nil {
		return nil, err
	}
	return c.Results, nil
}
