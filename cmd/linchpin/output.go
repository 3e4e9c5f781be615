package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/spf13/pflag"

	"github.com/linchpin-bio/linchpin/internal/atomicfile"
)

// An output is where a command's result goes, and in what form.
type output struct {
	*console
	path, format string
}

func (o *output) addFlags(flags *pflag.FlagSet) {
	flags.StringVar(&o.path, "out", "", "write the result to `FILE`")
	flags.StringVar(&o.format, "format", "", "the `FORM` of the result: tsv or json (default: aligned on a terminal, and else tsv)")
}

// check finds what would stop the writing, before any long work.
func (o *output) check(inputs []string) error {
	if o.format = strings.ToLower(o.format); o.format != "" && o.format != "tsv" && o.format != "json" {
		return usagef("unknown format %q; choose tsv or json", o.format)
	}
	return checkTarget(o.path, inputs)
}

func checkTarget(path string, inputs []string) error {
	if path == "" {
		return nil
	}
	if folder, err := os.Stat(filepath.Dir(path)); err != nil || !folder.IsDir() {
		return fmt.Errorf("cannot write %s: the folder %s does not exist", path, filepath.Dir(path))
	}
	target, err := os.Stat(path)
	if err == nil && target.IsDir() {
		return fmt.Errorf("cannot write %s: it is a folder; name a file", path)
	}
	for _, input := range inputs {
		if info, _ := os.Stat(input); os.SameFile(info, target) && target.Mode().IsRegular() || filepath.Clean(input) == filepath.Clean(path) {
			return fmt.Errorf("will not write over %s, which this command also uses as an input or output; name another file", path)
		}
	}
	return nil
}

// aligned reports whether the result is for eyes.
func (o *output) aligned() bool { return o.format == "" && o.path == "" && isTerminal(o.stdout) }

func (o *output) write(write func(io.Writer) error) error {
	o.clearProgress()
	if o.path != "" && o.path != "-" && o.path != "/dev/stdout" {
		return atomicfile.Write(o.path, write)
	}
	w := bufio.NewWriter(o.stdout)
	return cmp.Or(write(w), w.Flush())
}

// result writes value as JSON if that is the format, and else the rows.
func (o *output) result(value any, rows func(row func(cells ...string))) error {
	return o.write(func(w io.Writer) error {
		if o.format == "json" {
			return writeJSON(w, value)
		}
		columns := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
		if o.aligned() {
			w = columns
		}
		// The buffer below keeps the first error, for its Flush.
		rows(func(cells ...string) { fmt.Fprintln(w, strings.Join(cells, "\t")) })
		return columns.Flush()
	})
}

func writeJSON(w io.Writer, value any) error {
	e := json.NewEncoder(w)
	e.SetIndent("", "  ")
	return e.Encode(value)
}

// number writes x so that it reads back exactly.
func number(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }

// text makes a cell of users' text. An apostrophe keeps a spreadsheet from running
// it as a formula, or from taking it for a quoted cell.
func text(s string) string {
	s = visible(s)
	if start := strings.TrimSpace(s); start != "" && strings.ContainsRune(`=+-@"＝＋－＠`, []rune(start)[0]) {
		return "'" + s
	}
	return s
}

// visible spells out tabs, line ends and other control characters, as Go does.
func visible(s string) string {
	var b strings.Builder
	for _, r := range s {
		if ' ' <= r && r <= '~' || !unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return b.String()
}

// wrap breaks a paragraph of help into lines.
func wrap(paragraph string) string {
	lines := []string{""}
	for word := range strings.FieldsSeq(paragraph) {
		if last := &lines[len(lines)-1]; len(*last)+len(word) < 80 {
			*last = strings.TrimSpace(*last + " " + word)
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n")
}
