package table

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A Format is a database's file format. The names are those of the Format
// constants in packages network and bio.
type Format struct {
	Name  string
	Title string
	Key   string // The manifest key that takes such a file.

	matches func(*Reader, []Row) bool
}

// Formats returns the formats that can be recognized, in the order tried.
func Formats() []Format {
	return []Format{
		{"geo", "GEO series matrix", "expression", comment("!series_matrix_table_begin", "!Series_title")},
		{"soft", "GEO platform table", "ids", either(comment("^DATABASE", "^PLATFORM", "^Annotation", "!platform_table_begin"), isPlatform)},
		{"gaf", "GO annotation file (GAF)", "go", either(comment("!gaf-version"), shaped(15, 4, IsGOTerm))},
		{"biogrid", "BioGRID TAB2 or TAB3", "ppi", header("biogridinteractionid", "experimentalsystemtype")},
		{"mitab", "PSI-MITAB", "ppi", isMITAB},
		{"string", "STRING links", "ppi", either(header("protein1", "protein2", "combinedscore"), isBareSTRING)},
		{"string-aliases", "STRING aliases", "ids", header("stringproteinid", "alias")},
		{"complex-portal", "Complex Portal ComplexTAB", "complexes", header("complexac", "taxonomyidentifier")},
		{"corum", "CORUM", "complexes", either(header("complexid", "subunitsuniprotids"), header("complexid", "subunitsuniprotid"))},
		{"orthofinder", "OrthoFinder Orthogroups", "orthologs", isOrthoFinder},
		{"ogee", "OGEE status table", "essential", either(header("locus", "essentialityconsensus"), header("locus", "essentiality"))},
		{"hart", "Hart gene list", "essential", header("gene", "hgncid", "entrezid")},
		{"depmap", "DepMap gene list", "essential", isDepMap},
		{"interproscan", "InterProScan TSV", "domains", both(shaped(11, 1, md5.MatchString), shaped(11, 2, IsDigits))},
		{"sgd-slim", "SGD go_slim_mapping", "go", both(shaped(6, 2, sgdID.MatchString), shaped(6, 3, isAspect))},
		{"compartments", "COMPARTMENTS", "locations", isCompartments},
		{"inparanoid", "InParanoid table", "orthologs", isInParanoid},
		{"uniprot", "UniProt idmapping", "ids", isIDMapping},
		{"gmt", "GMT gene sets", "complexes", shaped(3, 1, isGMTDescription)},
		{"sif", "Cytoscape SIF", "ppi", isSIF},
	}
}

// Recognize returns the database format of the input, if it has one.
func (t *Reader) Recognize() (Format, bool) {
	rows := t.Head()
	for _, f := range Formats() {
		if f.matches(t, rows) {
			return f, true
		}
	}
	return Format{}, false
}

// Choose returns the format to read: named if that is not empty, else the one
// recognized, else the first of the allowed, which is the plain one. What names
// the reader's kind of data, for an error.
func Choose[F ~string](t *Reader, named F, what string, allowed ...F) (F, error) {
	if named != "" {
		named = F(strings.ToLower(string(named)))
		if !slices.Contains(allowed, named) {
			return "", fmt.Errorf("%w: %s is not a format of %s; choose from %s", ErrFormat, Quote(string(named)), what, allowed)
		}
		return named, nil
	}
	f, ok := t.Recognize()
	if !ok {
		return allowed[0], nil
	}
	if !slices.Contains(allowed, F(f.Name)) {
		return "", fmt.Errorf("%w: this is %s, which does not hold %s; give it as %q (--%[4]s), or name its format",
			ErrFormat, f.Title, what, f.Key)
	}
	return F(f.Name), nil
}

var (
	md5        = regexp.MustCompile(`^[0-9a-fA-F]{32}$`)
	sgdID      = regexp.MustCompile(`^(SGD:)?S\d{9}$`)
	depMapGene = regexp.MustCompile(`^\S+ \(\d+\)$`)
)

type matcher = func(*Reader, []Row) bool

func either(a, b matcher) matcher {
	return func(t *Reader, rows []Row) bool { return a(t, rows) || b(t, rows) }
}

func both(a, b matcher) matcher {
	return func(t *Reader, rows []Row) bool { return a(t, rows) && b(t, rows) }
}

func comment(markers ...string) matcher {
	return func(t *Reader, _ []Row) bool { return slices.ContainsFunc(markers, t.HasMarker) }
}

