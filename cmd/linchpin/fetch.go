package main

import (
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/linchpin-bio/linchpin/bio/fetch"
)

func fetchCommand(c *console) *cobra.Command {
	var opt fetch.Options
	command := &cobra.Command{
		Use:       "fetch yeast",
		Short:     "Download the yeast benchmarks, and write their manifests",
		Example:   "  linchpin fetch yeast --dir yeast\n  linchpin compare --data yeast/dip.json",
		ValidArgs: []string{"yeast"},
		Args:      cobra.MatchAll(cobra.ExactArgs(1), cobra.OnlyValidArgs),
	}
	command.Flags().StringVar(&opt.Dir, "dir", "", "the `FOLDER` to fill (default: one in your cache)")
	command.Flags().StringVar(&opt.Mirror, "mirror", "", "the `URL` of a server with the same paths as GitHub's raw files")
	command.Flags().DurationVar(&opt.Timeout, "timeout", 5*time.Minute, "the `TIME` allowed for each download")

	command.RunE = func(command *cobra.Command, _ []string) error {
		if opt.Timeout <= 0 {
			return usagef("--timeout is %v; it must be positive", opt.Timeout)
		}
		c.logf("checking the yeast benchmarks, and downloading what is missing (3 MB)")
		b, err := fetch.Yeast(command.Context(), opt)
		for _, path := range b.SetAside {
			c.logf("a file with other contents was in the way, and is now %s", path)
		}
		if err != nil {
			return err
		}
		return (&output{console: c}).write(func(w io.Writer) error {
			fmt.Fprintf(w, "%s\n\n", fetch.YeastCredits)
			printf(w, "The manifests dip.json, biogrid.json and gavin.json are in %s. Next:", filepath.Dir(b.DIP))
			printf(w, "  linchpin compare --data %s --report report.html", shellWord(b.DIP))
			return nil
		})
	}
	return command
}

var plainWord = regexp.MustCompile(`^[\w./:-]+$`)

// shellWord quotes a path for a command that the user will paste.
func shellWord(path string) string {
	switch {
	case plainWord.MatchString(path):
		return path
	case runtime.GOOS == "windows":
		return `"` + path + `"`
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
