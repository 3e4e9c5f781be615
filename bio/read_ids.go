package bio

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/linchpin-bio/linchpin/internal/table"
	"github.com/linchpin-bio/linchpin/network"
)

// ReadIDMap reads an ID map from [Pairs], [UniProt], [STRINGAliases] or a [SOFT]
// platform table. A probe that measures several genes is dropped. The map is not
// joined to the options' Network, which serves only to tell it from an edge list.
func ReadIDMap(r io.Reader, opt ReadOptions) (*IDMap, network.Summary, error) {
	opt.IDs = nil
	return read(r, opt, "an ID map", (*scan).idMap, Pairs, UniProt, STRINGAliases, SOFT)
}

// An aliasReader returns a row's key and aliases, or the reason to drop it.
type aliasReader func(table.Row) (key string, aliases []string, dropped string)

func (s *scan) idMap() (*IDMap, error) {
	parse, err := map[network.Format]func() (aliasReader, error){
		Pairs: s.idPairs, UniProt: s.idMapping, STRINGAliases: s.stringAliases, SOFT: s.platform,
	}[s.summary.Format]()
	if err != nil {
		return nil, err
	}
	s.resolver = nil
	s.useIDs("the key")
	var aliasOf []string
	err = s.each(1, func(row table.Row) error {
		key, aliases, dropped := parse(row)
		if dropped != "" {
			return s.drop(dropped)
		}
		for _, alias := range aliases {
			if strings.Contains(alias, "///") {
				return s.drop("for several genes")
			}
		}
		for _, alias := range aliases {
			// Descriptions pass for aliases in STRING's file, and can be long.
			if strings.Trim(alias, "-") != "" && alias != "NA" && table.CheckID(alias) == nil {
				aliasOf = append(aliasOf, strings.Clone(alias))
				s.add(only(0, key))
			}
		}
		return s.dropIfEmpty("without an alias")
	})
	if err != nil {
		return nil, err
	}
	aliases := map[string][]string{}
	seen := make(map[[2]string]bool, len(aliasOf)/2)
	err = s.settle(func(record int, key string) bool {
		pair := [2]string{key, aliasOf[record]}
		if seen[pair] {
			return false
		}
		seen[pair], aliases[key] = true, append(aliases[key], aliasOf[record])
		return true
	})
	if err != nil {
		return nil, err
	}
	m := NewIDMap(aliases)
	m.keysAreGenes = s.summary.Format == STRINGAliases
	m.keysAreFinal = m.keysAreGenes || s.summary.Format == UniProt
	return m, nil
}

func withoutTaxon(id string) string {
	_, rest := table.CutTaxon(id)
	return rest
}

func (s *scan) idPairs() (aliasReader, error) {
	s.table.Plain(s.opt.Header, 2)
	columns, err := s.givenColumns(2, 100)
	if err != nil {
		return nil, err
	}
	if rows := s.table.Head(); columns == nil && len(rows) > 0 {
		if columns = table.FilledColumns(rows); len(columns) < 2 {
			return nil, fmt.Errorf("%w: one column, like a list of proteins; an ID map needs two IDs in a row", network.ErrFormat)
		}
		if err := s.table.Refuse(rows, columns[1], "IDs of proteins", table.GOTerms, table.Domains, table.Compartments, table.Measurements); err != nil {
			return nil, err
		}
		// More than a hundred rows cannot be named by numbers of two digits.
		if countCells(rows, columns[1], func(cell string) bool { return len(cell) < 3 && table.IsDigits(cell) }) > 100 {
			return nil, fmt.Errorf("%w: %s holds counts (--orthologs), not IDs of proteins", network.ErrFormat, s.table.ColumnName(columns[1]))
		}
		if s.holdsOtherProteins(rows, columns[0], columns[1]) {
			return nil, errEdgeList
		}
		named := slices.DeleteFunc(slices.Clone(columns), func(c int) bool { return !table.IsProteinColumn(s.table.Header().Cell(c)) })
		if columns = columns[:2]; len(named) >= 2 {
			columns = named
		}
	}
	return keyThenAliases(columns), nil
}

func keyThenAliases(columns []int) aliasReader {
	return func(row table.Row) (string, []string, string) {
		var aliases []string
		for _, c := range columns[1:] {
			aliases = append(aliases, withoutTaxon(row.Cell(c)))
		}
		return withoutTaxon(row.Cell(columns[0])), aliases, ""
	}
}

// isGeneID reports whether an alias of some kind can be trusted to name one
// gene. Many databases use bare numbers, which would clash with Entrez's.
func isGeneID(alias, kind string) bool {
	if table.IsDigits(alias) {
		kind = strings.ToLower(kind)
		return strings.Contains(kind, "geneid") || strings.Contains(kind, "entrez")
	}
	return true
}

// idMapping reads rows of accession, kind of ID, and ID.
func (s *scan) idMapping() (aliasReader, error) {
	families := strings.Fields("UniRef100 UniRef90 UniRef50 GeneTree HOGENOM OMA OrthoDB eggNOG TreeFam KO Reactome UniPathway PDB EMDB ComplexPortal EMBL")
	s.table.SkipTitles(3)
	return func(row table.Row) (string, []string, string) {
		key, kind, alias := row[0], row.Cell(1), row.Cell(2)
		if slices.Contains(families, kind) || !isGeneID(alias, kind) {
			return "", nil, "not a name for one gene"
		}
		if accession, ok := table.Accession(key); ok {
			key = accession
		}
		// Ensembl's and RefSeq's IDs come with versions that other files lack.
		if bare, version, _ := strings.Cut(alias, "."); table.IsDigits(version) && (strings.HasPrefix(kind, "Ensembl") || strings.HasPrefix(kind, "RefSeq")) &&
			(strings.HasPrefix(bare, "ENS") || strings.Contains(bare, "_")) {
			return key, []string{alias, bare}, ""
		}
		return key, []string{withoutTaxon(alias)}, ""
	}, nil
}

func (s *scan) stringAliases() (aliasReader, error) {
	columns, err := s.table.RequireNamed("STRING's aliases", "stringproteinid", "alias", "source")
	return func(row table.Row) (string, []string, string) {
		alias := row.Cell(columns[1])
		if !isGeneID(alias, row.Cell(columns[2])) {
			return "", nil, "not a name for one gene"
		}
		return withoutTaxon(row.Cell(columns[0])), []string{alias}, ""
	}, err
}

// platform reads the table of a GEO platform, in a SOFT file or alone. Each
// maker names the columns of genes in its own way.
func (s *scan) platform() (aliasReader, error) {
	if s.table.HasMarker("^") || s.table.HasMarker("!platform_table_begin") {
		if err := s.table.Section("!platform_table_begin", "!platform_table_end"); err != nil {
			return nil, err
		}
	} else {
		s.table.Named("id")
	}
	columns, err := s.givenColumns(2, 100)
	if err != nil {
		return nil, err
	}
	if header := s.table.Header(); columns == nil {
		columns = []int{header.Find("id")}
		for _, name := range []string{"genesymbol", "symbol", "orf", "platformorf", "entrezgene", "entrezgeneid", "geneid"} {
			if c := header.Find(name); c >= 0 {
				columns = append(columns, c)
			}
		}
		if columns[0] < 0 || len(columns) == 1 {
			return nil, fmt.Errorf("%w: no columns of probes and genes are known among %q; name them", network.ErrFormat, header)
		}
	}
	return keyThenAliases(columns), nil
}
