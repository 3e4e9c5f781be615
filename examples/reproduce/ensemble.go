package main

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/bio/manifest"
	"github.com/linchpin-bio/linchpin/ensemble"
	"github.com/linchpin-bio/linchpin/eval"
	"github.com/linchpin-bio/linchpin/eval/baseline"
	"github.com/linchpin-bio/linchpin/eval/report"
	"github.com/linchpin-bio/linchpin/ktcs"
	"github.com/linchpin-bio/linchpin/network/centrality"
)

func contenders(b benchmark) []eval.Method {
	s, _ := preset(b)
	return []eval.Method{
		{Name: "consensus", Scorer: ensemble.Consensus{}},
		{Name: "learned", Scorer: ensemble.Learned{Labels: b.Labels}},
		{Name: "learned-grouped", Scorer: ensemble.Learned{Labels: b.Labels, ByComplex: true}},
		{Name: "ktcspm", Scorer: ktcs.Scorer{}},
		{Name: "sesn", Scorer: s},
		{Name: "dc", Scorer: baseline.Centrality(centrality.Degree)},
	}
}

// Accuracy gives the areas of the main methods, and of a model trained on the
// first benchmark where that has seen none of the labels.
func (l *lab) Accuracy(benchmarks []benchmark) (string, error) {
	first := l.benchmarks[0]
	model, err := ensemble.Train(l.ctx, first)
	if err != nil {
		return "", err
	}
	t := newTable("Data", "Proteins", "Essential", "consensus", "learned", "learned-grouped", "ktcspm", "sesn", "dc", "model from "+first.Name)
	for _, b := range benchmarks {
		results, err := l.compare(b, contenders(b)...)
		if err != nil {
			return "", err
		}
		whole := results[0].Metrics
		cells := []string{b.Name, fmt.Sprint(whole.Proteins), fmt.Sprint(whole.Essential)}
		for _, r := range results {
			cells = append(cells, areasOf(r))
		}
		transferred := "same organism"
		if m, err := l.measure(b, model); err == nil && m.Proteins == whole.Proteins {
			transferred = areas(m.AUROC, m.AP)
		}
		t.row(append(cells, transferred)...)
	}
	return t.String(), nil
}

// Shortlists gives the counts of the main methods, and their paired differences.
func (l *lab) Shortlists(b benchmark) (string, error) {
	results, err := l.compare(b, contenders(b)...)
	if err != nil {
		return "", err
	}
	t := newTable(b.Name, cuts, "AP minus that of consensus (95% interval)")
	if b.Name == "DIP" {
		t.row("best published without labels, at each cut", "50 212 371 488 580 668", "")
	}
	t.row(results[0].Name, counts(results[0]), "")
	for _, r := range results[1:] {
		t.row(r.Name, counts(r), fmt.Sprintf("%+.3f (%+.3f to %+.3f)", r.Gain.AP.Value, r.Gain.AP.Low, r.Gain.AP.High))
	}
	image, err := l.figure(b, "pr")(report.PR(results...))
	return t.String() + "\n\n" + image, err
}

// Sources gives the areas of consensus without each source, and with it alone.
func (l *lab) Sources(benchmarks []benchmark) (string, error) {
	header := []string{"Evidence"}
	for _, b := range benchmarks {
		header = append(header, b.Name)
	}
	t := newTable(header...)
	add := func(name string, without ...bio.Source) error {
		cells := []string{name}
		for _, b := range benchmarks {
			m, err := l.measure(benchmark{Data: b.Data.Without(without...), Labels: b.Labels}, ensemble.Consensus{})
			if err != nil {
				return err
			}
			cells = append(cells, areas(m.AUROC, m.AP))
		}
		t.row(cells...)
		return nil
	}
	err := add("the network alone", bio.Sources()...)
	used := bio.Sources()[1:] // All but the domains.
	for i, source := range used {
		err = errors.Join(err, add("the network and "+string(source), slices.Delete(slices.Clone(used), i, i+1)...))
	}
	for _, source := range used {
		err = errors.Join(err, add("all but "+string(source), source))
	}
	return t.String(), err
}

// Soundness checks learned's calibration, and that shuffled labels teach it nothing.
func (l *lab) Soundness(benchmarks []benchmark) (string, error) {
	t := newTable("Data", "Calibration error", "AUROC with the labels shuffled")
	for _, b := range benchmarks {
		ranking, err := ensemble.Learned{Labels: b.Labels}.Score(l.ctx, b.Data)
		if err != nil {
			return "", err
		}
		known, err := b.Labels.Join(b.Data.Network)
		if err != nil {
			return "", err
		}
		var (
			excess   [10]float64
			shuffled []string
		)
		order := rand.New(rand.NewPCG(0, 0)).Perm(len(known))
		for u, p := range ranking.Scores() {
			bin := min(9, int(10*p))
			if excess[bin] += p; known[u] == bio.Essential {
				excess[bin]--
				shuffled = append(shuffled, b.Data.Network.Name(order[u]))
			}
		}
		gap := 0.0
		for _, x := range excess {
			gap += math.Abs(x) / float64(len(known))
		}
		if b.Labels, err = bio.NewLabels(shuffled, nil); err != nil {
			return "", err
		}
		m, err := l.measure(b, ensemble.Learned{Labels: b.Labels})
		if err != nil {
			return "", err
		}
		t.row(b.Name, fmt.Sprintf("%.3f", gap), fmt.Sprintf("%.3f", m.AUROC))
	}
	return t.String(), nil
}

// Unseen returns benchmarks with a network or labels that played no part in the
// choice of our recipes, if their files are at hand.
func (l *lab) Unseen() ([]benchmark, error) {
	var benchmarks []benchmark
	for _, swap := range []struct{ name, base, ppi, essential string }{
		{"yeast, STRING 12 network", "dip.json", "4932.protein.physical.links.v12.0.txt.gz", ""},
		{"human, Hart's CEGv2 labels", "human.json", "", "CEGv2.txt"},
		{"fly, OGEE's labels", "fly.json", "", "fly_labels.csv"},
	} {
		base, file := l.find(swap.base), manifest.File{Path: l.find(swap.ppi + swap.essential)}
		if base == "" || file.Path == "" {
			continue
		}
		m, err := manifest.Open(base)
		if err != nil {
			return nil, err
		}
		if swap.ppi != "" {
			m.PPI = file
		} else {
			m.Essential = file
		}
		o, err := m.Load(l.ctx)
		if err != nil {
			return nil, err
		}
		benchmarks = append(benchmarks, benchmark{Name: swap.name, Data: o.Data, Labels: o.Labels})
	}
	return benchmarks, nil
}
