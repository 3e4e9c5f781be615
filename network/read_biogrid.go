package network

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/linchpin-bio/linchpin/internal/table"
)

// bioGRID reads TAB2 and TAB3 by their headers, in which a column for each
// end is named "… Interactor A" and "… Interactor B", and "-" means no value.
func (l *loader) bioGRID() (rowReader, error) {
	namespace := strings.ToLower(l.opt.Namespace)
	id, ok := map[string]string{
		"": "systematicname", "systematic": "systematicname", "symbol": "officialsymbol", "entrez": "entrezgene",
		"biogrid": "biogridid", "uniprot": "swissprotaccessions", "refseq": "refseqaccessions",
	}[namespace]
	if !ok {
		return nil, fmt.Errorf("%w: BioGRID has no namespace %q; choose systematic, symbol, uniprot, entrez, refseq or biogrid",
			ErrInvalid, l.opt.Namespace)
	}
	columns, err := l.table.RequireNamed("BioGRID", "experimentalsystemtype", "experimentalsystem",
		id+"interactora", id+"interactorb", "officialsymbolinteractora", "officialsymbolinteractorb",
		"organismidinteractora|organisminteractora", "organismidinteractorb|organisminteractorb")
	if err != nil {
		return nil, err
	}
	kind, system, ids, symbols, organisms := columns[0], columns[1], columns[2:4], columns[4:6], columns[6:8]
	if namespace == "" {
		l.finalName = l.systematicOrSymbol
	} else {
		l.note("proteins named by %s", namespace)
	}
	width := slices.Max(columns) + 1
	return func(row table.Row) error {
		if err := row.Need(width, "BioGRID"); err != nil {
			return err
		}
		if !strings.EqualFold(row[kind], "physical") {
			return l.drop("genetic")
		}
		// BioGRID calls "Affinity Capture-RNA" and "Protein-RNA" physical.
		if s := strings.ToUpper(row[system]); strings.HasSuffix(s, "-RNA") || strings.HasSuffix(s, "-DNA") {
			return l.drop("not protein-protein")
		}
		var (
			names [2]string
			taxa  [2]int
		)
		for end := range 2 {
			names[end] = firstValue(row[ids[end]])
			if symbol := firstValue(row[symbols[end]]); namespace == "" && names[end]+symbol != "" {
				names[end] += "\t" + symbol
			}
			if taxa[end], err = strconv.Atoi(strings.TrimSuffix(row[organisms[end]], ".0")); err != nil {
				return fmt.Errorf("%w: the organism %s is not a taxon number", ErrFormat, table.Quote(row[organisms[end]]))
			}
		}
		return l.add(names[0], names[1], taxa[0], taxa[1])
	}, nil
}

func firstValue(cell string) string {
	if first, _, _ := strings.Cut(cell, "|"); first != "-" {
		return first
	}
	return ""
}

// systematicOrSymbol picks one half of each "systematic name, tab, symbol". The
// choice is made for the organism, not the row: a minority of human genes have
// a clone's name in the systematic column.
func (l *loader) systematicOrSymbol(ids []string) []string {
	have := 0
	for _, id := range ids {
		if id[0] != '\t' {
			have++
		}
	}
	useSystematic := 4*have >= 3*len(ids)
	if useSystematic {
		l.note("proteins named by systematic name, and by symbol where they have none")
	} else {
		l.note("proteins named by symbol, since only %d of %d have a systematic name", have, len(ids))
	}
	for i, id := range ids {
		systematic, symbol, _ := strings.Cut(id, "\t")
		if ids[i] = cmp.Or(symbol, systematic); useSystematic {
			ids[i] = cmp.Or(systematic, symbol)
		}
	}
	return ids
}
