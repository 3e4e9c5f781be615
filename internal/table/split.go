package table

import (
	"strings"
	"unicode"
)

// isBlank reports whether a line is empty, or is a spreadsheet's empty row.
func isBlank(text string) bool {
	if text != "" && text[0] > ';' && text[0] < 0x80 {
		return false
	}
	return strings.TrimFunc(text, func(r rune) bool { return isPadding(r) || r == ',' || r == ';' || r == '"' }) == ""
}

// isData reports whether a line is neither blank nor a comment.
func isData(text string) bool {
	if isBlank(text) {
		return false
	}
	for text[0] == ' ' || text[0] == '\t' || text[0] == '"' {
		text = text[1:]
	}
	switch text[0] {
	case '#':
		return IsSpreadsheetError(text)
	case '!', '^':
		return false
	case '`':
		return !strings.HasPrefix(text, "```")
	case 's':
		return !strings.HasPrefix(text, "sep=")
	}
	return true
}

// A byte order mark turns up inside files that were joined end to end.
func isPadding(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' }

func trim(cell string) string {
	if cell == "" || cell[0]-'!' < 94 && cell[len(cell)-1]-'!' < 94 { // Both ends are printable ASCII.
		return cell
	}
	return strings.TrimFunc(cell, isPadding)
}

// split cuts a line into cells, and reports whether a quote was left open.
// It is not encoding/csv, which has no runs of spaces as a separator and loses
// the quotes inside a database's unquoted cells.
func (t *Reader) split(dst Row, text string) (row Row, open bool) {
	separator := t.separator
	if t.plain {
		if hash := strings.IndexByte(text, '#'); hash > 0 && !strings.Contains(text, `"`) {
			text, _, _ = strings.Cut(strings.Replace(text, "\t# ", " # ", 1), " # ")
		}
		// People who type a table mix tabs and spaces.
		if separator == '\t' && strings.IndexByte(text, '\t') < 0 {
			separator = ' '
		}
	}
	return splitAt(dst, text, separator)
}

func splitAt(dst Row, text string, separator byte) (row Row, open bool) {
	row = dst[:0]
	if separator == ' ' {
		text = trim(text)
		if strings.IndexByte(text, '\t') >= 0 {
			text = strings.ReplaceAll(text, "\t", " ")
		}
	}
	for more := true; more; {
		for text != "" && text[0] == ' ' {
			text = text[1:]
		}
		if text != "" && text[0] == '"' {
			cell, rest, closed := cutQuoted(text)
			open = open || !closed
			after := strings.TrimLeft(rest, " ")
			switch {
			case closed && after == "":
				return append(row, trim(cell)), open
			case closed && separator == ' ' && rest[0] == ' ':
				row, text = append(row, trim(cell)), after
				continue
			case closed && after[0] == separator:
				row, text = append(row, trim(cell)), after[1:]
				continue
			}
		}
		end := strings.IndexByte(text, separator)
		if more = end >= 0; more {
			row, text = append(row, trim(text[:end])), text[end+1:]
		} else {
			row = append(row, trim(text))
		}
	}
	return row, open
}

// cutQuoted reads the quoted cell at the start of text, in which "" is a quote.
func cutQuoted(text string) (cell, rest string, closed bool) {
	for i := 1; i < len(text); i++ {
		if text[i] != '"' {
			continue
		}
		if i+1 == len(text) || text[i+1] != '"' {
			return strings.ReplaceAll(text[1:i], `""`, `"`), text[i+1:], true
		}
		i++
	}
	return "", "", false
}

// findSeparator picks the separator that most lines have: a tab, else the more
// regular of semicolon and comma, else runs of spaces.
func findSeparator(head []line) byte {
	var texts []string
	for _, l := range head {
		if isData(l.text) {
			texts = append(texts, l.text)
		}
	}
	// Titles lack the separator, and can outnumber the rows of a short table.
	for len(texts) > 1 && !strings.ContainsAny(texts[0], "\t;,") && isWordy(strings.Fields(texts[0])) {
		texts = texts[1:]
	}
	best, bestRegular := byte(' '), 0
	for _, separator := range []byte("\t;,") {
		widths := map[int]int{}
		found, regular := 0, 0
		for _, text := range texts {
			row, _ := splitAt(nil, text, separator)
			if len(row) < 2 || separator == ',' && hasOnlyDecimalCommas(text) || separator != '\t' && holdsLists(row, text) {
				continue
			}
			found++
			widths[len(row)]++
			regular = max(regular, widths[len(row)])
		}
		if separator == '\t' && found > 0 && 2*found >= len(texts) {
			return separator
		}
		if 2*found > len(texts) && regular > bestRegular {
			best, bestRegular = separator, regular
		}
	}
	return best
}

// hasOnlyDecimalCommas reports whether a line is like "A B 0,5".
func hasOnlyDecimalCommas(text string) bool {
	words := strings.Fields(text)
	for _, word := range words {
		if strings.Contains(word, ",") && !IsNumber(strings.Trim(word, `"`)) {
			return false
		}
	}
	return len(words) > 1
}

// holdsLists reports whether a line is like "A GO:1,GO:2", "A B x;y" or
// NetworkX's "A B {'x': 1, 'y': 2}", where the supposed first cell is itself
// several IDs.
func holdsLists(row Row, text string) bool {
	if strings.Contains(row[0], " {'") {
		return true
	}
	words := strings.Fields(row[0])
	return len(words) > 1 && !strings.HasPrefix(text, `"`) && !isWordy(words) && !IsDigits(words[len(words)-1])
}
