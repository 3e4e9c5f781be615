package main

import (
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/ensemble"
)

func featuresCommand(c *console) *cobra.Command {
	var (
		in  inputs
		opt ensemble.FeatureOptions
		out = output{console: c, format: "tsv"}
	)
	command := &cobra.Command{
		Use:     "features INPUTS",
		Short:   "Write the table of features, for a learner of your own",
		Long:    "Write each protein's label and features as TSV. No feature depends on any label.",
		Example: "  linchpin features --data dip.json --out features.tsv",
		Args:    cobra.NoArgs,
	}
	command.Flags().BoolVar(&opt.Indicators, "indicators", false, "add a column of 0 and 1 for each common compartment and GO term")
	command.Flags().StringVar(&out.path, "out", "", "write the table to `FILE`")
	in.addFlags(command.Flags())

	command.RunE = func(command *cobra.Command, _ []string) error {
		if err := in.resolve(); err != nil {
			return err
		}
		if err := out.check(in.paths()); err != nil {
			return err
		}
		o, err := in.loadAndReport(command.Context(), c, everything())
		if err != nil {
			return err
		}
		g := o.Data.Network
		labels := slices.Repeat([]bio.Label{bio.Untested}, g.Len())
		if o.Labels != nil {
			if labels, err = o.Labels.Join(g); err != nil {
				return err
			}
		}
		table, err := ensemble.Features(command.Context(), o.Data, opt)
		if err != nil {
			return err
		}
		return out.result(nil, func(row func(...string)) {
			cells := []string{"protein", "label"}
			for _, name := range table.Names() {
				cells = append(cells, text(name))
			}
			row(cells...)
			for u, label := range labels {
				cells[0], cells[1] = text(g.Name(u)), label.String()
				for j := range cells[2:] {
					cells[2+j] = strconv.FormatFloat(table.At(u, j), 'g', 8, 64)
				}
				row(cells...)
			}
		})
	}
	return command
}
