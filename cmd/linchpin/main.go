// Command linchpin predicts which proteins an organism cannot live without.
//
//	linchpin rank --demo --top 10
//	linchpin rank --ppi network.tsv --go terms.gaf --out ranking.tsv
//	linchpin compare --data organism.json --report report.html
//
// Results go to standard output, as aligned columns on a terminal and as TSV
// otherwise. Progress and summaries go to standard error. The exit status is 0,
// 1 for a failure, or 2 for wrong usage. Run "linchpin help" for the rest.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/linchpin-bio/linchpin/network"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second interrupt ends the program, even while it waits on a pipe.
	context.AfterFunc(ctx, stop)
	// Memory that is never touched costs nothing, but puts off the collector, which
	// would otherwise take a tenth of a short run.
	ballast := make([]byte, 16<<20)
	status := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	runtime.KeepAlive(ballast)
	os.Exit(status)
}

// run returns the exit status.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	c := newConsole(stdout, stderr)
	root := &cobra.Command{
		Use:           "linchpin",
		Short:         "Predict which proteins an organism cannot live without",
		Example:       "  linchpin rank --demo --top 10\n  linchpin compare --data organism.json --report report.html",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().BoolVarP(&c.quiet, "quiet", "q", false, "print no summaries or progress")
	root.AddCommand(rankCommand(c), compareCommand(c), explainCommand(c), inspectCommand(c), trainCommand(c), featuresCommand(c), fetchCommand(c))
	// What fails before a command starts is the fault of its arguments.
	started := false
	for _, command := range root.Commands() {
		command.Flags().SortFlags = false
		command.PreRun = func(*cobra.Command, []string) { started = true }
	}
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	command, err := root.ExecuteContextC(network.WithProgress(ctx, c.progress))
	c.clearProgress()
	if err == nil {
		return 0
	}
	c.quiet = false
	for line := range strings.Lines("linchpin: " + explained(err)) {
		c.logf("%s", strings.TrimSuffix(line, "\n"))
	}
	if _, misused := errors.AsType[usageError](err); misused || !started {
		c.logf("Run %q for usage.", command.CommandPath()+" --help")
		return 2
	}
	return 1
}

type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// explained adds the flags for what the library's errors tell a user to do.
func explained(err error) string {
	text := err.Error()
	_, isRead := errors.AsType[*network.ReadError](err)
	switch {
	case errors.Is(err, context.Canceled):
		return "interrupted"
	case isRead && (strings.Contains(text, "name the format") || strings.Contains(text, "name its format")):
		return text + "\nA format is named as in --input-format complexes=pairs."
	case isRead && (strings.Contains(text, "name the columns") || strings.Contains(text, "name its columns")):
		return text + "\nColumns are named as in --columns ppi=1,3."
	}
	return text
}
