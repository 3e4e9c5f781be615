package main

import (
	"cmp"
	"context"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/bio/manifest"
	"github.com/linchpin-bio/linchpin/bio/synthetic"
	"github.com/linchpin-bio/linchpin/network"
)

const demoName = "synthetic demo organism"

// inputs are the flags that say what data a command works on.
type inputs struct {
	flags *pflag.FlagSet
	demo  bool
	data  []string
	files map[string]*[]string // By manifest key.

	cycles, replicates        int
	filters                   manifest.File
	minScore                  float64
	formats, columns, headers []string

	// Set by resolve.
	manifest *manifest.Manifest
	named    []string // The manifest's paths before any flag overrode them.
}

func (in *inputs) addFlags(to *pflag.FlagSet) {
	f := pflag.NewFlagSet("inputs", pflag.ContinueOnError)
	f.SortFlags, in.flags, in.files = false, f, map[string]*[]string{}
	f.BoolVar(&in.demo, "demo", false, "use a synthetic organism")
	f.StringArrayVar(&in.data, "data", nil, "a JSON `MANIFEST` that names the files; the flags below override it")
	for _, flag := range [][2]string{
		{"ppi", "the interaction network"}, {"essential", "the essential proteins, or a table of statuses"},
		{"nonessential", "the nonessential proteins (default: all others)"}, {"domains", "protein domains"},
		{"locations", "subcellular locations"}, {"orthologs", "counts of orthologs; several are added up"},
		{"go", "GO terms"}, {"complexes", "protein complexes"}, {"expression", "gene expression"},
		{"ids", "an ID map or platform table; may be repeated"},
	} {
		in.files[flag[0]] = f.StringArray(flag[0], nil, "a `FILE` with "+flag[1])
	}
	f.IntVar(&in.cycles, "cycles", 0, "the expression runs through its series `N` times")
	f.IntVar(&in.replicates, "replicates", 0, "each sample has `N` adjacent columns of expression")
	f.IntVar(&in.filters.Taxon, "taxon", 0, "keep the network's rows of this NCBI taxon `ID`")
	f.StringVar(&in.filters.Namespace, "namespace", "", "name a BioGRID or MITAB file's proteins by this `KIND`: systematic, symbol, uniprot, entrez")
	f.Float64Var(&in.minScore, "min-score", 0, "keep the edges with at least this `SCORE` (STRING's default: 700)")
	f.StringSliceVar(&in.filters.Channels, "channels", nil, "combine only these `NAMES` of STRING's channels")
	f.StringVar(&in.filters.Rename, "rename", "", "rename the network's proteins by the ID map in `FILE`")
	f.StringSliceVar(&in.filters.Compartments, "compartments", nil, "the `NAMES` or GO IDs of the locations to keep (default: the standard ones)")
	f.StringSliceVar(&in.filters.ExcludeEvidence, "exclude-evidence", nil, "drop a GAF file's rows with these `CODES`, such as IMP,IGI")
	f.StringArrayVar(&in.formats, "input-format", nil, "name a file's format, as `KEY=FORMAT`: complexes=pairs")
	f.StringArrayVar(&in.columns, "columns", nil, "name a plain table's columns, as `KEY=A,B`: ppi=1,3")
	f.StringArrayVar(&in.headers, "header", nil, "say whether a plain table has a header, as `KEY=yes|no`")
	to.AddFlagSet(f)
}

// given returns the names of the input flags that were set.
func (in *inputs) given() []string {
	var names []string
	in.flags.VisitAll(func(f *pflag.Flag) {
		if f.Changed {
			names = append(names, f.Name)
		}
	})
	return names
}

// resolve works out the manifest, without reading what it names.
func (in *inputs) resolve() (err error) {
	in.manifest = &manifest.Manifest{}
	switch {
	case in.demo && len(in.given()) > 1:
		return usagef("--demo takes no other input")
	case in.demo:
		return nil
	case len(in.data) > 1:
		return usagef("--data is given %d times; this command takes one manifest", len(in.data))
	case len(in.data) == 0 && !in.flags.Changed("ppi"):
		return usagef("no input; give --ppi FILE, --data MANIFEST or --demo")
	case len(in.data) == 1:
		if in.manifest, err = manifest.Open(in.data[0]); err != nil {
			return err
		}
		in.named = in.manifest.Paths()
	}
	if err := in.overrideFiles(); err != nil {
		return err
	}
	if err := in.overrideFilters(); err != nil {
		return err
	}
	return in.overrideLayouts()
}

// slots returns where each key's files stand in the manifest.
func (in *inputs) slots() map[string][]*manifest.File {
	m := in.manifest
	slots := map[string][]*manifest.File{
		"ppi": {&m.PPI}, "essential": {&m.Essential}, "nonessential": {&m.Nonessential}, "domains": {&m.Domains},
		"locations": {&m.Locations}, "go": {&m.GO}, "complexes": {&m.Complexes}, "expression": {&m.Expression},
	}
	for key, files := range map[string]manifest.Files{"orthologs": m.Orthologs, "ids": m.IDs} {
		for i := range files {
			slots[key] = append(slots[key], &files[i])
		}
	}
	return slots
}

