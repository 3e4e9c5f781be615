// Package manifest loads a data set from its files.
//
// A manifest is a JSON file that names the files of one organism, by paths that
// are absolute or relative to itself:
//
//	{
//	  "name": "yeast",
//	  "ppi": {"path": "4932.protein.links.txt.gz", "min_score": 800},
//	  "go": "sgd.gaf.gz",
//	  "essential": "essential.txt"
//	}
//
// Only "ppi" is needed. [Load] reads a manifest and all that it names. To change
// something first, call [Open] and then [Manifest.Load], or fill in a [Manifest]
// in Go. Files may be gzipped, or be the one file in a zip archive.
package manifest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/network"
)

const maxManifestBytes = 1 << 20

// A Manifest names the files of a data set. A [File] without a path is absent.
type Manifest struct {
	Name string `json:"name,omitzero"`
	PPI  File   `json:"ppi"`

	// With Essential alone, all other proteins count as nonessential. With
	// Nonessential too, the rest are untested.
	Essential    File `json:"essential,omitzero"`
	Nonessential File `json:"nonessential,omitzero"`

	Domains    File `json:"domains,omitzero"`
	Locations  File `json:"locations,omitzero"`
	GO         File `json:"go,omitzero"`
	Complexes  File `json:"complexes,omitzero"`
	Expression File `json:"expression,omitzero"`

	// Orthologs are added up, so that each file can be one other species.
	Orthologs Files `json:"orthologs,omitzero"`
	// IDs are ID maps and platform tables, which lead the IDs of all the other
	// files to the network.
	IDs Files `json:"ids,omitzero"`

	// Cycles and Replicates are the expression's [bio.Layout].
	Cycles     int `json:"cycles,omitzero"`
	Replicates int `json:"replicates,omitzero"`
}

// Open reads a manifest, but not the files that it names. An unknown or repeated
// key is an error.
func Open(path string) (*Manifest, error) {
	f, err := openPlain(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	text, err := io.ReadAll(transform.NewReader(io.LimitReader(f, maxManifestBytes), unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return nil, &network.ReadError{File: path, Err: err}
	}
	m := &Manifest{}
	decoder := json.NewDecoder(bytes.NewReader(text))
	if err := m.decode(decoder); err != nil {
		line := 1 + bytes.Count(text[:decoder.InputOffset()], []byte("\n"))
		return nil, &network.ReadError{File: path, Line: line, Err: fmt.Errorf("%w: %w", network.ErrFormat, err)}
	}
	for _, p := range m.paths() {
		if !filepath.IsAbs(*p) {
			*p = filepath.Join(filepath.Dir(path), *p)
		}
	}
	return m, nil
}

// decode goes key by key, because json.Unmarshal lets a repeated key silently
// replace the first.
func (m *Manifest) decode(d *json.Decoder) error {
	fields := map[string]any{
		"name": &m.Name, "ppi": &m.PPI, "essential": &m.Essential, "nonessential": &m.Nonessential,
		"domains": &m.Domains, "locations": &m.Locations, "orthologs": &m.Orthologs, "go": &m.GO,
		"complexes": &m.Complexes, "expression": &m.Expression, "ids": &m.IDs, "cycles": &m.Cycles, "replicates": &m.Replicates,
	}
	if token, _ := d.Token(); token != json.Delim('{') {
		return fmt.Errorf(`a manifest is JSON like {"ppi": "network.tsv"}; a network alone is given as "ppi" (--ppi)`)
	}
	seen := map[string]bool{}
	for d.More() {
		token, err := d.Token()
		if err != nil {
			return err
		}
		key := strings.ToLower(fmt.Sprint(token))
		switch {
		case fields[key] == nil:
			return fmt.Errorf("unknown key %q; the keys are %s", key, strings.Join(slices.Sorted(maps.Keys(fields)), ", "))
		case seen[key]:
			return fmt.Errorf("the key %q is given twice; ids and orthologs take several files as a [list]", key)
		}
		seen[key] = true
		if err := d.Decode(fields[key]); err != nil {
			return fmt.Errorf("%s: %w", key, err)
		}
	}
	if _, err := d.Token(); err != nil {
		return fmt.Errorf("the closing brace is missing: %w", err)
	}
	if d.More() {
		return fmt.Errorf("text follows the closing brace")
	}
	return nil
}

// Paths returns the paths of all the files that m names.
func (m *Manifest) Paths() []string {
	var paths []string
	for _, p := range m.paths() {
		paths = append(paths, *p)
	}
	return paths
}

func (m *Manifest) paths() []*string {
	files := []*File{&m.PPI, &m.Essential, &m.Nonessential, &m.Domains, &m.Locations, &m.GO, &m.Complexes, &m.Expression}
	for _, list := range []Files{m.Orthologs, m.IDs} {
		for i := range list {
			files = append(files, &list[i])
		}
	}
	var paths []*string
	for _, f := range files {
		paths = append(paths, &f.Path, &f.Rename)
	}
	return slices.DeleteFunc(paths, func(p *string) bool { return *p == "" })
}

// Only returns a copy that names no evidence but the given sources, so that
// loading it reads no more than a method needs. The labels stay.
func (m *Manifest) Only(sources ...bio.Source) *Manifest {
	c := *m
	for source, file := range map[bio.Source]*File{
		bio.SourceDomains: &c.Domains, bio.SourceLocations: &c.Locations, bio.SourceGO: &c.GO,
		bio.SourceComplexes: &c.Complexes, bio.SourceExpression: &c.Expression,
	} {
		if !slices.Contains(sources, source) {
			*file = File{}
		}
	}
	if !slices.Contains(sources, bio.SourceOrthologs) {
		c.Orthologs = nil
	}
	return &c
}
