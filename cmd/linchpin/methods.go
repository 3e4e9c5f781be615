package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/bio/manifest"
	"github.com/linchpin-bio/linchpin/ensemble"
	"github.com/linchpin-bio/linchpin/eval"
	"github.com/linchpin-bio/linchpin/eval/baseline"
	"github.com/linchpin-bio/linchpin/ktcs"
	"github.com/linchpin-bio/linchpin/network/centrality"
	"github.com/linchpin-bio/linchpin/sesn"
)

// tspinPrefix puts the TS-PIN edge filter before any method.
const tspinPrefix = "tspin+"

// A method is a row of the table of scorers.
type method struct {
	name string
	needs
	slow  bool // Compare leaves it out unless asked.
	drawn bool // It starts from known essential proteins.
	build func(materials) eval.Scorer
}

// materials are what a scorer is built from.
type materials struct {
	*settings
	labels *bio.Labels
	known  []string
}

func methods() []method {
	var (
		all        = bio.Sources()
		expression = []bio.Source{bio.SourceExpression}
		prior      = []bio.Source{bio.SourceLocations, bio.SourceOrthologs}
		modules    = []bio.Source{bio.SourceLocations, bio.SourceGO, bio.SourceComplexes, bio.SourceExpression}
	)
	fixed := func(name string, scorer eval.Scorer, sources ...bio.Source) method {
		return method{name: name, needs: needs{sources: sources}, build: func(materials) eval.Scorer { return scorer }}
	}
	central := func(name string, measure baseline.Centrality) method { return fixed(name, measure) }
	slow := func(m method) method { m.slow = true; return m }
	return []method{
		fixed("consensus", ensemble.Consensus{}, append(modules, bio.SourceOrthologs)...),
		{name: "learned", needs: needs{all, true}, build: func(m materials) eval.Scorer {
			return ensemble.Learned{Labels: m.labels, Folds: m.folds, Seed: m.seed}
		}},
		{name: "learned-grouped", needs: needs{all, true}, build: func(m materials) eval.Scorer {
			return ensemble.Learned{Labels: m.labels, Folds: m.folds, Seed: m.seed, ByComplex: true}
		}},
		{name: "ktcspm", needs: needs{sources: append(prior, bio.SourceDomains)}, build: func(m materials) eval.Scorer { return m.ktcspm }},
		fixed("ktcspm-prior", ktcs.Prior{}, prior...),
		{name: "sesn", needs: needs{sources: modules}, build: func(m materials) eval.Scorer { return m.sesn }},
		central("dc", centrality.Degree),
		slow(central("bc", centrality.Betweenness)),
		central("cc", centrality.Closeness),
		central("ec", centrality.Eigenvector),
		slow(central("sc", centrality.Subgraph)),
		slow(central("ic", centrality.Information)),
		central("nc", centrality.Neighborhood),
		central("lac", centrality.LocalAverage),
		central("sigep", centrality.Significance),
		fixed("pec", baseline.PeC{}, expression...),
		fixed("coewc", baseline.CoEWC{}, expression...),
		fixed("wdc", baseline.WDC{}, expression...),
		fixed("jdc", baseline.JDC{}, expression...),
		fixed("ion", baseline.ION{}, bio.SourceOrthologs),
		{name: "cppk", needs: needs{nil, true}, slow: true, drawn: true, build: func(m materials) eval.Scorer {
			return baseline.CPPK{Known: m.known}
		}},
		{name: "ceppk", needs: needs{expression, true}, slow: true, drawn: true, build: func(m materials) eval.Scorer {
			return baseline.CEPPK{Known: m.known}
		}},
	}
}

func methodNames() string {
	var names []string
	for _, m := range methods() {
		names = append(names, m.name)
	}
	return strings.Join(names, ", ")
}

func findMethod(name string) (method, error) {
	name = strings.ToLower(strings.TrimSpace(name))
	base, filtered := strings.CutPrefix(name, tspinPrefix)
	table := methods()
	i := slices.IndexFunc(table, func(m method) bool { return m.name == base })
	if i < 0 {
		return method{}, usagef("unknown method %q; choose from %s", name, methodNames())
	}
	m := table[i]
	if filtered {
		m.name, m.sources = name, slices.Concat(m.sources, []bio.Source{bio.SourceExpression, bio.SourceLocations})
		m.build = func(from materials) eval.Scorer { return baseline.TSPIN{Scorer: table[i].build(from)} }
	}
	return m, nil
}

// settings are the flags that adjust the methods.
type settings struct {
	flags     *pflag.FlagSet
	seed      uint64
	folds     int
	ktcspm    ktcs.Scorer
	sesn      sesn.Scorer
	preset    string
	modelPath string
}

