package manifest

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/internal/parallel"
	"github.com/linchpin-bio/linchpin/network"
)

// Contents are all that a manifest names, read and joined to the network.
type Contents struct {
	bio.Organism
	IDs    []*bio.IDMap
	Inputs []Input
}

// An Input is one file, and what was made of it.
type Input struct {
	Key  string `json:"key"` // Its key in a manifest.
	Path string `json:"path"`
	network.Summary
}

// Load reads a manifest and the files that it names.
func Load(ctx context.Context, path string) (*Contents, error) {
	m, err := Open(path)
	if err != nil {
		return nil, err
	}
	return m.Load(ctx)
}

// Load reads the network and the ID maps, and then the other files side by side.
func (m *Manifest) Load(ctx context.Context) (*Contents, error) {
	if m.PPI.Path == "" {
		return nil, fmt.Errorf(`%w: a network, given as "ppi" (--ppi)`, bio.ErrMissing)
	}
	if m.Essential.Path == "" && m.Nonessential.Path != "" {
		return nil, fmt.Errorf("%w: the essential proteins, to go with the nonessential ones", bio.ErrMissing)
	}
	o := &Contents{Organism: bio.Organism{Name: m.Name, Data: &bio.Dataset{}}, IDs: make([]*bio.IDMap, len(m.IDs))}
	l := &loader{contents: o, layout: bio.Layout{Cycles: m.Cycles, Replicates: m.Replicates}}
	var rename *bio.IDMap
	add(l, "rename", File{Path: m.PPI.Rename}, bio.ReadIDMap, &rename)
	if err := l.run(ctx); err != nil {
		return nil, err
	}

	add(l, "ppi", m.PPI, networkReader(m.PPI, rename), &o.Data.Network)
	if err := l.run(ctx); err != nil {
		return nil, err
	}
	for i, f := range m.IDs {
		add(l, "ids", f, bio.ReadIDMap, &o.IDs[i])
	}
	if err := l.run(ctx); err != nil {
		return nil, err
	}

	var nonessential *bio.Labels
	orthologs := make([]*bio.Values, len(m.Orthologs))
	add(l, "locations", m.Locations, bio.ReadLocations, &o.Data.Locations)
	add(l, "expression", m.Expression, bio.ReadExpression, &o.Data.Expression)
	add(l, "go", m.GO, bio.ReadGO, &o.Data.GO)
	add(l, "domains", m.Domains, bio.ReadDomains, &o.Data.Domains)
	add(l, "complexes", m.Complexes, bio.ReadComplexes, &o.Data.Complexes)
	for i, f := range m.Orthologs {
		add(l, "orthologs", f, bio.ReadOrthologs, &orthologs[i])
	}
	add(l, "essential", m.Essential, bio.ReadLabels, &o.Labels)
	add(l, "nonessential", m.Nonessential, bio.ReadLabels, &nonessential)
	err := l.run(ctx)
	if err == nil {
		o.Data.Orthologs, err = sum(orthologs)
	}
	if err == nil && nonessential != nil {
		if o.Labels, err = merge(o.Labels, nonessential); err != nil {
			err = &network.ReadError{File: m.Nonessential.Path, Err: err}
		}
	}
	if err != nil {
		return nil, err
	}
	return o, nil
}

// A loader reads a batch of files at a time.
type loader struct {
	contents *Contents
	layout   bio.Layout
	batch    []job
}

type job struct {
	Input
	read func(io.Reader) (network.Summary, error)
}

type reader[T any] = func(io.Reader, bio.ReadOptions) (T, network.Summary, error)

// add puts a file in the batch, unless it is absent.
func add[T any](l *loader, key string, f File, read reader[T], result *T) {
	if f.Path == "" {
		return
	}
	opt := bio.ReadOptions{
		Format: f.Format, Header: f.Header, Columns: f.Columns, Taxon: f.Taxon, MinScore: f.MinScore,
		ExcludeEvidence: f.ExcludeEvidence, Compartments: f.Compartments, Layout: l.layout,
	}
	if g := l.contents.Data.Network; g != nil {
		opt.Network, opt.IDs = g, slices.Clone(l.contents.IDs)
	}
	l.batch = append(l.batch, job{Input{Key: key, Path: f.Path}, func(r io.Reader) (summary network.Summary, err error) {
		if err = f.check(key); err == nil {
			*result, summary, err = read(r, opt)
		}
		return summary, err
	}})
}

func (l *loader) run(ctx context.Context) error {
	batch := l.batch
	l.batch = nil
	err := parallel.For(ctx, "reading", len(batch), func(i int) error {
		return ReadFile(ctx, batch[i].Path, func(r io.Reader) (err error) {
			batch[i].Summary, err = batch[i].read(r)
			return err
		})
	})
	for _, j := range batch {
		l.contents.Inputs = append(l.contents.Inputs, j.Input)
	}
	return err
}

func networkReader(f File, rename *bio.IDMap) reader[*network.Graph] {
	opt := network.ReadOptions{
		Format: f.Format, Header: f.Header, Columns: f.Columns, Taxon: f.Taxon,
		Namespace: f.Namespace, MinScore: f.MinScore, Channels: f.Channels,
	}
	return func(r io.Reader, _ bio.ReadOptions) (*network.Graph, network.Summary, error) {
		if rename == nil {
			return network.Read(r, opt)
		}
		var renamed, kept []string
		opt.Rename = func(id string) string {
			name := rename.Rename(id)
			if name == "" {
				kept = append(kept, id)
			} else {
				renamed = append(renamed, id)
			}
			return cmp.Or(name, id)
		}
		g, summary, err := network.Read(r, opt)
		if err == nil && renamed == nil {
			return nil, summary, fmt.Errorf("%w: the map %s renames none of the proteins, such as %q", bio.ErrNoOverlap, f.Rename, g.Name(0))
		}
		summary.Unjoined = slices.Sorted(slices.Values(kept))
		summary.Notes = append(summary.Notes, fmt.Sprintf("%d IDs renamed; %d with no new name, or several, keep their own", len(renamed), len(kept)))
		return g, summary, err
	}
}

func sum(files []*bio.Values) (*bio.Values, error) {
	if files = slices.DeleteFunc(files, func(v *bio.Values) bool { return v == nil }); len(files) == 0 {
		return nil, nil
	}
	total := map[string]float64{}
	for _, values := range files {
		for protein, x := range values.All() {
			total[protein] += x
		}
	}
	return bio.NewValues(total)
}

// merge takes the second file's nonessential proteins: those it marks so, or
// all of a bare list, which a reader takes for essential ones.
func merge(first, second *bio.Labels) (*bio.Labels, error) {
	listed := second.Proteins(bio.Nonessential)
	if listed == nil {
		listed = second.Proteins(bio.Essential)
	}
	return bio.NewLabels(first.Proteins(bio.Essential), append(listed, first.Proteins(bio.Nonessential)...))
}
