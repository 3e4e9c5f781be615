package main

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/ensemble"
)

func explainCommand(c *console) *cobra.Command {
	var (
		in     inputs
		method choice
		out    = output{console: c}
	)
	command := &cobra.Command{
		Use:   "explain INPUTS PROTEIN...",
		Short: "Show why proteins rank where they do",
		Long: wrap("Show why proteins rank where they do: each source's contribution to the score, the strongest neighbors and " +
			"complexes, and the evidence that is missing. The scores of consensus, learned and a model are split by source."),
		Example: "  linchpin explain --demo SYN0001\n  linchpin explain --data dip.json --method learned YBR160W YLR147C",
		Args:    cobra.MinimumNArgs(1),
	}
	method.addFlags(command.Flags())
	out.addFlags(command.Flags())
	in.addFlags(command.Flags())

	command.RunE = func(command *cobra.Command, proteins []string) error {
		o, scorer, err := method.prepare(command.Context(), &in, &out, bio.Sources()...)
		if err != nil {
			return err
		}
		for i, name := range bio.Resolve(o.Data.Network, proteins, o.IDs...) {
			if name != "" {
				proteins[i] = name
			}
		}
		explanations, err := ensemble.Explain(command.Context(), scorer, o.Data, proteins...)
		if err != nil {
			return err
		}
		return out.result(explanations, func(row func(...string)) {
			row("protein", "item", "name", "value", "detail")
			for _, e := range explanations {
				explanationRows(e, method.name, o.Data.Network.Len(), func(item, name string, value float64, detail string) {
					cell := number(value)
					if item == "missing" {
						cell = ""
					} else if out.aligned() {
						cell = strconv.FormatFloat(value, 'f', 4, 64)
					}
					row(text(e.Protein), item, text(name), cell, detail)
				})
			}
		})
	}
	return command
}

func explanationRows(e ensemble.Explanation, method string, proteins int, row func(item, name string, value float64, detail string)) {
	row("score", method, e.Score, fmt.Sprintf("rank %d of %d", e.Rank, proteins))
	for _, part := range e.Contributions {
		row("contribution", string(part.Source), part.Value, map[bio.Source]string{
			"baseline": "an average protein's score",
			"labels":   "of other proteins",
			"method":   "this method's score is not split by source",
		}[part.Source])
	}
	for _, n := range e.Neighbors {
		row("neighbor", n.Protein, n.Confidence, fmt.Sprintf("the edge's confidence; the neighbor has rank %d", n.Rank))
	}
	for _, c := range e.Complexes {
		row("complex", c.Name, c.MeanScore, fmt.Sprintf("the mean score of its %d members", c.Size))
	}
	for _, source := range e.Missing {
		row("missing", string(source), 0, "nothing is known of this protein")
	}
	for _, source := range e.Absent {
		row("missing", string(source), 0, "no file was given")
	}
}