func (s *settings) addFlags(flags *pflag.FlagSet) {
	s.flags = flags
	flags.StringVar(&s.modelPath, "model", "", "use the model that train saved in `FILE`")
	flags.Uint64Var(&s.seed, "seed", 0, "the seed `N` of everything random")
	flags.IntVar(&s.folds, "folds", 5, "learned's number of folds, `N`")
	flags.Float64Var(&s.ktcspm.Restart, "alpha", 0, "KTCSPM's restart probability `P` (default 0.3)")
	flags.Float64Var(&s.ktcspm.Kernel.Gamma, "gamma", 1, "KTCSPM's kernel bandwidth `X`")
	flags.IntVar(&s.ktcspm.SetSize, "set-size", 200, "the size `N` of KTCSPM's target sets")
	flags.StringVar(&s.preset, "preset", "yeast", "the `NAME` of SESN's setting: yeast or fly")
}

// check refuses a value out of range, and a setting that no chosen method has.
func (s *settings) check(chosen []method, m *manifest.Manifest) error {
	preset, isPreset := map[string]sesn.Scorer{"yeast": sesn.Yeast(), "fly": sesn.Fly()}[strings.ToLower(s.preset)]
	s.sesn = preset
	s.sesn.Seed = s.seed
	if len(m.Locations.Compartments) > 0 {
		s.sesn.Removal = sesn.AllCompartments // The user has chosen them already.
	}
	k := s.ktcspm
	for _, setting := range []struct {
		flag, method, must string
		valid              bool
	}{
		{"folds", "learned", "at least 2", s.folds >= 2},
		{"alpha", "ktcspm", "between 0 and 1", 0 < k.Restart && k.Restart < 1},
		{"gamma", "ktcspm", "positive", k.Kernel.Gamma > 0 && !math.IsInf(k.Kernel.Gamma, 0)},
		{"set-size", "ktcspm", "positive", k.SetSize > 0},
		{"preset", "sesn", "yeast or fly", isPreset},
	} {
		uses := func(m method) bool {
			return strings.TrimSuffix(strings.TrimPrefix(m.name, tspinPrefix), "-grouped") == setting.method
		}
		switch {
		case !s.flags.Changed(setting.flag):
		case !setting.valid:
			return usagef("--%s is %v; it must be %s", setting.flag, s.flags.Lookup(setting.flag).Value, setting.must)
		case !slices.ContainsFunc(chosen, uses):
			return usagef("--%s is a setting of the method %s, which is not chosen", setting.flag, setting.method)
		}
	}
	return nil
}

// model reads the saved model, as a method.
func (s *settings) model(ctx context.Context) (method, error) {
	var model *ensemble.Model
	err := manifest.ReadFile(ctx, s.modelPath, func(r io.Reader) (err error) {
		model, err = ensemble.ReadModel(r)
		return err
	})
	return method{name: "model", needs: needs{sources: bio.Sources()}, build: func(materials) eval.Scorer { return model }}, err
}

// A choice is the one method of rank or explain.
type choice struct {
	settings
	name string
}

func (c *choice) addFlags(flags *pflag.FlagSet) {
	flags.StringVar(&c.name, "method", "consensus", "the method's `NAME`")
	c.settings.addFlags(flags)
}

// prepare checks the flags, loads the data, and builds the scorer. It reads what
// the method needs, and the extra sources.
func (c *choice) prepare(ctx context.Context, in *inputs, out *output, extra ...bio.Source) (*manifest.Contents, eval.Scorer, error) {
	m, err := findMethod(c.name)
	if c.modelPath != "" && c.flags.Changed("method") {
		return nil, nil, usagef("give --method or --model, not both")
	} else if c.modelPath != "" {
		m, err = c.model(ctx)
	}
	if err != nil {
		return nil, nil, err
	}
	if err := in.resolve(); err != nil {
		return nil, nil, err
	}
	if err := c.check([]method{m}, in.manifest); err != nil {
		return nil, nil, err
	}
	if err := out.check(append(in.paths(), c.modelPath)); err != nil {
		return nil, nil, err
	}
	o, err := in.loadAndReport(ctx, out.console, needs{slices.Concat(m.sources, extra), m.labels})
	if err != nil {
		return nil, nil, err
	}
	from := materials{settings: &c.settings, labels: o.Labels}
	if m.labels && o.Labels == nil {
		return nil, nil, fmt.Errorf("%s: %w: the essential proteins (--essential)", m.name, bio.ErrMissing)
	} else if m.drawn {
		from.known = o.Labels.Proteins(bio.Essential)
	}
	c.name = m.name
	return o, m.build(from), nil
}

const methodsHelp = "Any method can follow the TS-PIN edge filter, as in " + tspinPrefix + "nc."
