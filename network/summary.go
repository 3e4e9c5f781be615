package network

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A Summary is the account of one input. Every reader in linchpin returns one,
// filled in as far as it got even when there is an error.
type Summary struct {
	Format Format `json:"format"`

	// Rows is the number of rows of data, leaving out headers, comments and
	// blank lines. It is Kept plus the sum of Dropped, which is by reason.
	Rows    int            `json:"rows"`
	Kept    int            `json:"kept"`
	Dropped map[string]int `json:"dropped,omitempty"`

	// Proteins is the number of distinct proteins in the kept rows.
	Proteins int `json:"proteins"`

	// For evidence that was read against a network, Coverage is the share of
	// the network's proteins that it mentions. Unjoined lists the IDs that
	// lead to no protein, and Ambiguous those that could mean several.
	Coverage  float64  `json:"coverage,omitempty"`
	Unjoined  []string `json:"unjoined,omitempty"`
	Ambiguous []string `json:"ambiguous,omitempty"`

	// Notes are the choices made, such as a column or a cut-off, and hints.
	Notes []string `json:"notes,omitempty"`
}

// String returns the counts on one line.
func (s Summary) String() string {
	text := fmt.Sprintf("kept %d of %d rows, %d proteins", s.Kept, s.Rows, s.Proteins)
	if s.Coverage > 0 {
		text += fmt.Sprintf(", %.1f%% of the network", 100*s.Coverage)
	}
	return text + s.reasons()
}

func (s Summary) reasons() string {
	if len(s.Dropped) == 0 {
		return ""
	}
	var list []string
	for _, reason := range slices.Sorted(maps.Keys(s.Dropped)) {
		list = append(list, fmt.Sprintf("%d %s", s.Dropped[reason], reason))
	}
	return " (dropped: " + strings.Join(list, ", ") + ")"
}

func (s *Summary) drop(reason string, rows int) {
	if rows == 0 {
		return
	}
	if s.Dropped == nil {
		s.Dropped = map[string]int{}
	}
	s.Dropped[reason] += rows
}
