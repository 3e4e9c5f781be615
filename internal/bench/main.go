//go:build linux

// Bench measures linchpin beside its peers, and prints the tables of
// docs/performance.md. Run it from the module's root, with LINCHPIN_SHARED set.
//
// Every job runs in a process of its own, so that its peak memory is its own.
package main

import (
	"bytes"
	"cmp"
	_ "embed"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

//go:embed peers.py
var peers string

type bench struct {
	python, shared, scratch, self, linchpin string
	runs                                    int
}

func main() {
	if len(os.Args) > 1 && os.Args[1] == "job" {
		runJob(os.Args[2], os.Args[3], os.Args[4])
		return
	}
	b := bench{shared: os.Getenv("LINCHPIN_SHARED"), self: must(os.Executable()), scratch: must(os.MkdirTemp("", "bench"))}
	defer os.RemoveAll(b.scratch)
	flag.StringVar(&b.python, "python", "python3", "a Python that has igraph, NumPy and SciPy")
	flag.IntVar(&b.runs, "runs", 7, "runs of each job, of which the median counts; a job stops repeating after two minutes")
	only := flag.String("only", "peers,commands,growth,cancel", "the tables to make")
	flag.Parse()
	if b.shared == "" {
		log.Fatal("set LINCHPIN_SHARED to the folder of the benchmarks")
	}
	b.linchpin = filepath.Join(b.scratch, "linchpin")
	once("go", "build", "-o", b.linchpin, "./cmd/linchpin")
	for name := range strings.SplitSeq(*only, ",") {
		table, ok := map[string]func(){"peers": b.peers, "commands": b.commands, "growth": b.growth, "cancel": b.cancel}[name]
		if !ok {
			log.Fatalf("no table %q", name)
		}
		table()
		fmt.Println()
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// A cost is what one process took.
type cost struct {
	seconds, megabytes float64
	output             string
}

func (c cost) String() string { return fmt.Sprintf("%.3g s, %.0f MB", c.seconds, c.megabytes) }

// once runs a process. If it prints just a number, that is its own timing.
func once(args ...string) cost {
	command := exec.Command(args[0], args[1:]...)
	// These would hold OpenBLAS to an older processor's kernels.
	command.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "OPENBLAS_") })
	var stdout, stderr bytes.Buffer
	command.Stdout, command.Stderr = &stdout, &stderr
	start := time.Now()
	if err := command.Run(); err != nil {
		log.Fatalf("%s: %v\n%s", args[0], err, &stderr)
	}
	c := cost{time.Since(start).Seconds(), float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) * 1024 / 1e6, stdout.String()}
	if own, err := strconv.ParseFloat(strings.TrimSpace(c.output), 64); err == nil {
		c.seconds = own
	}
	return c
}

// medians runs the processes in turn, so that a busy spell of the machine slows
// them alike, and returns the median cost of each.
func (b bench) medians(processes ...[]string) []cost {
	costs := make([][]cost, len(processes))
	for start := time.Now(); len(costs[0]) == 0 || len(costs[0]) < b.runs && time.Since(start) < 2*time.Minute; {
		for i, args := range processes {
			costs[i] = append(costs[i], once(args...))
		}
	}
	var middle []cost
	for _, runs := range costs {
		slices.SortFunc(runs, func(a, b cost) int { return cmp.Compare(a.seconds, b.seconds) })
		middle = append(middle, runs[len(runs)/2])
	}
	return middle
}

func (b bench) median(args ...string) cost { return b.medians(args)[0] }

func row(cells ...any) {
	for _, cell := range cells {
		fmt.Print("| ", cell, " ")
	}
	fmt.Println("|")
}

func header(cells ...any) {
	row(cells...)
	fmt.Println(strings.Repeat("|---", len(cells)) + "|")
}
