package network

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/linchpin-bio/linchpin/internal/table"
)

const (
	// stringCutOff is what STRING calls high confidence.
	stringCutOff = 700
	// stringPrior is the chance that two random proteins interact, which each
	// of STRING's scores includes.
	stringPrior = 0.041
)

func (l *loader) stringLinks() (rowReader, error) {
	t := l.table
	u, v, combined := 0, 1, table.Width(t.Head())-1
	if t.Named("combinedscore") {
		u, v, combined = t.Header().Find("protein1"), t.Header().Find("protein2"), t.Header().Find("combinedscore")
	}
	if u < 0 || v < 0 || max(u, v, combined) < 2 {
		return nil, fmt.Errorf("%w: STRING has the columns protein1, protein2 and combined_score", ErrFormat)
	}
	cutOff := float64(stringCutOff)
	if l.opt.MinScore != nil {
		cutOff = *l.opt.MinScore
	}
	if cutOff < 0 || cutOff > 1000 || 0 < cutOff && cutOff < 1 {
		return nil, fmt.Errorf("%w: a lowest score of %v; STRING's scores run from 0 to 1000", ErrInvalid, cutOff)
	}
	channels, err := l.stringChannels()
	if err != nil {
		return nil, err
	}
	l.note("score at least %v", cutOff)
	width := max(u, v, combined) + 1
	return func(row table.Row) error {
		if err := row.Need(width, "STRING"); err != nil {
			return err
		}
		score, err := l.stringScore(row[combined])
		if err == nil && channels != nil {
			score, err = l.combine(row, channels)
		}
		if err != nil {
			return err
		}
		if score < cutOff {
			return l.drop("below the score cut-off")
		}
		a, taxonA := cutTaxon(row[u])
		b, taxonB := cutTaxon(row[v])
		return l.add(a, b, taxonA, taxonB)
	}, nil
}

func cutTaxon(id string) (string, int) {
	prefix, rest := table.CutTaxon(id)
	if prefix == "" {
		return id, 0
	}
	taxon, _ := strconv.Atoi(prefix)
	return rest, taxon
}

// stringScore reads a score out of 1000. The web site writes the same scores
// as fractions.
func (l *loader) stringScore(cell string) (float64, error) {
	whole, err := strconv.Atoi(cell)
	score := float64(whole)
	if err != nil {
		if score, err = l.table.Number(cell); err != nil {
			return 0, err
		}
	}
	if score <= 1 {
		score = math.Round(1000 * score)
	}
	if score < 0 || score > 1000 {
		return 0, fmt.Errorf("%w: the score %s is not between 0 and 1000", ErrFormat, table.Quote(cell))
	}
	return score, nil
}

// stringChannels returns the columns of the chosen channels. STRING spells two
// of them differently in its detailed and its full file, and the full file
// splits a channel into a direct and a transferred column.
func (l *loader) stringChannels() ([]int, error) {
	spelling := strings.NewReplacer("transferred", "", "experimental", "experiments", "cooccurence", "cooccurrence")
	var columns []int
	for _, channel := range l.opt.Channels {
		found := false
		for i, name := range l.table.Header() {
			key := spelling.Replace(table.Key(name))
			if key != spelling.Replace(table.Key(channel)) || slices.Contains([]string{"protein1", "protein2", "homology", "combinedscore"}, key) {
				continue
			}
			if found = true; !slices.Contains(columns, i) {
				columns = append(columns, i)
			}
		}
		if !found {
			return nil, fmt.Errorf("%w: no channel %q among the columns %q; channels are in STRING's detailed and full files",
				ErrInvalid, channel, l.table.Header())
		}
	}
	if columns != nil {
		l.note("score combined from %s", strings.Join(l.opt.Channels, ", "))
	}
	return columns, nil
}

// combine joins channels as STRING does: take the prior out of each, multiply
// the chances that each is wrong, and put the prior back once.
func (l *loader) combine(row table.Row, channels []int) (float64, error) {
	wrong := 1.0
	for _, column := range channels {
		score, err := l.stringScore(row.Cell(column))
		if err != nil {
			return 0, err
		}
		wrong *= 1 - max(0, score/1000-stringPrior)/(1-stringPrior)
	}
	return math.Round(1000 * ((1-wrong)*(1-stringPrior) + stringPrior)), nil
}