func (in *inputs) overrideFiles() error {
	m := in.manifest
	for key, files := range map[string]*manifest.Files{"orthologs": &m.Orthologs, "ids": &m.IDs} {
		if in.flags.Changed(key) {
			*files = make(manifest.Files, len(*in.files[key]))
		}
	}
	slots := in.slots()
	for _, key := range slices.Sorted(maps.Keys(in.files)) {
		paths := *in.files[key]
		if len(paths) > len(slots[key]) {
			return usagef("--%s is given %d times; it takes one file", key, len(paths))
		}
		for i, path := range paths {
			*slots[key][i] = manifest.File{Path: path}
		}
	}
	if in.flags.Changed("cycles") || in.flags.Changed("replicates") {
		m.Cycles, m.Replicates = in.cycles, in.replicates
	}
	return nil
}

func (in *inputs) overrideFilters() error {
	m, given := in.manifest, in.filters
	for _, filter := range []struct {
		flag, key string
		apply     func()
	}{
		{"taxon", "ppi", func() { m.PPI.Taxon = given.Taxon }},
		{"namespace", "ppi", func() { m.PPI.Namespace = given.Namespace }},
		{"min-score", "ppi", func() { m.PPI.MinScore = &in.minScore }},
		{"channels", "ppi", func() { m.PPI.Channels = given.Channels }},
		{"rename", "ppi", func() { m.PPI.Rename = given.Rename }},
		{"compartments", "locations", func() { m.Locations.Compartments = given.Compartments }},
		{"exclude-evidence", "go", func() { m.GO.ExcludeEvidence = given.ExcludeEvidence }},
	} {
		if !in.flags.Changed(filter.flag) {
			continue
		}
		if in.slots()[filter.key][0].Path == "" {
			return usagef("--%s needs --%s", filter.flag, filter.key)
		}
		filter.apply()
	}
	return nil
}

// overrideLayouts applies the flags of the form KEY=VALUE.
func (in *inputs) overrideLayouts() error {
	for _, flag := range []struct {
		name   string
		values []string
		apply  func(f *manifest.File, value string) bool
	}{
		{"input-format", in.formats, func(f *manifest.File, value string) bool { f.Format = network.Format(value); return true }},
		{"columns", in.columns, func(f *manifest.File, value string) bool { f.Columns = strings.Split(value, ","); return true }},
		{"header", in.headers, func(f *manifest.File, value string) bool {
			has, ok := map[string]bool{"yes": true, "true": true, "no": false, "false": false}[strings.ToLower(value)]
			f.Header = &has
			return ok
		}},
	} {
		for _, pair := range flag.values {
			key, value, _ := strings.Cut(pair, "=")
			files := in.slots()[strings.ToLower(key)]
			if len(files) == 0 || value == "" || slices.ContainsFunc(files, func(f *manifest.File) bool { return f.Path == "" || !flag.apply(f, value) }) {
				form, _ := pflag.UnquoteUsage(in.flags.Lookup(flag.name))
				return usagef("--%s %q is not %s, with the key of a file that is given, such as ppi", flag.name, pair, form)
			}
		}
	}
	return nil
}

// paths returns every file that the inputs name, whether it is read or not.
func (in *inputs) paths() []string {
	return slices.Concat(in.data, in.named, in.manifest.Paths())
}

// title names the organism, after its network's file if the manifest does not.
func (in *inputs) title(o *manifest.Contents) string {
	return cmp.Or(o.Name, filepath.Base(in.manifest.PPI.Path))
}

// needs says which files to read.
type needs struct {
	sources []bio.Source
	labels  bool
}

func everything() needs { return needs{bio.Sources(), true} }

func (in *inputs) load(ctx context.Context, n needs) (*manifest.Contents, error) {
	if in.demo {
		data, labels, err := synthetic.New(synthetic.Options{})
		return &manifest.Contents{Organism: bio.Organism{Name: demoName, Data: data, Labels: labels}}, err
	}
	m := in.manifest.Only(n.sources...)
	if !n.labels {
		m.Essential, m.Nonessential = manifest.File{}, manifest.File{}
	}
	return m.Load(ctx)
}

// loadAndReport is load, with the short form of the account on standard error.
func (in *inputs) loadAndReport(ctx context.Context, c *console, n needs) (*manifest.Contents, error) {
	o, err := in.load(ctx, n)
	if err != nil {
		return nil, err
	}
	if in.demo {
		c.logf("%s: %d proteins, %d edges; figures on it say nothing about real accuracy", o.Name, o.Data.Network.Len(), o.Data.Network.NumEdges())
	}
	for _, input := range o.Inputs {
		c.logf("%s", shortAccount(input))
	}
	return o, nil
}
