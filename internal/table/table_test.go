package table

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

func readPlain(text string) (rows []Row, t *Reader, err error) {
	if t, err = Open(strings.NewReader(text)); err != nil {
		return nil, t, err
	}
	t.Plain(nil, 2)
	for row := range t.Rows() {
		rows = append(rows, slices.Clone(row))
	}
	return rows, t, t.Err()
}

func gzipped(t *testing.T, text string) string {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	_, err := io.WriteString(w, text)
	require.NoError(t, err)
	require.NoError(t, w.Close())
	return b.String()
}

func TestTablesAsPeopleSaveThem(t *testing.T) {
	const clean = "P1\tQ2\nR3\tS4\nT5\tU6\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)
	for name, text := range map[string]string{
		"clean":             clean,
		"no final newline":  strings.TrimSpace(clean),
		"CRLF":              strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":                strings.ReplaceAll(clean, "\n", "\r"),
		"commas":            strings.ReplaceAll(clean, "\t", ","),
		"semicolons":        strings.ReplaceAll(clean, "\t", "; "),
		"spaces":            strings.ReplaceAll(clean, "\t", "   "),
		"tabs and spaces":   "P1\tQ2\nR3 S4\nT5\tU6\n",
		"quotes":            `"P1","Q2"` + "\n" + `"R3","S4"` + "\n" + `"T5", "U6"`,
		"BOM":               "\ufeff" + clean,
		"UTF-16":            utf16,
		"gzip":              gzipped(t, clean),
		"blank rows":        "\n,\nP1,Q2\n\n,\nR3,S4\nT5,U6\n,\n",
		"comments":          "# made on Monday\nP1\tQ2 # sure\nR3\tS4\n# end\nT5\tU6\n",
		"padding":           " P1 \t Q2\u00a0\nR3\tS4 \nT5\tU6\n",
		"header":            "Protein A\tProtein B\n" + clean,
		"header, capitals":  "SOURCE\tTARGET\n" + clean,
		"title and header":  "Table S1: our interactions\n\nbait\tprey\n" + clean,
		"title alone":       "Interactions from the screen\n" + clean,
		"title with an ID":  "P1 partners\n" + clean,
		"repeated header":   "gene1\tgene2\nP1\tQ2\ngene1\tgene2\nR3\tS4\nT5\tU6\n",
		"Excel's separator": "sep=;\nP1;Q2\nR3;S4\nT5;U6\n",
	} {
		rows, _, err := readPlain(text)
		if assert.NoError(t, err, name) {
			assert.Equal(t, []Row{{"P1", "Q2"}, {"R3", "S4"}, {"T5", "U6"}}, rows, name)
		}
	}
}

func TestHeaderOrData(t *testing.T) {
	for text, header := range map[string]Row{
		"who\thow many\nA1\t3\nB2\t4\n": {"who", "how many"},
		"ID1\tID2\nID1\tTCF3\nA1\tB2\n": nil, // Human genes.
		"SET\tTP53\nA1\tB2\n":           nil,
		"nan\tdl\nDl\tN\n":              nil,
		"A1\tNA\nB2\t4\nC3\t5\n":        nil,
	} {
		_, r, err := readPlain(text)
		require.NoError(t, err)
		assert.Equal(t, header, r.Header(), text)
	}
}

// orfs returns a table with enough rows to show how its IDs are spelled.
func orfs(separator string) string {
	var b strings.Builder
	for i := range 12 {
		fmt.Fprintf(&b, "YAL%03dC%sYBR%03dW\n", i, separator, i)
	}
	return b.String()
}

func TestTitlesAndHeadersInUnknownWords(t *testing.T) {
	for _, separator := range []string{"\t", ",", ";", " "} {
		want, _, err := readPlain(orfs(separator))
		require.NoError(t, err)
		for _, top := range []string{
			"A|B", "u|v", "0|1", "p1|p2", "P1|P2", "col1|col2", "head|tail", "Gen_A|Gen_B", "蛋白1|蛋白2", `"Protéine A"|"Protéine B"`,
			"YEAST", "YEAST|", "YEAST PPI NETWORK", "DIP 2010", "DIP 2010|", "Export 2024-01-05", "Yeast data, version 2",
			"YEAST PPI NETWORK\nfrom|to", "DIP 2010\n\nA|B",
		} {
			text := strings.ReplaceAll(top, "|", separator) + "\n" + orfs(separator)
			got, _, err := readPlain(text)
			require.NoError(t, err, text)
			assert.Equal(t, want, got, text)
		}
	}
}

