package table

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

var (
	domainID = regexp.MustCompile(`^(PF\d{5}|IPR\d{6})(\.\d+)?$`)
	// The form of an accession is given in UniProt's help page on accession numbers.
	accession = regexp.MustCompile(`^([OPQ]\d[A-Z\d]{3}\d|[A-NR-Z]\d([A-Z][A-Z\d]{2}\d){1,2})(-\d+|-PRO_\d+)?$`)
	// A spreadsheet turns SEPT2 into a date, and 2310009E13 into a number.
	converted = regexp.MustCompile(`(?i)^(\d{1,2}[-. /]+(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?([-. /]+\d{2,4})?|` +
		`(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)-\d\d|\d{1,4}[-./]\d\d?[-./]\d{2,4}( [\d:]+)?|\d[.,]\d+E\+\d+)$`)
)

// IsGOTerm reports whether a cell is a GO ID, in any letter case.
func IsGOTerm(cell string) bool {
	return len(cell) > 3 && strings.EqualFold(cell[:2], "GO") && (cell[2] == ':' || cell[2] == '_') && IsDigits(cell[3:])
}

// IsDomain reports whether a cell is a Pfam or InterPro accession.
func IsDomain(cell string) bool { return domainID.MatchString(strings.ToUpper(cell)) }

// Accession returns the UniProt accession that id is, or is an isoform or a
// chain of.
func Accession(id string) (string, bool) {
	if !accession.MatchString(id) {
		return "", false
	}
	parent, _, _ := strings.Cut(id, "-")
	return parent, true
}

// IsSpreadsheetError reports whether a cell starts with what a spreadsheet
// shows for a failed formula.
func IsSpreadsheetError(cell string) bool {
	return strings.HasPrefix(cell, "#") && slices.ContainsFunc(
		[]string{"#NAME?", "#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!"},
		func(e string) bool { return strings.HasPrefix(cell, e) })
}

// CheckID returns an error for text that cannot be an identifier.
func CheckID(id string) error {
	if len(id) > MaxIDBytes {
		return fmt.Errorf("%w: the ID %s is longer than %d bytes; check the separator", ErrLimit, Quote(id), MaxIDBytes)
	}
	if !utf8.ValidString(id) {
		return fmt.Errorf("%w: the ID %s is not UTF-8; save the file as UTF-8", ErrFormat, Quote(id))
	}
	return nil
}

// CutTaxon splits STRING's "4932.YAL001C". Without such a prefix, taxon is "".
func CutTaxon(id string) (taxon, rest string) {
	if taxon, rest, _ := strings.Cut(id, "."); rest != "" && IsDigits(taxon) && (rest[0] > '9' || !IsNumber(id)) {
		return taxon, rest
	}
	return "", id
}

// DamageHint returns a note on the IDs that a spreadsheet seems to have
// rewritten, or "".
func DamageHint(ids []string) string {
	var damaged []string
	for _, id := range ids {
		if IsSpreadsheetError(id) || strings.ContainsAny(id, "-./ ") && converted.MatchString(id) {
			damaged = append(damaged, id)
		}
	}
	if damaged == nil {
		return ""
	}
	return fmt.Sprintf("IDs like %s look damaged by a spreadsheet (%d in all); import that column as text", Quote(slices.Min(damaged)), len(damaged))
}

// IsSerial reports whether an ID has three digits in a row, as accessions and
// systematic names do. In those, letter case never tells two genes apart.
func IsSerial(id string) bool {
	for i := 3; i <= len(id); i++ {
		if IsDigits(id[i-3 : i]) {
			return true
		}
	}
	return false
}
