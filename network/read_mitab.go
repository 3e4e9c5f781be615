package network

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/linchpin-bio/linchpin/internal/table"
)

// Columns of MITAB, from the HUPO-PSI specification. Where there is one for
// each end, B's follows A's. Version 2.5 stops after the first 15.
const (
	mitabID       = 0
	mitabAltID    = 2
	mitabAlias    = 4
	mitabMethod   = 6
	mitabTaxon    = 9
	mitabType     = 11
	mitabColumns  = 15
	mitabMolecule = 20
	mitabNegative = 35
)

func (l *loader) mitab() (rowReader, error) {
	// Databases word the header in their own ways, or leave it out.
	l.table.SkipTitles(mitabColumns)
	namespace := strings.ToLower(l.opt.Namespace)
	if namespace == "" {
		l.note("proteins named by UniProt accession where they have one, and else by their first ID")
	} else {
		l.note("proteins named by %s", namespace)
	}
	return func(row table.Row) error {
		if err := row.Need(mitabColumns, "MITAB"); err != nil {
			return err
		}
		switch {
		case strings.Contains(strings.ToLower(row[mitabTaxon]), "tax") && !strings.Contains(row[mitabTaxon], ":"):
			return nil // The header.
		case strings.EqualFold(row.Cell(mitabNegative), "true"):
			return l.drop("negative")
		case isGenetic(row):
			return l.drop("genetic or functional")
		case !isProtein(row, 0) || !isProtein(row, 1):
			return l.drop("not protein-protein")
		}
		return l.add(mitabName(row, 0, namespace), mitabName(row, 1, namespace), mitabTaxonOf(row, 0), mitabTaxonOf(row, 1))
	}, nil
}

// A field is one `database:value(text)` of a cell. DIP omits the database.
type field struct{ database, value, text string }

// fields yields the parts of a cell between bars. Each of a field's three
// pieces is quoted if it holds one of |():.
func fields(cell string) iter.Seq[field] {
	return func(yield func(field) bool) {
		for cell != "" && cell != "-" {
			var f field
			f.value, cell = cutPiece(cell, ":(|")
			if rest, ok := strings.CutPrefix(cell, ":"); ok {
				f.database = f.value
				f.value, cell = cutPiece(rest, "(|")
			}
			if rest, ok := strings.CutPrefix(cell, "("); ok {
				f.text, cell = cutPiece(rest, ")|")
			}
			if _, cell, _ = strings.Cut(cell, "|"); !yield(f) {
				return
			}
		}
	}
}

func cutPiece(text, stops string) (piece, rest string) {
	if quoted, ok := strings.CutPrefix(text, `"`); ok {
		for i := 0; i < len(quoted); i++ {
			switch quoted[i] {
			case '\\':
				i++
			case '"':
				return quoted[:i], quoted[i+1:]
			}
		}
	}
	if i := strings.IndexAny(text, stops); i >= 0 {
		return strings.TrimSpace(text[:i]), text[i:]
	}
	return text, ""
}

// term returns the number of a PSI-MI term, or 0.
func (f field) term() int {
	number, _ := strconv.Atoi(strings.TrimPrefix(f.value, "MI:"))
	return number
}

// isGenetic reports whether a row has types, and none of them is physical. A
// row without types is judged by its method.
func isGenetic(row table.Row) bool {
	typed := false
	for f := range fields(row[mitabType]) {
		typed = true
		n := f.term()
		// Genetic interaction, its older children, functional association,
		// and the terms made for BioGRID's genetic systems.
		genetic := n == 208 || 794 <= n && n <= 802 || n == 2286 || 2368 <= n && n <= 2378
		if !genetic && !strings.Contains(f.text, "genetic") {
			return false
		}
	}
	return typed || strings.Contains(row[mitabMethod], "MI:0254") // Genetic interference.
}

// isProtein reports whether an end is a protein (MI:0326) or a peptide
// (MI:0327). Without that column, the ID's database is the only sign.
func isProtein(row table.Row, end int) bool {
	for f := range fields(row.Cell(mitabMolecule + end)) {
		return f.term() == 326 || f.term() == 327
	}
	for f := range fields(row[mitabID+end]) {
		return !slices.Contains([]string{"chebi", "chembl", "pubchem", "rnacentral", "mirbase"}, strings.ToLower(f.database))
	}
	return true
}

func mitabTaxonOf(row table.Row, end int) int {
	for f := range fields(row[mitabTaxon+end]) {
		taxon, _ := strconv.Atoi(f.value)
		return taxon
	}
	return 0
}

// mitabName looks for an end's ID among its IDs, then its alternative IDs, and
// then its aliases.
func mitabName(row table.Row, end int, namespace string) string {
	for _, column := range []int{mitabID, mitabAltID, mitabAlias} {
		for f := range fields(row[column+end]) {
			database := strings.ToLower(f.database)
			switch namespace {
			case "", "uniprot", "uniprotkb":
				if strings.HasPrefix(database, "uniprot") && !strings.HasPrefix(f.text, "gene name") {
					if accession, ok := table.Accession(f.value); ok {
						return accession
					}
				}
			case "symbol":
				if f.text == "gene name" || database == "hgnc" && !table.IsDigits(f.value) ||
					database == "entrez gene/locuslink" && column == mitabAltID && !table.IsDigits(f.value) {
					return f.value
				}
			case "entrez":
				if strings.HasPrefix(database, "entrez") && table.IsDigits(f.value) {
					return f.value
				}
			case database:
				return f.value
			case "dip":
				if strings.HasPrefix(f.value, "DIP-") {
					return f.value
				}
			}
		}
	}
	if namespace == "" {
		for f := range fields(row[mitabID+end]) {
			return f.value
		}
	}
	return ""
}
