package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/bio/manifest"
	"github.com/linchpin-bio/linchpin/eval"
	"github.com/linchpin-bio/linchpin/eval/baseline"
	"github.com/linchpin-bio/linchpin/eval/report"
	"github.com/linchpin-bio/linchpin/internal/atomicfile"
	"github.com/linchpin-bio/linchpin/network"
)

// draws is how many sets of known proteins CPPK and CEPPK are averaged over.
const draws = 20

type comparer struct {
	settings
	in                inputs
	out               output
	names, rankings   []string
	reference, report string
}

func compareCommand(c *console) *cobra.Command {
	x := &comparer{out: output{console: c}}
	command := &cobra.Command{
		Use:   "compare INPUTS",
		Short: "Judge methods side by side against known labels",
		Long: "Judge methods side by side against known labels.\n\n" +
			wrap("Methods: "+methodNames()+". The default is all but the slow bc, sc, ic, cppk and ceppk. "+methodsHelp),
		Example: "  linchpin compare --demo\n  linchpin compare --data dip.json --methods all --report report.html",
		Args:    cobra.NoArgs,
		RunE:    func(command *cobra.Command, _ []string) error { return x.run(command.Context()) },
	}
	flags := command.Flags()
	flags.StringSliceVar(&x.names, "methods", nil, "the methods' `NAMES`, or all")
	flags.StringArrayVar(&x.rankings, "ranking", nil, "add another tool's ranking, as `NAME=FILE`; it may be partial")
	flags.StringVar(&x.reference, "reference", "", "the `NAME` of the method that the others are set against (default: the first)")
	flags.StringVar(&x.report, "report", "", "write a page with tables and figures to `FILE`.html")
	x.addFlags(flags)
	x.out.addFlags(flags)
	x.in.addFlags(flags)
	return command
}

func (x *comparer) run(ctx context.Context) error {
	chosen, err := x.choose(ctx)
	if err != nil {
		return err
	}
	wanted := needs{labels: true}
	for _, m := range chosen {
		wanted.sources = append(wanted.sources, m.sources...)
	}
	o, err := x.in.loadAndReport(ctx, x.out.console, wanted)
	if err != nil {
		return err
	}
	if o.Labels == nil {
		return fmt.Errorf("%w: the essential proteins (--essential), to judge by", bio.ErrMissing)
	}
	entrants, err := x.entrants(ctx, o, chosen)
	if err != nil {
		return err
	}
	c, err := eval.Compare(ctx, o.Data, o.Labels, entrants, eval.CompareOptions{Reference: x.reference, Bootstrap: eval.BootstrapOptions{Seed: x.seed}})
	if err != nil {
		return err
	}
	for _, skip := range c.Skipped {
		x.out.logf("%s: skipped: %s", skip.Name, skip.Reason)
	}
	for _, r := range c.Results {
		if len(r.Notes) > 0 {
			x.out.logf("%s: %s", r.Name, strings.Join(r.Notes, "; "))
		}
	}
	if x.report != "" {
		page := report.Page{Title: "Essential proteins: " + x.in.title(o), Comparison: c, Inputs: o.Inputs, Settings: x.described()}
		if err := atomicfile.Write(x.report, page.WriteHTML); err != nil {
			return err
		}
	}
	return writeComparison(&x.out, c)
}

