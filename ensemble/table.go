package ensemble

import (
	"context"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/network"
)

// FeatureOptions adds to the portable features, which are those of a [Model].
// With both set, the table is that of [Learned].
type FeatureOptions struct {
	// Indicators adds a column of 0 and 1 for each compartment and GO term that
	// has at least 15 proteins.
	Indicators bool
	// Training, if it is not nil, has a label for each protein, and adds how often
	// its neighbors, complex mates and domain mates are essential. Mark the
	// proteins that you will test on as untested.
	Training []bio.Label
}

// A Table has a row for each protein, in the graph's order, and a column for each
// feature. It is a [mat.Matrix].
type Table struct {
	rows    int
	columns []column
}

// Features returns what the learners see, less the features of absent sources.
func Features(ctx context.Context, data *bio.Dataset, opt FeatureOptions) (*Table, error) {
	v, err := gather(ctx, data)
	if err != nil {
		return nil, err
	}
	columns, err := v.portable(ctx)
	if err != nil {
		return nil, err
	}
	if opt.Training != nil {
		if len(opt.Training) != v.g.Len() {
			return nil, fmt.Errorf("%w: %d labels for %d proteins", network.ErrInvalid, len(opt.Training), v.g.Len())
		}
		t, err := newTraining(opt.Training)
		if err != nil {
			return nil, err
		}
		columns = append(columns, v.labelShares(t)...)
	}
	if opt.Indicators {
		columns = append(columns, v.indicators()...)
	}
	return &Table{v.g.Len(), columns}, nil
}

// Names returns the name of each column.
func (t *Table) Names() []string {
	names := make([]string, len(t.columns))
	for j, c := range t.columns {
		names[j] = c.name
	}
	return names
}

// Dims returns the numbers of proteins and of features.
func (t *Table) Dims() (rows, columns int) { return t.rows, len(t.columns) }

// At returns feature j of protein i.
func (t *Table) At(i, j int) float64 {
	c := &t.columns[j]
	if c.values != nil {
		return c.values[i]
	}
	if _, ok := slices.BinarySearch(c.members, i); ok {
		return 1
	}
	return 0
}

// T returns the transpose.
func (t *Table) T() mat.Matrix { return mat.Transpose{Matrix: t} }

// A column is one feature: a value for each protein, or else an indicator.
type column struct {
	name    string
	source  bio.Source
	values  []float64
	members []int
}

// addTo adds the column times a weight to dst.
func (c *column) addTo(dst []float64, weight float64) {
	if c.values != nil {
		floats.AddScaled(dst, weight, c.values)
	}
	for _, u := range c.members {
		dst[u] += weight
	}
}

func (c *column) dot(x []float64) (sum float64) {
	if c.values != nil {
		return floats.Dot(c.values, x)
	}
	for _, u := range c.members {
		sum += x[u]
	}
	return sum
}
