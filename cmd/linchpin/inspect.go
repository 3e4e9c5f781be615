package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/bio/manifest"
	"github.com/linchpin-bio/linchpin/network"
)

func inspectCommand(c *console) *cobra.Command {
	var (
		in     inputs
		format string
	)
	command := &cobra.Command{
		Use:     "inspect INPUTS | FILE",
		Short:   "Show what was made of the inputs, or name a file's format",
		Example: "  linchpin inspect download.txt.gz\n  linchpin inspect --ppi network.tsv --go terms.gaf",
		Args:    cobra.MaximumNArgs(1),
	}
	command.Flags().StringVar(&format, "format", "text", "the `FORM` of the result: text, or json, which lists every ID that did not join")
	in.addFlags(command.Flags())

	command.RunE = func(command *cobra.Command, args []string) error {
		if format != "text" && format != "json" {
			return usagef("unknown format %q; choose text or json", format)
		}
		var (
			account interface{ print(io.Writer) }
			err     error
		)
		switch {
		case len(args) == 1 && strings.HasSuffix(strings.ToLower(args[0]), ".json"):
			in.data = append(in.data, args[0])
			fallthrough
		case len(args) == 0:
			account, err = inspectInputs(command, &in)
		case len(in.given()) > 0:
			return usagef("a FILE is read with the default options; to use --%s, give it by its flag, such as --ppi FILE", in.given()[0])
		default:
			var d manifest.Description
			d, err = manifest.Inspect(command.Context(), args[0])
			if account = fileAccount(d); err != nil && d.Title != "" {
				err = fmt.Errorf("%w (read as %s)", err, d.Title)
			}
		}
		if err != nil {
			return err
		}
		return (&output{console: c}).write(func(w io.Writer) error {
			if format == "json" {
				return writeJSON(w, account)
			}
			account.print(w)
			return nil
		})
	}
	return command
}

type fileAccount manifest.Description

func (a fileAccount) print(w io.Writer) {
	printf(w, "%s: %s", a.Path, a.Title)
	if a.Key != "" {
		printf(w, "  format %s; give it as --%s", a.Format, a.Key)
		printSummary(w, a.Summary)
		return
	}
	printf(w, "  %d rows", a.Rows)
	for _, note := range append(a.Notes, "give it by its flag, such as --ppi, to see how it is read") {
		printf(w, "  %s", note)
	}
}

// An inputsAccount is the long form of the account of a load.
type inputsAccount struct {
	Name       string           `json:"name,omitempty"`
	Inputs     []manifest.Input `json:"inputs"`
	Proteins   int              `json:"proteins"`
	Edges      int              `json:"edges"`
	Components []int            `json:"component_sizes"`
	Hubs       []hub            `json:"hubs"`
	Labels     map[string]int   `json:"labels,omitempty"`
}

type hub struct {
	Protein string `json:"protein"`
	Degree  int    `json:"degree"`
}

func inspectInputs(command *cobra.Command, in *inputs) (*inputsAccount, error) {
	if err := in.resolve(); err != nil {
		return nil, err
	}
	o, err := in.load(command.Context(), everything())
	if err != nil {
		return nil, err
	}
	g := o.Data.Network
	a := &inputsAccount{Name: o.Name, Inputs: o.Inputs, Proteins: g.Len(), Edges: g.NumEdges()}
	for _, component := range g.Components() {
		a.Components = append(a.Components, len(component))
	}
	for u := range g.Len() {
		a.Hubs = append(a.Hubs, hub{g.Name(u), g.Degree(u)})
	}
	slices.SortStableFunc(a.Hubs, func(a, b hub) int { return b.Degree - a.Degree })
	a.Hubs = a.Hubs[:min(5, g.Len())]
	if o.Labels == nil {
		return a, nil
	}
	labels, err := o.Labels.Join(g)
	a.Labels = map[string]int{}
	for _, label := range labels {
		a.Labels[label.String()]++
	}
	return a, err
}

func (a *inputsAccount) print(w io.Writer) {
	printf(w, "%s: %d proteins, %d edges", cmp.Or(a.Name, "network"), a.Proteins, a.Edges)
	printf(w, "  components: %d, the largest of %s proteins", len(a.Components),
		strings.ReplaceAll(strings.Trim(fmt.Sprint(a.Components[:min(5, len(a.Components))]), "[]"), " ", ", "))
	var hubs []string
	for _, h := range a.Hubs {
		hubs = append(hubs, fmt.Sprintf("%s (%d)", h.Protein, h.Degree))
	}
	printf(w, "  hubs: %s", strings.Join(hubs, ", "))
	if a.Labels != nil {
		printf(w, "  labels: %d essential, %d nonessential, %d untested",
			a.Labels[bio.Essential.String()], a.Labels[bio.Nonessential.String()], a.Labels[bio.Untested.String()])
	}
	for _, input := range a.Inputs {
		printf(w, "")
		printf(w, "%s: %s (%s)", input.Key, input.Path, input.Format)
		printSummary(w, input.Summary)
	}
}

func printSummary(w io.Writer, s network.Summary) {
	counts := s
	counts.Dropped = nil
	printf(w, "  %v", counts)
	for _, reason := range slices.Sorted(maps.Keys(s.Dropped)) {
		printf(w, "  dropped %d %s", s.Dropped[reason], reason)
	}
	if len(s.Unjoined) > 0 {
		printf(w, "  IDs that did not join (%d): %s", len(s.Unjoined), examples(s.Unjoined, 5))
	}
	if len(s.Ambiguous) > 0 {
		printf(w, "  ambiguous IDs (%d): %s", len(s.Ambiguous), examples(s.Ambiguous, 5))
	}
	for _, note := range s.Notes {
		printf(w, "  %s", note)
	}
}

// shortAccount is an input's account on one line.
func shortAccount(input manifest.Input) string {
	parts := append([]string{fmt.Sprintf("%s: %v", input.Key, input.Summary)}, input.Notes...)
	if len(input.Ambiguous) > 0 {
		parts = append(parts, "ambiguous: "+examples(input.Ambiguous, 2))
	}
	return strings.Join(parts, "; ")
}

// examples picks IDs from all over a sorted list, to show each kind.
func examples(ids []string, most int) string {
	var picked []string
	for i := range min(most, len(ids)) {
		picked = append(picked, fmt.Sprintf("%.40q", ids[i*len(ids)/min(most, len(ids))]))
	}
	if len(ids) > most {
		picked = append(picked, "…")
	}
	return strings.Join(picked, ", ")
}

func printf(w io.Writer, format string, args ...any) {
	fmt.Fprintln(w, visible(fmt.Sprintf(format, args...)))
}
