package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/ensemble"
)

func trainCommand(c *console) *cobra.Command {
	var (
		in  inputs
		out = output{console: c}
	)
	command := &cobra.Command{
		Use:     "train --data MANIFEST [--data MANIFEST...] --out FILE",
		Short:   "Fit a model on organisms that have labels, to rank another",
		Example: "  linchpin train --data yeast.json --data human.json --out model.json\n  linchpin rank --data fly.json --model model.json",
		Args:    cobra.NoArgs,
	}
	command.Flags().StringVar(&out.path, "out", "", "save the model in `FILE`")
	in.addFlags(command.Flags())

	command.RunE = func(command *cobra.Command, _ []string) error {
		each := []inputs{in}
		if len(in.data) > 1 {
			if len(in.given()) > 1 {
				return usagef("several manifests take no other input flag")
			}
			each = slices.Repeat(each, len(in.data))
			for i := range each {
				each[i].data = in.data[i : i+1]
			}
		}
		if out.path == "" {
			return usagef("no output; give --out FILE")
		}
		for i := range each {
			if err := each[i].resolve(); err != nil {
				return err
			}
			if err := out.check(each[i].paths()); err != nil {
				return err
			}
		}
		var organisms []bio.Organism
		for _, one := range each {
			o, err := one.loadAndReport(command.Context(), c, everything())
			if err != nil {
				return err
			}
			o.Name = one.title(o)
			organisms = append(organisms, o.Organism)
		}
		model, err := ensemble.Train(command.Context(), organisms...)
		if err == nil {
			err = out.write(model.Write)
		}
		if err == nil {
			c.logf("trained on %d labeled proteins; apply it with: linchpin rank INPUTS --model %s", len(model.Seen()), shellWord(out.path))
		}
		return err
	}
	return command
}
