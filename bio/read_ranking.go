package bio

import (
	"fmt"
	"io"

	"github.com/linchpin-bio/linchpin/internal/table"
	"github.com/linchpin-bio/linchpin/network"
)

// ReadRanking reads another tool's ranking, as a [List], and joins it to the
// network of the options. Proteins that it leaves out tie below the rest.
//
// A higher number is better, except in a column named rank, p-value or FDR, or
// one that counts 1, 2, 3. Without numbers, the order of the rows decides.
func ReadRanking(r io.Reader, opt ReadOptions) (*network.Ranking, network.Summary, error) {
	return read(r, opt, "a ranking", (*scan).ranking, List)
}

func (s *scan) ranking() (*network.Ranking, error) {
	if s.opt.Network == nil {
		return nil, fmt.Errorf("%w: a ranking is read against a network", network.ErrInvalid)
	}
	s.table.Plain(s.opt.Header, 1)
	ascending := []string{"rank", "ranking", "position", "pvalue", "pval", "p", "padj", "qvalue", "fdr"}
	ids, column, err := s.valueColumns(append([]string{"score", "probability"}, ascending...)...)
	if err != nil {
		return nil, err
	}
	var scores []float64
	if column < 0 {
		s.note("ranked by the order of the rows")
		err = s.each(1, func(row table.Row) error {
			scores = append(scores, -float64(len(scores)+1))
			s.add(cells(row, ids))
			return nil
		})
	} else {
		scores, err = s.numbers(ids, column, func(string, float64) error { return nil })
		name := table.Row{s.table.Header().Cell(column)}
		if name.Find(ascending...) == 0 || name.Find("score") < 0 && countsUp(scores) {
			s.note("a lower number is better")
			for i := range scores {
				scores[i] = -scores[i]
			}
		}
	}
	if err != nil {
		return nil, err
	}
	byProtein, err := s.largest(scores)
	if err != nil {
		return nil, err
	}
	return network.NewPartialRanking(s.opt.Network, byProtein)
}

func countsUp(values []float64) bool {
	for i, x := range values {
		if x != float64(i+1) {
			return false
		}
	}
	return true
}
