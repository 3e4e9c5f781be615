package sesn

import (
	"fmt"

	"github.com/linchpin-bio/linchpin/bio"
)

// A Compartment is one location's record among the tested proteins.
type Compartment struct {
	Name                string
	Proteins, Essential int
	Share               float64 // Essential over Proteins (Eq. 11), or 0 without any.
	Selected            bool    // The share exceeds the whole network's (Eq. 12).
}

// Compartments returns the share of essential proteins in each location, in name
// order. The names of those selected suit [Scorer]'s Compartments, but do not
// then judge the scorer on the same labels.
func Compartments(data *bio.Dataset, labels *bio.Labels) ([]Compartment, error) {
	if err := data.Check(bio.SourceLocations); err != nil {
		return nil, err
	}
	locations, err := data.Locations.Join(data.Network)
	if err != nil {
		return nil, fmt.Errorf("locations: %w", err)
	}
	known, err := labels.Join(data.Network)
	if err != nil {
		return nil, err
	}
	var whole Compartment
	for _, label := range known {
		whole.count(label)
	}
	compartments := make([]Compartment, locations.Len())
	for i := range compartments {
		c := &compartments[i]
		for u := range locations.Members(i) {
			c.count(known[u])
		}
		c.Name, c.Selected = locations.Name(i), c.Share > whole.Share
	}
	return compartments, nil
}

func (c *Compartment) count(label bio.Label) {
	if label == bio.Untested {
		return
	}
	if c.Proteins++; label == bio.Essential {
		c.Essential++
	}
	c.Share = float64(c.Essential) / float64(c.Proteins)
}
