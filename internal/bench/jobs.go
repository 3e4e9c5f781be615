//go:build linux

package main

import (
	"bufio"
	"compress/gzip"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"time"

	"gonum.org/v1/gonum/floats"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/bio/manifest"
	"github.com/linchpin-bio/linchpin/bio/synthetic"
	"github.com/linchpin-bio/linchpin/ensemble"
	"github.com/linchpin-bio/linchpin/eval"
	"github.com/linchpin-bio/linchpin/eval/baseline"
	"github.com/linchpin-bio/linchpin/ktcs"
	"github.com/linchpin-bio/linchpin/network"
	"github.com/linchpin-bio/linchpin/network/centrality"
	"github.com/linchpin-bio/linchpin/rwr"
	"github.com/linchpin-bio/linchpin/sesn"
)

const seeds = 100

// runJob is the child process.
func runJob(job, in, out string) {
	ctx := context.Background()
	switch job {
	case "relative", "L1":
		fmt.Println(difference(job, readValues(in), readValues(out)))
	case "links":
		writeFile(out, writeLinks)
	case "score":
		data, labels := organism(out)
		start := time.Now()
		must(scorers(labels)[in].Score(ctx, data))
		fmt.Println(time.Since(start).Seconds())
	case "shape":
		data, _ := organism(out)
		degrees := must(centrality.Degree(ctx, data.Network))
		fmt.Printf("%d; %.1f million; %d", data.Network.NumEdges(), floats.Dot(degrees, degrees)/1e6, data.Domains.Len())
	case "cancel":
		cancelEach(organism(out))
	case "edges":
		writeFile(out, func(w io.Writer) {
			for _, e := range load(in).Edges() {
				fmt.Fprintln(w, e.U, e.V)
			}
		})
	default:
		g, start := load(in), time.Now()
		values := must(measures()[job](ctx, g))
		fmt.Println(time.Since(start).Seconds())
		writeFile(out, func(w io.Writer) { check(binary.Write(w, binary.LittleEndian, values)) })
	}
}

func load(path string) *network.Graph {
	m := manifest.Manifest{PPI: must(manifest.Open(path)).PPI}
	return must(m.Load(context.Background())).Data.Network
}

func measures() map[string]baseline.Centrality {
	return map[string]baseline.Centrality{
		"betweenness": centrality.Betweenness, "closeness": centrality.Closeness, "subgraph": centrality.Subgraph,
		"information": centrality.Information, "eigenvector": centrality.Eigenvector, "SIGEP": centrality.Significance, "walks": walks,
	}
}

// walks runs to an L1 error of 1e-9, at PageRank's usual damping.
func walks(ctx context.Context, g *network.Graph) ([]float64, error) {
	op := must(rwr.NewGraph(g, nil))
	var starts [][]float64
	for i := range seeds {
		starts = append(starts, rwr.StartAt(op, i*(g.Len()/seeds)))
	}
	results, err := rwr.WalkMany(ctx, op, starts, rwr.Options{Restart: 0.15, Tol: 0.15e-9})
	all := make([]float64, 0, seeds*g.Len())
	for _, r := range results {
		all = append(all, r.Mass...)
	}
	return all, err
}

func scorers(labels *bio.Labels) map[string]eval.Scorer {
	return map[string]eval.Scorer{"ktcspm": ktcs.Scorer{}, "sesn": sesn.Scorer{}, "consensus": ensemble.Consensus{}, "learned": ensemble.Learned{Labels: labels}}
}

// organism takes a number of proteins, or "hub".
func organism(size string) (*bio.Dataset, *bio.Labels) {
	if size != "hub" {
		data, labels, err := synthetic.New(synthetic.Options{Proteins: must(strconv.Atoi(size))})
		check(err)
		return data, labels
	}
	data, labels := organism("50000")
	var b network.Builder
	g := data.Network
	for _, e := range g.Edges() {
		b.AddEdge(g.Name(e.U), g.Name(e.V))
	}
	for u := range 20_000 {
		b.AddEdge(g.Name(0), g.Name(u+1))
	}
	var err error
	data.Network, _, err = b.Graph()
	check(err)
	return data, labels
}

// cancelEach cancels every method at moments from early to late in its run.
func cancelEach(data *bio.Dataset, labels *bio.Labels) {
	all := scorers(labels)
	for name, measure := range measures() {
		all[name] = measure
	}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		var longest time.Duration
		for delay := 10 * time.Millisecond; delay < 8*time.Second; delay *= 3 {
			ctx, cancel := context.WithTimeout(context.Background(), delay)
			start := time.Now()
			_, _ = all[name].Score(ctx, data) // Only the time matters.
			longest = max(longest, time.Since(start)-delay)
			cancel()
		}
		row(name, longest.Round(time.Millisecond))
	}
}

// writeLinks writes a STRING file of the human one's size.
func writeLinks(w io.Writer) {
	z, rng := gzip.NewWriter(w), rand.New(rand.NewPCG(0, 0))
	buffered := bufio.NewWriter(z)
	fmt.Fprintln(buffered, "protein1 protein2 combined_score")
	for i := range 14_000_000 {
		fmt.Fprintf(buffered, "9606.ENSP%011d 9606.ENSP%011d %d\n", i/700, rng.IntN(20_000), min(999, 150+int(170*rng.ExpFloat64())))
	}
	check(buffered.Flush())
	check(z.Close())
}

func writeFile(path string, write func(io.Writer)) {
	f := must(os.Create(path))
	w := bufio.NewWriter(f)
	write(w)
	check(w.Flush())
	check(f.Close())
}

func readValues(path string) []float64 {
	raw := must(os.ReadFile(path))
	values := make([]float64, len(raw)/8)
	must(binary.Decode(raw, binary.LittleEndian, values))
	return values
}

func difference(kind string, want, got []float64) (largest float64) {
	if kind == "L1" {
		for i, n := 0, len(want)/seeds; i < len(want); i += n {
			largest = max(largest, floats.Distance(want[i:i+n], got[i:i+n], 1))
		}
		return largest
	}
	for i := range want {
		largest = max(largest, math.Abs(want[i]-got[i])/max(want[i], 1e-300))
	}
	return largest
}
