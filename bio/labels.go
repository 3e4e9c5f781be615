package bio

import (
	"fmt"
	"maps"
	"slices"

	"github.com/linchpin-bio/linchpin/network"
)

// A Label is what experiments say about one protein.
type Label int8

// An untested protein is ranked, but left out of training and of metrics.
const (
	Untested Label = iota
	Nonessential
	Essential
)

func (l Label) String() string {
	switch l {
	case Essential:
		return "essential"
	case Nonessential:
		return "nonessential"
	}
	return "untested"
}

// Labels say which proteins are known to be essential, and which not.
type Labels struct {
	proteins []string
	labels   []Label
	rest     Label // Of the proteins that are not listed.
}

// NewLabels builds labels from two lists. If nonessential is empty, every other
// protein counts as nonessential, as in the published benchmarks. Otherwise
// the rest are untested. A protein in both lists is an error.
func NewLabels(essential, nonessential []string) (*Labels, error) {
	if len(essential) == 0 {
		return nil, fmt.Errorf("%w: no essential proteins", network.ErrEmpty)
	}
	byProtein := map[string]Label{}
	for _, protein := range essential {
		byProtein[protein] = Essential
	}
	for _, protein := range nonessential {
		if byProtein[protein] == Essential {
			return nil, fmt.Errorf("%w: %q is listed as both essential and nonessential; remove it from one list, or from both",
				network.ErrInvalid, protein)
		}
		byProtein[protein] = Nonessential
	}
	return newLabels(byProtein), nil
}

func newLabels(byProtein map[string]Label) *Labels {
	l := &Labels{proteins: slices.Sorted(maps.Keys(byProtein))}
	for _, protein := range l.proteins {
		l.labels = append(l.labels, byProtein[protein])
	}
	if !slices.Contains(l.labels, Nonessential) {
		l.rest = Nonessential
	}
	return l
}

// Proteins returns the proteins that are listed with the label, in order.
func (l *Labels) Proteins(label Label) []string {
	var proteins []string
	for i, protein := range l.proteins {
		if l.labels[i] == label {
			proteins = append(proteins, protein)
		}
	}
	return proteins
}

// Join returns a label for each protein of g. Nil labels are [ErrMissing].
func (l *Labels) Join(g *network.Graph) ([]Label, error) {
	if l == nil {
		return nil, fmt.Errorf("%w: labels (essential)", ErrMissing)
	}
	proteins, err := join(g, l.proteins)
	if err != nil {
		return nil, fmt.Errorf("labels: %w", err)
	}
	labels := slices.Repeat([]Label{l.rest}, g.Len())
	for i, u := range proteins {
		if u >= 0 {
			labels[u] = l.labels[i]
		}
	}
	return labels, nil
}

// An Organism is a data set with its labels, which may be nil.
type Organism struct {
	Name   string
	Data   *Dataset
	Labels *Labels
}