// choose checks the flags, and returns the methods that they ask for.
func (x *comparer) choose(ctx context.Context) ([]method, error) {
	var chosen []method
	if len(x.names) == 0 {
		chosen = slices.DeleteFunc(methods(), func(m method) bool { return m.slow })
	}
	for _, name := range x.names {
		if strings.EqualFold(name, "all") {
			chosen = append(chosen, methods()...)
		} else if m, err := findMethod(name); err != nil {
			return nil, err
		} else {
			chosen = append(chosen, m)
		}
	}
	if x.modelPath != "" {
		m, err := x.model(ctx)
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, m)
	}
	taken := map[string]bool{}
	chosen = slices.DeleteFunc(chosen, func(m method) (repeated bool) { repeated, taken[m.name] = taken[m.name], true; return repeated })
	used := []string{x.modelPath}
	for _, pair := range x.rankings {
		name, path, _ := strings.Cut(pair, "=")
		if name == "" || path == "" || taken[name] {
			return nil, usagef("--ranking %q is not NAME=FILE with a name that no other method has", pair)
		}
		taken[name], used = true, append(used, path)
	}
	if !taken[x.reference] {
		if x.reference = strings.ToLower(x.reference); x.reference != "" && !taken[x.reference] {
			return nil, usagef("--reference %q is not one of the methods compared", x.reference)
		}
	}
	if err := x.in.resolve(); err != nil {
		return nil, err
	}
	used = append(used, x.in.paths()...)
	return chosen, cmp.Or(x.check(chosen, x.in.manifest), x.out.check(used), checkTarget(x.report, append(used, x.out.path)))
}

func (x *comparer) entrants(ctx context.Context, o *manifest.Contents, chosen []method) ([]eval.Method, error) {
	var entrants []eval.Method
	for _, m := range chosen {
		var scorers []eval.Scorer
		for len(scorers) == 0 || m.drawn && len(scorers) < draws {
			from := materials{settings: &x.settings, labels: o.Labels}
			if m.drawn {
				var err error
				if from.known, err = baseline.Draw(o.Data.Network, o.Labels, 0, x.seed*draws+uint64(len(scorers))); err != nil {
					return nil, err
				}
			}
			scorers = append(scorers, seenThrough{m.build(from), o})
		}
		entrants = append(entrants, eval.Method{Name: m.name, Scorer: scorers[0], Redraws: scorers[1:]})
	}
	for _, pair := range x.rankings {
		name, path, _ := strings.Cut(pair, "=")
		var ranking *network.Ranking
		input := manifest.Input{Key: name, Path: path}
		err := manifest.ReadFile(ctx, path, func(r io.Reader) (err error) {
			ranking, input.Summary, err = bio.ReadRanking(r, bio.ReadOptions{Network: o.Data.Network, IDs: o.IDs})
			return err
		})
		if err != nil {
			return nil, err
		}
		o.Inputs = append(o.Inputs, input)
		x.out.logf("%s", shortAccount(input))
		entrants = append(entrants, eval.Method{Name: name, Scorer: eval.ScorerFunc(func(context.Context, *bio.Dataset) (*network.Ranking, error) {
			return ranking, nil
		})})
	}
	return entrants, nil
}

// seenThrough finds what a scorer has seen under other names too, since a model
// may have been trained on this organism in another system of IDs.
type seenThrough struct {
	eval.Scorer
	organism *manifest.Contents
}

func (s seenThrough) Seen() []string {
	seen := eval.Seen(s.Scorer)
	if len(seen) == 0 {
		return nil
	}
	return bio.Resolve(s.organism.Data.Network, seen, s.organism.IDs...)
}

// described lists the settings for the report.
func (x *comparer) described() []string {
	lines := []string{
		fmt.Sprintf("seed: %d", x.seed),
		fmt.Sprintf("learned: %d folds", x.folds),
		fmt.Sprintf("ktcspm: alpha %v, gamma %v, set size %d", cmp.Or(x.ktcspm.Restart, 0.3), x.ktcspm.Kernel.Gamma, x.ktcspm.SetSize),
		"sesn: the " + x.preset + " preset",
	}
	if m := x.in.manifest; m.Cycles+m.Replicates > 0 {
		lines = append(lines, fmt.Sprintf("expression: %d cycles, %d replicates", max(1, m.Cycles), max(1, m.Replicates)))
	}
	if x.modelPath != "" {
		lines = append(lines, "model: "+filepath.Base(x.modelPath))
	}
	if x.in.demo {
		lines = append(lines, "The organism is synthetic, so these figures say nothing about accuracy on real data.")
	}
	return lines
}