// header matches a line at the top that names all the columns.
func header(keys ...string) matcher {
	return func(t *Reader, _ []Row) bool {
		return slices.ContainsFunc(t.top(), func(l line) bool {
			if !strings.Contains(Key(l.text[:min(len(l.text), 2000)]), keys[0]) {
				return false
			}
			row, _ := splitAt(nil, l.text, t.separator)
			return !slices.ContainsFunc(keys, func(key string) bool { return row.Find(key) < 0 })
		})
	}
}

// shaped matches rows of at least the width, by most cells of one column.
func shaped(width, column int, test func(string) bool) matcher {
	return func(_ *Reader, rows []Row) bool { return Width(rows) >= width && Most(rows, column, test) }
}

func isAspect(cell string) bool { return cell == "C" || cell == "F" || cell == "P" }

func isGMTDescription(cell string) bool {
	return strings.HasPrefix(cell, "http://") || strings.HasPrefix(cell, "https://")
}

func isPlatform(t *Reader, rows []Row) bool {
	return Width(rows) > 2 && header("genesymbol", "id")(t, rows) && !IsNumeric(rows, 2)
}

func isMITAB(_ *Reader, rows []Row) bool {
	return slices.ContainsFunc(rows, func(row Row) bool {
		return len(row) >= 15 && (strings.HasPrefix(row[9], "taxid:") || strings.Contains(row[11], "MI:"))
	})
}

// isBareSTRING matches links whose header was lost to a filter such as awk.
func isBareSTRING(_ *Reader, rows []Row) bool {
	prefixed := func(cell string) bool { taxon, id := CutTaxon(cell); return taxon != "" && !IsNumber(cell) && id != "" }
	return Width(rows) >= 3 && Most(rows, 0, prefixed) && Most(rows, 1, prefixed) && Most(rows, Width(rows)-1, IsDigits)
}

func isOrthoFinder(t *Reader, rows []Row) bool {
	return header("orthogroup")(t, rows) && Width(rows) > 2 && !IsNumeric(rows, 1)
}

func isDepMap(t *Reader, _ []Row) bool {
	var rows []Row
	for _, l := range t.top() {
		if isData(l.text) {
			rows = append(rows, Row{strings.Trim(l.text, "\" \t,;")})
		}
	}
	return Most(rows, 0, depMapGene.MatchString) || len(rows) == 2 && depMapGene.MatchString(rows[1][0])
}

// isCompartments tells COMPARTMENTS, which has no header, by the GO ID and its
// name in the middle and the confidence at the end.
func isCompartments(_ *Reader, rows []Row) bool {
	columns := FilledColumns(rows)
	return len(columns) >= 5 && Most(rows, 2, IsGOTerm) && !IsNumeric(rows, 3) && (IsNumeric(rows, 4) || IsNumeric(rows, 6))
}

func isInParanoid(_ *Reader, rows []Row) bool {
	return Width(rows) >= 5 && len(FilledColumns(rows)) <= 7 && Most(rows, 0, IsDigits) && IsNumeric(rows, 1) &&
		!IsNumeric(rows, 2) && IsNumeric(rows, 3) && (!IsNumeric(rows, 4) || Most(rows, 5, func(s string) bool { return strings.HasSuffix(s, "%") }))
}

func isIDMapping(_ *Reader, rows []Row) bool {
	return slices.ContainsFunc(rows, func(row Row) bool {
		return len(row) >= 3 && slices.Contains([]string{"UniProtKB-ID", "Gene_Name", "Gene_OrderedLocusName", "Gene_ORFName", "GeneID"}, row[1]) &&
			accession.MatchString(row[0])
	})
}

// isSIF looks for relations in the second column: those of Cytoscape's manual,
// or a few words that stand between two columns of the same names.
func isSIF(_ *Reader, rows []Row) bool {
	// A title such as "Yeast PPI network" has the look of one row.
	if Width(rows) < 3 || len(rows) > 3 && Width(rows[1:]) < 3 {
		return false
	}
	if Most(rows, 1, func(cell string) bool {
		return slices.Contains([]string{"pp", "pd", "pr", "gl", "ppi", "binds", "interacts", "interactswith", "incomplexwith"}, Key(cell))
	}) {
		return true
	}
	sources, relations := map[string]bool{}, map[string]bool{}
	for _, row := range rows {
		if len(row) >= 3 {
			sources[row[0]], relations[row[1]] = true, true
		}
	}
	linked := false
	for _, row := range rows {
		if len(row) >= 3 && (sources[row[1]] || relations[row[2]]) {
			return false
		}
		linked = linked || sources[row.Cell(2)] && !IsNumber(row.Cell(2))
	}
	return linked && len(relations) <= 15 && Most(rows, 1, func(cell string) bool { return isWordy([]string{cell}) })
}
