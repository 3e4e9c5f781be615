package main

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/linchpin-bio/linchpin/eval"
)

type rankedProtein struct {
	Rank      int      `json:"rank"`
	Protein   string   `json:"protein"`
	Score     float64  `json:"score"`
	Stability *float64 `json:"stability,omitempty"`
}

func rankCommand(c *console) *cobra.Command {
	var (
		in        inputs
		method    choice
		out       = output{console: c}
		top       int
		stability bool
	)
	command := &cobra.Command{
		Use:     "rank INPUTS",
		Short:   "Rank the proteins, the most likely essential first",
		Long:    "Rank the proteins, the most likely essential first.\n\n" + wrap("Methods: "+methodNames()+". "+methodsHelp),
		Example: "  linchpin rank --demo --top 10\n  linchpin rank --ppi network.tsv --go terms.gaf --out ranking.tsv",
		Args:    cobra.NoArgs,
	}
	flags := command.Flags()
	method.addFlags(flags)
	flags.IntVar(&top, "top", 0, "write only the first `N` proteins")
	flags.BoolVar(&stability, "stability", false, "add how often each stays in the top N (or 100) in 20 runs that drop a tenth of the edges")
	out.addFlags(flags)
	in.addFlags(flags)

	command.RunE = func(command *cobra.Command, _ []string) error {
		ctx := command.Context()
		if flags.Changed("top") && top < 1 {
			return usagef("--top is %d; it must be at least 1", top)
		}
		o, scorer, err := method.prepare(ctx, &in, &out)
		if err != nil {
			return err
		}
		ranking, err := scorer.Score(ctx, o.Data)
		var shares []float64
		if err == nil && stability {
			shares, err = eval.Stability(ctx, scorer, o.Data, eval.StabilityOptions{Top: top, Seed: method.seed})
		}
		if err != nil {
			return fmt.Errorf("%s: %w", method.name, err)
		}
		for _, note := range ranking.Notes() {
			c.logf("%s: %s", method.name, note)
		}
		if top == 0 {
			top = ranking.Len()
		}
		var proteins []rankedProtein
		order := ranking.Order()
		for i, p := range ranking.Top(top) {
			if proteins = append(proteins, rankedProtein{p.Rank, p.Name, p.Score, nil}); stability {
				proteins[i].Stability = &shares[order[i]]
			}
		}
		return writeRanking(&out, proteins)
	}
	return command
}

func writeRanking(out *output, proteins []rankedProtein) error {
	return out.result(proteins, func(row func(...string)) {
		header := []string{"rank", "protein", "score"}
		if proteins[0].Stability != nil {
			header = append(header, "stability")
		}
		row(header...)
		for _, p := range proteins {
			cells := []string{strconv.Itoa(p.Rank), text(p.Protein), number(p.Score)}
			if p.Stability != nil {
				cells = append(cells, strconv.FormatFloat(*p.Stability, 'g', 4, 64))
			}
			row(cells...)
		}
	})
}
