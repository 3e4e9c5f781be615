package bio

import (
	"errors"
	"fmt"
	"strings"

	"github.com/linchpin-bio/linchpin/network"
)

// Errors about evidence, for errors.Is. Package network has the general ones.
var (
	// ErrMissing means that a method lacks an input that it cannot do without.
	ErrMissing = errors.New("missing input")
	// ErrNoOverlap means that evidence names no protein of the network.
	ErrNoOverlap = errors.New("no ID in common with the network")
)

// A Source is a kind of evidence. Its value is its key in a manifest.
type Source string

// The sources of a [Dataset].
const (
	SourceDomains    Source = "domains"
	SourceLocations  Source = "locations"
	SourceOrthologs  Source = "orthologs"
	SourceGO         Source = "go"
	SourceComplexes  Source = "complexes"
	SourceExpression Source = "expression"
)

// Sources returns the sources that a [Dataset] can hold.
func Sources() []Source {
	return []Source{SourceDomains, SourceLocations, SourceOrthologs, SourceGO, SourceComplexes, SourceExpression}
}

// A Dataset is a network and the evidence about its proteins. Only the network
// is required; a nil source is absent.
type Dataset struct {
	Network *network.Graph

	Domains *Sets
	// Locations should hold broad compartments only, such as those of
	// [StandardCompartments]. A set like "cell" would hold every protein.
	Locations *Sets
	// Orthologs is the number of species in which a protein has an ortholog,
	// or another measure that grows with conservation.
	Orthologs  *Values
	GO         *Sets
	Complexes  *Sets
	Expression *Expression
}

// names returns the proteins of a source, and whether it is present.
func (d *Dataset) names(source Source) ([]string, bool) {
	sets := map[Source]*Sets{SourceDomains: d.Domains, SourceLocations: d.Locations, SourceGO: d.GO, SourceComplexes: d.Complexes}[source]
	switch {
	case sets != nil:
		return sets.proteins, true
	case source == SourceOrthologs && d.Orthologs != nil:
		return d.Orthologs.proteins, true
	case source == SourceExpression && d.Expression != nil:
		return d.Expression.proteins, true
	}
	return nil, false
}

// Has reports whether the source is present.
func (d *Dataset) Has(source Source) bool {
	_, ok := d.names(source)
	return ok
}

// Without returns a copy that lacks the sources, to see what they add.
func (d *Dataset) Without(sources ...Source) *Dataset {
	c := *d
	for _, source := range sources {
		switch source {
		case SourceDomains:
			c.Domains = nil
		case SourceLocations:
			c.Locations = nil
		case SourceOrthologs:
			c.Orthologs = nil
		case SourceGO:
			c.GO = nil
		case SourceComplexes:
			c.Complexes = nil
		case SourceExpression:
			c.Expression = nil
		}
	}
	return &c
}

// Check returns an error if the network is empty, if a source that is present
// joins none of its proteins, or if a needed source is absent. Scorers call it
// first.
func (d *Dataset) Check(needed ...Source) error {
	if d == nil || d.Network == nil || d.Network.Len() == 0 {
		return fmt.Errorf("%w: the data set has no network", network.ErrEmpty)
	}
	for _, source := range Sources() {
		if names, ok := d.names(source); ok {
			if err := checkOverlap(d.Network, names); err != nil {
				return fmt.Errorf("%s: %w", source, err)
			}
		}
	}
	var missing []string
	for _, source := range needed {
		if !d.Has(source) {
			missing = append(missing, string(source))
		}
	}
	if missing != nil {
		return fmt.Errorf("%w: %s", ErrMissing, strings.Join(missing, ", "))
	}
	return nil
}