func TestRareNamesAtTheTopAreData(t *testing.T) {
	for _, text := range []string{
		"Q0045\tQ0050\n" + orfs("\t"),
		"Q0045 Q0050\n" + orfs("\t"),
		"snR17a\tsnR17b\n" + orfs("\t"),
		"YCR001W YCR002W seen twice\n" + orfs(" "),
		"CKA1\tCKA2\n" + orfs("\t"),
		"nan\tN\n" + orfs("\t"),
		"ycr001w\tycr002w\n" + orfs("\t"),
		"from\tto\nrho\ttau\n" + orfs("\t"),
		"A\tB\nC\tD\nE\tF\n",
		"0\t1\n100\t200\n300\t400\n",
		"dl\tdpp\nCG1234\tCG2345\nCG3456\tCG4567\n",
		"ATM\tATR\nTP53\tMDM2\nBRCA1\tBARD1\n",
	} {
		rows, _, err := readPlain(text)
		require.NoError(t, err, text)
		assert.Equal(t, Row(strings.Fields(strings.TrimPrefix(text, "from\tto"))[:2]), rows[0][:2], text)
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	long := gzipped(t, strings.Repeat("P1\tQ2\nsome other row\t1234567\n", 50_000))
	for _, test := range []struct {
		text, says string
		is         error
	}{
		{"", "empty", ErrEmpty},
		{"A\tB\n\x00\x01", "binary", ErrFormat},
		{"PK\x03\x04rest", "workbook", ErrFormat},
		{"\xd0\xcf\x11\xe0rest", "workbook", ErrFormat},
		{"<!DOCTYPE html>\n<p>", "web page", ErrFormat},
		{"A1,B2\n\"C3,D4\nE5,F6\n", "quote", ErrFormat},
		{long[:len(long)/2], "truncated", io.ErrUnexpectedEOF},
		{strings.Repeat("x", MaxLineBytes+1), "longer than", ErrLimit},
		{strings.Repeat("x,", MaxCells), "cells", ErrLimit},
	} {
		_, _, err := readPlain(test.text)
		assert.ErrorIs(t, err, test.is, test.says)
		assert.ErrorContains(t, err, test.says)
	}
}

func TestNumbers(t *testing.T) {
	for text, want := range map[string]float64{
		"A\t1.5\n":               1.5,
		"A;1,5\n":                1.5,
		"A\t1,5\n":               1.5,
		"A 1,5\n":                1.5,
		"A;1,234\n":              1.234,
		"A;1.234,5\n":            1234.5,
		"A;1.234\nB;0,5\n":       1234,
		"A;1.234\nB;0.5\n":       1.234,
		"A\t1,234\nB\t0.5\n":     1234,
		"A\t1\u00a0234\n":        1234,
		"A\t−2e-1\n":             -0.2,
		"A,\"1,234,567\"\nB,2\n": 1234567,
	} {
		rows, r, err := readPlain(text)
		require.NoError(t, err)
		got, err := r.Number(rows[0][1])
		assert.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
	for text, says := range map[string]string{"A\t1,234\n": "thousands", "A;1.234\nB;7\n": "thousands", "A\tinf\n": "finite"} {
		rows, r, err := readPlain(text)
		require.NoError(t, err)
		_, err = r.Number(rows[0][1])
		assert.ErrorContains(t, err, says, text)
	}
}

func TestDamageHint(t *testing.T) {
	assert.Empty(t, DamageHint([]string{"SEPT2", "YFL017W-A", "MARCH1", "l(2)01289"}))
	for _, id := range []string{"2-Sep", "Mar-01", "2.31E+13", "#NAME?", "2021-03-01"} {
		assert.Contains(t, DamageHint([]string{"TP53", id}), id)
	}
}

func TestHeaderWordsAreDocumented(t *testing.T) {
	page, err := os.ReadFile("../../docs/inputs.md")
	require.NoError(t, err)
	text := strings.Join(strings.Fields(string(page)), " ")
	assert.Contains(t, text, strings.ReplaceAll(proteinWords, "|", ", "))
	assert.Contains(t, text, strings.ReplaceAll(otherWords, "|", ", "))
}

func FuzzPlain(f *testing.F) {
	for _, seed := range []string{"A\tB\n", "Title here\n\ngene;x\n\"a\nb\";1,5\r\n", "#a b\nA B # c\n", "\xff\xfeA\x00"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if r, err := Open(strings.NewReader(text)); err == nil {
			r.Recognize()
		}
		rows, _, _ := readPlain(text)
		for _, row := range rows {
			require.NotEmpty(t, row)
			for _, cell := range row {
				require.Equal(t, strings.TrimSpace(cell), cell)
			}
		}
	})
}
