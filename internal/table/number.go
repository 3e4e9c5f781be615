package table

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

type decimalMark int

const (
	unknownMark decimalMark = iota
	point
	comma
	likelyComma // Semicolons separate the cells, and no number settles it.
)

// Numbers with marks between their thousands.
var (
	commaGroups = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$`)
	pointGroups = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$`)
	spaceGroups = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}([ \x{a0}\x{202f}']\d{3})+([.,]\d+)?$`)
)

// findDecimalMark looks for a number that can be read in one way only.
func findDecimalMark(rows []Row, separator byte) decimalMark {
	for _, row := range rows {
		for _, cell := range row[min(1, len(row)-1):min(len(row), 50)] {
			at := strings.LastIndexAny(cell, ".,")
			if at < 0 || !IsNumber(cell) {
				continue
			}
			both := strings.Contains(cell, ".") && strings.Contains(cell, ",")
			if cell[at] == '.' && (both || !pointGroups.MatchString(cell)) {
				return point
			}
			if cell[at] == ',' && (both || !commaGroups.MatchString(cell)) {
				return comma
			}
		}
	}
	if separator == ';' {
		return likelyComma
	}
	return unknownMark
}

// IsMissing reports whether a cell stands for no value. It is for numbers
// only: "nan" is a gene.
func IsMissing(cell string) bool {
	if cell != "" && cell[0] >= '0' && cell[0] <= '9' {
		return false
	}
	switch strings.ToLower(cell) {
	case "", "-", ".", "na", "n/a", "#n/a", "nan", "null", "none":
		return true
	}
	return false
}

// IsNumber reports whether a cell is a number under either decimal mark.
func IsNumber(cell string) bool {
	if cell == "" || cell[0] > '9' && cell[0] < 0x80 {
		return false
	}
	_, err := parseNumber(cell, point)
	return err == nil
}

// IsNumeric reports whether a column holds numbers, leaving missing values and
// a few bad ones aside.
func IsNumeric(rows []Row, column int) bool {
	numbers, others := 0, 0
	for _, row := range rows[:min(len(rows), 40)] {
		if cell := row.Cell(column); IsNumber(cell) {
			numbers++
		} else if !IsMissing(cell) {
			others++
		}
	}
	return numbers > others
}

// Number reads a finite number, with the table's decimal mark.
func (t *Reader) Number(cell string) (float64, error) { return parseNumber(cell, t.mark) }

func parseNumber(cell string, mark decimalMark) (float64, error) {
	if (mark == comma || mark == likelyComma) && pointGroups.MatchString(cell) {
		if mark == likelyComma && strings.Count(cell, ".")+strings.Count(cell, ",") == 1 {
			return 0, errAmbiguous("point", cell)
		}
		return parsePlain(strings.NewReplacer(".", "", ",", ".").Replace(cell), cell)
	}
	if x, err := strconv.ParseFloat(cell, 64); err == nil && x-x == 0 {
		return x, nil
	}
	text := strings.Replace(cell, "−", "-", 1)
	switch {
	case commaGroups.MatchString(text):
		if strings.Count(text, ",") > 1 || strings.Contains(text, ".") || mark == point {
			text = strings.ReplaceAll(text, ",", "")
		} else if mark == unknownMark {
			return 0, errAmbiguous("comma", cell)
		}
	case pointGroups.MatchString(text) && strings.Contains(text, ","):
		text = strings.ReplaceAll(text, ".", "")
	case spaceGroups.MatchString(text):
		text = strings.NewReplacer(" ", "", "\u00a0", "", "\u202f", "", "'", "").Replace(text)
	}
	return parsePlain(strings.Replace(text, ",", ".", 1), cell)
}

func errAmbiguous(mark, cell string) error {
	return fmt.Errorf("%w: the %s in %s may mark decimals or thousands; save the table with tabs, a decimal point and no thousands mark",
		ErrFormat, mark, Quote(cell))
}

func parsePlain(text, cell string) (float64, error) {
	x, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(x) || math.IsInf(x, 0) {
		return 0, fmt.Errorf("%w: %s is not a finite number; correct it, or write NA for a missing value", ErrFormat, Quote(cell))
	}
	return x, nil
}
