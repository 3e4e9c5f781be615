//go:build linux

package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
)

func (b bench) manifest(name string) string {
	if name == "human" {
		return filepath.Join(b.shared, "data", "human", "human.json")
	}
	return filepath.Join(b.shared, "data", "yeast", strings.ToLower(name)+".json")
}

func (b bench) peers() {
	header("Job", "Peer", "Its cost", "Ours", "Times faster", "Largest difference")
	edges, theirs, ours := filepath.Join(b.scratch, "edges"), filepath.Join(b.scratch, "theirs"), filepath.Join(b.scratch, "ours")
	for _, j := range [][3]string{
		{"betweenness", "DIP", "igraph"}, {"betweenness", "human", "igraph"}, {"closeness", "DIP", "igraph"}, {"closeness", "human", "igraph"},
		{"walks", "human", "igraph's personalized PageRank"}, {"subgraph", "DIP", "NumPy's eigh"}, {"information", "DIP", "NumPy's inv"},
	} {
		job, data := j[0], b.manifest(j[1])
		once(b.self, "job", "edges", data, edges)
		costs := b.medians([]string{b.python, "-c", peers, job, edges, theirs}, []string{b.self, "job", job, data, ours})
		peer, own, kind := costs[0], costs[1], "relative"
		if job == "walks" {
			kind = "L1"
		}
		difference := once(b.self, "job", kind, theirs, ours).seconds
		row(job+", "+j[1], j[2], peer, own, fmt.Sprintf("%.1f", peer.seconds/own.seconds), fmt.Sprintf("%.0e %s", difference, kind))
	}
	costs := b.medians(
		[]string{b.python, filepath.Join(b.shared, "reference", "reference.py"), "ktcspm", b.manifest("DIP")},
		[]string{b.linchpin, "rank", "--method", "ktcspm", "--data", b.manifest("DIP")})
	peer, own := costs[0], costs[1]
	final, difference := column(peer.output, 0, 3), 0.0
	for protein, score := range column(own.output, 1, 2) {
		difference = max(difference, math.Abs(score-final[protein]))
	}
	row("KTCSPM, DIP, whole process", "dense NumPy", peer, own, fmt.Sprintf("%.1f", peer.seconds/own.seconds), fmt.Sprintf("%.0e absolute", difference))
}

// column returns one column of a TSV by another.
func column(tsv string, key, value int) map[string]float64 {
	values := map[string]float64{}
	for _, line := range strings.Split(strings.TrimSpace(tsv), "\n")[1:] {
		var x float64
		cells := strings.Split(line, "\t")
		must(fmt.Sscan(cells[value], &x))
		values[cells[key]] = x
	}
	return values
}

func (b bench) commands() {
	header("Command", "DIP", "human")
	for _, command := range []string{"rank", "rank --method learned", "rank --method ktcspm", "rank --method sesn", "compare", "compare --methods all --report FILE"} {
		args := append([]string{b.linchpin}, strings.Fields(strings.Replace(command, "FILE", filepath.Join(b.scratch, "report.html"), 1))...)
		row("`"+command+"`", b.median(append(args, "--data", b.manifest("DIP"))...), b.median(append(args, "--data", b.manifest("human"))...))
	}
	fmt.Println()
	header("Synthetic STRING file, 14 million rows", "`inspect`")
	path := filepath.Join(b.scratch, "links.txt.gz")
	once(b.self, "job", "links", "", path)
	row("gzipped, cut at 700", b.median(b.linchpin, "inspect", "--ppi", path))
	row("gzipped, every row kept", b.median(b.linchpin, "inspect", "--ppi", path, "--min-score", "0"))
	check(os.Remove(path))
}

func (b bench) growth() {
	header("Synthetic organism", "5,000 proteins", "50,000 proteins", "50,000, with a hub of 20,000")
	for _, method := range []string{"ktcspm", "sesn", "consensus", "learned"} {
		row(method, b.median(b.self, "job", "score", method, "5000"), b.median(b.self, "job", "score", method, "50000"), b.median(b.self, "job", "score", method, "hub"))
	}
	row("edges; Σd²; domains", once(b.self, "job", "shape", "", "5000").output, once(b.self, "job", "shape", "", "50000").output, once(b.self, "job", "shape", "", "hub").output)
}

func (b bench) cancel() {
	header("Canceled, on 50,000 synthetic proteins with the hub", "Longest wait")
	fmt.Print(once(b.self, "job", "cancel", "", "hub").output)
}
