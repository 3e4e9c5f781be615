package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/linchpin-bio/linchpin/eval"
	"github.com/linchpin-bio/linchpin/eval/baseline"
	"github.com/linchpin-bio/linchpin/eval/report"
	"github.com/linchpin-bio/linchpin/network/centrality"
	"github.com/linchpin-bio/linchpin/sesn"
)

// preset returns the paper's setting for a benchmark, and how many it selects.
func preset(b benchmark) (sesn.Scorer, int) {
	s := sesn.Yeast()
	if b.Name == "fly" {
		s = sesn.Fly()
	}
	return s, int(s.Share * float64(b.Data.Network.Len()))
}

// sixMeasures judges each method at SESN's own cut, as the mean over its draws.
func (l *lab) sixMeasures(b benchmark, methods []eval.Method) (string, error) {
	_, k := preset(b)
	t := newTable(b.Name, fmt.Sprint("Essential of ", k), "SN", "SP", "PPV", "NPV", "F", "ACC")
	for _, method := range methods {
		var means [7]float64
		for _, scorer := range append(method.Redraws, method.Scorer) {
			m, err := l.measure(b, scorer)
			if err != nil {
				return "", err
			}
			c := m.Top(k)
			for i, x := range []float64{float64(c.Hits), c.SN, c.SP, c.PPV, c.NPV, c.F, c.ACC} {
				means[i] += x / float64(1+len(method.Redraws))
			}
		}
		t.row(append([]string{method.Name, fmt.Sprintf("%.0f", means[0])}, strings.Fields(strings.Trim(fmt.Sprintf("%.3f", means[1:]), "[]"))...)...)
	}
	return t.String(), nil
}

// Rivals sets SESN against its paper's comparators.
func (l *lab) Rivals(b benchmark) (string, error) {
	s, _ := preset(b)
	var cppk, ceppk []eval.Scorer
	for seed := range uint64(20) {
		known, err := baseline.Draw(b.Data.Network, b.Labels, 0, seed)
		if err != nil {
			return "", err
		}
		cppk, ceppk = append(cppk, baseline.CPPK{Known: known}), append(ceppk, baseline.CEPPK{Known: known})
	}
	return l.sixMeasures(b, []eval.Method{
		{Name: "SESN", Scorer: s}, {Name: "SIGEP", Scorer: baseline.Centrality(centrality.Significance)},
		{Name: "CPPK", Scorer: cppk[0], Redraws: cppk[1:]}, {Name: "CEPPK", Scorer: ceppk[0], Redraws: ceppk[1:]},
	})
}

// Exponents sets each of the eight to 0 in turn, and then none.
func (l *lab) Exponents(b benchmark) (string, error) {
	var methods []eval.Method
	for i, name := range strings.Fields("initial_go initial_gene initial_com initial_sub W_go W_gene W_com W_sub all") {
		s, _ := preset(b)
		a := slices.Repeat([]float64{1}, 9)
		a[i] = 0
		s.Exponents = &sesn.Exponents{
			InitialGO: a[0], InitialExpression: a[1], InitialComplexes: a[2], InitialLocations: a[3],
			EdgeGO: a[4], EdgeActivity: a[5], EdgeComplexes: a[6], EdgeLocations: a[7],
		}
		methods = append(methods, eval.Method{Name: name, Scorer: s})
	}
	return l.sixMeasures(b, methods)
}

// Removals leaves out each component in turn.
func (l *lab) Removals(b benchmark) (string, error) {
	s, _ := preset(b)
	methods := []eval.Method{{Name: "SESN", Scorer: s}}
	for _, s.Removal = range []sesn.Removal{sesn.NoSubnetworks, sesn.NoCorrection, sesn.WmatrixOnly, sesn.InitialOnly, sesn.AllCompartments} {
		methods = append(methods, eval.Method{Name: string(s.Removal), Scorer: s})
	}
	text, err := l.sixMeasures(b, methods)
	if err != nil {
		return "", err
	}
	results, err := l.compare(b, methods...)
	if err != nil {
		return "", err
	}
	image, err := l.figure(b, "sesn-removals")(report.Jackknife(results...))
	return text + "\n\n" + image, err
}

// Compartments gives each one's essential share, in bold where Eq. 12 selects it.
func (l *lab) Compartments(benchmarks []benchmark) (string, error) {
	header, rows := []string{"Compartment"}, map[string][]string{}
	var names []string
	for i, b := range benchmarks {
		header = append(header, b.Name)
		compartments, err := sesn.Compartments(b.Data, b.Labels)
		if err != nil {
			return "", err
		}
		for _, c := range compartments {
			if rows[c.Name] == nil {
				names, rows[c.Name] = append(names, c.Name), make([]string, len(benchmarks))
			}
			rows[c.Name][i] = fmt.Sprintf(map[bool]string{true: "**%.1f%%** of %d", false: "%.1f%% of %d"}[c.Selected], 100*c.Share, c.Proteins)
		}
	}
	t := newTable(header...)
	for _, name := range names {
		t.row(append([]string{name}, rows[name]...)...)
	}
	return t.String(), nil
}

// TSPIN judges SESN with and without the filter, on the proteins that keep an
// edge and on all.
func (l *lab) TSPIN(benchmarks []benchmark) (string, error) {
	t := newTable("Data", "Judged on", "Cut", "SESN", "TS-PIN, then SESN")
	for _, b := range benchmarks {
		filtered, err := baseline.TSPIN{}.Filter(l.ctx, b.Data)
		if err != nil {
			return "", err
		}
		var cutOff []string
		for u, name := range filtered.Network.Names() {
			if filtered.Network.Degree(u) == 0 {
				cutOff = append(cutOff, name)
			}
		}
		// The paper's filtered network lacks those proteins, and so selects fewer.
		n := b.Data.Network.Len()
		whole, _ := preset(b)
		after := whole
		after.Share *= float64(n-len(cutOff)) / float64(n)
		for i, leaveOut := range [][]string{cutOff, nil} {
			k := int(whole.Share * float64(n-len(leaveOut)))
			cells := []string{b.Name, fmt.Sprintf([]string{"the %d that keep an edge", "all %d"}[i], n-len(leaveOut)), fmt.Sprint(k)}
			for _, scorer := range []eval.Scorer{whole, baseline.TSPIN{Scorer: after}} {
				ranking, err := scorer.Score(l.ctx, b.Data)
				if err != nil {
					return "", err
				}
				m, err := eval.Measure(ranking, b.Labels, leaveOut...)
				if err != nil {
					return "", err
				}
				cells = append(cells, fmt.Sprint(m.Top(k).Hits))
			}
			t.row(cells...)
		}
	}
	return t.String(), nil
}

// Seeds gives the range of SESN's counts over twenty seeds.
func (l *lab) Seeds(benchmarks []benchmark) (string, error) {
	t := newTable("Data", cuts+", lowest to highest", "The authors' released ranking")
	for _, b := range benchmarks {
		s, _ := preset(b)
		hits := make([][]int, len(eval.Percents()))
		for s.Seed = range uint64(20) {
			m, err := l.measure(b, s)
			if err != nil {
				return "", err
			}
			for i, percent := range eval.Percents() {
				hits[i] = append(hits[i], m.TopPercent(percent).Hits)
			}
		}
		var ranges []string
		for _, h := range hits {
			ranges = append(ranges, fmt.Sprintf("%d–%d", slices.Min(h), slices.Max(h)))
		}
		t.row(b.Name, strings.Join(ranges, ", "), map[string]string{"DIP": publishedOnDIP("SESN")}[b.Name])
	}
	return t.String(), nil
}
