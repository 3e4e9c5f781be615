package manifest

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/internal/table"
	"github.com/linchpin-bio/linchpin/network"
)

// A Description says what one file is.
type Description struct {
	// Title names the format for people, such as "PSI-MITAB".
	Title string `json:"title"`
	// Input has no key for a plain table, which could be many things.
	Input
}

// Inspect recognizes a file's format, and reads it with the default options and
// without a network. A file that mixes organisms gets a note that lists them.
func Inspect(ctx context.Context, path string) (Description, error) {
	d := Description{Input: Input{Path: path}}
	err := ReadFile(ctx, path, func(r io.Reader) error {
		t, err := table.Open(r)
		if err == nil {
			if format, ok := t.Recognize(); ok {
				d.Title, d.Key = format.Title, format.Key
			} else {
				d.Title, d.Summary, err = describePlain(t)
			}
		}
		if err != nil {
			return &network.ReadError{Line: t.Line(), Err: err}
		}
		return nil
	})
	if err != nil || d.Key == "" {
		return d, err
	}
	err = ReadFile(ctx, path, func(r io.Reader) (err error) {
		d.Summary, err = map[string]func(io.Reader) (network.Summary, error){
			"ppi": summarize(networkReader(File{}, nil)), "ids": summarize(bio.ReadIDMap),
			"essential": summarize(bio.ReadLabels), "domains": summarize(bio.ReadDomains),
			"locations": summarize(bio.ReadLocations), "orthologs": summarize(bio.ReadOrthologs),
			"go": summarize(bio.ReadGO), "complexes": summarize(bio.ReadComplexes), "expression": summarize(bio.ReadExpression),
		}[d.Key](r)
		if mixed, ok := errors.AsType[*network.TaxonError](err); ok {
			d.Notes = append(d.Notes, mixed.Error())
			return nil
		}
		return err
	})
	return d, err
}

func summarize[T any](read reader[T]) func(io.Reader) (network.Summary, error) {
	return func(r io.Reader) (network.Summary, error) {
		_, summary, err := read(r, bio.ReadOptions{})
		return summary, err
	}
}

func describePlain(t *table.Reader) (string, network.Summary, error) {
	t.Plain(nil, 1)
	var summary network.Summary
	least, most := 0, 0
	for row := range t.Rows() {
		if summary.Rows++; summary.Rows == 1 {
			least = len(row)
		}
		least, most = min(least, len(row)), max(most, len(row))
	}
	summary.Kept, summary.Notes = summary.Rows, t.Notes()
	separator := map[byte]string{'\t': "tabs", ',': "commas", ';': "semicolons", ' ': "spaces"}[t.Separator()]
	switch {
	case most <= 1:
		return "plain list", summary, t.Err()
	case least < most:
		return fmt.Sprintf("plain table of %d to %d columns between %s", least, most, separator), summary, t.Err()
	}
	return fmt.Sprintf("plain table of %d columns between %s", most, separator), summary, t.Err()
}
