package network

import (
	"errors"
	"fmt"
	"strings"

	"github.com/linchpin-bio/linchpin/internal/table"
)

// The kinds of error that all of linchpin's packages return, for errors.Is.
var (
	// ErrEmpty means that an input holds nothing to work on.
	ErrEmpty = table.ErrEmpty
	// ErrFormat means that an input is malformed, or of another kind.
	ErrFormat = table.ErrFormat
	// ErrLimit means that an input is larger than linchpin accepts.
	ErrLimit = table.ErrLimit
	// ErrInvalid means that an option or a value is out of range.
	ErrInvalid = errors.New("invalid value")
	// ErrNotConverged means that an iteration did not reach its tolerance.
	ErrNotConverged = errors.New("did not converge")
)

// A ReadError places an error in an input. Every reader returns one.
type ReadError struct {
	File string // Empty unless the file was opened by name.
	Line int    // From 1; 0 if the fault is not in one line.
	Err  error
}

func (e *ReadError) Error() string {
	switch {
	case e.File != "" && e.Line > 0:
		return fmt.Sprintf("%s: line %d: %v", e.File, e.Line, e.Err)
	case e.File != "":
		return fmt.Sprintf("%s: %v", e.File, e.Err)
	case e.Line > 0:
		return fmt.Sprintf("line %d: %v", e.Line, e.Err)
	}
	return e.Err.Error()
}

func (e *ReadError) Unwrap() error { return e.Err }

// A TaxonError says that a file mixes organisms, or lacks the one asked for.
type TaxonError struct {
	Wanted int         // The NCBI taxon asked for, or 0.
	Rows   map[int]int // The usable rows of each taxon in the file.
}

func (e *TaxonError) Error() string {
	const most = 12
	var list []string
	for i, taxon := range byRows(e.Rows) {
		if i == most {
			list = append(list, fmt.Sprintf("and %d more", len(e.Rows)-most))
			break
		}
		list = append(list, fmt.Sprintf("%d (%d rows)", taxon, e.Rows[taxon]))
	}
	problem := "no taxon has 90% of the rows"
	if e.Wanted != 0 {
		problem = fmt.Sprintf("no row is of taxon %d", e.Wanted)
	}
	return fmt.Sprintf("%s: the file has %s; choose one as the taxon (--taxon)", problem, strings.Join(list, ", "))
}
